// Package stories finds what is worth telling in an issue, as typed facts, and weighs it. It has no words.
//
// Each fact is true by what was known on the issue's day, and nothing dated later may change it. So
// it is read off history.Past, and never off a bout's sequel, a reign's totals or a fighter's wearer today.
package stories

import (
	"cmp"
	"reflect"
	"slices"
	"sync"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/rules/rating"
)

// Story is a bout or a career event, with all that makes it news.
type Story struct {
	Bout  *history.Bout
	Event *edition.CareerEvent
	// Facts has first the one that the story is about. A routine story has none.
	Facts []Fact
	// Record is that of a career event's fighter, in all divisions, on the issue's day.
	Record rating.Record
	// Order counts the issue's events as they became known.
	Order  int
	weight float64
}

// IsGossip reports whether the story is a reveal, or a career event that moves no belt.
func (s *Story) IsGossip() bool {
	if s.Event != nil {
		return s.Event.Reign == nil
	}
	return s.Bout.Revealed != 0
}

// ChangesTitle reports whether a belt was won, awarded or vacated.
func (s *Story) ChangesTitle() bool {
	if s.Event != nil {
		return s.Event.Reign != nil
	}
	return slices.ContainsFunc(s.Bout.Titles, edition.Title.Changed)
}

// Main returns the fact that the story is about, or nil.
func (s *Story) Main() Fact {
	if len(s.Facts) == 0 {
		return nil
	}
	return s.Facts[0]
}

// Absentees returns the winners of a table that others settled for them, if that is what the story is about.
func (s *Story) Absentees() []edition.Corner {
	if won, isWon := s.Main().(TournamentWon); isWon && !slices.ContainsFunc(s.Bout.Sides.Everyone(), won.hasWinner(s.Bout.Card.Date)) {
		return won.Winners
	}
	return nil
}

func (s *Story) occasion() edition.Event {
	if s.Event != nil {
		return s.Event
	}
	return s.Bout.Bout
}

// hero is whom the story is most about.
func (s *Story) hero() *edition.Fighter {
	if s.Event != nil {
		return s.Event.Fighter
	}
	return s.Bout.Lead().Fighter
}

// Front is what an issue tells at length.
type Front struct {
	// Lead is nil if nothing happened.
	Lead *Story
	// Features are the next best, each about another kind of fact.
	Features []*Story
	// Rest has the others, weightiest first.
	Rest []*Story
}

// Told returns the lead and the features.
func (f *Front) Told() []*Story {
	if f.Lead == nil {
		return nil
	}
	return append([]*Story{f.Lead}, f.Features...)
}

// All returns every story, told or not.
func (f *Front) All() []*Story { return append(f.Told(), f.Rest...) }

// Finder finds the stories of one history. It may be used from any goroutine.
type Finder struct {
	history *history.History
	breaks  func() map[*history.Bout][]records.Break
}

// NewFinder does no work until it is asked for something.
func NewFinder(h *history.History) *Finder {
	return &Finder{h, sync.OnceValue(func() map[*history.Bout][]records.Break { return records.Breaks(h) })}
}

// search is the work on one issue.
type search struct {
	*history.History
	issue  *edition.Issue
	breaks map[*history.Bout][]records.Break
	pasts  map[*edition.Fighter]history.Past
	// trophies has each tournament that was won, by the bout that settled it.
	trophies map[*edition.Bout]TournamentWon
}

// Find weighs all that an issue covers.
func (f *Finder) Find(issue *edition.Issue) *Front {
	s := search{History: f.history, issue: issue, breaks: f.breaks(), pasts: map[*edition.Fighter]history.Past{}}
	covered := s.Covered(issue)
	s.trophies = s.tournamentsWon(covered)
	var all []*Story
	for order, event := range slices.Backward(covered) { // so that the latest of equals comes first
		if story := s.story(event); story != nil {
			slices.SortStableFunc(story.Facts, func(a, b Fact) int { return cmp.Compare(precedence(b), precedence(a)) })
			story.Order, story.weight = order, s.weigh(story)
			all = append(all, story)
		}
	}
	slices.SortStableFunc(all, func(a, b *Story) int { return cmp.Compare(b.weight, a.weight) })
	return layOut(issue, all)
}

func (s *search) story(event edition.Event) *Story {
	switch event := event.(type) {
	case *edition.Bout:
		if event.Sequel == nil || event.Sequel.Revealed > s.issue.Date { // or else its reveal is the story
			return &Story{Bout: s.Bout(event), Facts: s.boutFacts(s.Bout(event))}
		}
	case *edition.CareerEvent:
		if s.Told(event) {
			return &Story{Event: event, Facts: s.careerFacts(event), Record: s.record(event.Fighter)}
		}
	}
	return nil
}

// past returns that of whoever goes by a name on the issue's day.
func (s *search) past(name *edition.Fighter) history.Past {
	f := name.SelfOn(s.issue.Date)
	past, found := s.pasts[f]
	if !found {
		past = s.Past(f, s.issue.Date)
		s.pasts[f] = past
	}
	return past
}

// layOut picks the lead and the features from stories that are in order of weight.
func layOut(issue *edition.Issue, all []*Story) *Front {
	lead := slices.IndexFunc(all, func(s *Story) bool { return issue.Wants(s.occasion()) })
	if lead < 0 {
		lead = slices.IndexFunc(all, func(s *Story) bool { return s.weight > 0 })
	}
	if lead < 0 {
		return &Front{Rest: all}
	}
	front := &Front{Lead: all[lead]}
	room := mostFeatures
	if slices.Contains(issue.Dropped, campaign.StoriesSection) {
		room = 0
	}
	for _, s := range slices.Delete(all, lead, lead+1) {
		if len(front.Features) < room && s.addsTo(front.Told()) {
			front.Features = append(front.Features, s)
		} else {
			front.Rest = append(front.Rest, s)
		}
	}
	return front
}

const mostFeatures = 3

// addsTo reports whether a story is worth telling beside others: it is of another kind, and about someone else unless it is a big one.
func (s *Story) addsTo(told []*Story) bool {
	if s.Main() == nil || s.weight < featureWeight {
		return false
	}
	return !slices.ContainsFunc(told, func(other *Story) bool {
		return reflect.TypeOf(other.Main()) == reflect.TypeOf(s.Main()) || other.hero() == s.hero() && s.Main().weight() < bigWeight
	})
}
