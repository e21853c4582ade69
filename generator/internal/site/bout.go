package site

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/prose/figure"
)

// boutView is a bout on its card.
type boutView struct {
	// Attributes gives the bout its anchor and its classes.
	Attributes    template.HTMLAttr
	Billing       template.HTML
	First, Second template.HTML
	Verb          string
	Faces         template.HTML
	Finish        string
	Stamps, Odds  template.HTML
	Corners, Tape template.HTML
	Titles        []template.HTML
	// A bout has Lines if it was fought, and Stakes if it is booked.
	Lines  []lineView
	Stakes []stakesView
	// Aside says how the bout came to be known, if not in the usual way.
	Aside string
	Notes template.HTML
	Plays []playView
}

// lineView is what a bout did to one fighter.
type lineView struct {
	Summary template.HTML
	Working string
}

// pastTense goes between the sides of a bout, in a sentence.
var pastTense = [...]string{campaign.Booked: "was matched with", campaign.Won: "beat", campaign.Drawn: "drew with", campaign.NoContest: "fought"}

// headline tells a bout in plain text.
func headline(b *edition.Bout) string {
	name := func(side []edition.Corner) string {
		if team := sharedTeam(side); team != nil {
			return team.Name.Text
		}
		return figure.Names(side)
	}
	return name(b.Sides.First()) + " " + figure.Verb(b) + " " + name(b.Sides.Rest()) + "."
}

func promoted(e history.Entry) bool {
	before, after := e.Standings()
	return after.Allowed > before.Allowed
}

var knockoutStamp = stamp("KO")

func (w writer) stamps(b *history.Bout) template.HTML {
	marks := make([]template.HTML, 0, 8)
	if b.Outcome == campaign.Won && b.Finish.KO {
		marks = append(marks, knockoutStamp)
	}
	if slices.ContainsFunc(b.Titles, edition.Title.Changed) {
		marks = append(marks, stamp("Title change"))
	}
	if b.Upset() {
		marks = append(marks, stamp("Upset"))
	}
	if b.Counts() && (slices.ContainsFunc(b.Entries.First(), promoted) || slices.ContainsFunc(b.Entries.Rest(), promoted)) {
		marks = append(marks, stamp("Promotion"))
	}
	if b.Hushed() {
		marks = append(marks, stamp("Who?"))
	}
	if b.Revealed != 0 {
		marks = append(marks, stamp("Exposed"))
	}
	return w.join(" ", append(marks, w.boutFlag(b.Bout))...)
}

// briefView is a bout in a line.
type briefView struct{ Result, Detail, Stamps template.HTML }

func (w writer) brief(b *history.Bout) briefView { return w.briefFor(b, w.prizes(b.Bout)) }

func (w writer) briefFor(b *history.Bout, prizes template.HTML) briefView {
	detail := figure.Finish(b.Bout)
	if m, known := b.Matchup(0); known && !b.Fought() {
		share := figure.Share(m.Chance())
		detail = sentences(detail, "Chances: "+strconv.Itoa(share)+"% and "+strconv.Itoa(100-share)+"%")
	}
	if detail == "" {
		detail = "Details"
	}
	return briefView{
		Result: w.sideName(b.Sides.First()) + " <i>" + escape(figure.Verb(b.Bout)) + "</i> " + w.sideName(b.Sides.Rest()),
		Detail: join(" · ", w.link(w.boutAddress(b.Bout), detail), prizes), Stamps: w.stamps(b),
	}
}

func (w writer) bout(b *history.Bout) *boutView {
	v := &boutView{
		First: w.side(b.Sides.First()), Second: w.side(b.Sides.Rest()), Verb: figure.Verb(b.Bout), Finish: figure.Finish(b.Bout),
		Stamps: w.stamps(b), Odds: w.odds(b), Corners: w.corners(b.Bout), Notes: w.prose(b.Notes, 3), Aside: aside(b.Bout), Plays: w.plays(b.Bout),
		Tape: w.tapeOf(b), Titles: each(b.Titles, func(t edition.Title) template.HTML { return w.titleLine(b.Bout, t) }),
	}
	class, billing := "bout", "Bout "+strconv.Itoa(b.Number)
	if b.Bout == mainEvent(b.Card) {
		class, billing, v.Faces = "bout main", "Main event", w.faces(b.Bout)
	}
	if b.Outcome == campaign.Won {
		class += " won"
	}
	id := anchor(b.Bout)
	v.Attributes = template.HTMLAttr(w.markup(`id="`, id, `" class="`, class, `"`))
	v.Billing = w.join(" · ", w.markup(`<a href="#`, id, `">`, billing, `</a>`), w.linkTo(&b.Division.Profile), w.stage(b.Bout))
	if b.Venue.Key != b.Card.Venue.Key {
		v.Billing = join(" · ", v.Billing, escape(b.Venue.Text))
	}
	v.Lines = make([]lineView, 0, len(b.Entries.First())+len(b.Entries.Rest()))
	for _, entries := range b.Entries.All() {
		for i := range entries {
			if e := &entries[i]; b.Fought() {
				v.Lines = append(v.Lines, w.line(e))
			} else if e.Fighter != nil {
				v.Stakes = append(v.Stakes, w.stakes(e, i))
			}
		}
	}
	return v
}

