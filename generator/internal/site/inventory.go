package site

import (
	"bytes"
	"cmp"
	"encoding/json"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/houserules"
)

// Inventory is the address of a JSON list of all the Facts that a site tells, by
// which one build is compared with another. It has nothing that no page prints.
const Inventory = ".fightsheet-inventory"

// Fact is one thing that a site tells.
type Fact struct {
	Kind string `json:"kind"`
	Date string `json:"date,omitempty"`
	Text string `json:"text"`
}

// The kinds of Fact.
const (
	FactReveal  = "reveal"
	FactFighter = "fighter"
	FactCareer  = "career"
	FactIssue   = "issue"
	FactPage    = "page"
	FactText    = "text"
	FactPicture = "picture"
	FactGroup   = "group"
	FactBooking = "booking"
	FactBout    = "bout"
	FactResolve = "resolve"
	FactTitle   = "title"
)

// stocktake lists the facts of a site.
type stocktake struct {
	writer
	list    *bytes.Buffer
	encoder *json.Encoder
	// fact is the last one listed.
	fact Fact
}

func (w writer) inventory(b *bytes.Buffer) error {
	s := &stocktake{writer: w, list: b, encoder: json.NewEncoder(b)}
	const usualFact = 128
	b.Grow(usualFact * (len(w.Events) + len(w.Fighters)))
	b.WriteByte('[')
	s.details("the masthead", s.Title, s.Tagline)
	s.notes("the front page", s.Notes)
	s.notes("the rules", s.RulesNotes)
	s.notes("the house rules", s.HouseNotes)
	for _, event := range s.Events {
		if bout, ok := event.(*edition.Bout); ok {
			s.bout(bout)
		}
	}
	for _, bout := range s.Bookings {
		s.bout(bout)
	}
	for _, t := range s.CareerEvents {
		s.turn(t)
	}
	s.profiles()
	s.resolves()
	for _, card := range s.Cards {
		s.details(cardTitle(card), card.Venue.Text, card.Story)
		s.notes(cardTitle(card), card.Notes...)
	}
	for _, page := range s.Pages {
		if !page.Draft || s.Secrets != nil {
			s.note(FactPage, 0, page.Title)
			s.notes(page.Title, page.Text)
		}
	}
	for _, issue := range s.Published() {
		s.note(FactIssue, issue.Date, strings.TrimSuffix(numbered(issue)+": "+issue.Title, ": "))
		s.notes(numbered(issue), issue.Text)
	}
	b.WriteString("]\n")
	return nil
}

func (s *stocktake) note(kind string, day campaign.Date, text string) {
	if s.fact.Kind != "" {
		s.list.WriteByte(',')
	}
	if s.fact = (Fact{Kind: kind, Text: text}); day != 0 {
		s.fact.Date = day.String()
	}
	_ = s.encoder.Encode(&s.fact) // three strings, into memory
}

func (s *stocktake) details(where string, details ...string) {
	for _, detail := range details {
		if detail != "" {
			s.note(FactText, 0, "In "+where+": "+detail)
		}
	}
}

var itemEnds = strings.NewReplacer("</li>", "</p>", "</tr>", "</p>")

// notes takes each paragraph apart, so that one new sentence does not hide in a long text.
func (s *stocktake) notes(where string, texts ...*edition.Text) {
	for _, text := range texts {
		if text == nil {
			continue
		}
		for paragraph := range strings.SplitSeq(itemEnds.Replace(string(s.prose(text, 2))), "</p>") {
			s.details(where, plain(template.HTML(paragraph)))
			for _, link := range outsideLink.FindAllStringSubmatch(paragraph, -1) {
				s.details(where, "a link to "+plain(template.HTML(link[1])))
			}
			for _, image := range imageName.FindAllStringSubmatch(paragraph, -1) {
				s.note(FactPicture, 0, "In "+where+": "+image[1])
			}
		}
	}
}

