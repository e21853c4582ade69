package edition

import (
	"slices"

	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

// maxYears caps the time from the first bout to the last, since each season has pages.
const maxYears = 5000

// checkSpan reports bouts that are over maxYears apart. It blames whichever end is further from the middle.
func (s *Script) checkSpan(problems *problem.List) {
	isBout := func(f fact) bool { return f.phase == phaseBout }
	start := slices.IndexFunc(s.facts, isBout)
	if start < 0 {
		return
	}
	end := len(s.facts) - 1
	for !isBout(s.facts[end]) {
		end--
	}
	odd, other, middle := s.facts[end], s.facts[start], s.facts[(start+end)/2].day
	if odd.day <= other.day.YearsOn(maxYears) {
		return
	}
	if middle-other.day > odd.day-middle {
		odd, other = other, odd
	}
	const message = "%s is too far from another bout's date, %s: the limit is %s"
	problems.Errorf(odd.bout.At.In("date"), message, odd.day.Long(), other.day.Long(), english.Count(maxYears, "year")).
		Advise("The other is at %s. Check both years.", other.bout.At.In("date").Position())
}
