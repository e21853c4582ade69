package load

import (
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/lists"
)

// maxBelts caps the belts in one bout or career entry.
const maxBelts = 20

// readBelts reads a belt, or a list of them. An empty name is none.
func readBelts(v tomlfile.Value) (belts []campaign.Name) {
	if v.IsBool() {
		v.Errorf("this does not say which belt").Advise(`Name it, as in %s = "The Harbour Belt".`, v.Key())
		return nil
	}
	for _, member := range v.List() {
		if name := readName(member); name.Given() {
			belts = append(belts, name)
		}
	}
	if len(belts) > maxBelts {
		v.Errorf("this lists %d belts, and the limit is %d", len(belts), maxBelts).
			Advise("Log those that always go together under one name.")
	}
	return belts
}

// readBeltProfiles reads the [[belt]] tables. It reports belt = "Name" at the top of a file, which has the same key.
func (f *file) readBeltProfiles(v tomlfile.Value) []*campaign.Profile {
	if slices.ContainsFunc(v.List(), tomlfile.Value.IsText) {
		v.Errorf("a belt cannot be at stake for a whole file").
			Advise("Put this line in the [[bout]] that is for the belt. If it is that bout's, a [[bout]] line is missing above it.")
		return nil
	}
	return f.readProfiles(v)
}

// readTournament lays a table's tournament and format over its file's. A table that
// names another tournament does not inherit the file's format.
func readTournament(t *tomlfile.Table, h *campaign.Heading) {
	if value := t.Take("tournament"); value.IsTable() || slices.ContainsFunc(value.List(), tomlfile.Value.IsTable) {
		value.Errorf("a tournament has no table of its own").
			Advise(`Write tournament = "Its Name" and format = "knockout" or "round robin", at the top of the file or in a [[bout]].`)
	} else if value.Given() {
		name := readName(value)
		if h.Tournament.Given() && h.Tournament.Key != name.Key {
			h.Format = campaign.Unformatted
		}
		h.Tournament = name
	}
	formats := []campaign.Format{campaign.Knockout, campaign.DoubleElimination, campaign.RoundRobin}
	if word, ok := t.Take("format").Word(lists.Map(formats, campaign.Format.String)...); ok {
		h.Format = formats[word]
	}
}

// readRound reads the round in which a bout ended. It reports one such as "semi-final", which is a stage.
func readRound(v tomlfile.Value) int {
	if v.IsText() && strings.Contains(strings.ToLower(v.Text()), "final") {
		v.Errorf("round is when the bout ended, so it must be a number").Advise("For a round of a tournament, write stage = %q.", v.Text())
		return 0
	}
	round, _ := v.Whole(0, maxRound)
	return round
}

func (f *file) checkPrizes(b *campaign.Bout) {
	if b.Exhibition && len(b.Belts) > 0 {
		f.problems.Warnf(b.At.In("belt"), "an exhibition does not count, so no belt is at stake in it").
			Advise(`Keep "belt" or "exhibition".`)
		b.Belts = nil
	}
	const advice = `Add tournament = "Its Name", to the bout or to the top of the file.`
	switch {
	case b.Tournament.Given():
		f.checkPlaceholders(b)
	case b.Stage != "":
		f.problems.Warnf(b.At.Key("stage"), "this bout has a stage, and is in no tournament").Advise(advice)
	case b.Format != campaign.Unformatted:
		f.problems.Warnf(b.At.In("format"), "this format is for a tournament, and none is named").Advise(advice)
	}
}

const noBoutForABye = "A bye needs no bout: take this one out, and log the fighter's next."

var placeholder = regexp.MustCompile(`^(the )?(winner|loser)s? (of|from) |^tb[cd]$`)

// isBracketWord reports whether a name in a tournament's bout was meant to wait for an earlier bout, and does not.
func isBracketWord(b *campaign.Bout, name campaign.Name) bool {
	return b.Tournament.Given() && placeholder.MatchString(name.Key) && !b.LeavesOpen(name)
}

// checkPlaceholders warns of the words on a bracket that would become fighters.
func (f *file) checkPlaceholders(b *campaign.Bout) {
	for side, names := range b.Sides.All() {
		for _, name := range names {
			if name.Key == "bye" {
				f.problems.Warnf(b.SpotOf(side, name), "%s counts as a fighter", name).Advise(noBoutForABye)
			} else if isBracketWord(b, name) {
				f.problems.Warnf(b.SpotOf(side, name), "%s counts as a fighter", name).
					Advise(`Write "TBA". The bracket gives it to the winner of an earlier bout.`)
			}
		}
	}
}
