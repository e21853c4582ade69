package load

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/lists"
)

const maxRound = 999

// sideKeys are the keys that together say who fought and who won.
type sideKeys struct{ winner, loser, between, result tomlfile.Value }

// readBout returns nil for a bout with errors. If the heading is not sound, a missing
// date is not reported, since the heading's error may be the cause.
func (f *file) readBout(t *tomlfile.Table, heading campaign.Heading, headingSound bool) *campaign.Bout {
	keys := sideKeys{t.Take("winner"), t.Take("loser"), t.Take("between"), t.Take("result")}
	winners, losers, between := readSide(keys.winner), readSide(keys.loser), readBetween(keys.between)
	result := readResult(keys.result)
	b := &campaign.Bout{At: t.At, Between: keys.between.Given(), Finish: campaign.NewFinish(readLine(t.Take("by")))}
	b.Finish.Move = readLine(t.Take("move"))
	b.Finish.Round = readRound(t.Take("round"))
	b.Belts = readBelts(t.Take("belt"))
	b.Stage = readName(t.Take("stage")).Text
	b.Heading = readHeading(t, heading)
	b.Exhibition = t.Take("exhibition").Bool()
	b.MainEvent = t.Take("main_event").Bool()
	b.Settles = readSettles(t.Take("settles"))
	var revealed tomlfile.Value
	b.Secrecy, revealed = f.readSecrecy(t)
	b.Hushed = t.Take("hushed").Bool()
	b.Notes = f.readNotes(t)
	b.Notes.Revealed = b.Revealed
	b.Awards = readBoutAwards(t)
	turns, resolves := t.Take("turn").Tables(), t.Take("resolve").Tables()
	sound := t.Finish("a bout", adviseOnBoutKey)
	f.readTurnsAndResolves(b, turns, resolves)
	if !sound {
		return nil
	}

	before := len(f.problems)
	if b.Between {
		b.Sides, b.Outcome = between, result
		f.checkBetween(b, keys, winners, losers)
	} else {
		b.Sides, b.Outcome = campaign.NewSides(winners, losers), campaign.Won
		f.checkWinnerAndLoser(b, keys)
	}
	if len(f.problems) == before {
		f.checkAllNamed(b)
		f.checkAwardsAreEarned(b)
		f.checkSettlesWithAResult(b)
		f.checkBoutSecrecy(b, revealed)
		f.checkAnnouncedIsPublic(b)
	}
	if b.Date == 0 && headingSound {
		f.problems.Errorf(b.At, "this bout has no date").Advise("Add one, as in date = 1994-03-12, to the bout or to the top of the file.")
	}
	if b.Date == 0 || len(f.problems) > before {
		return nil
	}
	f.checkPrizes(b)
	f.checkAnnouncedInTime(b)
	return b
}

func readSettles(v tomlfile.Value) campaign.Settles {
	if _, isNumber := v.Integer(); !isNumber {
		return campaign.Settles{Given: v.Bool()}
	}
	place, ok := v.Whole(1, maxOrder)
	return campaign.Settles{Given: ok, Place: place}
}

func (f *file) checkSettlesWithAResult(b *campaign.Bout) {
	if b.Settles.Given && b.Outcome == campaign.Booked {
		f.problems.Errorf(b.At.Key("settles"), "this bout settles a booking, but has no result").
			Advise(`Add winner = "Name" or result = "draw". If this is the booking, move "settles" to the bout that has the result.`)
	}
}

func adviseOnBoutKey(key string) string {
	switch key {
	case "draw", "tie":
		return `A draw is written between = ["One", "Other"] and result = "draw".`
	case "ko", "method", "how":
		return `How a bout ended goes in "by", as in by = "KO".`
	case "title", "championship":
		return `A championship goes in "belt", as in belt = "The Harbour Belt".`
	case "awarded", "vacates", "glory_level", "honor_level":
		return belongsToCareer
	case "moves":
		return "A [[bout.turn]] line is probably missing above it."
	case "dice", "successes":
		return "A [[bout.resolve]] line is probably missing above it."
	case "name", "player":
		return "A [[fighter]] line is probably missing above it."
	}
	return adviseOnKey(key)
}

