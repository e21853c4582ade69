// Package forecast sets out bouts that have not been fought: the odds and the stakes
// of one, or the suggestions for a side. Its types are the JSON of odds and match.
package forecast

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/standings"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
)

// Setting is what both documents start with.
type Setting struct {
	Format   int     `json:"format"`
	AsOf     *string `json:"as_of"`
	Edition  string  `json:"edition"`
	Division string  `json:"division"`
	System   string  `json:"system"`

	history  *history.History
	division *edition.Division
}

func newSetting(h *history.History, d *edition.Division) Setting {
	s := Setting{1, nil, h.Name(), d.Name.Text, d.RulesOn(h.Today).System.String(), h, d}
	if h.Today != 0 {
		s.AsOf = new(h.Today.String())
	}
	return s
}

func (s *Setting) rules() *rating.Rules { return s.division.RulesOn(s.history.Today) }

// Odds is one bout.
type Odds struct {
	Setting
	Sides [2]Side `json:"sides"`
}

// Side has its effective figures as the other side meets them, with numbers allowed for.
type Side struct {
	Chance          float64   `json:"chance"`
	EffectiveRating float64   `json:"effective_rating"`
	EffectiveRank   float64   `json:"effective_rank"`
	Fighters        []Fighter `json:"fighters"`
}

// Fighter is how one stands now, and would after each result.
type Fighter struct {
	Name string          `json:"name"`
	Now  standings.Entry `json:"now"`
	Win  standings.Entry `json:"win"`
	Draw standings.Entry `json:"draw"`
	Loss standings.Entry `json:"loss"`

	stakes [3]history.Change
}

func (s *Setting) states(side []*edition.Fighter) (states []*history.State) {
	for _, f := range side {
		states = append(states, s.history.Career(f).State(s.division, s.history.Today))
	}
	return states
}

// NewOdds works out a bout between two sides today.
func NewOdds(h *history.History, d *edition.Division, sides [2][]*edition.Fighter) *Odds {
	o := &Odds{Setting: newSetting(h, d)}
	o.Sides = o.sides(sides)
	return o
}

func (s *Setting) sides(fighters [2][]*edition.Fighter) (sides [2]Side) {
	rules, today := s.rules(), s.history.Today
	for n, side := range fighters {
		m := history.Matchup{Rules: rules, Own: s.states(side), Others: s.states(fighters[1-n])}
		for i, f := range side {
			entry := func(state *history.State) standings.Entry {
				return standings.NewEntry(&history.Row{Ledger: &history.Ledger{Fighter: f, Division: s.division}, Standing: state.On(rules, today)})
			}
			stakes := m.Stakes(i, today)
			sides[n].Fighters = append(sides[n].Fighters, Fighter{f.Name.Text, entry(m.Own[i]), entry(stakes[rating.Win].After), entry(stakes[rating.Draw].After), entry(stakes[rating.Loss].After), stakes})
		}
		win := sides[n].Fighters[0].stakes[rating.Win]
		sides[n].Chance, sides[n].EffectiveRank, sides[1-n].EffectiveRating = m.Chance(), rules.Points.EffectiveRank(win.Points.Own, win.Points.Other), win.Elo.Effective
	}
	return sides
}

// Ground returns the division in which most of some fighters are ranked and active,
// and then at home. An edition with no division has none.
func Ground(h *history.History, fighters []*edition.Fighter) *edition.Division {
	weight := func(d *edition.Division) (weight int) {
		for _, f := range fighters {
			if l := h.Career(f).Ledger(d); l != nil && l.Latest().On(d.RulesOn(h.Today), h.Today).Active {
				weight += 4
			} else if l != nil {
				weight += 2
			}
			if f.Home == d {
				weight++
			}
		}
		return weight
	}
	if len(h.Divisions) == 0 {
		return nil
	}
	return slices.MaxFunc(h.Divisions, func(a, b *edition.Division) int { return weight(a) - weight(b) })
}

// Meeting is a past bout, from the corner of the side that is being advised.
type Meeting struct {
	Date   string `json:"date"`
	Result string `json:"result"`
	Text   string `json:"text"`

	bout *history.Bout
}

// lastMeeting returns nil if nobody on one side has met anybody on the other.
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
	return &Meeting{last.Bout.Card.Date.String(), [...]string{"win", "draw", "loss"}[last.Result], tell.InFull(locale.English(), last.Bout.Bout), last.Bout}
}
