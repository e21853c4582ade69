package stories

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/records"
)

// A routine bout weighs at most 36, even with a player character in it. So revenge outweighs any, and so does all above it.
const (
	featureWeight = 38
	bigWeight     = 60
)

func (Unmasking) weight() float64       { return 105 }
func (WorldWarrior) weight() float64    { return 85 }
func (f TournamentWon) weight() float64 { return 84 + float64(min(f.Field, 16)) }
func (f RecordBroken) weight() float64  { return 54 + when(f.Mark == records.LongestStreak, 8) }
func (f StreakEnded) weight() float64   { return 28 + 3*float64(min(len(f.Wins), 16)) }
func (RubberMatch) weight() float64     { return 46 }
func (f Revenge) weight() float64       { return 37 + 3*float64(min(len(f.Losses), 5)) }
func (f Newcomer) weight() float64      { return 28 + 4*float64(min(len(f.Wins), 9)) }
func (f SlideEnded) weight() float64    { return 29 + 2.5*float64(min(len(f.Losses), 12)) }
func (f Rivalry) weight() float64       { return 34 + float64(min(len(f.Meetings), 10)) }
func (f Hushed) weight() float64        { return 38 + float64(min(f.Times, 4)) }
func (f TitleKept) weight() float64     { return 32 + float64(min(f.Defence, 10)) }
func (f Dropped) weight() float64       { return 26 + 3*float64(min(f.Losses, 6)) }
func (Upset) weight() float64           { return 24 }

// A change of title that another has undone by the issue's day would make a stale headline.
func (f TitleWon) weight() float64  { return 20 + when(f.Lasts, 80) }
func (f BeltMoved) weight() float64 { return 1 + when(f.Lasts, 62) }

func (f Reveal) weight() float64 {
	return 44 + when(f.Unbeaten, 20) + when(f.Streak > 0, 12) + when(f.Rank > 0, 8)
}

func (f Retirement) weight() float64 {
	return 20 + 4*float64(f.BestRank) + when(f.Belts != nil, 20) + float64(min(f.Record.Fights(), 40))/4
}

func when(applies bool, weight float64) float64 {
	if applies {
		return weight
	}
	return 0
}

// precedence orders a story's facts. A bout that came out late is told as a reveal, whatever else it was.
func precedence(f Fact) float64 {
	_, isReveal := f.(Reveal)
	return f.weight() + when(isReveal, 1000)
}

// routineEvents weighs the career events that have no fact. A kind that is not listed leads only if the GM chooses it.
var routineEvents = map[edition.CareerKind]float64{
	edition.Surfaces: 30, edition.ComesBack: 26, edition.Retires: 9,
	edition.ChangesManager: 9, edition.ChangesTeam: 8, edition.Moves: 7, edition.Ruling: 6,
}

// weigh counts a story's best fact in full and a quarter of each other, and adds something for who is in it.
func (s *search) weigh(story *Story) float64 {
	best, all := 0.0, 0.0
	for _, f := range story.Facts {
		best, all = max(best, f.weight()), all+f.weight()
	}
	weight, ours := best+(all-best)/4, false
	if c := story.Event; c != nil {
		weight = max(weight, routineEvents[c.Kind])
		ours = isPlayer(c.Fighter) || isPlayer(c.Who) || c.Reign != nil && slices.ContainsFunc(c.Party(), playedCorner)
	} else {
		weight += billing(story.Bout)
		ours = slices.ContainsFunc(story.Bout.Sides.Everyone(), playedCorner)
	}
	if ours && weight > 0 {
		weight = 1.25*weight + 12
	}
	// An issue that covers years leads with something recent.
	const freshMonths = 12
	return weight * freshMonths / float64(max(s.issue.Date.MonthsSince(story.occasion().Learnt()), freshMonths))
}

// billing is what any bout is worth: up to 19, and more for long odds.
func billing(b *history.Bout) float64 {
	if !b.Counts() || b.Finish.Forfeit {
		return 2
	}
	highest, entries := 0, b.Entries.Everyone()
	for i := range entries {
		highest = max(highest, entries[i].Before.Published(entries[i].Rules(), b.Day).Rank)
	}
	weight := 5 + float64(highest) + when(b.Finish.KO, 2) + when(b.Outcome == campaign.Won, 1) + when(isMainEvent(b.Bout), 1)
	if b.Upset() {
		weight += 80 * (0.35 - b.Chance()*float64(b.Sides.Count())/2)
	}
	return weight
}

// isMainEvent goes by the bouts that were known on the night, since a reveal may add one to the card.
func isMainEvent(b *edition.Bout) bool {
	for _, other := range slices.Backward(b.Card.Bouts) {
		if other.Prequel != nil {
			other = other.Prequel
		}
		if other.Revealed == 0 && other.Fought() {
			return other == b
		}
	}
	return false
}

func isPlayer(f *edition.Fighter) bool { return f != nil && f.Player != "" }

func playedCorner(c edition.Corner) bool { return isPlayer(c.Fighter) || isPlayer(c.Who) }