func aside(b *edition.Bout) string {
	switch {
	case b.Hushed():
		return "Somebody lost this one, and nobody is saying who. Ask around."
	case b.Prequel != nil:
		return "The losing side was not named until " + b.Revealed.Long() + ". The figures are those of that day."
	case b.Revealed != 0:
		return "Word of this bout got out on " + b.Revealed.Long() + ". The figures are those of that day."
	}
	return ""
}

func (w writer) side(side []edition.Corner) template.HTML {
	if team := sharedTeam(side); team != nil {
		return w.groupLink(team) + ` <small>` + w.members(side) + `</small>`
	}
	return w.members(side)
}

func (w writer) faces(b *edition.Bout) template.HTML {
	return w.facesOf(b.Sides.First()) + w.facesOf(b.Sides.Rest())
}

// facesOf shows the first few fighters of a side.
func (w writer) facesOf(side []edition.Corner) (faces template.HTML) {
	const most = 3
	if len(side) == 0 {
		side = make([]edition.Corner, 1)
	}
	for _, corner := range side[:min(len(side), most)] {
		if corner.Fighter == nil {
			faces += `<span class="face" aria-hidden="true">?</span>`
		} else {
			faces += w.face(&corner.Fighter.Profile)
		}
	}
	return `<div>` + faces + `</div>`
}

// corners says which managers and teams stood behind each side on the night.
func (w writer) corners(b *edition.Bout) template.HTML {
	var sides [2]template.HTML
	for i, side := range b.Sides.All() {
		backers := make([]*edition.Group, 0, 4)
		for _, corner := range side {
			for _, g := range []*edition.Group{corner.Manager, corner.Team} {
				if g != nil && !slices.Contains(backers, g) {
					backers = append(backers, g)
				}
			}
		}
		for _, g := range backers {
			sides[i] = w.join("<br>", sides[i], w.groupLink(g))
		}
	}
	if sides == [2]template.HTML{} {
		return ""
	}
	if b.Hushed() {
		sides[1] = "?"
	}
	return w.join("", `<span>`, cmp.Or(sides[0], "–"), `</span> <small>Corners</small> <span>`, cmp.Or(sides[1], "–"), `</span>`)
}

func (w writer) odds(b *history.Bout) template.HTML {
	m, known := b.Matchup(0)
	if !known {
		return ""
	}
	label, share := "Odds beforehand", figure.Share(m.Chance())
	if !b.Fought() || b.Revealed != 0 {
		label = "The odds"
	}
	first, second := strconv.Itoa(share), strconv.Itoa(100-share)
	return w.markup(`<p class="odds" style="--share:`, first, `%"><b>`, first, `%</b> <span>`, label, `</span> <b>`, second, `%</b></p>`)
}

// fromTo prints a value that may have changed.
func fromTo(from, to string) string {
	if from == to {
		return to
	}
	return from + " → " + to
}

// nameOnLedger says whose figures a bout under a mask has moved.
func nameOnLedger(e *history.Entry) string {
	if e.Who != e.Fighter {
		return e.Who.Name.Text + ", as " + e.Fighter.Name.Text
	}
	return e.Fighter.Name.Text
}

func (w writer) line(e *history.Entry) lineView {
	before, after := e.Standings()
	move := figure.Moved(&e.Change, &before, &after)
	figures := fromTo(move.Before, move.After)
	if move.Reset {
		figures += ", then 0"
	}
	name := `<b>`
	if e.Fighter.Player != "" {
		name = `<b class="pc">`
	}
	v := lineView{Summary: w.markup(name, string(escape(nameOnLedger(e))), `</b> <span>Rank `,
		fromTo(strconv.Itoa(before.Rank), strconv.Itoa(after.Rank)), `</span> <span>`,
		fromTo(before.Record.String(), after.Record.String()), `</span> <span>`,
		figure.Label(before.Rules.System), " ", figures, `</span> <em class="`, move.Trend, `">`, move.Change, `</em>`)}
	switch {
	case e.Bout.Counts():
		v.Working = w.write(0, func(text []byte) []byte { return figure.AppendWorking(text, e, &before, &after) })
	case e.Bout.Exhibition:
		v.Working = "An exhibition is for show, and goes on no record."
	default:
		v.Working = "A no-contest goes on no record."
	}
	return v
}
