package cli

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem/english"
)

// count is a number of things.
type count struct {
	n    int
	noun string
}

// listed words some counts, as in "2 bouts and 1 debut". It leaves out those of zero.
func listed(counts ...count) string {
	var parts []string
	for _, c := range counts {
		if c.n > 0 {
			parts = append(parts, english.Count(c.n, c.noun))
		}
	}
	return english.List(parts)
}

// heldUntilLater says what waits for its date, if anything does.
func heldUntilLater(held edition.HeldBack, asOf bool) string {
	later := listed(count{held.Bouts, "bout"}, count{held.Debuts, "debut"}, count{held.Careers, "career entry"},
		count{held.RuleChanges, "rule change"},
		count{held.Reveals, "reveal"}, count{held.Issues, "issue"}, count{held.Resolves, "Resolve roll"})
	if later == "" {
		return ""
	}
	how := "put today = " + held.Next.String() + " in " + load.Folder + "/" + load.SettingsFile
	if asOf {
		how = "use --as-of " + held.Next.String() + ", or set today to that day"
	}
	return "Held back: " + later + " dated after today. To release the next, " + how + ".\n"
}

// heldBack says all that an edition leaves out, a line for each reason. It gives
// no names, since a player may be looking at the screen.
func heldBack(held edition.HeldBack, asOf bool) string {
	lines := heldUntilLater(held, asOf)
	secrets := listed(count{held.SecretBouts, "secret bout"}, count{held.HushedBouts, "hushed loss"}, count{held.Bookings, "booking"},
		count{held.SecretFighters, "secret fighter"}, count{held.Masks, "mask wearer"}, count{held.Pages, "page"})
	if secrets != "" {
		lines += "Kept from the players: " + secrets + ". To see them, add --gm.\n"
	}
	if held.Drafts > 0 {
		lines += "Held back: " + english.Count(held.Drafts, "draft") + ".\n"
	}
	if held.Unseen > 0 {
		lines += "Not on the site yet: " + english.Count(held.Unseen, "declared fighter") +
			" with no public bout, opening figures, debut or player.\n"
	}
	return lines
}
