package campaign

// Circuit is the [circuit] table: how the fights go on off screen. None of it reaches an edition.
type Circuit struct {
	// Pace is how many bouts a fighter has in a year.
	Pace float64
	// Size is the active roster to keep up, or 0 if the GM has not set one.
	Size int
	// Dirt is how much dirty work there is, from 0 to 1.
	Dirt float64
	// Names are whole names for new fighters. Styles and Venues join the built-in ones.
	Names, Styles, Venues []string
}

// MaxCircuitSize is the largest active roster that a circuit can be asked to keep up.
const MaxCircuitSize = 2000

// DefaultCircuit returns the circuit of a campaign that has no [circuit] table.
func DefaultCircuit() Circuit { return Circuit{Pace: 5, Dirt: 0.3} }
