package edition

import (
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/rules/bracket"
)

// unplacedBout is a bout that its tournament has no place for, with the words of its warning.
type unplacedBout struct {
	bout        int // its index in Tournament.Bouts
	why, advice string
}

// Advice on an unplaced bout.
const (
	leaveOut      = `If it is no part of the tournament, give it tournament = "".`
	nameEachOne   = "If the tournament is held again, give each one a name of its own, as with a year."
	giveOneFormat = "Give it one format. If these are two tournaments, give each a name of its own."
)

// unplaced words the reasons for the bouts that the bracket or the table left out.
func (p *pendingTournament) unplaced() (unplaced []unplacedBout) {
	var found []bracket.Unplaced
	switch {
	case p.Knockout != nil:
		found = p.Knockout.Unplaced
	case p.Double != nil:
		found = p.Double.Unplaced
	default:
		found = p.RoundRobin.Unplaced
	}
	for _, u := range found {
		earlier := p.sources[p.Bouts[u.Earlier]]
		var why string
		advice := "Bouts go by date, and then from the top of the file down. " + leaveOut + "\n" + nameEachOne
		switch u.Why {
		case bracket.KnockedOut:
			why = p.names(u.Entrant) + " went out on " + earlier.Date.Long()
			if p.Knockout != nil {
				advice = `If this is for third place, add stage = "Third place".` + "\n" + advice
			}
		case bracket.HasLost:
			why = p.names(u.Entrant) + " has lost once, and so is out of the winners' bracket"
		case bracket.HasNotLost:
			why = p.names(u.Entrant) + " has not lost, and so is not in the losers' bracket"
		case bracket.StillBooked:
			why = "an earlier bout of " + p.names(u.Entrant) + " is only booked"
			advice = `Give that one its result, or write "TBA" here for its winner.`
		case bracket.AfterTheFinal:
			why = "the final was fought on " + earlier.Date.Long()
			if p.Double != nil {
				advice = "There is a reset only if the grand final is its loser's first loss. Take out one that is not needed.\n" + advice
			}
		case bracket.SecondThirdPlace:
			why = "there is a bout for third place already"
		case bracket.MetAlready:
			why = "these two have met in it already"
			advice = `If this is a decider, add stage = "Play-off". If every pair meets twice, book the bouts to come.` + "\n" + leaveOut
		}
		rematch := sameSide(p.Bouts[u.Bout].Sides.Everyone(), p.Bouts[u.Earlier].Sides.Everyone())
		if p.Knockout != nil && u.Why != bracket.StillBooked && rematch {
			advice = `One win settles a place in a bracket. For a series, give tournament = "" to all but the deciding bout.`
		}
		unplaced = append(unplaced, unplacedBout{u.Bout, why, "That bout is at " + earlier.At.Position().String() + ".\n" + advice})
	}
	return unplaced
}

func (p *pendingTournament) names(entrant int) string {
	var names []string
	for _, c := range p.Entrants[entrant] {
		if c.Fighter != nil {
			names = append(names, c.Fighter.Name.String())
		}
	}
	return english.List(names)
}
