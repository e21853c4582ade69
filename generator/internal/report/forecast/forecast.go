// Package forecast sets out bouts that have not been fought: the odds and the stakes
// of one, or the suggestions for a side. Its types are the JSON of odds and match.
package forecast

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/standings"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
)

// Setting is the day, edition and division of a forecast. Both Odds and Match start with it.
type Setting struct {
	Format   int     `json:"format"`
	AsOf     *string `json:"as_of"`
	Edition  string  `json:"edition"`
	Division string  `json:"division"`
	System   string  `json:"system"`
	// Guests says that whoever has a home division brings its figures.
	Guests bool `json:"guests,omitempty"`

	history  *history.History
	division *edition.Division
}

// NewSetting is for bouts in a division, today.
func NewSetting(h *history.History, d *edition.Division, guests bool) Setting {
	s := Setting{
		Guests:   guests,
		Format:   1,
		Edition:  h.Name(),
		Division: d.Name.Text,
		System:   d.RulesOn(h.Today).System.String(),
		history:  h,
		division: d,
	}
	if h.Today != 0 {
		s.AsOf = new(h.Today.String())
	}
	return s
}

func (s *Setting) rules() *rating.Rules { return s.division.RulesOn(s.history.Today) }

// divisionOf returns the division whose figures a fighter brings.
func (s *Setting) divisionOf(f *edition.Fighter) *edition.Division {
	if s.Guests && f.Home != nil {
		return f.Home
	}
	return s.division
}

// Odds is the forecast of one bout.
type Odds struct {
	Setting
	Pairing
}

// Pairing is who would meet whom in a bout, and what they would have at stake.
type Pairing struct {
	// Sides are in the order billed.
	Sides []Side `json:"sides"`

	// fighters are those of Sides.
	fighters campaign.Sides[Fighter]
}

// Side is one side of a Pairing. Its effective rating and rank allow for the numbers on each side.
type Side struct {
	Chance          float64   `json:"chance"`
	EffectiveRating float64   `json:"effective_rating"`
	EffectiveRank   float64   `json:"effective_rank"`
	Fighters        []Fighter `json:"fighters"`
}

// Fighter is how a fighter stands now, and would stand after each result.
type Fighter struct {
	Name string `json:"name"`
	// Extra is true of a stock opponent, whom no result moves.
	Extra bool            `json:"extra,omitempty"`
	Now   standings.Entry `json:"now"`
	Win   standings.Entry `json:"win"`
	Draw  standings.Entry `json:"draw"`
	Loss  standings.Entry `json:"loss"`

	fighter *edition.Fighter
	rules   *rating.Rules
	stakes  [3]history.Change
}

func (s *Setting) state(f *edition.Fighter) *history.State {
	return s.history.Career(f).State(s.divisionOf(f), s.history.Today)
}

// rank returns the rank that Glory goes by: the published one, or an extra's under points.
func (s *Setting) rank(f *edition.Fighter) int {
	if f.Extra != nil {
		return s.state(f).Rung.Rank
	}
	return s.state(f).Published(s.divisionOf(f).RulesOn(s.history.Today), s.history.Today).Rank
}

// Odds works out a bout between some sides.
func (s Setting) Odds(sides campaign.Sides[*edition.Fighter]) *Odds {
	return &Odds{Setting: s, Pairing: s.pairing(sides)}
}

func (s *Setting) pairing(sides campaign.Sides[*edition.Fighter]) Pairing {
	states := campaign.MapSides(sides, func(_ int, f **edition.Fighter) *history.State { return s.state(*f) })
	var p Pairing
	p.fighters = campaign.MapSides(sides, func(side int, f **edition.Fighter) Fighter {
		return s.fighter(*f, sides.Opponents(side), history.NewMatchup(s.rules(), states, side), slices.Index(sides.Side(side), *f))
	})
	for side, own := range states.All() {
		// A side's effective figures are those that its opponents are rated against. In a melee
		// they differ from one opponent to the next, and these are for one of the side's own size.
		other := own
		if !sides.IsMelee() {
			other = states.Opponents(side)
		}
		theirs := history.Matchup{Rules: s.rules(), Own: other, Others: own}
		points := theirs.Points(rating.Win)
		p.Sides = append(p.Sides, Side{
			Chance:          history.NewMatchup(s.rules(), states, side).Chance(),
			EffectiveRating: theirs.Fight(0, rating.Win, s.history.Today).Elo.Effective,
			EffectiveRank:   s.rules().Points.EffectiveRank(points.Other, points.Own),
			Fighters:        p.fighters.Side(side),
		})
	}
	return p
}

