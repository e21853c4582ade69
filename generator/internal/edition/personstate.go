package edition

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/renown"
)

// personState is what a teller has told of one person so far.
type personState struct {
	// fighter is nil until the person comes into the edition.
	fighter *Fighter
	// renown is what the person has been given until then.
	renown renown.Renown
	// lastDivision and lastBout are the division of the latest bout to join the record, and when it did.
	lastDivision *Division
	lastBout     moment
	// retired and left decide the absence that a ledger starts with, unless a bout opens it on the night.
	retired bool
	left    map[string]bool // by the division's key
}

// stateOf returns the state of the person whose ledgers count what p does now.
func (t *teller) stateOf(p *person) *personState {
	if t.GM {
		return &t.states[p.trueSelf().index]
	}
	return &t.states[p.knownAs(t.now).index]
}

// away returns why the person is absent from a division, or Present.
func (s *personState) away(d *Division) Absence {
	switch {
	case s.retired:
		return Retired
	case s.left[d.Name.Key]:
		return Left
	}
	return Present
}

// move notes that the person has left one division for another.
func (s *personState) move(from, to campaign.Name) {
	if s.left == nil {
		s.left = map[string]bool{}
	}
	s.left[from.Key] = true
	s.left[to.Key] = false
}

// returnTo notes a bout in a division, which ends a retirement and any absence from that division.
func (s *personState) returnTo(d *Division) {
	s.retired = false
	delete(s.left, d.Name.Key)
}
