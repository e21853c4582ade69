package invent

// deck holds the places in a list that have not been dealt since it was last shuffled.
type deck struct{ left []int }

// deal returns a member of a list, and none twice until all have had their turn.
// The label tells one list's deck from another's.
func deal[T any](i *Inventor, label string, list []T) T {
	d := i.decks[label]
	if d == nil {
		d = &deck{}
		i.decks[label] = d
	}
	if len(d.left) == 0 {
		d.left = i.random.Perm(len(list))
	}
	top := d.left[0]
	d.left = d.left[1:]
	return list[top]
}

// pick returns any member of a list, whatever came before.
func pick[T any](i *Inventor, list []T) T { return list[i.random.IntN(len(list))] }
