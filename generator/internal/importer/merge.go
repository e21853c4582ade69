package importer

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/directory"
	"fightsheet/generator/internal/spelling"
)

// meeting is who met on a day, and result is how it went: the winners, or the outcome.
type meeting struct {
	day    campaign.Date
	sides  [2]string
	result string
}

func meetingOf(names *directory.Directory, day campaign.Date, sides [2][]campaign.Name, outcome campaign.Outcome) meeting {
	one, other := strings.Join(names.Keys(sides[0]), "\n"), strings.Join(names.Keys(sides[1]), "\n")
	m := meeting{day, [2]string{min(one, other), max(one, other)}, string(rune(outcome))}
	if outcome == campaign.Won {
		m.result = one
	}
	return m
}

// DropKnown takes out the bouts that a campaign has already, one row for each of
// its bouts, so that two identical rows are still a rematch. It returns how many.
func (s *Sheet) DropKnown(c *campaign.Campaign, names *directory.Directory) int {
	logged := map[meeting][]*campaign.Bout{}
	for _, log := range c.Logs {
		for _, b := range log.Bouts {
			sides := b.Sides
			if len(b.Winners) > 0 && slices.Contains(names.Keys(sides[1]), names.Keys(b.Winners)[0]) {
				sides = [2][]campaign.Name{sides[1], sides[0]}
			}
			m := meetingOf(names, b.Date, sides, b.Outcome)
			logged[m] = append(logged[m], b)
		}
	}
	of := func(b *Bout) meeting {
		return meetingOf(names, b.Date, [2][]campaign.Name{directory.Read(b.Sides[0]), directory.Read(b.Sides[1])}, b.Outcome)
	}
	take := func(m meeting) (b *campaign.Bout) {
		if known := logged[m]; len(known) > 0 {
			b, logged[m] = known[0], known[1:]
		}
		return b
	}
	rows := len(s.Bouts)
	s.Bouts = slices.DeleteFunc(s.Bouts, func(b *Bout) bool { return take(of(b)) != nil })
	// What is left may be logged with another result.
	s.Bouts = slices.DeleteFunc(s.Bouts, func(b *Bout) bool {
		m := of(b)
		for _, m.result = range []string{m.sides[0], m.sides[1], string(rune(campaign.Drawn)), string(rune(campaign.NoContest)), string(rune(campaign.Booked))} {
			if other := take(m); other != nil {
				return s.meet(b, other)
			}
		}
		return false
	})
	return rows - len(s.Bouts)
}

// meet reports whether a row is only the booking of a bout that has been fought. If not, it warns.
func (s *Sheet) meet(b *Bout, logged *campaign.Bout) bool {
	switch {
	case b.Outcome == campaign.Booked:
		return true
	case logged.Outcome == campaign.Booked:
		s.Problems.Warnf(s.At(b.Row, 0), "this bout is still booked at %s", logged.At.Position()).Advise("An import changes no log of yours. Take the booking out, now that this has its result.")
	default:
		s.Problems.Warnf(s.At(b.Row, 0), "the campaign has another result between these sides on this day, at %s", logged.At.Position()).
			Advise("This row is logged as a rematch. If it is a correction, take the old bout out.")
	}
	return false
}

// Declaration is a name that a campaign needs declared. Like is the one that it is a slip from, if any.
type Declaration struct{ Name, Like campaign.Name }

// Declare warns of new names that are a slip from others, and returns those that
// must be declared for the campaign to take each as a fighter apart.
func (s *Sheet) Declare(cast *directory.Cast, strict bool) []Declaration {
	all, seen := spelling.NewIndex(), &directory.Directory{}
	var undeclared []campaign.Name
	for _, name := range cast.Fighters.Names {
		all.Add(name.Key)
		if seen.Add(name); !cast.Declared.Knows(name.Text) {
			undeclared = append(undeclared, name)
		}
	}
	var wanted []Declaration
	for _, b := range s.Bouts {
		for _, name := range directory.Read(slices.Concat(b.Sides[:]...)) {
			if _, known := seen.Own(name); known || name.Unannounced() {
				continue
			}
			if key, isSlip := all.Slip(name.Key); isSlip {
				like, _ := seen.Own(campaign.Name{Key: key})
				wanted = append(wanted, Declaration{name, like})
				s.Problems.Warnf(s.At(b.Row, 0), "%s is very like %s, and counts as another fighter", name, like).
					Advise("If they are one, correct the sheet before you import it, or see the import's fighters.toml afterwards.")
			} else if strict {
				wanted = append(wanted, Declaration{Name: name})
			} else {
				undeclared = append(undeclared, name)
			}
			all.Add(name.Key)
			seen.Add(name)
		}
	}
	return withNeighbours(wanted, undeclared)
}

// withNeighbours adds each name that a new declaration would turn into an error.
func withNeighbours(wanted []Declaration, undeclared []campaign.Name) []Declaration {
	for done := 0; done < len(wanted); {
		latest := spelling.NewIndex()
		for ; done < len(wanted); done++ {
			latest.Add(wanted[done].Name.Key)
		}
		undeclared = slices.DeleteFunc(undeclared, func(name campaign.Name) bool {
			_, isSlip := latest.Slip(name.Key)
			if isSlip {
				wanted = append(wanted, Declaration{Name: name})
			}
			return isSlip
		})
	}
	return wanted
}
