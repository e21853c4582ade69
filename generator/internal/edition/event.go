package edition

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/rating"
)

// CareerKind is what a career entry does.
type CareerKind uint8

// The kinds of career event.
const (
	// Remark is an entry that has only its notes to tell.
	Remark CareerKind = iota
	// Surfaces is a secret fighter's becoming public.
	Surfaces
	Moves
	ComesBack
	Claims
	EndsClaims
	ChangesManager
	ChangesTeam
	Ruling
	Unmasked
	Retires
	Awarded
	Vacates
)

// CareerEvent is one change in a career, outside the ring.
type CareerEvent struct {
	Kind CareerKind
	Day  campaign.Date
	// Fighter is the name that it is told of. Who is whose ledgers it touches: nil
	// where the GM's edition sets it aside.
	Fighter, Who *Fighter
	// Division is the new home, or the ledger of a claim or a ruling. From is the old home.
	Division, From *Division
	// Group and Former are the new and the old manager or team. Either may be nil.
	Group, Former *Group
	Record        rating.Record
	Figures       campaign.Figures
	// Reign is the one that an award starts, or that a vacancy ends.
	Reign *Reign
	// Away is for a ledger that the event opens.
	Away  Absence
	Notes *Text
}

// Learnt implements Event.
func (c *CareerEvent) Learnt() campaign.Date { return c.Day }

// Absence is why a ledger is inactive, whatever its last bout.
type Absence uint8

// The absences.
const (
	Present Absence = iota
	Retired
	Left
)

// role is what the telling has made of one person so far.
type role struct {
	fighter *Fighter
	// lastDivision is that of the bout that most recently joined the record.
	lastDivision *Division
	lastBout     moment
	// A ledger that opens without a bout on the night starts out with these absences.
	retired bool
	left    map[string]bool // by the division's key
}

// role returns that of the person whose ledgers count what p does now.
func (t *teller) role(p *person) *role {
	if t.GM {
		return &t.roles[p.root().index]
	}
	return &t.roles[p.known(t.now).index]
}

func (r *role) away(d *Division) Absence {
	switch {
	case r.retired:
		return Retired
	case r.left[d.Name.Key]:
		return Left
	}
	return Present
}

func (r *role) returnTo(d *Division) {
	r.retired = false
	delete(r.left, d.Name.Key)
}
