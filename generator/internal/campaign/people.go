package campaign

import (
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
)

// Profile declares a manager, a team or a belt. A Fighter embeds one.
type Profile struct {
	Name     Name
	Aka      []Name
	ID       string
	Portrait ImageRef
	Notes    Notes
	// Voice is only ever a manager's.
	Voice Voice
	Secrecy
	At problem.Spot
}

// Names lists the name and every aka. An empty profile has none.
func (p *Profile) Names() []Name {
	if !p.Name.Given() {
		return nil
	}
	return append([]Name{p.Name}, p.Aka...)
}

// Fighter is one [[fighter]].
type Fighter struct {
	Profile
	// Extra is true of a stock opponent.
	Extra                   bool
	Details                 Details
	Manager, Team, Division Name
	MaskOf                  Name
	Debut                   Date
	// Record and Figures are what a veteran enters with.
	Record  *rating.Record
	Figures Figures
	// Renown is the Glory and Honor that anyone may enter with.
	Renown renown.Award
	// Strength decides bouts off screen, on the rating scale. If it is nil, the rating does.
	// Like Protected and Generated, it is only for the simulator, and reaches no edition.
	Strength *float64
	// Protected keeps the fighter out of all that happens off screen.
	Protected bool
	// Generated lets the simulator run the fighter's whole career.
	Generated bool
}

// Veteran reports whether the fighter has opening figures.
func (f *Fighter) Veteran() bool { return f.Record != nil || f.Figures.Given() }

// Details describe a fighter, and affect no figure.
type Details struct {
	Player, Nickname, Style, School, From, Signature string
	Pronouns                                         Pronouns
	Facts                                            []Fact
}

// Fact is a line that the GM adds to a fighter's profile, in plain text.
type Fact struct{ Label, Text string }

// Figures are a rating and a rank that the GM gives. Either may be missing.
type Figures struct {
	Rating *float64
	Rank   int
}

// Given reports whether there is a rating or a rank.
func (f Figures) Given() bool { return f.Rating != nil || f.Rank != 0 }
