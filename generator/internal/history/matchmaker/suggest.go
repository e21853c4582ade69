package matchmaker

import (
	"math"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// Kind is why a bout is suggested.
type Kind string

// The kinds, as JSON has them.
const (
	Safe  Kind = "safe"
	Even  Kind = "even"
	Reach Kind = "reach"
	// Uneven is a fair bout between sides of different sizes.
	Uneven Kind = "uneven"
	// Promotion is the likeliest bout whose win would promote someone. It is offered if no other suggestion would.
	Promotion Kind = "promotion"
)

const (
	// mostExtra is how many more fighters than its own a side is matched against.
	mostExtra = 4
	// mostUneven is the most suggestions of the kind Uneven.
	mostUneven = 2
)

// band is the range of chances that makes a kind of bout, from low to just under high.
type band struct {
	kind             Kind
	low, ideal, high float64
}

// A safe bout starts at the chance where a report under Elo starts to advise against one. An even bout is as far each side of 50%.
var (
	evenBand = band{Even, 1 - heavyFavorite, 0.5, heavyFavorite}
	bands    = []band{{Safe, heavyFavorite, 0.75, math.Inf(1)}, evenBand, {Reach, 0, 1.5 * longShot, evenBand.low}}
)

// Suggestion is a bout for a side.
type Suggestion struct {
	Kind      Kind
	Opponents []*history.Row
	history.Matchup
	// Advice is what the report on the side's first fighter would make of it.
	Advice Advice
}

// Promoted returns the places on the side of those whom a win would promote.
func (s *Suggestion) Promoted(day campaign.Date) (places []int) {
	for n := range s.Own {
		if win := s.Fight(n, rating.Win, day); win.After.On(s.Rules, day).Allowed > win.Before.On(s.Rules, day).Allowed {
			places = append(places, n)
		}
	}
	return places
}

// Suggest finds a side a bout of each kind that the field allows.
func (f Field) Suggest(side []*edition.Fighter, states []*history.State, day campaign.Date) (suggestions []*Suggestion) {
	rows := slices.DeleteFunc(slices.Clone(f.rows), func(row *history.Row) bool {
		return slices.ContainsFunc(side, func(own *edition.Fighter) bool { return allied(own, row.Fighter) })
	})
	offer := func(b band, options []*Suggestion) {
		if best := b.pick(options); best != nil {
			suggestions = append(suggestions, &Suggestion{b.kind, best.Opponents, best.Matchup, advise(VoiceFor(side[0]), best.Matchup)})
		}
	}
	level := f.lineUps(rows, states, len(side))
	for _, b := range bands {
		offer(b, level)
	}
	// Uneven sizes are tried from the smallest up. At most one suggestion has fewer opponents than the side has fighters.
	fair, sameSized := band{Uneven, evenBand.low, evenBand.ideal, evenBand.high}, len(suggestions)
	for size := 1; size <= len(side)+mostExtra && len(suggestions) < sameSized+mostUneven; size++ {
		if size > len(side) || size < len(side) && len(suggestions) == sameSized {
			offer(fair, f.lineUps(rows, states, size))
		}
	}
	promotesNobody := func(s *Suggestion) bool { return s.Promoted(day) == nil }
	if len(slices.DeleteFunc(slices.Clone(suggestions), promotesNobody)) == 0 {
		offer(band{Promotion, 0, 1, math.Inf(1)}, slices.DeleteFunc(level, promotesNobody))
	}
	return suggestions
}

// lineUps lists possible opposing sides of a size. Each is a run of neighbours in rating, in one team or in the whole field.
func (f Field) lineUps(rows []*history.Row, own []*history.State, size int) (options []*Suggestion) {
	pools, byTeam := [][]*history.Row{rows}, map[*edition.Group]int{}
	for _, row := range rows {
		if team := row.Fighter.Team; team != nil && size > 1 {
			if byTeam[team] == 0 {
				byTeam[team] = len(pools)
				pools = append(pools, nil)
			}
			pools[byTeam[team]] = append(pools[byTeam[team]], row)
		}
	}
	for _, pool := range pools {
		for i := 0; i+size <= len(pool); i++ {
			s := &Suggestion{Opponents: pool[i : i+size], Matchup: history.Matchup{Rules: f.rules, Own: own}}
			for _, row := range s.Opponents {
				s.Others = append(s.Others, row.State)
			}
			options = append(options, s)
		}
	}
	return options
}

// pick returns the option nearest the ideal. A real team goes ahead of strangers who are a little nearer.
func (b band) pick(options []*Suggestion) (best *Suggestion) {
	const strangers = 0.1
	least := math.Inf(1)
	for _, s := range options {
		chance, team := s.Chance(), s.Opponents[0].Fighter.Team
		miss := math.Abs(chance - b.ideal)
		inAnotherTeam := func(row *history.Row) bool { return row.Fighter.Team != team }
		if len(s.Opponents) > 1 && (team == nil || slices.ContainsFunc(s.Opponents, inAnotherTeam)) {
			miss += strangers
		}
		if b.low <= chance && chance < b.high && miss < least {
			best, least = s, miss
		}
	}
	return best
}
