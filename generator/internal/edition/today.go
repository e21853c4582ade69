package edition

import (
	"cmp"
	"iter"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// milestone is a day that moves an audience's today, and where it is typed.
type milestone struct {
	day campaign.Date
	at  problem.Spot
}

// lastMilestones returns the latest day of a bout or an issue, and the one before it.
func (s *Script) lastMilestones(gm bool) (last milestone, previous campaign.Date) {
	reach := func(day campaign.Date, table problem.Spot) {
		if day > last.day {
			previous = last.day
			last = milestone{day, table.In("date")}
		} else if day < last.day {
			previous = max(previous, day)
		}
	}
	for _, f := range slices.Backward(s.facts) {
		if previous != 0 {
			break
		}
		if f.phase == phaseBout && (gm || !f.bout.Secret) {
			reach(f.day, f.bout.At)
		}
	}
	for _, i := range s.issues {
		if !i.Draft {
			reach(i.Date, i.At)
		}
	}
	return last, previous
}

// today returns the day that the campaign has reached for an audience.
func (s *Script) today(asOf campaign.Date, gm bool) campaign.Date {
	last, _ := s.lastMilestones(gm)
	return cmp.Or(asOf, s.campaign.Settings.Today, max(last.day, s.campaign.Settings.FirstDay))
}

// checkLeap reports a last date that is over a year after the one before, if a secret comes out
// between them. Where today comes from the log, a mistyped year would otherwise set off every reveal.
func (s *Script) checkLeap(problems *problem.List) {
	last, previous := s.lastMilestones(false)
	today, late := last.day, last.at
	if previous == 0 || today <= previous.YearsOn(1) {
		return
	}
	for day, at := range s.disclosures() {
		if previous < day && day <= today {
			const message = "%s is over a year after the date before it, %s, and would bring out a secret"
			const advice = "It reaches the one at %s. If the year is a slip, correct it.\n" +
				"If it is right, put today = %s at the top of content/campaign.toml."
			problems.Errorf(late, message, today.Long(), previous.Long()).Advise(advice, at.Position(), today)
			return
		}
	}
}

// disclosures yields the day of every reveal and unmasking, with where it is typed.
func (s *Script) disclosures() iter.Seq2[campaign.Date, problem.Spot] {
	return func(yield func(campaign.Date, problem.Spot) bool) {
		for _, f := range s.facts {
			more := true
			switch {
			case f.phase == phaseReveal:
				more = yield(f.day, f.bout.At.In("revealed"))
			case f.phase == phaseEntrance && f.person.Secret:
				more = yield(f.person.Revealed, f.person.At.In("revealed"))
			case f.phase == phaseAfterBouts && f.career.Unmasked:
				more = yield(f.day, f.career.At.Key("unmasked"))
			}
			if !more {
				return
			}
		}
		for _, sc := range s.scenes {
			if sc.bout == nil && sc.Secret && !yield(sc.Revealed, sc.uses[0].At.In("revealed")) {
				return
			}
		}
		for _, log := range s.campaign.Logs {
			if log.Notes.Secret && !yield(log.Notes.Revealed, problem.InFile(log.Path)) {
				return
			}
		}
	}
}
