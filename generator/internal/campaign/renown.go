package campaign

import (
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/renown"
)

// Award is points of Glory or of Honor that the GM gives to one fighter in a bout.
type Award struct {
	Fighter Name
	Kind    renown.Kind
	Points  int
	// At is where the fighter is named.
	At problem.Spot
}
