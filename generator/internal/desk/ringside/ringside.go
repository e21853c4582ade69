// Package ringside is the job at the desk that saves a bout from Ringside.
package ringside

import "fightsheet/generator/internal/desk/visit"

// Routes gives its pages.
func Routes() visit.Routes { return visit.Routes{} }
