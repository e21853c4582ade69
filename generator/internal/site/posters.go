package site

import (
	"bytes"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/site/poster"
)

// recentPosters is how many of the latest issues, and of the latest cards, get a
// poster. So do the player characters on the front page.
const recentPosters = 10

// planPosters draws for link previews. A page with no poster of its own has the front page's.
func (w writer) planPosters() {
	w.posters = map[string]string{}
	drawn := map[string]bool{}
	add := func(page string, p *poster.Poster) {
		at := "posters/" + p.Name()
		if w.posters[page] = w.BaseURL + at; !drawn[at] {
			drawn[at] = true
			w.add(at, func(b *bytes.Buffer) error { return p.Draw(b) })
		}
	}
	add(address.Front, &poster.Poster{Site: "Results and rankings", Headlines: []string{w.Title, "The fight sheet"}, Strip: w.Tagline})
	issues := w.Published()
	for _, issue := range issues[max(len(issues)-recentPosters, 0):] {
		p := &poster.Poster{Site: w.Title, Headlines: []string{w.titleOf(issue), numbered(issue)}, Strip: numbered(issue) + " · " + issue.Date.Long()}
		if headline := w.headlineOf(issue); headline != w.titleOf(issue) {
			p.Lines = []string{headline}
		}
		add(issue.Address, p)
	}
	for _, card := range w.Cards[max(len(w.Cards)-recentPosters, 0):] {
		add(card.Address, w.cardPoster(card))
	}
	players := w.playerCharacters()
	for _, f := range players[:min(len(players), frontPlayers)] {
		add(f.Address, w.fighterPoster(f))
	}
}

func (w writer) cardPoster(card *edition.Card) *poster.Poster {
	const billed = 2
	p := &poster.Poster{Site: w.Title, Headlines: []string{card.Name.Text, "Fight night"}, Strip: card.Date.Long()}
	for _, b := range slices.Backward(card.Bouts[max(len(card.Bouts)-billed, 0):]) {
		p.Lines = append(p.Lines, plain(w.sideName(b.Sides.First())+" "+escape(figure.Verb(b))+" "+w.sideName(b.Sides.Rest())))
	}
	return p
}

func (w writer) fighterPoster(f *edition.Fighter) *poster.Poster {
	p := &poster.Poster{Site: w.Title, Headlines: []string{f.Name.Text}, Portrait: f.Portrait, Strip: "Not ranked yet"}
	for _, aka := range f.Aka {
		p.Headlines = append(p.Headlines, aka.Text)
	}
	if p.Headlines = append(p.Headlines, "One of ours"); f.Nickname != "" {
		p.Lines = []string{"“" + f.Nickname + "”"}
	}
	if rows := w.rowsOf(f); len(rows) > 0 {
		p.Lines, p.Strip = append(p.Lines, plain(w.where(rows[0]))), figure.Rank(rows[0].Rank)+" · "+figure.WithUnit(&rows[0].Standing)+" · "+rows[0].Record.String()
	}
	return p
}
