package edition

import (
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/rules/bracket"
)

// unplacedBout is a bout that its tournament has no place for, in the GM's words.
type unplacedBout struct {
	bout        int
	why, advice string
}

const (
	leaveOut = `If it is no part of the tournament, give it tournament = "".`
	rename   = "If the tournament is held again, give each one a name of its own, as with a year."
)

func (f *field) unplaced() (unplaced []unplacedBout) {
	var found []bracket.Unplaced
	if f.Knockout != nil {
		found = f.Knockout.Unplaced
	} else {
		found = f.RoundRobin.Unplaced
	}
	for _, m := range found {
		earlier := f.typed[f.Bouts[m.Earlier]]
		why, advice := "", "Bouts go by date, and then from the top of the file down. "+leaveOut+"\n"+rename
		switch m.Why {
		case bracket.KnockedOut:
			why = f.names(m.Entrant) + " went out on " + earlier.Date.Long()
			advice = `If this is for third place, add stage = "Third place".` + "\n" + advice
		case bracket.StillBooked:
			why, advice = "an earlier bout of "+f.names(m.Entrant)+" is only booked", `Give that one its result, or write "TBA" here for its winner.`
		case bracket.AfterTheFinal:
			why = "the final was fought on " + earlier.Date.Long()
		case bracket.SecondThirdPlace:
			why = "there is a bout for third place already"
		case bracket.MetAlready:
			why, advice = "these two have met in it already", `If this is a decider, add stage = "Play-off". If every pair meets twice, book the bouts to come.`+"\n"+leaveOut
		}
		if f.Knockout != nil && m.Why != bracket.StillBooked && sameSide(f.Bouts[m.Bout].Sides.Everyone(), f.Bouts[m.Earlier].Sides.Everyone()) {
			advice = `One win settles a place in a bracket. For a series, give tournament = "" to all but the deciding bout.`
		}
		unplaced = append(unplaced, unplacedBout{m.Bout, why, "That bout is at " + earlier.At.Position().String() + ".\n" + advice})
	}
	return unplaced
}

func (f *field) names(entrant int) string {
	var names []string
	for _, c := range f.Entrants[entrant] {
		if c.Fighter != nil {
			names = append(names, c.Fighter.Name.String())
		}
	}
	return english.List(names)
}
