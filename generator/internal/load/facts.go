package load

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
)

const (
	maxFacts     = 30
	maxFactLabel = 40
)

// Below a [fighter.facts] line, a key that was meant for the fighter would be printed as a fact. Those
// about secrets are refused in any letter case, and the others as they are usually typed.
var (
	secrecyKeys = []string{"secret", "revealed", "mask_of", "gm_notes"}
	fighterKeys = strings.Fields("name aka id player nickname style school from signature portrait manager team division " +
		"debut record kos rating rank notes glory honor glory_level honor_level strength protected generated")
)

// readFacts reads the GM's own lines for a fighter's profile. One with no text is left out.
func (f *file) readFacts(table tomlfile.Value) (facts []campaign.Fact) {
	values := table.Named(`Weight = "80 kg"`)
	if len(values) > maxFacts {
		table.Errorf("there are %d facts here, and the limit is %d", len(values), maxFacts).Advise("Put the rest in notes.")
		return nil
	}
	seen := map[string]bool{}
	for _, v := range values {
		label := campaign.NewName(v.Key())
		switch {
		case slices.Contains(secrecyKeys, label.Key) || slices.Contains(fighterKeys, v.Key()):
			f.problems.Errorf(v.KeyAt(), "%s is a key of the fighter, and here it would be printed as a fact", label).
				Advise("Move it out of the facts, and above any [fighter.facts] line. If it is a fact, give it another label.")
		case !label.Given() || utf8.RuneCountInString(label.Text) > maxFactLabel:
			f.problems.Errorf(v.KeyAt(), "a fact's label must have from 1 to %d characters", maxFactLabel).
				Advise(`Write a short one before the = sign, as in Weight = "80 kg".`)
		case Hides(label.Text):
			f.problems.Errorf(v.KeyAt(), "a fact is printed whole, so nothing can be hidden in it").
				Advise("Move the hidden part to gm_notes.")
		case seen[label.Key]:
			f.problems.Errorf(v.KeyAt(), "this fighter has the fact %s twice", label).Advise("Labels ignore letter case. Keep one.")
		default:
			if text := readLine(v); text != "" {
				facts = append(facts, campaign.Fact{Label: label.Text, Text: text})
			}
		}
		seen[label.Key] = true
	}
	return facts
}
