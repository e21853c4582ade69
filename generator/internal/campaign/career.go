package campaign

import (
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
)

// Career is one [[career]] entry.
type Career struct {
	Date     Date
	Fighters []Name
	Division Name
	Comeback bool
	// Claims is a record to bill in place of the true one. EndsClaims goes back to the true one.
	Claims     *rating.Record
	EndsClaims bool
	// Manager and Team are nil if unchanged, and point to the zero Name if dropped.
	Manager, Team     *Name
	Figures           Figures
	Renown            renown.Award
	Unmasked, Retires bool
	Awarded, Vacates  []Name
	Notes             Notes
	At                problem.Spot
}

// SpotOf returns where a fighter is named.
func (c *Career) SpotOf(name Name) problem.Spot { return c.At.In("fighter").Find(name.Text, 0) }
