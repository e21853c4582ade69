// Package houserules is the arithmetic of the table's five house rules: rolled
// speed, turn order, aborts, Soak on basic maneuvers, and Heroic Resolve.
//
// The ringside page has the same rules in templates/assets/ringside/rules.js.
// testdata/cases.json holds both to the same answers.
package houserules

// Faces is the number of faces on a die.
const Faces = 10

// Rules are the settings under [house].
type Rules struct {
	// Difficulties has one for each use of Heroic Resolve that a team has in a story.
	Difficulties []int `json:"difficulties"`
	OnesCancel   bool  `json:"onesCancel"`
	// Basic lists the maneuvers that give +1 Soak.
	Basic []string `json:"basic"`
	// AlsoBasic are other names for them, which are not listed.
	AlsoBasic []string `json:"alsoBasic,omitempty"`
}

// Defaults returns the rules of a campaign that sets none.
func Defaults() Rules {
	return Rules{
		Difficulties: []int{7, 8, 9},
		OnesCancel:   true,
		Basic:        []string{"Jab", "Strong", "Fierce", "Short", "Forward", "Roundhouse", "Grab", "Block", "Movement"},
	}
}

// Odds are the chances of each way that two cards can roll, in percent.
type Odds struct{ Slower, Tie, Faster int }

// SpeedOdds returns the odds between two cards whose Speeds are a gap apart.
func SpeedOdds(gap int) (odds Odds) {
	// There are a hundred pairs of dice, so each is one percent.
	for slow := range Faces {
		for fast := range Faces {
			switch {
			case slow > fast+gap:
				odds.Slower++
			case slow == fast+gap:
				odds.Tie++
			default:
				odds.Faster++
			}
		}
	}
	return odds
}
