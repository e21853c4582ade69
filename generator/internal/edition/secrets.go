package edition

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/rating"
)

// Secrets is what the GM's edition knows of what the players do not.
type Secrets struct {
	// Today is the players' today, which a secret bout does not move.
	Today campaign.Date
	// Bouts and Fighters hold those that are, or once were, withheld.
	Bouts    map[*Bout]Veil
	Fighters map[*Fighter]campaign.Secrecy
	Bookings map[*Bout]Booking
	// Declared has every fighter and extra that is declared, whether or not the edition has them yet.
	Declared []*campaign.Fighter
	// Planned lists the secrets that are dated after today, soonest first.
	Planned []Planned
	// Notes are those at the top of files that make no card.
	Notes []LooseNote
}

// Veil is how a bout is kept from the players: in part if hushed, or else whole.
type Veil struct {
	Hushed   bool
	Revealed campaign.Date
}

// Booking is what a booking's log says of who may know of it.
type Booking struct{ Secret, Announced bool }

// Planned is a secret that has yet to happen.
type Planned struct {
	Kind PlannedKind
	Day  campaign.Date
	// Name is the fighter's or the mask's, and Wearer is who is under the mask.
	Name, Wearer string
	Claim        rating.Record
	// Sides and Outcome are a bout's.
	Sides   campaign.Sides[string]
	Outcome campaign.Outcome
	Veil
}

// PlannedKind is what will happen.
type PlannedKind uint8

// The kinds of plan.
const (
	PlannedBout PlannedKind = iota
	PlannedFighter
	PlannedMask
	PlannedUnmasking
	PlannedClaim
	PlannedEnd
)

// LooseNote is the notes at the top of a file, where no card prints them.
type LooseNote struct {
	File string
	Text *Text
}

// Out reports whether the players' today has reached the day of a reveal. A zero day never comes.
func (s *Secrets) Out(day campaign.Date) bool { return day != 0 && day <= s.Today }

// tellTheRest adds what only the GM's edition has: all that is declared and unused, loose notes, and plans.
func (t *teller) tellTheRest() {
	secrets := t.edition.Secrets
	for _, log := range t.campaign.Logs {
		secrets.Declared = append(append(secrets.Declared, log.Fighters...), log.Extras...)
		for _, manager := range log.Managers {
			t.manager(manager.Name)
		}
		for _, team := range log.Teams {
			t.team(team.Name)
		}
		for _, belt := range log.Belts {
			t.belt(belt.Name)
		}
		if log.Notes.Given() && !t.headings[cardHeading{log: log}] {
			secrets.Notes = append(secrets.Notes, LooseNote{log.Path, t.text(log.Notes, 0)})
		}
	}
	for _, d := range t.campaign.Settings.Divisions {
		if d.Notes.Given() {
			t.division(d.Name)
		}
	}
	for _, f := range t.later {
		secrets.Planned = append(secrets.Planned, f.plans()...)
	}
}

// plans lists what is secret in a fact.
func (f fact) plans() (plans []Planned) {
	add := func(wanted bool, plan Planned) {
		if wanted {
			plan.Day, plan.Revealed = f.day, f.person.Revealed
			plans = append(plans, plan)
		}
	}
	switch p, b := f.person, f.bout; {
	case f.phase == phaseBout && (b.Secret || b.Hushed):
		names := campaign.MapSides(b.sides, func(_ int, s *seat) string { return s.typed.Text })
		return []Planned{{Kind: PlannedBout, Day: f.day, Sides: names, Outcome: b.Outcome, Veil: Veil{b.Hushed, b.Revealed}}}
	case f.phase == phaseEntrance && f.day == p.Debut:
		add(p.Secret, Planned{Kind: PlannedFighter, Name: p.Name.Text})
		add(p.wearer != nil, Planned{Kind: PlannedMask, Name: p.Name.Text, Wearer: p.MaskOf.Text})
	case f.phase == phaseAfterBouts:
		name := f.career.typed.Text
		add(f.career.Unmasked, Planned{Kind: PlannedUnmasking, Name: name, Wearer: p.MaskOf.Text})
		add(f.career.EndsClaims, Planned{Kind: PlannedEnd, Name: name})
		if claim := f.career.Claims; claim != nil {
			add(true, Planned{Kind: PlannedClaim, Name: name, Claim: *claim})
		}
	}
	return plans
}
