package load

import (
	"cmp"
	"slices"
	"sort"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/houserules"
)

const (
	maxDice = 30
	maxUses = 10
	// minDifficulty is 2 because a 1 is never a success.
	minDifficulty = 2
)

func (f *file) readHouse(t *tomlfile.Table, s *campaign.Settings) {
	if listed := t.Take("resolve_difficulty"); listed.Given() && !listed.IsList() {
		listed.Errorf("this could be how many uses there are, or how hard they are").
			Advise("List one difficulty for each use, as in [7, 8, 9].")
	} else if listed.Given() {
		s.House.Difficulties = []int{}
		for _, member := range listed.List() {
			difficulty, _ := member.Whole(minDifficulty, houserules.Faces)
			s.House.Difficulties = append(s.House.Difficulties, difficulty)
		}
		if uses := len(s.House.Difficulties); uses > maxUses {
			listed.Errorf("this gives a team %d uses in a story, and the limit is %d", uses, maxUses).
				Advise("List one difficulty for each use, as in [7, 8, 9].")
		}
	}
	if cancel := t.Take("ones_cancel"); cancel.Given() {
		s.House.OnesCancel = cancel.Bool()
	}
	if listed := t.Take("basic_maneuvers"); listed.Given() {
		s.House.Basic, s.OwnBasic = []string{}, true
		for _, member := range listed.List() {
			s.House.Basic = append(s.House.Basic, readRequiredName(member).Text)
		}
	}
	s.HouseNotes = f.readNotes(t)
	t.Finish("[house]", adviseOnKey)
}

// readTurnsAndResolves reads a bout's turns and its uses of Resolve.
func (f *file) readTurnsAndResolves(b *campaign.Bout, turns, resolves []*tomlfile.Table) {
	for _, t := range turns {
		turn := f.readTurn(t)
		turn.Notes.Revealed = b.Revealed
		b.Turns = append(b.Turns, turn)
	}
	for _, t := range resolves {
		r := &campaign.Resolve{Date: b.Date, Story: b.Story, Secrecy: b.Secrecy}
		// A use with errors still counts, and its fighter is still checked.
		f.readResolve(t, r, adviseOnResolveInBout)
		if r.Fighter.Given() {
			// Nobody is knocked out before the first turn, so a use typed above every turn is told after the last.
			r.After = cmp.Or(typedAbove(r.At, len(turns), func(i int) problem.Spot { return turns[i].At }), len(turns))
			b.Resolves = append(b.Resolves, r)
		}
	}
}

// readLooseResolve returns nil for a [[resolve]] with errors.
func (f *file) readLooseResolve(t *tomlfile.Table, log *campaign.Log, headingSound bool) *campaign.Resolve {
	r := &campaign.Resolve{Date: cmp.Or(t.Take("date").Date(), log.Heading.Date), Story: log.Heading.Story}
	if story := t.Take("story"); story.Given() {
		r.Story = readName(story)
	}
	var revealed tomlfile.Value
	r.Secrecy, revealed = f.readSecrecy(t)
	if !f.readResolve(t, r, adviseOnKey) {
		return nil
	}
	switch {
	case r.Date == 0 && headingSound:
		f.problems.Errorf(r.At, "this use of Resolve has no date").
			Advise("Add one, as in date = 1994-03-12. If it was used in a bout, write [[bout.resolve]] below that bout instead.")
	case !r.Secret && revealed.Given():
		nothingToReveal(revealed, "this use of Resolve", "secret = true")
	case r.Secret && r.Revealed != 0 && r.Revealed < r.Date:
		const message = "this would reveal a use of Resolve on %s, before it is made on %s"
		f.problems.Errorf(r.At.In("revealed"), message, r.Revealed.Long(), r.Date.Long()).Advise("Correct one of the two dates.")
	case r.Date != 0:
		r.After = typedAbove(r.At, len(log.Bouts), func(i int) problem.Spot { return log.Bouts[i].At })
		return r
	}
	return nil
}

// readResolve reads the keys that [[resolve]] and [[bout.resolve]] share, and reports whether they make sense.
func (f *file) readResolve(t *tomlfile.Table, r *campaign.Resolve, advise func(string) string) bool {
	r.Fighter = readRequiredName(t.Take("fighter"))
	r.At = t.At
	dice, successes := t.Take("dice"), t.Take("successes")
	for _, die := range dice.List() {
		r.Dice = append(r.Dice, readDie(die))
	}
	r.Successes, _ = successes.Whole(-maxDice, maxDice)
	r.Difficulty, _ = t.Take("difficulty").Whole(minDifficulty, houserules.Faces)
	r.Notes = f.readNotes(t)
	r.Notes.Revealed = r.Revealed
	if !t.Finish("a use of Resolve", advise) {
		return false
	}
	switch {
	case !r.Fighter.Given():
		f.problems.Errorf(r.At, "this use of Resolve names no fighter").Advise(`Add fighter = "Name".`)
	case dice.Given() && successes.Given():
		successes.Errorf("the successes are worked out from the dice").Advise(`Keep "dice" or "successes".`)
	case dice.Given() && !dice.IsList():
		dice.Errorf("this could be one die, or how many were rolled").Advise("List what each die showed, as in dice = [9, 7, 1, 4, 8].")
	case len(r.Dice) > maxDice:
		dice.Errorf("this roll has %d dice, and the limit is %d", len(r.Dice), maxDice).Advise("Roll one for each point of Willpower.")
	case r.Dice == nil && !successes.Given():
		f.problems.Errorf(r.At, "this use of Resolve has no roll").
			Advise("Add the dice, as in dice = [9, 7, 1, 4, 8], or what they came to, as in successes = 2.")
	default:
		return true
	}
	return false
}

// typedAbove counts how many of n tables, which are in the order typed, come before a spot.
func typedAbove(spot problem.Spot, n int, table func(i int) problem.Spot) int {
	return sort.Search(n, func(i int) bool { return table(i).Position().Line > spot.Position().Line })
}

func adviseOnResolveInBout(key string) string {
	switch {
	case key == "turn":
		return "Type the [[bout.resolve]] below the turn that it follows."
	case slices.Contains(boutKeys, key):
		return belongsToBout
	}
	return adviseOnKey(key)
}
