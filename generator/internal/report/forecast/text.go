package forecast

import (
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/report/tables"
	"fightsheet/generator/internal/rules/rating"
)

func (s *Setting) dateline() string {
	text := s.Division + " (" + figure.Title(locale.English(), s.rules().System) + ")"
	if s.Guests {
		text += ", with guests"
	}
	if s.history.Today != 0 {
		text += ", as of " + s.history.Today.Long()
	}
	if s.history.Secrets != nil {
		text += " (the GM's edition)"
	}
	return text + "\n"
}

func (s Side) name() string {
	return tell.Names(locale.English(), lists.Map(s.Fighters, func(f Fighter) edition.Corner { return edition.Corner{Fighter: f.fighter} }))
}

func table(rows [][]string) string {
	var text strings.Builder
	for _, line := range tables.Align(rows, 1) {
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

func (s *Setting) standings(f Fighter, result int) (before, after history.Standing) {
	return f.stakes[result].Before.On(f.rules, s.history.Today), f.stakes[result].After.On(f.rules, s.history.Today)
}

// Text sets the odds out for a terminal.
func (o *Odds) Text() string {
	en := locale.English()
	firstShare := figure.Share(o.Sides[0].Chance)
	rows := [][]string{{"", "", "Chance", "Effective rating", "Effective points rank", ""}}
	for n, side := range o.Sides {
		share := figure.Share(side.Chance)
		if n > 0 && len(o.Sides) == 2 {
			share = 100 - firstShare // rounded apart, the two might not add up to 100
		}
		effectiveRating := figure.Of(en, rating.Elo, side.EffectiveRating)
		effectiveRank := figure.Decimal(en, side.EffectiveRank, 2)
		rows = append(rows, []string{"", side.name(), strconv.Itoa(share) + "%", effectiveRating, effectiveRank, ""})
	}
	text := o.dateline() + "\n" + table(rows)
	if !o.fighters.IsMelee() && len(o.fighters.First()) != len(o.fighters.Rest()) {
		text += "Each effective rating is what the other side is rated against, with the numbers allowed for.\n"
	}
	if o.fighters.IsMelee() {
		text += "Under points, what a loss costs depends on who wins. Each is the most that it could.\n"
	}
	for _, f := range o.fighters.Everyone() {
		if home := f.fighter.Home; home != nil && o.divisionOf(f.fighter) != home && o.history.Career(f.fighter).Ledger(o.division) == nil {
			text += f.Name + " would start from nothing here. To bring the figures of " + home.Name.Text + ", add --guests.\n"
		}
	}
	for _, f := range o.fighters.Everyone() {
		if !f.Extra {
			text += "\n" + o.tellStakes(f)
		}
	}
	return text
}

// tellStakes sets out what each result would do to a fighter, under each of the four systems.
func (o *Odds) tellStakes(f Fighter) string {
	en := locale.English()
	now, _ := o.standings(f, 0)
	rows := [][]string{{"", "", "Now", "Win", "Draw", "Loss", ""}}
	for _, system := range rating.Systems {
		current := figure.Of(en, system, now.Figure(system)) + ", " + figure.Rank(en, now.Own[system])
		row := []string{"", figure.Title(en, system), current}
		for i := range f.stakes {
			before, after := o.standings(f, i)
			move := figure.MovedUnder(en, system, &f.stakes[i], &before, &after)
			row = append(row, cell(en, move, before.Own[system], after.Own[system]))
		}
		rows = append(rows, append(row, ""))
	}
	return o.billing(en, f) + ": " + figure.Rank(en, now.Rank) + ", " + now.Record.String() + "\n" + table(rows)
}

// Text sets the suggestions out for a terminal.
func (m *Match) Text() string {
	text := english.List(m.Fighters) + ", in " + m.dateline()
	if len(m.Suggestions) == 0 {
		return text + "\nThere are not enough active fighters here to meet, team-mates aside.\n"
	}
	en := locale.English()
	for _, offer := range m.Offers(en) {
		rows := [][]string{{"", "", "Win", "Draw", "Loss", ""}}
		for _, stake := range offer.Stakes {
			rows = append(rows, slices.Concat([]string{"", stake.Name}, stake.Results, []string{""}))
		}
		text += "\n" + offer.Title + "\n" + table(rows) + "  " + strings.Join(offer.Remarks, "\n  ") + "\n"
	}
	var missing []string
	for _, kind := range []matchmaker.Kind{matchmaker.Safe, matchmaker.Even, matchmaker.Reach, matchmaker.Uneven} {
		if !slices.ContainsFunc(m.Suggestions, func(s Suggestion) bool { return s.Kind == kind }) {
			missing = append(missing, strings.ToLower(en.Say(kindTitles[kind])))
		}
	}
	if missing != nil {
		text += "\nNobody active would make " + strings.Join(missing, ", or ") + ".\n"
	}
	return text
}
