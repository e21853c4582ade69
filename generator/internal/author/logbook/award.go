package logbook

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale/refusal"
)

// Award is points of Glory or of Honor for one fighter in a bout.
type Award struct {
	Fighter string
	Points  int
}

// Awards are all that a bout gives of one kind. On one line, for a flag or a cell, they read "Ada +2; Bo -1".
type Awards []Award

// firstAward matches a name and its points. A sign, = or : has to part them, since a name may end in a number.
var firstAward = regexp.MustCompile(`^(.+?)(?: ?[=:] ?([-+−–]?) ?| ([-+−–]) ?)(\d{1,9}) ?(?:[;,] ?|$)`)

// Set adds the awards on one line. A fighter who is named twice gets the sum. Any error is a *problem.Refusal.
func (a *Awards) Set(line string) error {
	for rest := campaign.Tidy(line); rest != ""; {
		parts := firstAward.FindStringSubmatch(rest)
		if parts == nil {
			return refusal.Say("desk_refusal.award")
		}
		rest = rest[len(parts[0]):]
		points, _ := strconv.Atoi(parts[4]) // the pattern has only digits
		if sign := parts[2] + parts[3]; sign != "" && sign != "+" {
			points = -points
		}
		if i := slices.IndexFunc(*a, func(other Award) bool { return other.Fighter == parts[1] }); i >= 0 {
			(*a)[i].Points += points
		} else {
			*a = append(*a, Award{parts[1], points})
		}
	}
	return nil
}

// String returns the line that Set reads.
func (a *Awards) String() string {
	return strings.Join(lists.Map(*a, func(one Award) string {
		if one.Points < 0 {
			return one.Fighter + " " + strconv.Itoa(one.Points)
		}
		return one.Fighter + " +" + strconv.Itoa(one.Points)
	}), "; ")
}

// Type names the value in a flag's help.
func (a *Awards) Type() string { return "POINTS" }

// table writes the awards as TOML.
func (a *Awards) table() string {
	pairs := lists.Map(*a, func(one Award) string { return Quote(one.Fighter) + " = " + strconv.Itoa(one.Points) })
	return "{ " + strings.Join(pairs, ", ") + " }"
}
