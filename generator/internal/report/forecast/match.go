package forecast

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/lists"
)

// Match is the suggestions for one side.
type Match struct {
	Setting
	Fighters    []string     `json:"fighters"`
	Suggestions []Suggestion `json:"suggestions"`
}

// Suggestion is one bout. The first of its sides is the one that is being advised.
type Suggestion struct {
	Kind        matchmaker.Kind   `json:"kind"`
	Opponents   []string          `json:"opponents"`
	Chance      float64           `json:"chance"`
	Promotes    []string          `json:"promotes"`
	Advice      matchmaker.Advice `json:"advice"`
	LastMeeting *Meeting          `json:"last_meeting"`
	Pairing
}

func names(side []*edition.Fighter) []string {
	list := []string{}
	for _, f := range side {
		list = append(list, f.Name.Text)
	}
	return list
}

// Match finds a side its opponents, among the active in the setting's division. Guests come from
// every division, unless that one was asked for.
func (s Setting) Match(side []*edition.Fighter, askedFor bool) *Match {
	among := []*edition.Division{s.division}
	if s.Guests && !askedFor {
		among = s.history.Divisions
	}
	h, m := s.history, &Match{Setting: s, Fighters: names(side), Suggestions: []Suggestion{}}
	field := history.Table{Division: m.divisionOf(side[0]), Day: h.Today}
	for _, d := range among {
		brings := func(row history.Row) bool { return row.Active && m.divisionOf(row.Fighter) == d }
		field.Rows = append(field.Rows, lists.Keep(h.Table(d, h.Today).Rows, brings)...)
	}
	field.Contenders = len(field.Rows)
	for _, s := range matchmaker.NewField(&field).Suggest(side, lists.Map(side, m.state), h.Today) {
		var others, promoted []*edition.Fighter
		for _, row := range s.Opponents {
			others = append(others, row.Fighter)
		}
		for _, n := range s.Promoted(h.Today) {
			promoted = append(promoted, side[n])
		}
		m.Suggestions = append(m.Suggestions, Suggestion{
			Kind:        s.Kind,
			Opponents:   names(others),
			Chance:      s.Chance(),
			Promotes:    names(promoted),
			Advice:      s.Advice,
			LastMeeting: lastMeeting(h, side, others),
			Pairing:     m.pairing(campaign.NewSides(side, others)),
		})
	}
	return m
}