func readSide(v tomlfile.Value) []campaign.Name {
	members := v.List()
	if v.Given() && len(members) == 0 {
		v.Errorf("this side has nobody on it").Advise(`Name at least one fighter, as in ["Name"].`)
	}
	if len(members) > campaign.MostOnASide {
		v.Errorf("this side has %d fighters, and the limit is %d", len(members), campaign.MostOnASide).Advise("Log a crowd under one name.")
	}
	side := make([]campaign.Name, len(members))
	for i, member := range members {
		side[i] = readRequiredName(member)
	}
	return side
}

func readRequiredName(v tomlfile.Value) campaign.Name {
	if v.IsList() {
		v.Errorf("there is a list here, where one name should be").Advise("Take out a pair of square brackets.")
		return campaign.Name{}
	}
	name := readName(v)
	if !name.Given() && v.IsText() {
		v.Errorf("this name is empty").Advise("Type it between the quotes.")
	}
	return name
}

func readBetween(v tomlfile.Value) (sides campaign.Sides[campaign.Name]) {
	switch members := v.List(); {
	case !v.Given():
	case len(members) < 2:
		v.Errorf(`"between" needs at least two sides, and has %d`, len(members)).
			Advise(`Write between = ["One", "Other"]. A side of several goes in brackets of its own: [["A", "B"], "C"].`)
	case len(members) > campaign.MostSides:
		v.Errorf("this bout has %d sides, and the limit is %d", len(members), campaign.MostSides).
			Advise(`Partners go in brackets of their own: [["A", "B"], "C"].`)
	default:
		sides = campaign.SidesOf(lists.Map(members, readSide))
	}
	return sides
}

func readResult(v tomlfile.Value) campaign.Outcome {
	word, ok := v.Word("draw", "no contest")
	if !ok {
		return campaign.Booked
	}
	return [...]campaign.Outcome{campaign.Drawn, campaign.NoContest}[word]
}

func (f *file) checkWinnerAndLoser(b *campaign.Bout, keys sideKeys) {
	switch {
	case keys.result.Given():
		keys.result.Errorf("a draw or a no-contest has no winner or loser").
			Advise(`Name the sides with between = ["One", "Other"] instead.`)
	case !keys.winner.Given() && !keys.loser.Given():
		f.problems.Errorf(b.At, "this bout names no fighters").Advise(`Give it a winner and a loser, or between = ["One", "Other"].`)
	case !keys.loser.Given() && strings.EqualFold(b.Finish.By, "bye"):
		f.problems.Errorf(b.At, "this bout has a winner but no loser").Advise(noBoutForABye)
	case !keys.loser.Given():
		f.problems.Errorf(b.At, "this bout has a winner but no loser").Advise(`Add loser = "Name".`)
	case !keys.winner.Given():
		f.problems.Errorf(b.At, "this bout has a loser but no winner").Advise(`Add winner = "Name".`)
	}
}

// checkBetween checks the keys that go with "between", and notes any winners. Finding their
// side is left to the edition, which knows what each aka means.
func (f *file) checkBetween(b *campaign.Bout, keys sideKeys, winners, losers []campaign.Name) {
	switch {
	case len(losers) > 0:
		keys.loser.Errorf(`"between" names the sides already, so there is no need of a loser`).
			Advise(`Keep "between" and "winner", or "winner" and "loser". If these are two bouts, a [[bout]] line is missing.`)
	case len(winners) > 0 && keys.result.Given():
		keys.result.Errorf("a draw or a no-contest has no winner").Advise(`Keep "winner" or "result".`)
	case len(winners) > 0:
		b.Outcome, b.Winners = campaign.Won, winners
	case b.Outcome == campaign.Booked && b.Finish != campaign.Finish{}:
		f.problems.Errorf(b.At, "this bout says how it ended, but not who won").
			Advise(`Add winner = "Name", or result = "draw" or "no contest".`)
	case b.Outcome == campaign.Booked && len(b.Turns)+len(b.Resolves) > 0:
		f.problems.Errorf(b.At, "this bout says what happened in it, but not who won").
			Advise(`Just below [[bout]], add winner = "Name", or result = "draw" or "no contest".`)
	}
}

func (f *file) checkAllNamed(b *campaign.Bout) {
	for side, names := range b.Sides.All() {
		if i := slices.IndexFunc(names, campaign.Name.Reserved); i >= 0 && b.Outcome != campaign.Booked {
			const message = "%s can stand for a fighter only in a booking, and this bout has a result"
			f.problems.Errorf(b.SpotOf(side, names[i]), message, names[i]).
				Advise(`Put in who fought. Any name will do for a nobody, such as "A Stranger".`)
		}
	}
}
