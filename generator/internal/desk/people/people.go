// Package people is the job at the desk that looks after fighters.
package people

import "fightsheet/generator/internal/desk/visit"

// Routes gives its pages.
func Routes() visit.Routes { return visit.Routes{} }
