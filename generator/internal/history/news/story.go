package news

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
)

// Story is a bout, a reveal or a career event.
type Story struct {
	Bout *history.Bout
	// Main is true of a main event.
	Main  bool
	Event *edition.CareerEvent
	// Order is the story's place among the Titles, in the order that they happened.
	Order int
}

// Same reports whether two stories are of one event.
func (s Story) Same(other Story) bool { return s.Bout == other.Bout && s.Event == other.Event }

// overriding is a weight larger than any sum of ordinary ones, so that its multiples make tiers.
const overriding = 1e6

func playersFirst(involved bool) float64 {
	if involved {
		return overriding
	}
	return 0
}

// ChangesTitle reports whether a belt was won, awarded or vacated.
func (s Story) ChangesTitle() bool {
	if s.Event != nil {
		return s.Event.Reign != nil
	}
	return s.Bout != nil && slices.ContainsFunc(s.Bout.Titles, edition.Title.Changed)
}

// Lasting returns a reign or a vacancy that a change of title began, and that still stood at the end of a day, or nil.
func (s Story) Lasting(day campaign.Date) *edition.Reign {
	var began []*edition.Reign
	switch {
	case s.Event == nil:
		for _, t := range s.Bout.Titles {
			if t.Changed() {
				began = append(began, t.After)
			}
		}
	case s.Event.Kind == edition.Awarded:
		began = append(began, s.Event.Reign)
	case s.Event.Kind == edition.Vacates:
		began = append(began, s.Event.Reign.Next)
	}
	if i := slices.IndexFunc(began, func(r *edition.Reign) bool { return !r.OverBy(day) }); i >= 0 {
		return began[i]
	}
	return nil
}

// tier puts a title change ahead of all else, and then the player characters.
func (s Story) tier() float64 {
	var ours bool
	switch event := s.Event; {
	case event == nil:
		ours = HasPlayer(s.Bout)
	case event.Reign != nil:
		ours = slices.ContainsFunc(event.Reign.Holders, playedCorner)
	default:
		ours = careerWeights[event.Kind] > 0 && isPlayer(event.Fighter, event.Who)
	}
	return 2*playersFirst(s.ChangesTitle()) + playersFirst(ours)
}

func playedCorner(c edition.Corner) bool { return isPlayer(c.Fighter, c.Who) }

func isPlayer(names ...*edition.Fighter) bool {
	return slices.ContainsFunc(names, func(f *edition.Fighter) bool { return f != nil && f.Player != "" })
}

// HasPlayer reports whether a player character is known to be in a bout.
func HasPlayer(b *history.Bout) bool {
	return slices.ContainsFunc(b.Sides.Everyone(), playedCorner)
}

// careerWeights are on the same scale as bouts, where an ordinary one is about 12. A kind
// of event that is not listed never leads an issue.
var careerWeights = map[edition.CareerKind]float64{
	edition.Unmasked: 60, edition.Surfaces: 30, edition.ComesBack: 25, edition.Retires: 20,
	edition.Awarded: 10, edition.Vacates: 9,
	edition.ChangesManager: 9, edition.ChangesTeam: 8, edition.Moves: 7, edition.Ruling: 6,
}

// weightOn is weight with the interest fading as the story ages, so that an issue that
// covers years leads with something recent. The tier does not fade.
func (s Story) weightOn(today campaign.Date) float64 {
	const halfLife = 18 // months
	var day campaign.Date
	if s.Event != nil {
		day = s.Event.Day
	} else {
		day = s.Bout.Day
	}
	return s.tier() + s.interest()*halfLife/float64(halfLife+today.MonthsSince(day))
}

// weight is how much a story matters.
func (s Story) weight() float64 { return s.tier() + s.interest() }

// interest is how much a story matters within its tier.
func (s Story) interest() float64 {
	if s.Event != nil {
		return careerWeights[s.Event.Kind]
	}
	b, weight := s.Bout, 5.0
	add := func(applies bool, more float64) {
		if applies {
			weight += more
		}
	}
	add(b.Revealed != 0, 40)
	if !b.Counts() || b.Finish.Forfeit {
		return weight
	}
	add(s.Main, 8)
	add(len(b.Titles) > 0, 20)
	add(b.Finish.KO, 3)
	add(b.Hushed(), 6)
	if b.Outcome == campaign.Won && !b.Hushed() {
		weight += float64(50 * max(0.5-b.Chance()*float64(b.Sides.Count())/2, 0))
	}
	highest := 0
	entries := b.Entries.Everyone()
	for i := range entries {
		highest = max(highest, entries[i].Before.On(entries[i].Rules(), b.Day).Rank)
	}
	return weight + float64(5+2*highest)
}
