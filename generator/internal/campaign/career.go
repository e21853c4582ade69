package campaign

import (
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/rating"
)

// Career is one [[career]] entry.
type Career struct {
	Date     Date
	Fighters []Name
	Division Name
	Comeback bool
	// Claims is the record that is billed, and EndsClaims the end of all such.
	Claims     *rating.Record
	EndsClaims bool
	// Manager and Team are nil if unchanged, and no name if dropped.
	Manager, Team     *Name
	Figures           Figures
	Unmasked, Retires bool
	Awarded, Vacates  []Name
	Notes             Notes
	At                problem.Spot
}

// SpotOf returns where a fighter is named.
func (c *Career) SpotOf(name Name) problem.Spot { return c.At.In("fighter").Find(name.Text, 0) }
