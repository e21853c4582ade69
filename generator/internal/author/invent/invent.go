// Package invent makes up the names of a circuit: fighters, managers, masks, teams, belts, venues and cards.
// The words are in the folder lists.
package invent

import (
	"math/rand/v2"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/campaign"
)

// Inventor hands out names. The same seed and the same calls give the same names. No fighter, manager,
// mask, team, belt or tournament gets a name that is taken, or that is a slip away from one.
type Inventor struct {
	random *rand.Rand
	lists  *lists
	names  *register
	decks  map[string]*deck
	// own is what the GM has added. Its Names are those still to be handed out.
	own campaign.Circuit
}

// New returns an Inventor that keeps clear of the taken names. Its words are English, unless the language is Portuguese.
func New(random *rand.Rand, taken []campaign.Name, own campaign.Circuit, tag language.Tag) *Inventor {
	i := &Inventor{random: random, lists: listsIn(tag), names: newRegister(taken), decks: map[string]*deck{}, own: own}
	// The GM's names are claimed now, so that nothing invented can get in their way.
	i.own.Names = nil
	for _, typed := range own.Names {
		if name := campaign.NewName(typed); readsAsOneName(name) && i.names.claim(name.Text) {
			i.own.Names = append(i.own.Names, name.Text)
		}
	}
	return i
}

func (i *Inventor) chance(odds float64) bool { return i.random.Float64() < odds }

// ownShare is the chance of using one of the GM's styles or venues. It grows with
// their number, so that a single one does not take over the circuit.
func ownShare(own []string) float64 {
	if len(own) == 0 {
		return 0
	}
	return min(0.15+0.07*float64(len(own)), 0.6)
}
