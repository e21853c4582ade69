package invent

import (
	"regexp"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
)

// register holds every name in use, of whatever kind.
type register struct {
	// used spares the slower index the question, for a name that is in it exactly.
	used  map[string]bool
	index *spelling.Index
}

var finalYear = regexp.MustCompile(` '?\d+$`)

func newRegister(taken []campaign.Name) *register {
	r := &register{used: map[string]bool{}, index: spelling.NewIndex()}
	for _, name := range taken {
		r.add(name.Key)
		// "Lantern Cup 1994" takes "Lantern Cup" too, since a tournament gets its year later.
		r.add(finalYear.ReplaceAllString(name.Key, ""))
	}
	return r
}

// spellings returns a key with and without its "the", as the loader compares belts and tournaments.
func spellings(key string) []string {
	if bare, found := strings.CutPrefix(key, "the "); found {
		return []string{key, bare}
	}
	return []string{key}
}

func (r *register) add(key string) {
	for _, spelt := range spellings(key) {
		if !r.used[spelt] {
			r.used[spelt] = true
			r.index.Add(spelt)
		}
	}
}

// claim takes a name if it is free, and reports whether it was.
func (r *register) claim(name string) bool {
	key := campaign.NewName(name).Key
	if r.used[key] {
		return false
	}
	for _, spelt := range spellings(key) {
		if _, isSlip := r.index.Slip(spelt); isSlip {
			return false
		}
	}
	r.add(key)
	return true
}

// triesPerForm is how many short names are tried, and then how many long ones.
const triesPerForm = 8

// fresh claims the first free name that coin makes. It asks for long names once short ones
// are hard to find, and as a last resort it adds a number, so it never fails.
func (r *register) fresh(coin func(long bool) string) string {
	for try := 0; ; try++ {
		name := coin(try >= triesPerForm)
		if try >= 2*triesPerForm {
			name += " " + strconv.Itoa(2+try-2*triesPerForm)
		}
		if r.claim(name) {
			return name
		}
	}
}

// misread matches what the loader takes for several fighters, a count of extras, or a gap in a bracket.
var misread = regexp.MustCompile(`[,&+/;]| and |^\d+ ?[x×*] |^bye$|^(the )?(winner|loser)s? (of|from) `)

func readsAsOneName(name campaign.Name) bool {
	return name.Given() && !name.Unannounced() && !misread.MatchString(name.Key)
}
