package forecast

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/memo"
	"fightsheet/generator/internal/prose/tell"
)

// Offer is a Suggestion in words, for the terminal or the desk.
type Offer struct {
	Title     string
	Opponents []string
	Stakes    []Stake
	Remarks   []string
}

// Stake is what a win, a draw and a loss would do to one of the advised side.
type Stake struct {
	Name    string
	Results []string
}

var kindTitles = map[matchmaker.Kind]string{
	matchmaker.Safe:      "desk_match.safe",
	matchmaker.Even:      "desk_match.even",
	matchmaker.Reach:     "desk_match.reach",
	matchmaker.Uneven:    "desk_match.uneven",
	matchmaker.Promotion: "desk_match.promotion",
}

// Offers words the suggestions.
func (m *Match) Offers(l *locale.Locale) []Offer {
	return lists.Map(m.Suggestions, func(s Suggestion) Offer {
		opponents := lists.Map(s.fighters.Rest(), func(f Fighter) string {
			now, _ := m.standings(f, 0)
			return l.Say("desk_match.opponent", "b", m.billing(l, f), "rank", figure.Rank(l, now.Rank), "figure", figure.WithUnit(l, &now))
		})
		kind, chance := l.Say(kindTitles[s.Kind]), figure.Chance(l, s.Chance)
		return Offer{
			Title:     l.Say("desk_match.offer", "kind", kind, "chance", chance, "b", l.List(opponents)),
			Opponents: s.Opponents,
			Stakes:    lists.Map(s.fighters.First(), func(f Fighter) Stake { return m.stake(l, f) }),
			Remarks:   s.remarks(l),
		}
	})
}

// billing gives a fighter's name, with the division of a guest.
func (s *Setting) billing(l *locale.Locale, f Fighter) string {
	if d := s.divisionOf(f.fighter); d != s.division {
		return l.Say("desk_match.guest", "a", f.Name, "division", d.Called(l.Say("defaults.division")))
	}
	return f.Name
}

func (s *Setting) stake(l *locale.Locale, f Fighter) Stake {
	stake := Stake{Name: f.Name}
	for i := range f.stakes {
		before, after := s.standings(f, i)
		stake.Results = append(stake.Results, cell(l, figure.Moved(l, &f.stakes[i], &before, &after), before.Rank, after.Rank))
	}
	return stake
}

// cell gives the figure after a move and the change, and then the new rank if it differs from the old.
func cell(l *locale.Locale, m figure.Move, from, to int) string {
	rank := ""
	if from != to {
		rank = figure.Rank(l, to)
	}
	return l.Say("desk_match.stake", "figure", m.Ends(), "change", m.Change, "rank", rank)
}

func (s Suggestion) remarks(l *locale.Locale) (remarks []string) {
	if len(s.Promotes) > 0 {
		remarks = append(remarks, l.Say("desk_match.promotes", "a", l.List(s.Promotes)))
	}
	if met := s.LastMeeting; met != nil {
		remarks = append(remarks, l.Say("desk_match.last_met", "day", met.bout.Card.Date, "result", tell.InFull(l, met.bout.Bout)))
	} else {
		remarks = append(remarks, l.Say("desk_match.never_met"))
	}
	if s.Advice != matchmaker.Neither {
		remarks = append(remarks, s.verdict(l))
	}
	return remarks
}

// verdict gives the advice and its reason. A manager who has a voice is named, and quoted.
func (s Suggestion) verdict(l *locale.Locale) string {
	first := s.fighters.First()[0]
	voice := matchmaker.VoiceFor(first.fighter)
	why := memo.NewWriter(l, voice, 0).Why(s.Advice, first.rules.System, l.List(s.Opponents))
	plain, quoted := "desk_match.pass", "desk_match.pass_quoted"
	if s.Advice == matchmaker.Seek {
		plain, quoted = "desk_match.take", "desk_match.take_quoted"
	}
	if voice == campaign.Plain {
		return l.Say(plain, "why", why)
	}
	return l.Say(quoted, "manager", first.fighter.Manager.Name.Text, "why", why)
}
