// Package send is the job at the desk that sends out the news.
package send

import "fightsheet/generator/internal/desk/visit"

// Routes gives its pages.
func Routes() visit.Routes { return visit.Routes{} }
