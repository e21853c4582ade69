package edition

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/bracket"
)

// Tournament is the bouts that share a tournament's name. A hushed one is not among them.
type Tournament struct {
	Profile
	// Bouts are in the order fought, and Entrants as first billed. The numbers in
	// Knockout and RoundRobin are places in these two.
	Bouts    []*Bout
	Entrants [][]Corner
	// With no format it has neither of these.
	Knockout   *bracket.Knockout
	RoundRobin *bracket.RoundRobin
	// Others are the bouts that its format has no place for.
	Others []*Bout
}

// Winner returns the side that won the tournament, if one has.
func (t *Tournament) Winner() []Corner {
	winner := bracket.Nobody
	if t.Knockout != nil {
		winner = t.Knockout.Winner()
	} else if t.RoundRobin != nil {
		winner = t.RoundRobin.Winner()
	}
	if winner == bracket.Nobody {
		return nil
	}
	return t.Entrants[winner]
}

// field is a tournament while it is being told.
type field struct {
	*Tournament
	typed    map[*Bout]*loggedBout
	entrants map[*Fighter]int
}

func (t *teller) enter(b *loggedBout, told *Bout) {
	if told.Stage = b.Stage; !b.Tournament.Given() {
		return
	}
	f := t.fields[b.Tournament.Key]
	if f == nil {
		f = &field{&Tournament{Profile: Profile{Name: b.Tournament}}, map[*Bout]*loggedBout{}, map[*Fighter]int{}}
		t.fields[b.Tournament.Key], t.edition.Tournaments = f, append(t.edition.Tournaments, f.Tournament)
	}
	f.Bouts, f.typed[told] = append(f.Bouts, told), b
	told.Tournament = f.Tournament
}

// draw gives a tournament its shape. Only the truth draws warnings, since what
// the players lack may well leave gaps.
func (t *teller) draw(f *field) {
	slices.SortFunc(f.Bouts, func(a, b *Bout) int {
		if a.Card.Date == b.Card.Date && a.Fought() != b.Fought() {
			return a.Index - b.Index // bookings are told last
		}
		return cmp.Or(cmp.Compare(a.Card.Date, b.Card.Date), f.typed[a].logged-f.typed[b].logged)
	})
	format := campaign.Unformatted
	var bouts []bracket.Bout
	var unplaced []unplacedBout
	for n, b := range f.Bouts {
		own := f.typed[b].Format
		if format = cmp.Or(format, own); b.Exhibition {
			continue
		}
		if own != campaign.Unformatted && own != format {
			unplaced = append(unplaced, unplacedBout{n, "it is called a " + own.String() + " here, and a " + format.String() + " before", "Give it one format. If these are two tournaments, give each a name of its own."})
		} else if sides, ok := f.seat(b); ok {
			bouts = append(bouts, bracket.Bout{Number: n, Sides: sides, Outcome: b.Outcome, Stage: campaign.NewName(b.Stage)})
		} else {
			unplaced = append(unplaced, unplacedBout{n, "its sides are not those that entered", leaveOut})
		}
	}
	if f.shape(format, bouts); f.Knockout == nil && f.RoundRobin == nil {
		return
	}
	unplaced = append(unplaced, f.unplaced()...)
	apart := map[int]bool{}
	for _, m := range unplaced {
		if apart[m.bout] = true; t.GM && !t.campaign.Incomplete {
			t.problems.Warnf(f.typed[f.Bouts[m.bout]].At, "this bout does not fit %s, and is listed apart: %s", f.Name, m.why).Advise("%s", m.advice)
		}
	}
	for n, b := range f.Bouts {
		if apart[n] || b.Exhibition {
			f.Others = append(f.Others, b)
		}
	}
}

// shape takes a tournament with no format to be whichever its bouts leave in no doubt.
func (f *field) shape(format campaign.Format, bouts []bracket.Bout) {
	if format != campaign.RoundRobin {
		k := bracket.NewKnockout(bouts)
		if format == campaign.Knockout || len(k.Unplaced) == 0 && k.Final != nil && k.Final.Bouts[0].Stage.Given() {
			f.Knockout = k
			return
		}
	}
	const fewest = 3
	if r := bracket.NewRoundRobin(bouts); format == campaign.RoundRobin || len(r.Unplaced) == 0 && r.Left == 0 && len(r.Rows) >= fewest {
		f.RoundRobin = r
	}
}

// seat finds the entrants of a bout. A side of several stays one entrant while it
// keeps any of its fighters.
func (f *field) seat(b *Bout) (sides [2]int, ok bool) {
	for side, corners := range b.Sides.All() {
		sides[side] = bracket.Nobody
		for _, c := range corners {
			n, entered := f.entrant(c.Fighter, b)
			if entered && (sides[side] != bracket.Nobody && sides[side] != n || (len(corners) == 1) != (len(f.Entrants[n]) == 1)) {
				return sides, false
			} else if entered {
				sides[side] = n
			}
		}
	}
	if sides[0] == sides[1] && sides[0] != bracket.Nobody {
		return sides, false
	}
	for side, corners := range b.Sides.All() {
		for _, c := range corners {
			if c.Fighter == nil {
				continue
			}
			if sides[side] == bracket.Nobody {
				sides[side], f.Entrants = len(f.Entrants), append(f.Entrants, corners)
			}
			f.entrants[c.Fighter] = sides[side]
		}
	}
	return sides, true
}

// entrant goes by the name on the bill, so that a loser may enter again under a
// mask. Once that is off, either name will do.
func (f *field) entrant(billed *Fighter, b *Bout) (int, bool) {
	if n, entered := f.entrants[billed]; entered || billed == nil {
		return n, entered
	}
	off := func(mask *Fighter) bool { return mask.Unmasked != 0 && mask.Unmasked <= b.Card.Date }
	for _, mask := range billed.Masks {
		if n, entered := f.entrants[mask]; entered && off(mask) {
			return n, true
		}
	}
	n, entered := f.entrants[billed.Wearer]
	return n, entered && off(billed)
}
