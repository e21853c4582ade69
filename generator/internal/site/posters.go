package site

import (
	"bytes"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
	"fightsheet/generator/internal/site/poster"
)

// recentPosters is how many of the latest issues, and of the latest cards, get a poster.
// So do the player characters on the front page.
const recentPosters = 10

// planPosters draws for link previews. A page with no poster of its own has the front page's.
func planPosters(s *page.Site) {
	drawn := map[string]bool{}
	add := func(forPage string, p *poster.Poster) {
		at := "posters/" + p.Name()
		s.Posters[forPage] = s.BaseURL + at
		if !drawn[at] {
			drawn[at] = true
			s.Add(at, func(b *bytes.Buffer) error { return p.Draw(b) })
		}
	}
	headlines := []string{s.Title, s.Say("poster.site")}
	add(address.Front, &poster.Poster{Site: s.Say("poster.front"), Headlines: headlines, Strip: s.Tagline})
	for _, issue := range lists.Last(s.Published(), recentPosters) {
		add(issue.Address, issuePoster(s, issue))
	}
	for _, card := range lists.Last(s.Cards, recentPosters) {
		add(card.Address, cardPoster(s, card))
	}
	for _, f := range lists.First(s.PlayerCharacters(), parts.MostPlayers) {
		add(f.Address, fighterPoster(s, f))
	}
}

func issuePoster(s *page.Site, issue *edition.Issue) *poster.Poster {
	p := &poster.Poster{Site: s.Title, Headlines: []string{s.Editor.Title(issue), s.Editor.Number(issue)}, Strip: s.Editor.Dateline(issue)}
	if headline := s.Editor.Subtitle(issue); headline != "" {
		p.Lines = []string{headline}
	}
	return p
}

func cardPoster(s *page.Site, card *edition.Card) *poster.Poster {
	const billed = 2
	p := &poster.Poster{Site: s.Title, Headlines: []string{tell.CardName(s.L, card), s.Say("poster.card")}, Strip: s.L.Date(card.Date)}
	for _, b := range slices.Backward(lists.Last(card.Bouts, billed)) {
		p.Lines = append(p.Lines, tell.Bill(s.L, b, prose.Text{}).Plain())
	}
	return p
}

func fighterPoster(s *page.Site, f *edition.Fighter) *poster.Poster {
	p := &poster.Poster{Site: s.Title, Portrait: f.Portrait, Strip: s.Say("standing.unranked")}
	p.Headlines = slices.Concat([]string{f.Name.Text}, f.Akas(), []string{s.Say("poster.fighter")})
	if f.Nickname != "" {
		p.Lines = []string{s.Say("fighter.nickname", "nickname", f.Nickname)}
	}
	if row := s.Ranked.Main(f); row != nil {
		p.Lines = append(p.Lines, parts.Where(s, row).Plain())
		p.Strip = figure.Brief(s.L, &row.Standing)
	}
	return p
}
