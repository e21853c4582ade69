package houserules

// Roll is what a Willpower roll came to.
type Roll struct {
	// Successes are the dice that met the difficulty, and Cancelled how many of
	// them the 1s took away.
	Successes, Cancelled int
}

// Health returns the levels that the fighter gets up with. With none, they stay down.
func (r Roll) Health() int { return r.Successes - r.Cancelled }

// Worth returns what one die adds to a roll: 1, 0 or -1.
func (r *Rules) Worth(die, difficulty int) int {
	switch {
	case die >= difficulty:
		return 1
	case die == 1 && r.OnesCancel:
		return -1
	}
	return 0
}

// Count reads the dice of a Willpower roll.
func (r *Rules) Count(dice []int, difficulty int) (roll Roll) {
	for _, die := range dice {
		worth := r.Worth(die, difficulty)
		roll.Successes += max(worth, 0)
		roll.Cancelled += max(-worth, 0)
	}
	roll.Cancelled = min(roll.Cancelled, roll.Successes)
	return roll
}

// ChanceToRise returns the chance, from 0 to 1, that a fighter gets up. It is
// exact up to a Willpower of 18.
func (r *Rules) ChanceToRise(willpower, difficulty int) float64 {
	ways := map[int]int64{0: 1} // how many rolls give each count of successes, less the 1s
	all := int64(1)
	for range willpower {
		next := map[int]int64{}
		for net, n := range ways {
			for die := 1; die <= Faces; die++ {
				next[net+r.Worth(die, difficulty)] += n
			}
		}
		ways = next
		all *= Faces
	}
	var rises int64
	for net := 1; net <= willpower; net++ {
		rises += ways[net]
	}
	return float64(rises) / float64(all)
}
