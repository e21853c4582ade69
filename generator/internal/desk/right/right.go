// Package right is the job at the desk that puts a bout right.
package right

import "fightsheet/generator/internal/desk/visit"

// Routes gives its pages.
func Routes() visit.Routes { return visit.Routes{} }
