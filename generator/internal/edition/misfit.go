package edition

import (
	"slices"

	"fightsheet/generator/internal/bracket"
	"fightsheet/generator/internal/english"
)

// misfit is a bout that its tournament has no place for, in the GM's words.
type misfit struct {
	bout        int
	why, advice string
}

const (
	leaveOut = `If it is no part of the tournament, give it tournament = "".`
	rename   = "If the tournament is held again, give each one a name of its own, as with a year."
)

func (f *field) misfits() (misfits []misfit) {
	var found []bracket.Misfit
	if f.Knockout != nil {
		found = f.Knockout.Misfits
	} else {
		found = f.RoundRobin.Misfits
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
		if f.Knockout != nil && m.Why != bracket.StillBooked && sameSide(slices.Concat(f.Bouts[m.Bout].Sides[:]...), slices.Concat(f.Bouts[m.Earlier].Sides[:]...)) {
			advice = `One win settles a place in a bracket. For a series, give tournament = "" to all but the deciding bout.`
		}
		misfits = append(misfits, misfit{m.Bout, why, "That bout is at " + earlier.At.Position().String() + ".\n" + advice})
	}
	return misfits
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
