// Package bracket works out the shape of a tournament from its bouts alone. It is
// pure: entrants and bouts are numbers, and bouts come in the order fought.
package bracket

import "fightsheet/generator/internal/campaign"

// Nobody stands for an entrant who is not known yet.
const Nobody = -1

// Bout is a bout between two entrants, with the winner first if it has one.
type Bout struct {
	// Number identifies the bout to the caller, and Unplaced refers to bouts by it. It is also the bout's
	// place in the draw, which does not depend on which results are in.
	Number  int
	Sides   [2]int
	Outcome campaign.Outcome
	Stage   campaign.Name
}

func (b *Bout) winner() int {
	if b.Outcome == campaign.Won {
		return b.Sides[0]
	}
	return Nobody
}

// pair returns the two entrants, the lower first, so that it is the same whichever side won.
func (b *Bout) pair() [2]int { return [2]int{min(b.Sides[0], b.Sides[1]), max(b.Sides[0], b.Sides[1])} }

// Unplaced is a bout that the format has no place for.
type Unplaced struct {
	Bout int
	Why  Reason
	// Entrant is whom the reason is about, or Nobody. Earlier is the number of the bout that it conflicts with.
	Entrant, Earlier int
}

// Reason is why a bout does not fit.
type Reason uint8

// The reasons.
const (
	// KnockedOut means that the entrant did not get past the earlier bout.
	KnockedOut Reason = iota
	// StillBooked means that the entrant fights on while the earlier bout is only booked.
	StillBooked
	// AfterTheFinal means that the earlier bout was the final.
	AfterTheFinal
	// SecondThirdPlace means that the earlier bout was for third place too.
	SecondThirdPlace
	// MetAlready means that the pair has had all its meetings in a round robin.
	MetAlready
	// HasLost means that the entrant is in the winners' bracket after a loss, and HasNotLost in the losers' with none.
	HasLost
	HasNotLost
)
