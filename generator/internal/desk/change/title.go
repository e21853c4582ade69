package change

import (
	"strings"

	"fightsheet/generator/internal/author/entry"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/lists"
)

// BoutTitle names a bout that may be in no edition. Any winners are the first side.
func BoutTitle(v *visit.Visit, outcome campaign.Outcome, sides campaign.Sides[string]) string {
	return entry.Title(v.Locale, outcome, v.List(sides.First()), v.List(sides.Rest()))
}

// Details sets some in a row. Those that are empty are left out.
func Details(parts ...string) string {
	return strings.Join(lists.Keep(parts, func(part string) bool { return part != "" }), " · ")
}
