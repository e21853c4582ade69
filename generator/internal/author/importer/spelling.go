package importer

import (
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/locale/refusal"
)

// Declaration is a name that a campaign needs declared. Like is the one that it is a slip from, if any.
type Declaration struct{ Name, Like campaign.Name }

// Declare warns of new names that are a slip from others, and returns those that
// must be declared for the campaign to take each as a fighter apart.
func (s *Sheet) Declare(cast *directory.Cast, isExtra func(campaign.Name) bool, strict bool) []Declaration {
	all, seen := spelling.NewIndex(), &directory.Directory{}
	var undeclared []campaign.Name
	for _, name := range cast.Fighters.Names {
		all.Add(name.Key)
		seen.Add(name)
		if !cast.Declared.Knows(name.Text) {
			undeclared = append(undeclared, name)
		}
	}
	var wanted []Declaration
	rows := map[string]int{}
	for _, b := range s.Bouts {
		for _, name := range directory.Read(b.Sides.Everyone()) {
			if _, known := seen.Own(name); known || name.Unannounced() || isExtra(name) {
				continue
			}
			rows[name.Key] = b.Row
			if key, isSlip := all.Slip(name.Key); isSlip {
				like, _ := seen.Own(campaign.Name{Key: key})
				wanted = append(wanted, Declaration{name, like})
				refusal.Warn(&s.Problems, s.At(b.Row, 0),
					refusal.Say("desk_refusal.very_like", "name", name.String(), "like", like.String()))
			} else if strict {
				wanted = append(wanted, Declaration{Name: name})
			} else {
				undeclared = append(undeclared, name)
			}
			all.Add(name.Key)
			seen.Add(name)
		}
	}
	s.warnOfShortNames(seen, rows)
	return withNeighbours(wanted, undeclared)
}

// withNeighbours adds the undeclared names that are a slip from a wanted one. Once that is declared,
// they would be taken for misspellings of it.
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

// decoration matches a seed, a rank or a remark beside a name.
var decoration = regexp.MustCompile(`[(\[].*[)\]]|#\d+`)

// warnOfShortNames warns of a name such as "Webb" beside just one such as "Cyrus Webb", or any such as "Webb (2)",
// if the sheet brings in either. Rows has the row on which each new name first comes.
func (s *Sheet) warnOfShortNames(all *directory.Directory, rows map[string]int) {
	longer := map[string][]campaign.Name{}
	warn := func(short, long campaign.Name) {
		if row := max(rows[short.Key], rows[long.Key]); row > 0 {
			refusal.Warn(&s.Problems, s.At(row, 0), refusal.Say("desk_refusal.part_of", "name", short.String(), "longer", long.String()))
		}
	}
	for _, name := range all.Names {
		if bare := campaign.NewName(decoration.ReplaceAllString(name.Text, "")); bare.Key != name.Key && all.Knows(bare.Text) {
			warn(bare, name)
		} else if words := strings.Fields(name.Key); len(words) > 1 {
			for _, word := range slices.Compact([]string{words[0], words[len(words)-1]}) {
				longer[word] = append(longer[word], name)
			}
		}
	}
	for _, name := range all.Names {
		if others := longer[name.Key]; len(others) == 1 {
			warn(name, others[0])
		}
	}
}
