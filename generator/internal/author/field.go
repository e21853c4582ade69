package author

import (
	"cmp"
	"slices"
	"strconv"

	"fightsheet/generator/internal/author/entry"
	"fightsheet/generator/internal/author/lineup"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale/refusal"
)

// Entrant is one side in a tournament.
type Entrant struct {
	// Name is its team's, or else those of its fighters.
	Name     string
	Fighters []string
}

// field gathers and seeds the entrants of a tournament, by the players' edition.
type field struct {
	clerk    *entry.Clerk
	history  *history.History
	guests   bool
	entrants []Entrant
	division campaign.Name
	// fighters has those whom the players know, and entered whose ledgers are spoken for. Both go by the keys of names.
	fighters map[string]*edition.Fighter
	entered  map[string]bool
}

func (f *field) gather(request TournamentRequest) error {
	f.fighters, f.entered = map[string]*edition.Fighter{}, map[string]bool{}
	for _, fighter := range f.history.Fighters {
		f.fighters[fighter.Name.Key] = fighter.Self()
	}
	for _, text := range request.Entrants {
		entrant, err := f.read(text)
		if err == nil {
			err = f.enter(entrant)
		}
		if err != nil {
			return inPart("entrants", err)
		}
	}
	if err := f.chooseDivision(request.Division); err != nil {
		return inPart("division", err)
	}
	return inPart("top", f.enterTop(request.Top))
}

func (f *field) read(text string) (Entrant, error) {
	team, isTeam := f.clerk.Cast.Teams.Find(text)
	if !isTeam || f.clerk.Cast.Fighters.Knows(text) {
		names, err := f.clerk.ReadSide(text)
		return Entrant{f.clerk.Words().List(names), names}, err
	}
	members, err := lineup.NewRoster(f.history).Side(team.Text)
	return Entrant{team.Text, lists.Map(members, func(member *edition.Fighter) string { return member.Name.Text })}, err
}

func (f *field) enter(entrant Entrant) error {
	for _, text := range entrant.Fighters {
		name := campaign.NewName(text)
		if known := f.fighters[name.Key]; known != nil {
			name = known.Name
		} else if f.isSecret(name) {
			return refusal.Say("desk_refusal.secret_entrant", "name", name.String())
		}
		if f.entered[name.Key] {
			return refusal.Say("desk_refusal.entered_twice", "name", name.String())
		}
		f.entered[name.Key] = true
	}
	f.entrants = append(f.entrants, entrant)
	return nil
}

// isSecret is for a fighter whom the players do not know. One who is declared may only have yet to fight.
// Any other that the campaign has is in withheld bouts alone.
func (f *field) isSecret(name campaign.Name) bool {
	for _, log := range f.clerk.Campaign.Logs {
		if i := slices.IndexFunc(log.Fighters, func(declared *campaign.Fighter) bool { return declared.Name.Key == name.Key }); i >= 0 {
			return log.Fighters[i].HiddenOn(f.history.Today)
		}
	}
	return f.clerk.Cast.Fighters.Has(name)
}

// chooseDivision takes the one that is named, or else the one in which most entrants are ranked, or else the default.
func (f *field) chooseDivision(typed string) error {
	divisions := &f.clerk.Cast.Divisions
	for _, d := range f.history.Divisions {
		divisions.Add(d.Name)
	}
	if typed != "" {
		var known bool
		if f.division, known = divisions.Find(typed); !known {
			all := lists.Map(divisions.Names, campaign.Name.String)
			return refusal.Say("desk_refusal.no_division", "name", strconv.Quote(typed), "divisions", all)
		}
		return nil
	}
	if declared := f.clerk.Campaign.Settings.Divisions; len(declared) > 0 {
		f.division = declared[0].Name
	}
	most := 0
	for _, table := range f.history.Tables() {
		ranked := len(lists.Keep(table.Rows, func(row history.Row) bool { return row.Active && f.entered[row.Fighter.Name.Key] }))
		if ranked > most || !f.division.Given() {
			f.division, most = table.Division.Name, ranked
		}
	}
	return nil
}

// enterTop adds the best active fighters who are not in yet.
func (f *field) enterTop(wanted int) error {
	var free []Entrant
	for _, table := range f.history.Tables() {
		for _, row := range table.Rows[:table.Contenders] {
			if name := row.Fighter.Name; table.Division.Name.Key == f.division.Key && !f.entered[name.Key] {
				free = append(free, Entrant{name.Text, []string{name.Text}})
			}
		}
	}
	if len(free) < wanted {
		return refusal.Say("desk_refusal.too_few_active", "top", wanted, "n", len(free)).
			ForTerminal("Or choose another --division.")
	}
	f.entrants = append(f.entrants, free[:wanted]...)
	return nil
}

// seeded sorts the entrants by their mean rank, and then by their mean line in the standings. A guest's
// are those of home. Someone who is in no table counts as rank 0, and equals stay as they were typed.
func (f *field) seeded() []Entrant {
	rows := map[*edition.Fighter]history.Row{}
	for _, table := range f.history.Tables() {
		for _, row := range table.Rows {
			counts := f.division
			if home := row.Fighter.Home; f.guests && home != nil {
				counts = home.Name
			}
			if table.Division.Name.Key == counts.Key {
				rows[row.Fighter] = row
			}
		}
	}
	means := func(e Entrant) (rank, line float64) {
		for _, name := range e.Fighters {
			row := rows[f.fighters[campaign.NewName(name).Key]]
			rank, line = rank+float64(row.Rank), line+float64(row.Line)
		}
		return rank / float64(len(e.Fighters)), line / float64(len(e.Fighters))
	}
	return slices.SortedStableFunc(slices.Values(f.entrants), func(a, b Entrant) int {
		rankA, lineA := means(a)
		rankB, lineB := means(b)
		return cmp.Or(cmp.Compare(rankB, rankA), cmp.Compare(lineA, lineB))
	})
}
