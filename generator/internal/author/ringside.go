package author

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/entry"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
)

// RingsideRequest is one bout, as the ringside page logs it.
type RingsideRequest struct {
	// Log is the text that the page would download, and Name what it would call the file.
	Log, Name string
	// Twins counts the bouts that are known to be others, though they have the same day, fighters, result and rolls.
	Twins int
}

// RingsideProposal saves a bout from the ringside page.
type RingsideProposal struct {
	// Proposal is nil if the campaign has the bout already. Then there is nothing to save.
	*Proposal
	// Path is that of the log with the result in it, from the campaign's folder.
	Path string
}

// ProposeRingside puts a bout where a GM would have typed it: into its booking, or else at the end of its card's log.
func (t *Transaction) ProposeRingside(request RingsideRequest) (*RingsideProposal, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	name := t.content.FreeName("bouts/"+address.Slug(strings.ToLower(strings.TrimSuffix(request.Name, ".toml"))), ".toml")
	run, err := readRunBout(name, request.Log)
	if err != nil {
		return nil, err
	}
	c := t.Before.Campaign
	clerk := t.newClerk()
	same := lists.Keep(logbook.Days(c)[run.Date], func(other logbook.Logged) bool { return run.isSame(other.Bout, clerk.Cast) })
	if len(same) > max(request.Twins, 0) {
		return &RingsideProposal{Path: same[len(same)-1].ResultAt().Position().File}, nil
	}

	if run.Settles.Given {
		return t.proposeSettling(run, clerk, Change{Path: path.Join(load.Folder, name), Data: []byte(request.Log)})
	}
	log, err := clerk.Add(run.typed())
	if err != nil {
		return nil, err
	}
	log.AppendTurns(run.turns)
	p, err := t.Propose(editsOn(clerk.Desk))
	return &RingsideProposal{p, path.Join(load.Folder, log.Path)}, err
}

// proposeSettling first tries the log as a file of its own, as if it had been downloaded, which finds
// its booking or says why there is none. That is also what it proposes if the booking cannot take the result.
func (t *Transaction) proposeSettling(run *runBout, clerk *entry.Clerk, file Change) (*RingsideProposal, error) {
	p, err := t.Propose([]Change{file})
	apart := &RingsideProposal{p, file.Path}
	if err != nil || apart.Problems.Failed() {
		return apart, err
	}
	log, err := run.settle(clerk, apart)
	if err != nil || log == nil {
		return apart, err
	}
	tidy, err := t.Propose(editsOn(clerk.Desk))
	if err != nil || tidy.Problems.Failed() {
		return apart, err
	}
	return &RingsideProposal{tidy, path.Join(load.Folder, log.Path)}, nil
}

// runBout is a bout that was run at ringside. Its notes, and its tables of turns and Resolve, are as the page wrote them.
type runBout struct {
	*campaign.Bout
	notes, turns string
}

func readRunBout(name, text string) (*runBout, error) {
	log, problems := load.Alone(name, []byte(text))
	if i := slices.IndexFunc(problems, func(p problem.Problem) bool { return p.Severity == problem.Error }); i >= 0 {
		return nil, &problem.Refusal{Reason: problems[i].Message, Advice: problems[i].Hint}
	}
	var whole map[string][]map[string]any
	_, err := toml.Decode(text, &whole)
	if err != nil || len(whole) != 1 || len(whole["bout"]) != 1 || log.Bouts[0].Outcome == campaign.Booked {
		return nil, refusal.Say("desk_refusal.not_one_bout")
	}
	run := &runBout{Bout: log.Bouts[0]}
	run.notes, _ = whole["bout"][0]["notes"].(string)
	if i := strings.Index(text, "\n[[bout.turn]]\n"); i >= 0 { // the page escapes any line of a note that looks like this
		run.turns = text[i+1:]
	}
	return run, nil
}

// isSame reports whether a bout of the same day has the same fighters, result and rolls.
func (run *runBout) isSame(other *campaign.Bout, cast *directory.Cast) bool {
	sameRolls := func(a, b campaign.Turn) bool {
		return slices.EqualFunc(a.Moves, b.Moves, func(a, b campaign.Move) bool { return a.Speed == b.Speed && a.Roll == b.Roll })
	}
	// A booking that was settled from another file may know a fighter by a mask.
	other = cmp.Or(other.SettledBy, other)
	winners := cast.Lineup(winnersOf(run.Bout))
	return other.Outcome == run.Outcome && slices.EqualFunc(other.Turns, run.Turns, sameRolls) &&
		slices.Equal(cast.Lineup(other.Sides.Everyone()), cast.Lineup(run.Sides.Everyone())) &&
		!slices.ContainsFunc(cast.Lineup(winnersOf(other)), func(key string) bool { return !slices.Contains(winners, key) })
}

func winnersOf(b *campaign.Bout) []campaign.Name {
	if b.Between {
		return b.Winners
	}
	return b.Sides.First()
}

// typed returns the bout for a logbook, without its turns. The page puts the winners first.
func (run *runBout) typed() *logbook.Bout {
	b := &logbook.Bout{
		Heading: logbook.HeadingOf(run.Heading), Outcome: run.Outcome, By: run.Finish.By, Move: run.Finish.Move, Round: run.Finish.Round,
		Sides: campaign.MapSides(run.Sides, func(_ int, name *campaign.Name) string { return name.Text }),
		Stage: run.Stage, Notes: run.notes, Exhibition: run.Exhibition, Secret: run.Secret, Hushed: run.Hushed,
	}
	b.Order = 0 // the clerk can see the whole day
	for _, award := range run.Awards {
		b.Awards[award.Kind] = append(b.Awards[award.Kind], logbook.Award{Fighter: award.Fighter.Text, Points: award.Points})
	}
	return b
}

// settle types the result into the booking that it settles when it is saved apart. It returns no log if that
// would lose the booking's notes, or if the booking is written in a way that leaves no room for turns.
func (run *runBout) settle(clerk *entry.Clerk, apart *RingsideProposal) (*logbook.Log, error) {
	day := logbook.Days(apart.After.Campaign)[run.Date]
	at := slices.IndexFunc(day, func(b logbook.Logged) bool { return b.SettledBy != nil && b.ResultAt().Position().File == apart.Path })
	if at < 0 {
		return nil, nil
	}
	b, settled := run.typed(), day[at]
	bookings := clerk.Bookings(b, run.Date)
	i := slices.IndexFunc(bookings, func(k entry.Booking) bool { return k.At.Position() == settled.At.Position() })
	if i < 0 || run.notes != "" && cmp.Or(bookings[i].Notes.Public, bookings[i].Notes.Whole) != nil {
		return nil, nil
	}
	booking := &bookings[i]
	b.Heading, b.Secret = logbook.HeadingOf(settled.Heading), run.Secret && !booking.Secret
	log, err := clerk.Settle(booking, b)
	if err != nil || !log.PutTurns(booking.Bout, run.turns) {
		return nil, err
	}
	return log, nil
}
