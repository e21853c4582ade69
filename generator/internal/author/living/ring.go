package living

import (
	"cmp"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/rating"
)

// drawsAmongEquals is how often an even bout is drawn.
const drawsAmongEquals = 0.05

// fight settles a pairing by the fighters' strengths, logs it on a card, and returns the side that is logged first.
// A bout with a stage is in a tournament, and always has a winner.
func (w *World) fight(c *card, p pairing, stage string) []*fighter {
	rules := p.sides[0][0].division.rulesOn(w.day)
	strong := states(p, func(f *fighter) *history.State { return &history.State{Elo: f.strength(w.day, rules.Elo.Start)} })
	chance := history.NewMatchup(rules, strong, 0).Chance()
	b := &logbook.Bout{Heading: c.Heading, Outcome: campaign.Won, Stage: stage}
	if stage == "" && w.chance(drawsAmongEquals*4*chance*(1-chance)) {
		b.Outcome = campaign.Drawn
	} else {
		if !w.chance(chance) {
			p.sides[0], p.sides[1], chance = p.sides[1], p.sides[0], 1-chance
		}
		w.finish(b, p.sides[0][0], chance)
	}
	name := func(f *fighter) string { return f.Name }
	b.Sides = campaign.NewSides(lists.Map(p.sides[0], name), lists.Map(p.sides[1], name))
	if p.belt != nil {
		w.settleBelt(b, p)
	} else if stage == "" {
		w.hush(b, p)
	}
	w.enterResult(b, p, rules)
	c.bouts = append(c.bouts, b)
	return p.sides[0]
}

func states(p pairing, of func(*fighter) *history.State) campaign.Sides[*history.State] {
	return campaign.NewSides(lists.Map(p.sides[0], of), lists.Map(p.sides[1], of))
}

// finish says how a bout ended. The surer the winner was, the likelier a knockout, and the earlier.
func (w *World) finish(b *logbook.Bout, winner *fighter, chance float64) {
	finishes := w.inventor.Finishes()
	punch := 0.1 + 0.3*chance + 0.3*winner.trait("punch")
	switch n := w.random.Float64(); {
	case n < punch*0.75:
		b.By, b.Move = finishes.KO, w.inventor.Move(winner.Style)
		if winner.generated && w.chance(0.4) {
			b.Move = cmp.Or(winner.Signature, b.Move)
		} else if !winner.generated { // the GM knows that fighter's moves, and the inventor does not
			b.Move = ""
		}
	case n < punch:
		b.By = finishes.TKO
	case n < punch+0.12:
		b.By = finishes.Submission
	default:
		b.By = finishes.Decision
		return
	}
	b.Round = 1 + w.random.IntN(3)
	if w.chance(chance - 0.5) {
		b.Round = 1
	}
}

func (w *World) settleBelt(b *logbook.Bout, p pairing) {
	b.Belts = []string{p.belt.name}
	if b.Outcome == campaign.Won {
		p.belt.holder, p.sides[1][0].lostTitleBout = p.sides[0][0], w.day
	}
	p.belt.due = w.nextDefence(w.day)
}

// nextDefence is when a belt is due to be at stake again: at about every other bout of its holder's.
func (w *World) nextDefence(last campaign.Date) campaign.Date {
	return last.DaysOn(int(daysInYear / w.settings.Pace * (1 + w.random.Float64())))
}

// hush has a manager bury a loss to someone no better ranked. About half of them come out in the end.
func (w *World) hush(b *logbook.Bout, p pairing) {
	winner, loser := p.sides[0][0], p.sides[1][0]
	isOurs := b.Sides.IsDuel() && winner.generated && loser.generated
	if b.Outcome != campaign.Won || !isOurs || loser.manager == "" || loser.rank < max(winner.rank, 2) || !w.chance(w.settings.Dirt/5) {
		return
	}
	b.Hushed = true
	if w.chance(0.5) {
		b.Revealed = w.day.DaysOn(60 + w.random.IntN(400))
	}
}

// enterResult moves the ledgers as the sheets will. What a later reveal does to them is left out until the next run.
func (w *World) enterResult(b *logbook.Bout, p pairing, rules *rating.Rules) {
	before := states(p, func(f *fighter) *history.State { return f.sheet })
	results := [2]rating.Result{rating.Win, rating.Loss}
	if b.Outcome == campaign.Drawn {
		results = [2]rating.Result{rating.Draw, rating.Draw}
	}
	for side, result := range results {
		for n, f := range p.sides[side] {
			f.lastFought = w.day
			switch {
			case b.Hushed && result == rating.Loss:
				continue
			case b.Hushed:
				f.sheet = f.sheet.WithWin(rules, w.day)
			default:
				f.sheet, f.lastMet = history.NewMatchup(rules, before, side).Fight(n, result, w.day).After, p.sides[1-side][0]
			}
			f.count(result)
			if result == rating.Win && campaign.NewFinish(b.By).KO {
				f.kos++
			}
		}
	}
}

// count adds a result to the streak.
func (f *fighter) count(result rating.Result) {
	switch result {
	case rating.Win:
		f.streak = max(f.streak, 0) + 1
	case rating.Loss:
		f.streak = min(f.streak, 0) - 1
	default:
		f.streak = 0
	}
}
