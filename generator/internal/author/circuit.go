package author

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"

	"fightsheet/generator/internal/author/living"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
)

// The limits of one run of the circuit.
const (
	FewestFighters = 8
	MostFighters   = campaign.MaxCircuitSize
	MostYears      = 50
	mostBouts      = 100_000
)

// The circuit that is invented unless the GM asks for another.
const (
	UsualFighters = 60
	UsualYears    = 5
)

// UndatedToday is the today of a circuit in a campaign that has no date yet.
const UndatedToday campaign.Date = 1994_01_01

// NewSeed draws the luck for a run. It is short enough to type.
func NewSeed() uint64 {
	const seeds = 100_000
	return rand.Uint64N(seeds)
}

// HasCircuit reports whether any of a campaign's fighters was invented.
func HasCircuit(c *campaign.Campaign) bool {
	return slices.ContainsFunc(c.Logs, func(log *campaign.Log) bool {
		return slices.ContainsFunc(log.Fighters, func(f *campaign.Fighter) bool { return f.Generated })
	})
}

// CircuitRequest asks for a new circuit, or for more of the present one.
type CircuitRequest struct {
	Seed uint64
	// Fighters and Years are for ProposePopulation. With no Fighters, it takes the size in the settings, or else the usual one.
	Fighters, Years int
	// Until is for ProposeAdvance. It gives the last day, from the first.
	Until func(from campaign.Date) campaign.Date
	// Progress is called once for each week. It may be nil.
	Progress func(weeks int)
}

func (r CircuitRequest) report(weeks int) {
	if r.Progress != nil {
		r.Progress(weeks)
	}
}

// CircuitProposal is one run of the circuit, in a folder of its own.
type CircuitProposal struct {
	*Proposal
	// Path is that of the folder, from the campaign's.
	Path                   string
	From, To               campaign.Date
	Fighters, Bouts, Cards int
	// Debut is set if the past was not logged, since issues are out. It is the day that the fighters come in.
	Debut campaign.Date
	// Was is the players' history as the run began.
	Was *history.History
}

// IsHeldBack reports whether the run goes past a today that the settings fix.
func (p *CircuitProposal) IsHeldBack() bool {
	today := p.Before.Campaign.Settings.Today
	return today != 0 && today < p.To
}

// ProposePopulation invents a circuit, and fights its history up to today. The transaction must read the GM's edition.
func (t *Transaction) ProposePopulation(request CircuitRequest) (*CircuitProposal, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	c, told := t.Before.Campaign, t.Before.LastIssue == 0
	p := &CircuitProposal{To: cmp.Or(t.Before.Today, UndatedToday), Was: t.Before.History.Billed}
	request.Fighters = cmp.Or(request.Fighters, max(cmp.Or(c.Settings.Circuit.Size, UsualFighters), FewestFighters))
	p.From = p.To.YearsOn(-request.Years)
	if err := checkRun(request.Fighters, c.Settings.Circuit.Pace, p.From, p.To); err != nil {
		return nil, err
	}
	w := living.Found(c, t.Before.History, request.Fighters, p.From, request.Seed, told)
	w.Run(p.To, request.report)
	if told {
		return p, t.proposeRun(p, w, "populate")
	}
	p.Debut = max(p.To, t.Before.LastIssue.DaysOn(1))
	var files []living.File
	files, p.Fighters = w.Veterans(p.Debut)
	return p, t.proposeFolder(p, files, "populate", p.Debut)
}

// ProposeAdvance fights the cards from today on, or from the last result or issue, if that is held back.
func (t *Transaction) ProposeAdvance(request CircuitRequest) (*CircuitProposal, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	p := &CircuitProposal{From: t.frontier()}
	if p.From == 0 {
		return nil, errNoCircuit
	}
	p.To = request.Until(p.From)
	if p.To <= p.From {
		return nil, refusal.Say("desk_refusal.reached", "day", p.From).
			ForTerminal("Give a later day, or a length of time, as in: fightsheet advance 3 months")
	}
	start, reading := t.Before, t.options.Reading
	if reading.AsOf = p.From; start.History.Today != p.From {
		var err error
		if start, err = t.read(reading); err != nil || start.Problems.Failed() {
			t.Before = cmp.Or(start, t.Before)
			return nil, cmp.Or(err, ErrBroken)
		}
	}
	p.Was = start.History.Billed
	w := living.Resume(start.Campaign, start.History, request.Seed)
	if err := checkRun(w.Size(), start.Campaign.Settings.Circuit.Pace, p.From, p.To); err != nil {
		return nil, err
	}
	w.Run(p.To, request.report)
	if w.Bouts() == 0 {
		return nil, errNoCircuit
	}
	return p, t.proposeRun(p, w, "advance")
}

var errNoCircuit = &problem.Refusal{
	Reason: "there is nobody free to fight off screen in that time",
	Advice: "Give a longer time. If there is no circuit yet, invent one with fightsheet populate.",
	Phrase: problem.Say("desk_refusal.nobody_free"),
}

// frontier is the last day that is spoken for: by today, a public result, an issue, or a circuit that debuts just after it.
func (t *Transaction) frontier() campaign.Date {
	day := max(t.Before.Today, t.Before.LastIssue)
	for _, log := range t.Before.Campaign.Logs {
		for _, f := range log.Fighters {
			if f.Generated && t.Before.LastIssue != 0 && f.Debut == t.Before.LastIssue.DaysOn(1) {
				day = max(day, f.Debut)
			}
		}
		for _, b := range log.Bouts {
			if b.Outcome != campaign.Booked && !b.Secret {
				day = max(day, b.Date)
			}
		}
	}
	return day
}

func checkRun(fighters int, pace float64, from, to campaign.Date) error {
	const firstYear, lastYear = 1000, 9990
	years := float64(to.DaysSince(from)) / 365.25
	switch bouts := int(float64(fighters) * pace / 2 * years); {
	case to > from.YearsOn(MostYears) || from.Year() < firstYear || to.Year() > lastYear:
		return refusal.Say("desk_refusal.too_long", "n", MostYears, "first", firstYear, "last", lastYear)
	case bouts > mostBouts:
		return refusal.Say("desk_refusal.too_many_bouts", "n", bouts, "most", mostBouts)
	}
	return nil
}

func (t *Transaction) proposeRun(p *CircuitProposal, w *living.World, command string) error {
	p.Fighters, p.Bouts, p.Cards = w.Newcomers(), w.Bouts(), w.Cards()
	return t.proposeFolder(p, w.Logs(), command, p.To)
}

// proposeFolder checks the campaign as it would be on a run's last day, with its logs in a new folder.
func (t *Transaction) proposeFolder(p *CircuitProposal, files []living.File, command string, last campaign.Date) (err error) {
	numbered := fmt.Sprintf("%s/%03d-%s", living.Folder, t.content.lastNumber(living.Folder)+1, command)
	p.Path = path.Join(load.Folder, t.content.FreeName(numbered, ""))
	changes := make([]Change, len(files))
	for i, file := range files {
		changes[i] = Change{Path: path.Join(p.Path, file.Name), Data: []byte(file.Text)}
	}
	reading := t.options.Reading
	reading.AsOf = last
	p.Proposal, err = t.propose(changes, reading)
	return err
}
