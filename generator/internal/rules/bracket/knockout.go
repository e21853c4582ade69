package bracket

import (
	"slices"

	"fightsheet/generator/internal/campaign"
)

// Knockout is a bracket, as far as it is known.
type Knockout struct {
	// Rounds go from first to last. None is empty.
	Rounds []Round
	// Final and Third are nil unless they are fought or booked.
	Final, Third *Tie
	Unplaced     []Unplaced
}

// Tie is a meeting that puts one entrant through. A draw or a no-contest makes it
// take more than one bout.
type Tie struct {
	Bouts []*Bout
	Sides [2]int
	// From is the tie that each side comes from, if any, and Next the one that this leads to.
	From [2]*Tie
	Next *Tie
	// Through is the entrant who goes on, or Nobody while the tie is open.
	Through int
	// Round is the tie's place in Knockout.Rounds.
	Round int
	// Fed is true of a booking with places to be announced, if earlier ties will fill them all.
	Fed bool

	stage stage
	// height counts the ties in the longest chain that leads to this one.
	height int
}

func newTie(b *Bout) *Tie {
	return &Tie{Bouts: []*Bout{b}, Sides: b.Sides, Through: b.winner(), stage: stageOf(b.Stage)}
}

// Latest returns the last of the tie's bouts.
func (t *Tie) Latest() *Bout { return t.Bouts[len(t.Bouts)-1] }

func (t *Tie) booked() bool { return t.Latest().Outcome == campaign.Booked }

func (t *Tie) opponent(entrant int) int { return t.Sides[1-slices.Index(t.Sides[:], entrant)] }

// loser returns the entrant who does not go on, or Nobody while the tie is open.
func (t *Tie) loser() int {
	if t.Through == Nobody {
		return Nobody
	}
	return t.opponent(t.Through)
}

// fightAgain adds a bout to an undecided tie between the same pair, and reports whether it did. The tie may be nil.
func (t *Tie) fightAgain(b *Bout) bool {
	if t == nil || t.Through != Nobody || t.booked() || t.Latest().pair() != b.pair() {
		return false
	}
	t.Bouts = append(t.Bouts, b)
	t.Through = b.winner()
	return true
}

// Winner returns who won the final, or Nobody.
func (k *Knockout) Winner() int {
	if k.Final == nil {
		return Nobody
	}
	return k.Final.Through
}

// Ties lists them all, from the first round to the last, and then any for third place.
func (k *Knockout) Ties() (ties []*Tie) {
	for _, round := range k.Rounds {
		ties = append(ties, round.Ties...)
	}
	if k.Third != nil {
		ties = append(ties, k.Third)
	}
	return ties
}

// Evident reports whether the bouts can only be a knockout: they all fit, and lead to a final that is named as one.
func (k *Knockout) Evident() bool {
	return len(k.Unplaced) == 0 && k.Final != nil && k.Final.Bouts[0].Stage.Given() && !k.Final.numbered()
}

// StillIn returns the entrants whom no tie has put out, from the first round to the last.
func (k *Knockout) StillIn() (entrants []int) {
	for _, round := range k.Rounds {
		for _, t := range round.Ties {
			for _, entrant := range t.Sides {
				if t.Next == nil && entrant != Nobody && (t.Through == Nobody || t.Through == entrant) {
					entrants = append(entrants, entrant)
				}
			}
		}
	}
	return entrants
}

// drawing is a bracket while its bouts are being placed.
type drawing struct {
	*Knockout
	ties []*Tie // each after those that lead to it
	// last is each entrant's latest tie.
	last map[int]*Tie
	// forThird are the bouts that could be for third place.
	forThird []*Bout
}

// NewKnockout draws a bracket. An entrant whose first bout is against an earlier winner is taken to have had a bye.
func NewKnockout(bouts []Bout) *Knockout {
	undateFinal(bouts)
	d := &drawing{Knockout: &Knockout{}, last: map[int]*Tie{}}
	for i := range bouts {
		d.place(&bouts[i])
	}
	d.fillBookings()
	d.layOut()
	for _, b := range d.forThird {
		d.placeThird(b)
	}
	slices.SortFunc(d.Unplaced, func(a, b Unplaced) int { return a.Bout - b.Bout })
	return d.Knockout
}

func (d *drawing) out(entrant int) bool {
	t := d.last[entrant]
	return t != nil && t.Through != Nobody && t.Through != entrant
}

func (d *drawing) refuse(b *Bout, why Reason, entrant int, earlier *Tie) {
	d.Unplaced = append(d.Unplaced, Unplaced{b.Number, why, entrant, earlier.Latest().Number})
}

func (d *drawing) place(b *Bout) {
	if d.last[b.Sides[0]].fightAgain(b) {
		return
	}
	switch {
	case stageOf(b.Stage) == thirdPlace, d.out(b.Sides[0]) && d.out(b.Sides[1]):
		d.forThird = append(d.forThird, b)
		return
	case d.Final != nil && !d.Final.booked():
		d.refuse(b, AfterTheFinal, Nobody, d.Final)
		return
	}
	for _, entrant := range b.Sides {
		if from := d.last[entrant]; d.out(entrant) {
			d.refuse(b, KnockedOut, entrant, from)
			return
		} else if from != nil && from.booked() {
			d.refuse(b, StillBooked, entrant, from)
			return
		}
	}
	t := newTie(b)
	for side, entrant := range b.Sides {
		if from := d.last[entrant]; from != nil {
			from.Through = entrant // a draw may be settled outside the ring
			t.follow(side, from)
		}
		if entrant != Nobody {
			d.last[entrant] = t
		}
	}
	d.ties = append(d.ties, t)
	if t.stage == final {
		d.Final = t
	}
}

// follow makes one side of the tie the winner of an earlier one.
func (t *Tie) follow(side int, from *Tie) {
	t.From[side] = from
	from.Next = t
	t.height = max(t.height, from.height+1)
}

func (d *drawing) placeThird(b *Bout) {
	if d.Third.fightAgain(b) {
		return
	}
	named := stageOf(b.Stage) == thirdPlace
	switch {
	case d.Third == nil && (named || stageOf(b.Stage) == unnamed && d.lostSemifinals(b)):
		d.Third = newTie(b)
	case named:
		d.refuse(b, SecondThirdPlace, Nobody, d.Third)
	default:
		d.refuse(b, KnockedOut, b.Sides[0], d.last[b.Sides[0]])
	}
}

func (d *drawing) lostSemifinals(b *Bout) bool {
	one, other := d.last[b.Sides[0]], d.last[b.Sides[1]]
	if d.Final != nil {
		return one.Next == d.Final && other.Next == d.Final
	}
	return one.Next == nil && other.Next == nil && len(d.ends()) == 2
}

// ends returns the ties that lead to no other.
func (d *drawing) ends() []*Tie {
	return slices.DeleteFunc(slices.Clone(d.ties), func(t *Tie) bool { return t.Next != nil })
}
