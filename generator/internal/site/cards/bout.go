package cards

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

// boutView is a bout on its card.
type boutView struct {
	// Attributes gives the bout its anchor and its classes.
	Attributes    template.HTMLAttr
	Billing       markup.HTML
	First, Second markup.HTML
	Verb          string
	Faces         markup.HTML
	Finish        string
	Stamps, Odds  markup.HTML
	Corners, Tape markup.HTML
	Titles        []markup.HTML
	// A bout has Lines if it was fought, and Stakes if it is booked.
	Lines  []lineView
	Stakes []stakesView
	// Renown says what the bout did to anyone's Glory and Honor, or what Glory a booking puts at stake.
	Renown string
	// Aside says how the bout came to be known, if not in the usual way.
	Aside string
	Notes markup.HTML
	Plays []turnView
	// Proviso says that the stakes depend on an earlier booking.
	Proviso string
}

// lineView is what a bout did to one fighter.
type lineView struct {
	Summary markup.HTML
	Working string
}

// stakesView is what a booked bout could do to one fighter.
type stakesView struct {
	Fighter markup.HTML
	Now     string
	// Outcomes are for a win, a draw and a loss, and Why is why there are none.
	Outcomes []markup.HTML
	Why      string
}

var (
	cornersLabel = locale.NewCommon("card.corners")
	rankLabel    = locale.NewCommon("rank.label")
	figuresLabel = locale.NewCommon("card.figures")
)

func bout(s *page.Site, b *history.Bout) *boutView {
	v := &boutView{
		First: s.MentionSide(b.Sides.First(), tell.FullSide), Second: s.MentionSide(b.Sides.Rest(), tell.FullSide),
		Verb:   tell.Verb(s.L, b.Bout),
		Finish: s.MentionBout(b.Bout).Finish, Stamps: parts.Stamps(s, b), Odds: odds(s, b), Corners: corners(s, b.Bout),
		Billing: billing(s, b.Bout), Notes: s.Notes(b.Notes, 3), Aside: tell.Aside(s.L, b.Bout), Plays: turns(s, b.Bout),
		Tape:   s.HTML(tell.TapeOf(s.L, b.Bout)),
		Titles: lists.Map(b.Titles, func(t edition.Title) markup.HTML { return s.HTML(tell.Title(s.L, b.Bout, t)) }),
	}
	if b.Sides.IsMelee() {
		v.Second = rivals(s, b.Bout)
	}
	v.Notes += outsiders(s, b)
	class := "bout"
	if b.Bout == b.Card.MainEvent() {
		class, v.Faces = "bout main", parts.BoutFaces(s, b.Bout)
	}
	if b.Outcome == campaign.Won {
		class += " won"
	}
	v.Attributes = markup.Attributes(b.Anchor(), class)
	v.Lines = make([]lineView, 0, len(b.Entries.Everyone()))
	for _, entries := range b.Entries.All() {
		for i := range entries {
			switch e := &entries[i]; {
			case e.Fighter == nil, e.IsExtra():
			case b.Fought():
				v.Lines = append(v.Lines, line(s, e))
				if e.Deed != nil {
					v.Renown = figure.Sentences(v.Renown, tell.Earnings(s.L, e.Deed))
				}
			default:
				v.Stakes = append(v.Stakes, stakes(s, e, i))
			}
		}
	}
	if !b.Fought() && !b.Exhibition && b.AllNamed() {
		v.Proviso, v.Renown = proviso(s, b), gloryAtStake(s, b)
	}
	return v
}

// rivals names all but the first side of a melee. In a booking, each has a line of its own.
func rivals(s *page.Site, b *edition.Bout) markup.HTML {
	if b.Fought() {
		return s.HTML(tell.Rest(s.L, b, tell.FullSide))
	}
	sides := lists.Map(b.Sides.List()[1:], func(side []edition.Corner) markup.HTML { return s.MentionSide(side, tell.FullSide) })
	return markup.Join(" <i>"+markup.Escape(tell.Verb(s.L, b))+"</i> ", sides...)
}

// gloryAtStake says what each fighter in a booking stands to gain and to lose.
func gloryAtStake(s *page.Site, b *history.Bout) (text string) {
	entries := b.Entries.Everyone()
	for i := range entries {
		if e := &entries[i]; !e.IsExtra() {
			if gain, cost := s.GloryAtStake(e); gain > 0 || cost > 0 {
				text = figure.Sentences(text, s.Say("renown.at_stake", "a", e.Fighter.Name.Text, "gain", gain, "n", cost))
			}
		}
	}
	return text
}

// proviso says what a booking's stakes depend on.
func proviso(s *page.Site, b *history.Bout) (text string) {
	if !s.ComesFirst(b) {
		text = s.Say("card.proviso")
	}
	byPoints := func(e history.Entry) bool { return e.Rules().System == rating.Points }
	if b.Sides.IsMelee() && slices.ContainsFunc(b.Entries.Everyone(), byPoints) {
		text = figure.Sentences(text, s.Say("card.worst_loss"))
	}
	return text
}

