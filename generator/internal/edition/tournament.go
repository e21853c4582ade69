package edition

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/bracket"
)

// Tournament is the bouts that share a tournament's name. A bout whose losers are unknown is not among them.
type Tournament struct {
	Profile
	// Bouts are by date and then as logged, and Entrants as first billed. A bracket
	// or a table refers to bouts and entrants by their indexes in these two lists.
	Bouts    []*Bout
	Entrants [][]Corner
	// Format is the one that is named or evident, if any. It says which of the next three is set.
	Format     campaign.Format
	Knockout   *bracket.Knockout
	Double     *bracket.Double
	RoundRobin *bracket.RoundRobin
	// Others are the bouts that its format has no place for.
	Others []*Bout
	// Awaited is set only in the GM's edition.
	Awaited []Awaited
	// billings says how each of Bouts was logged.
	billings []billing
}

// billing is the format that a bout names, and its order within its day.
type billing struct {
	format campaign.Format
	order  int
}

// elimination is what a knockout and a double elimination have in common.
type elimination interface {
	Winner() int
	Ties() []*bracket.Tie
	Settled() []bracket.Place
}

// elimination returns nil for any other format.
func (t *Tournament) elimination() elimination {
	if t.Knockout != nil {
		return t.Knockout
	} else if t.Double != nil {
		return t.Double
	}
	return nil
}

// Winner returns the side that won the tournament, if one has.
func (t *Tournament) Winner() []Corner {
	winner := bracket.Nobody
	if e := t.elimination(); e != nil {
		winner = e.Winner()
	} else if t.RoundRobin != nil {
		winner = t.RoundRobin.Winner()
	}
	if winner == bracket.Nobody {
		return nil
	}
	return t.Entrants[winner]
}

// Decider returns the last bout of the final, or nil if there is none.
func (t *Tournament) Decider() *Bout {
	var last *bracket.Bout
	switch k, d, table := t.Knockout, t.Double, t.RoundRobin; {
	case k != nil && k.Final != nil:
		last = k.Final.Latest()
	case d != nil && d.Grand != nil:
		last = cmp.Or(d.Reset, d.Grand).Latest()
	case table != nil:
		last = table.Final()
	}
	if last == nil {
		return nil
	}
	return t.Bouts[last.Number]
}

// pendingTournament is a tournament while it is being told, before it has a bracket or a table.
type pendingTournament struct {
	*Tournament
	// sources gives each of Bouts as the GM logged it.
	sources map[*Bout]*loggedBout
	// entrants gives each fighter's index in Entrants.
	entrants map[*Fighter]int
}

// enterTournament gives a bout its stage, and adds it to its tournament if it names one.
func (t *teller) enterTournament(b *loggedBout, told *Bout) {
	told.Stage = b.Stage
	if !b.Tournament.Given() {
		return
	}
	p := t.tournaments[b.Tournament.Key]
	if p == nil {
		p = &pendingTournament{&Tournament{Profile: Profile{Name: b.Tournament}}, map[*Bout]*loggedBout{}, map[*Fighter]int{}}
		t.tournaments[b.Tournament.Key] = p
		t.edition.Tournaments = append(t.edition.Tournaments, p.Tournament)
	}
	p.Bouts = append(p.Bouts, told)
	p.sources[told] = b
	told.Tournament = p.Tournament
}

// shapeTournament gives a tournament its bracket or table. Only the GM's edition warns of bouts that
// do not fit, since the bouts that the players lack may well leave gaps.
func (t *teller) shapeTournament(p *pendingTournament) {
	slices.SortFunc(p.Bouts, func(a, b *Bout) int {
		return cmp.Or(cmp.Compare(a.Card.Date, b.Card.Date), p.sources[a].logged-p.sources[b].logged)
	})
	p.billings = lists.Map(p.Bouts, func(b *Bout) billing { return billing{p.sources[b].Format, p.sources[b].Order} })
	unplaced := p.draw(t.GM)
	if p.Format == campaign.Unformatted {
		return
	}
	unplaced = append(unplaced, p.unplaced()...)
	apart := map[int]bool{}
	for _, u := range unplaced {
		apart[u.bout] = true
		if t.GM && !t.campaign.Incomplete {
			at := p.sources[p.Bouts[u.bout]].At
			t.problems.Warnf(at, "this bout does not fit %s, and is listed apart: %s", p.Name, u.why).Advise("%s", u.advice)
		}
	}
	for n, b := range p.Bouts {
		if apart[n] || b.isSideshow() {
			p.Others = append(p.Others, b)
		}
	}
	if p.elimination() != nil {
		t.advance(p)
	}
	if t.GM {
		p.Awaited = p.awaited()
	}
}

