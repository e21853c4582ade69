// Package secrets sets the GM's history beside the players', to find what they do not know.
package secrets

import (
	"slices"
	"strings"
	"sync"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/rating"
)

// Book is the secrets of the GM's edition.
type Book struct {
	*edition.Secrets
	truth, players *history.History
	// known has the fighters in the players' edition, by the keys of their names.
	known func() map[string]*edition.Fighter
}

// Of returns the secrets of a history, or nil if it is the players'.
func Of(h *history.History) *Book {
	if h.Secrets == nil {
		return nil
	}
	return &Book{h.Secrets, h, h.Billed, sync.OnceValue(func() map[string]*edition.Fighter {
		known := map[string]*edition.Fighter{}
		for _, f := range h.Billed.Fighters {
			known[f.Name.Key] = f
		}
		return known
	})}
}

// Billed returns the fighter whom the players know by the same name, or nil.
func (b *Book) Billed(f *edition.Fighter) *edition.Fighter { return b.known()[f.Name.Key] }

// BilledRows returns how the players think that a fighter stands, in each division.
func (b *Book) BilledRows(f *edition.Fighter) []history.Row {
	billed := b.Billed(f)
	if billed == nil {
		return nil
	}
	return lists.Map(b.players.Career(billed).Ledgers, func(l *history.Ledger) history.Row {
		standing, _ := l.On(b.players.Today)
		return history.Row{Ledger: l, Standing: standing}
	})
}

// BilledHolders returns the names of those who the players think hold a belt, whether the
// players know of it at all, and whether they are wrong.
func (b *Book) BilledHolders(belt *edition.Belt) (holders []string, known, wrong bool) {
	i := slices.IndexFunc(b.players.Belts, func(billed *edition.Belt) bool {
		sameName := func(name campaign.Name) bool { return name.Key == billed.Name.Key }
		return sameName(belt.Name) || slices.ContainsFunc(belt.Aka, sameName)
	})
	if i < 0 {
		return nil, false, false
	}
	holders = holderNames(b.players.Belts[i])
	return holders, true, !slices.EqualFunc(holders, holderNames(belt), strings.EqualFold)
}

func holderNames(belt *edition.Belt) []string {
	names := lists.Map(belt.HoldersToday(), func(c edition.Corner) string { return c.Fighter.Name.Text })
	slices.Sort(names)
	return names
}

// Veiled lists the bouts that are still hushed, or else those that are still secret, latest first.
func (b *Book) Veiled(hushed bool) []*edition.Bout {
	fought := lists.Map(b.truth.Bouts, func(bout *history.Bout) *edition.Bout { return bout.Bout })
	return lists.Reversed(lists.Keep(append(fought, b.truth.Bookings...), func(bout *edition.Bout) bool {
		veil, veiled := b.Bouts[bout]
		return veiled && veil.Hushed == hushed && !b.Out(veil.Revealed)
	}))
}

// Padding is a record that the players have been told, and that is not the one on file.
type Padding struct {
	Fighter        *edition.Fighter
	Division       *edition.Division
	Billed, OnFile rating.Record
	// Truth has the secret bouts too. It is nil if they make no difference.
	Truth *rating.Record
}

// Padded lists the claims that stand today.
func (b *Book) Padded(today *history.Rankings) (claims []Padding) {
	for _, f := range b.truth.Fighters {
		for _, billed := range b.BilledRows(f) {
			onFile, padded := billed.Padded()
			if !padded {
				continue
			}
			claim := Padding{Fighter: f, Division: billed.Division, Billed: billed.Record, OnFile: onFile}
			for _, row := range today.Of(f.Self()) {
				if row.Division.Name.Key == billed.Division.Name.Key && row.Record.String() != onFile.String() {
					claim.Truth = &row.Record
				}
			}
			claims = append(claims, claim)
		}
	}
	return claims
}

// Absence is a fighter who has been away for long enough to come back to a clean slate.
type Absence struct {
	Fighter  *edition.Fighter
	LastSeen campaign.Date
	Years    int
	// Record is all that a comeback would wipe out.
	Record rating.Record
}

// SabbaticalYears is how long a fighter must stay away for that.
func (b *Book) SabbaticalYears() int { return b.truth.RulesOn(b.Today).SabbaticalYears }

// Absences goes by what the players know, and skips those with nothing to wipe.
func (b *Book) Absences() (absences []Absence) {
	for _, f := range b.truth.Fighters {
		billed := b.Billed(f)
		if billed == nil {
			continue
		}
		a := Absence{Fighter: f, LastSeen: billed.Debut}
		for _, e := range b.players.Career(billed).Entries {
			a.LastSeen = max(a.LastSeen, e.Bout.Card.Date)
		}
		for _, row := range b.BilledRows(f) {
			a.Record = a.Record.Plus(row.Record)
		}
		if a.LastSeen != 0 && a.LastSeen.YearsOn(b.SabbaticalYears()) <= b.Today && a.Record.Fights() > 0 {
			a.Years = b.Today.MonthsSince(a.LastSeen) / 12
			absences = append(absences, a)
		}
	}
	return absences
}
