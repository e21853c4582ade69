package edition

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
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
	// Renowned is a change of Glory or Honor.
	Renowned
)

// CareerEvent is one change in a career, outside the ring.
type CareerEvent struct {
	Kind CareerKind
	Day  campaign.Date
	// Fighter is the name that it is told of. Who is the fighter whose ledgers it changes.
	// Who is nil in the GM's edition for a claim or its end, a comeback, and any event of a mask.
	Fighter, Who *Fighter
	// Division is the new home, or the ledger of a claim or a ruling. From is the old home.
	Division, From *Division
	// Group and Former are the new and the old manager or team. Either may be nil.
	Group, Former *Group
	Record        rating.Record
	Figures       campaign.Figures
	Award         renown.Award
	// Reign is the one that an award starts, or that a vacancy ends.
	Reign *Reign
	// Away is the absence that a ledger starts with, if this event opens it.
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