// draw finds the entrants, and makes the bracket or the table. It returns the bouts that it could not enter.
func (p *pendingTournament) draw(whole bool) (unplaced []unplacedBout) {
	format := campaign.Unformatted
	var bouts []bracket.Bout
	for n, b := range p.Bouts {
		own := p.billings[n].format
		format = cmp.Or(format, own)
		if b.isSideshow() {
			continue
		}
		if own != campaign.Unformatted && own != format {
			why := "it is called a " + own.String() + " here, and a " + format.String() + " before"
			unplaced = append(unplaced, unplacedBout{n, why, giveOneFormat})
		} else if sides, ok := p.entrantsOf(b); ok {
			bouts = append(bouts, bracket.Bout{Number: n, Sides: sides, Outcome: b.Outcome, Stage: campaign.NewName(b.Stage)})
		} else {
			unplaced = append(unplaced, unplacedBout{n, "its sides are not those that entered", leaveOut})
		}
	}
	slices.SortStableFunc(bouts, p.compareTurns)
	p.chooseFormat(format, bouts, whole)
	return unplaced
}

// TournamentOn returns a tournament as it stood at the end of a day. It has only the bouts that were known by then, so nothing
// dated later changes it.
func (e *Edition) TournamentOn(t *Tournament, day campaign.Date) *Tournament {
	p := &pendingTournament{Tournament: &Tournament{Profile: t.Profile}, entrants: map[*Fighter]int{}}
	for n, b := range t.Bouts {
		if b.Learnt() <= day {
			p.Bouts, p.billings = append(p.Bouts, b), append(p.billings, t.billings[n])
		}
	}
	p.draw(e.Secrets != nil)
	return p.Tournament
}

// compareTurns puts bouts in the order fought. A replay may be logged at the foot of a file, with the later rounds given a higher order.
func (p *pendingTournament) compareTurns(a, b bracket.Bout) int {
	one, other := p.Bouts[a.Number].Card, p.Bouts[b.Number].Card
	if order := cmp.Or(cmp.Compare(one.Date, other.Date), turn(a)-turn(b)); order != 0 || a.Outcome == campaign.Booked {
		return order
	}
	return p.billings[a.Number].order - p.billings[b.Number].order
}

// turn orders one day's bouts so that each follows any that it may depend on: results, then bookings, then those with a place to fill.
func turn(b bracket.Bout) int {
	switch {
	case b.Outcome != campaign.Booked:
		return 0
	case !slices.Contains(b.Sides[:], bracket.Nobody):
		return 1
	}
	return 2
}

// isSideshow reports whether a bout is one that no bracket or table has a place for.
func (b *Bout) isSideshow() bool { return b.Exhibition || b.Sides.IsMelee() }

// chooseFormat draws the bracket or the table. With no format named, it does so only if the bouts fit one beyond doubt.
func (p *pendingTournament) chooseFormat(format campaign.Format, bouts []bracket.Bout, whole bool) {
	if format == campaign.DoubleElimination {
		p.Format, p.Double = format, bracket.NewDouble(bouts, whole)
		return
	}
	if format != campaign.RoundRobin {
		k := bracket.NewKnockout(bouts)
		if format == campaign.Knockout || k.Evident() {
			p.Format, p.Knockout = campaign.Knockout, k
			return
		}
	}
	const fewest = 3
	r := bracket.NewRoundRobin(bouts)
	if format == campaign.RoundRobin || len(r.Unplaced) == 0 && r.Left == 0 && len(r.Rows) >= fewest {
		p.Format, p.RoundRobin = campaign.RoundRobin, r
	}
}

// entrantsOf returns the two entrants of a bout, adding any that are new. It reports false if the sides do not
// match those that entered. A side of several stays one entrant while it keeps any of its fighters.
func (p *pendingTournament) entrantsOf(b *Bout) (sides [2]int, ok bool) {
	for side, corners := range b.Sides.All() {
		sides[side] = bracket.Nobody
		for _, c := range corners {
			n, entered := p.entrant(c.Fighter, b)
			if entered && (sides[side] != bracket.Nobody && sides[side] != n || (len(corners) == 1) != (len(p.Entrants[n]) == 1)) {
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
		sides[side] = p.enter(sides[side], corners, b.WonBy(side))
	}
	return sides, true
}

// enter counts the fighters of a side as one entrant, and returns it: a new one in place of Nobody.
func (p *pendingTournament) enter(entrant int, corners []Corner, won bool) int {
	for _, c := range corners {
		if c.Fighter == nil {
			continue
		}
		if entrant == bracket.Nobody {
			entrant = len(p.Entrants)
			p.Entrants = append(p.Entrants, corners)
		}
		// An extra stays one entrant only while it wins. The next of that name is another.
		if !c.IsExtra() || won {
			p.entrants[c.Fighter] = entrant
		} else {
			delete(p.entrants, c.Fighter)
		}
	}
	return entrant
}

// entrant returns the entrant that a fighter belongs to, if any. It goes by the name on the bill, so
// that a loser may enter again under a mask. Once the mask is off, either name will do.
func (p *pendingTournament) entrant(billed *Fighter, b *Bout) (int, bool) {
	if n, entered := p.entrants[billed]; entered || billed == nil {
		return n, entered
	}
	off := func(mask *Fighter) bool { return mask.Unmasked != 0 && mask.Unmasked <= b.Card.Date }
	for _, mask := range billed.Masks {
		if n, entered := p.entrants[mask]; entered && off(mask) {
			return n, true
		}
	}
	n, entered := p.entrants[billed.Wearer]
	return n, entered && off(billed)
}
