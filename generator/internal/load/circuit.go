package load

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
)

const maxPace = 24

var (
	circuitKeys = []string{"pace", "size", "dirt", "names", "styles", "venues"}
	// offScreenKeys are a fighter's keys for the simulator.
	offScreenKeys = []string{"strength", "protected", "generated"}
)

// readCircuit lays the keys of [circuit] over the defaults.
func readCircuit(t *tomlfile.Table, c *campaign.Circuit) {
	setNumber(t.Take("pace"), &c.Pace, 1, maxPace)
	setWhole(t.Take("size"), &c.Size, 0, campaign.MaxCircuitSize)
	setNumber(t.Take("dirt"), &c.Dirt, 0, 1)
	c.Names = readWordList(t.Take("names"))
	c.Styles = readWordList(t.Take("styles"))
	c.Venues = readWordList(t.Take("venues"))
	t.Finish("[circuit]", func(key string) string {
		if slices.Contains(offScreenKeys, key) {
			return "Put it in the [[fighter]] that it is for."
		}
		return adviseOnKey(key)
	})
}

// readWordList reads a list of names, and leaves out any that is blank.
func readWordList(v tomlfile.Value) (words []string) {
	for _, member := range v.List() {
		if name := readName(member); name.Given() {
			words = append(words, name.Text)
		}
	}
	return words
}

// readOffScreen reads what the simulator may do with a fighter.
func readOffScreen(t *tomlfile.Table, fighter *campaign.Fighter) {
	if strength, ok := t.Take("strength").Number(0, maxRating); ok {
		fighter.Strength = &strength
	}
	fighter.Protected = t.Take("protected").Bool()
	fighter.Generated = t.Take("generated").Bool()
}
