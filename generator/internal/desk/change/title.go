package change

import (
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/lists"
)

// BoutTitle names a bout that may be in no edition. Any winners are the first side.
func BoutTitle(v *visit.Visit, outcome campaign.Outcome, sides campaign.Sides[string]) string {
	key := [...]string{
		campaign.Booked: "bout.versus", campaign.Won: "desk_right.beat",
		campaign.Drawn: "desk_right.drew", campaign.NoContest: "desk_right.void",
	}[outcome]
	return v.Say(key, "a", v.List(sides.First()), "b", v.List(sides.Rest()))
}

// Details sets some in a row. Those that are empty are left out.
func Details(parts ...string) string {
	return strings.Join(lists.Keep(parts, func(part string) bool { return part != "" }), " · ")
}
