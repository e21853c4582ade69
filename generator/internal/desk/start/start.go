// Package start is the job at the desk that starts a campaign.
package start

import "fightsheet/generator/internal/desk/visit"

// Address is where a folder with no campaign leads.
const Address = "start"

// Routes gives its pages.
func Routes() visit.Routes { return visit.Routes{} }
