// Package plan is the job at the desk that plans what is to come.
package plan

import "fightsheet/generator/internal/desk/visit"

// Routes gives its pages.
func Routes() visit.Routes { return visit.Routes{} }