func (s *stocktake) bout(b *edition.Bout) {
	kind, text := FactBout, figure.Result(b)
	if prizes := s.prizes(b); prizes != "" {
		text += " (" + plain(prizes) + ")"
	}
	for _, t := range b.Titles {
		if t.Changed() {
			s.note(FactTitle, b.Learnt(), t.Belt.Name.Text+" goes to "+figure.Names(b.Sides.First())+".")
		}
	}
	if b.Revealed != 0 {
		kind = FactReveal
	} else if !b.Fought() {
		kind = FactBooking
	}
	if b.Venue.Key != b.Card.Venue.Key {
		s.details(cardTitle(b.Card), b.Venue.Text)
	}
	if !namedByDate(b.Card) {
		text = b.Card.Name.Text + ": " + text
	}
	if s.note(kind, b.Card.Date, text); b.Notes != nil {
		s.notes(cardTitle(b.Card), b.Notes)
	}
	for i, play := range b.Turns {
		where := cardTitle(b.Card) + ", turn " + strconv.Itoa(i+1)
		s.details(where, strings.Join(each(play.Moves, func(m houserules.Move) string {
			text := sentences(play.Cast[m.Fighter].Name.Text, m.Maneuver)
			if m.Abort != nil {
				return sentences(text+", aborted", m.Abort.Maneuver)
			}
			return text
		}), "; "))
		s.notes(where, play.Notes)
	}
}

func (s *stocktake) resolves() {
	for _, r := range s.Resolves {
		s.note(FactResolve, r.Day, r.Fighter.Name.Text+" "+outcome(r)+", at difficulty "+strconv.Itoa(r.Difficulty)+".")
		s.notes("the Resolve of "+r.Fighter.Name.Text, r.Notes)
	}
	for _, team := range append(slices.Clone(s.Teams), nil) {
		for _, pool := range s.poolsOf(team) {
			for _, r := range pool.Uses {
				if r == nil {
					s.note(FactResolve, 0, sentences(cmp.Or(teamName(team), "No team")+", "+cmp.Or(pool.Story.Name.Text, "no story")+":", offTheRecord))
				}
			}
		}
	}
}

func (s *stocktake) turn(t *edition.CareerEvent) {
	switch text := plain(s.tellTurn(t)); {
	case t.Kind == edition.Unmasked:
		s.note(FactReveal, t.Day, t.Fighter.Name.Text+" is "+t.Fighter.Wearer.Name.Text+".")
	case t.Kind == edition.Surfaces:
		s.note(FactReveal, t.Day, text)
	case t.Reign != nil:
		s.note(FactTitle, t.Day, text)
	case text != "":
		s.note(FactCareer, t.Day, text)
	}
	s.notes("the career of "+t.Fighter.Name.Text, t.Notes)
}

func (s *stocktake) profiles() {
	profile := func(kind string, p *edition.Profile, details ...string) {
		s.note(kind, 0, p.Name.Text)
		where := "the page of " + p.Name.Text
		s.details(where, details...)
		if s.notes(where, p.Notes); p.Portrait != nil {
			s.note(FactPicture, 0, "In "+where+": "+imageFolder+p.Portrait.Name)
		}
	}
	for _, f := range s.Fighters {
		details := each(f.Aka, func(name campaign.Name) string { return name.Text })
		for _, g := range []*edition.Group{f.Manager, f.Team} {
			if g != nil {
				details = append(details, "with "+g.Name.Text)
			}
		}
		if f.Home != nil {
			details = append(details, "fights in "+f.Home.Name.Text)
		}
		profile(FactFighter, &f.Profile, append(details, f.Player, f.Nickname, f.Style, f.School, f.From, f.Signature)...)
	}
	for _, groups := range [][]*edition.Group{s.Managers, s.Teams} {
		for _, g := range groups {
			profile(FactGroup, &g.Profile)
		}
	}
	for _, belt := range s.Belts {
		profile(FactGroup, &belt.Profile)
	}
	for _, d := range s.Divisions {
		profile(FactGroup, &d.Profile)
	}
}
