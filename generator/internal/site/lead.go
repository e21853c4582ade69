package site

import (
	"html/template"
	"slices"
	"strconv"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
)

// leadView is an issue's lead story.
type leadView struct {
	Headline, Faces, Text, Notes, Tally template.HTML
}

func (v voice) headline(s news.Story) template.HTML {
	if s.Event != nil {
		words, known := v.wordsFor(s.Event)
		if words.headlines == nil {
			return "News of " + known["a"]
		}
		return v.say(words.headlines, known)
	}
	b, ways := s.Bout, headWin
	switch {
	case b == nil:
		return v.say(headQuiet, nil)
	case b.Hushed():
		ways = headHushed
	case b.Exhibition:
		ways = headExhibition
	case b.Outcome == campaign.NoContest:
		ways = headNoContest
	case b.Outcome == campaign.Drawn:
		ways = headDraw
	case b.Finish.Forfeit:
		ways = headForfeit
	case b.Upset():
		ways = headUpset
	case b.Finish.KO:
		ways = headKO
	}
	said := v.say(ways, facts{"a": v.sideName(b.Sides.First()), "b": v.sideName(b.Sides.Rest())})
	if s.ChangesTitle() {
		said = v.titleHeadline(b.Bout)
	}
	if b.Revealed != 0 {
		return "Exposed: " + said
	}
	return said
}

func (v voice) lead(issue *edition.Issue, news *news.News) leadView {
	lead, since := leadView{Headline: escape(plain(v.headline(news.Lead)))}, facts{}
	if issue.Previous != nil {
		since["since"] = " since " + v.link(issue.Previous.Address, issue.Since().Long())
	} else if news.Fought > 0 {
		since["since"] = escape(" since " + news.Nights[len(news.Nights)-1].Card.Date.Long())
	}
	switch b, t := news.Lead.Bout, news.Lead.Event; {
	case b != nil:
		lead.Faces, lead.Notes = v.faces(b.Bout), v.prose(b.Notes, 3)
		lead.Text = join(" ", v.happened(b), howItEnded(b.Finish), v.tellTitles(b.Bout), v.oddsOf(b), v.aftermath(b), v.boutFlag(b.Bout))
	case t != nil:
		lead.Faces = "<div>" + v.face(&t.Fighter.Profile) + "</div>"
		lead.Text, lead.Notes = v.gossip(news.Lead)
		lead.Text += escape(" The date was " + t.Day.Long() + ".")
	}
	lead.Text = join(" ", lead.Text, sinceEnded(news.Lead, issue.Date))
	if news.Fought == 0 && !slices.ContainsFunc(news.Gossip, isReveal) {
		lead.Tally = v.say(leadQuiet, since)
	} else if news.Fought > 1 {
		since["tally"] = escape(english.Spelt(news.Fought, "bout") + " on " + english.Spelt(len(news.Nights), "card") + ", with " + english.Spelt(news.KOs, "knockout"))
		lead.Tally = v.say(leadTally, since)
	}
	return lead
}

// result tells a bout in a clause, with whatever keeps it from counting as it sounds.
func (v voice) result(b *history.Bout) template.HTML {
	return v.sideName(b.Sides.First()) + " " + escape(pastTense[b.Outcome]) + " " + v.sideName(b.Sides.Rest()) + caveat(b)
}

func caveat(b *history.Bout) (text template.HTML) {
	if b.Outcome == campaign.NoContest {
		text = " to no contest"
	} else if b.Finish.Forfeit {
		text = " by forfeit"
	}
	if b.Exhibition {
		text += " in an exhibition"
	}
	return text
}

func (v voice) happened(b *history.Bout) template.HTML {
	if b.Revealed != 0 {
		return v.exposed(b)
	}
	text := v.result(b)
	if date := b.Card.Date.Long(); b.Card.Name.Text != date {
		return text + " at " + v.link(v.boutAddress(b.Bout), b.Card.Name.Text) + ", on " + escape(date) + "."
	}
	return text + " on " + v.link(v.boutAddress(b.Bout), b.Card.Name.Text) + "."
}

func howItEnded(f campaign.Finish) template.HTML {
	if f.Forfeit {
		return ""
	}
	how := f.By
	if f.Move != "" && how != "" {
		how += " (" + f.Move + ")"
	} else {
		how += f.Move
	}
	switch round := "round " + strconv.Itoa(f.Round); {
	case f.Round > 0 && how != "":
		return escape("The end came in " + round + ": " + how + ".")
	case f.Round > 0:
		return escape("The end came in " + round + ".")
	case how != "":
		return escape("The verdict: " + how + ".")
	}
	return ""
}

func (v voice) oddsOf(b *history.Bout) template.HTML {
	ways := leadOdds
	switch {
	case b.Hushed():
		return v.say(leadHushed, nil)
	case !b.Lead().Rated || b.Revealed != 0:
		return ""
	case b.Upset():
		ways = leadUpset
	}
	return v.say(ways, facts{"a": v.sideName(b.Sides.First()), "chance": escape(figure.Chance(b.Chance()))})
}

// aftermath tells where a bout left one fighter on each side: a player character, if there is one.
func (v voice) aftermath(b *history.Bout) (text template.HTML) {
	for _, entries := range b.Entries.All() {
		if len(entries) == 0 || !b.Counts() {
			continue
		}
		e := &entries[0]
		for i := range entries {
			if entries[i].Who.Player != "" && e.Who.Player == "" {
				e = &entries[i]
			}
		}
		before, after := e.Standings()
		standing := whole(after.Record.String()) + ", " + stands(&after)
		if after.Allowed > before.Allowed {
			standing += ": a promotion"
		} else if after.Allowed < before.Allowed {
			standing += ": a demotion"
		}
		text = join(" ", text, v.say(leadAfter, facts{"a": v.fighterLink(e.Fighter), "standing": standing}))
	}
	return text
}

// stands gives a standing as in "on 1665 at rank 3".
func stands(s *history.Standing) template.HTML {
	return escape("on " + figure.WithUnit(s) + " at " + figure.Rank(s.Rank))
}

func isReveal(s news.Story) bool { return s.Bout != nil }