// outsiders tells of a bout's guests, and of each of its extras, with any notes. It is among
// the bout's own notes, so that a theme which knows nothing of either still prints it.
func outsiders(s *page.Site, b *history.Bout) (told markup.HTML) {
	if guests := tell.Guests(s.L, b.Bout); !guests.Empty() {
		told = `<p class="outsider">` + s.HTML(guests) + "</p>"
	}
	entries := b.Entries.Everyone()
	for i := range entries {
		e := &entries[i]
		if e.IsExtra() && !slices.ContainsFunc(b.Sides.Everyone()[:i], func(c edition.Corner) bool { return c.Fighter == e.Fighter }) {
			told += `<p class="outsider">` + s.Tell("card.extra", "extra", e.Fighter.Name.Text, "figures", figure.Going(s.L, e)) + "</p>" +
				s.Notes(e.Fighter.Notes, 3)
		}
	}
	return told
}

// billing gives a bout's place on the card, its division, and its stage and venue if it has its own.
func billing(s *page.Site, b *edition.Bout) markup.HTML {
	key, venue := "card.bout", ""
	if b == b.Card.MainEvent() {
		key = "card.main_event"
	}
	if b.Venue.Key != b.Card.Venue.Key {
		venue = b.Venue.Text
	}
	return markup.Join(" · ",
		s.Link("#"+b.Anchor(), s.Say(key, "n", b.Place+1)), s.HTML(tell.Profile(&b.Division.Profile)),
		s.HTML(tell.Stage(s.L, b)), markup.Escape(venue))
}

// corners says which managers and teams stood behind each side on the night.
func corners(s *page.Site, b *edition.Bout) markup.HTML {
	first, rest := backers(s, b.Sides.First()), backers(s, b.Sides.Rest())
	if first == "" && rest == "" {
		return ""
	}
	if b.Hushed() {
		rest = "?"
	}
	label := markup.Escape(cornersLabel.Say(s.L))
	return "<span>" + cmp.Or(first, "–") + "</span> <small>" + label + "</small> <span>" + cmp.Or(rest, "–") + "</span>"
}

func backers(s *page.Site, side []edition.Corner) (links markup.HTML) {
	listed := make([]*edition.Group, 0, 4)
	for _, corner := range side {
		for _, g := range [...]*edition.Group{corner.Manager, corner.Team} {
			if g != nil && !slices.Contains(listed, g) {
				listed = append(listed, g)
				links = markup.Join("<br>", links, s.HTML(tell.Group(g)))
			}
		}
	}
	return links
}

func odds(s *page.Site, b *history.Bout) markup.HTML {
	if !b.AllNamed() {
		return ""
	}
	label, chance := "card.odds_beforehand", b.Chance()
	if !b.Fought() || b.Revealed != 0 {
		label = "card.odds"
	}
	if b.Sides.IsMelee() {
		return `<p class="odds" style="--share:` + markup.Int(figure.Share(chance)) + `%"><span>` + markup.Escape(s.Say(label)) +
			"</span> <b>" + markup.Escape(strings.Join(figure.EachChance(s.L, b), " · ")) + "</b></p>"
	}
	first, rest := figure.Chances(s.L, chance)
	return `<p class="odds" style="--share:` + markup.Int(figure.Share(chance)) + `%"><b>` + markup.Escape(first) + "</b> <span>" +
		markup.Escape(s.Say(label)) + "</span> <b>" + markup.Escape(rest) + "</b></p>"
}

func line(s *page.Site, e *history.Entry) lineView {
	before, after := e.Standings()
	move := figure.Moved(s.L, &e.Change, &before, &after)
	name, nameTag := e.Fighter.Name.Text, markup.HTML("<b>")
	if e.Who != e.Fighter { // the figures that move are the wearer's
		name = s.Say("card.masked", "wearer", e.Who.Name.Text, "mask", name)
	}
	if e.Fighter.Player != "" {
		nameTag = `<b class="pc">`
	}
	rank := rankLabel.Say(s.L, "n", figure.FromTo(figure.Whole(s.L, before.Rank), figure.Whole(s.L, after.Rank)))
	record := figure.FromTo(before.Record.String(), after.Record.String())
	figures := figuresLabel.Say(s.L, "label", figure.Label(s.L, before.Rules.System),
		"figures", figure.FromTo(move.Before, move.After), "reset", move.Reset)
	working := figure.Working(s.L, e, &before, &after)
	if e.Deed != nil {
		working = figure.Sentences(working, tell.Reasons(s.L, e.Deed))
	}
	return lineView{
		Summary: nameTag + markup.Escape(name) + "</b> <span>" + markup.Escape(rank) + "</span> <span>" + markup.Escape(record) +
			"</span> <span>" + markup.Escape(figures) + `</span> <em class="` + markup.Escape(move.Trend) + `">` +
			markup.Escape(move.Change) + "</em>",
		Working: working,
	}
}

// stakes takes the fighter's place on their side.
func stakes(s *page.Site, e *history.Entry, place int) stakesView {
	now, _ := e.Standings()
	v := stakesView{Fighter: s.HTML(tell.Corner(s.L, *e.Corner)), Now: figure.Brief(s.L, &now)}
	switch m, known := e.Matchup(); {
	case e.Bout.Exhibition:
		v.Why = s.Say("card.no_stakes")
	case !known:
		v.Why = s.Say("card.unknown_stakes")
	default:
		v.Outcomes = parts.Outcomes(s, m.Stakes(place, now.Day), now.Rules, now.Day)
	}
	return v
}