// fighter works out the stakes for f, who is at a place on the matchup's own side.
func (s *Setting) fighter(f *edition.Fighter, opponents []*edition.Fighter, m history.Matchup, place int) Fighter {
	ledger := &history.Ledger{Fighter: f, Division: s.divisionOf(f)}
	m.Rules = ledger.Division.RulesOn(s.history.Today)
	entry := func(state *history.State, fame renown.Renown) standings.Entry {
		return standings.NewEntry(&history.Row{Ledger: ledger, Standing: state.On(m.Rules, s.history.Today)}, fame)
	}
	stakes := m.Stakes(place, s.history.Today)
	now := entry(m.Own[place], s.history.Career(f).Renown())
	after := func(result rating.Result) standings.Entry {
		if f.Extra != nil {
			return now
		}
		return entry(stakes[result].After, s.history.RenownAfter(f, result, s.rank(f), slices.Max(lists.Map(opponents, s.rank))))
	}
	return Fighter{
		Name:    f.Name.Text,
		Extra:   f.Extra != nil,
		Now:     now,
		Win:     after(rating.Win),
		Draw:    after(rating.Draw),
		Loss:    after(rating.Loss),
		fighter: f,
		rules:   m.Rules,
		stakes:  stakes,
	}
}

// Ground returns the division that best suits some fighters. For each of them, being active there counts
// most, then having it as home, then being ranked there but inactive. Having left it counts against it.
// It is nil if the edition has no division.
func Ground(h *history.History, fighters []*edition.Fighter, guests bool) *edition.Division {
	// Among guests, the division matters only to those with no home.
	hosts := lists.Keep(fighters, func(f *edition.Fighter) bool { return f.Home == nil && f.Extra == nil })
	if guests && len(hosts) > 0 {
		fighters = hosts
	}
	weight := func(d *edition.Division) (weight int) {
		for _, f := range fighters {
			switch l := h.Career(f).Ledger(d); {
			case l == nil:
			case l.Latest().On(d.RulesOn(h.Today), h.Today).Active:
				weight += 4
			case l.Latest().Away == edition.Left && f.Home != d:
				weight -= 3
			default:
				weight++
			}
			if f.Home == d {
				weight += 2
			}
		}
		return weight
	}
	if len(h.Divisions) == 0 {
		return nil
	}
	return slices.MaxFunc(h.Divisions, func(a, b *edition.Division) int { return weight(a) - weight(b) })
}

// Meeting is a past bout. Its result is that of the side that is being advised.
type Meeting struct {
	Date   string `json:"date"`
	Result string `json:"result"`
	Text   string `json:"text"`

	bout *history.Bout
}

var resultNames = [...]string{rating.Win: "win", rating.Draw: "draw", rating.Loss: "loss"}

// lastMeeting returns the latest bout on the record between anybody on one side and anybody on the other, or nil.
func lastMeeting(h *history.History, side, others []*edition.Fighter) *Meeting {
	var last *history.Entry
	for _, f := range side {
		for _, e := range h.Career(f).Entries {
			met := slices.ContainsFunc(others, func(other *edition.Fighter) bool { return edition.Has(e.Against(), other) })
			if met && e.Bout.Counts() && (last == nil || e.Bout.Card.Date >= last.Bout.Card.Date) {
				last = e
			}
		}
	}
	if last == nil {
		return nil
	}
	return &Meeting{
		Date:   last.Bout.Card.Date.String(),
		Result: resultNames[last.Result],
		Text:   tell.InFull(locale.English(), last.Bout.Bout),
		bout:   last.Bout,
	}
}
