package living

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
)

// card is one night's log.
type card struct {
	logbook.Heading
	bouts []*logbook.Bout
}

// pairing is a bout that a promoter has made.
type pairing struct {
	sides [2][]*fighter
	belt  *belt
}

const (
	// widestGap is the most ranks that anyone will fight down, outside a spectacle.
	widestGap = 3
	// The shares of bouts that are something other than two near equals who are new to each other.
	spectacles, teamBouts, rematches = 0.012, 0.04, 0.1
)

// promote holds the cards that a division is due, after some part of a year.
func (w *World) promote(d *division, years float64) {
	const fewest, most = 4, 7
	inAction := d.inAction()
	d.owed = min(d.owed+w.boutsDue(d, years), float64(inAction+most))
	if w.holdCup(d) {
		return
	}
	var ladder []*fighter
	for {
		size := min(fewest+w.random.IntN(most-fewest+1), max(inAction/3, 1))
		if d.owed < float64(size) {
			return
		}
		if ladder == nil {
			ladder = w.ladder(d)
		}
		if !w.holdCard(d, ladder, size) {
			return
		}
	}
}

func (d *division) inAction() int {
	return len(lists.Keep(d.fighters, func(f *fighter) bool { return !f.resting }))
}

func (w *World) boutsDue(d *division, years float64) float64 {
	return float64(d.inAction()) * w.settings.Pace / 2 * years
}

// closeTheRun holds a card on the last day, if there is none, and if anyone at all is fit for one.
func (w *World) closeTheRun() {
	byNeed := slices.SortedStableFunc(slices.Values(w.divisions), func(a, b *division) int { return cmp.Compare(b.owed, a.owed) })
	for _, d := range byNeed {
		if len(w.cards) == 0 || w.cards[len(w.cards)-1].Date != w.day {
			w.holdCard(d, w.ladder(d), max(int(d.owed), 1))
		}
	}
}

// ladder lists those who can fight today, best first by what the sheets know.
func (w *World) ladder(d *division) []*fighter {
	rules := d.rulesOn(w.day)
	ladder := lists.Keep(d.fighters, w.isFree)
	for _, f := range ladder {
		f.rank = f.sheet.Published(rules, w.day).Rank
	}
	slices.SortStableFunc(ladder, func(a, b *fighter) int { return cmp.Or(b.rank-a.rank, cmp.Compare(b.sheet.Elo, a.sheet.Elo)) })
	return ladder
}

func (w *World) isFree(f *fighter) bool { return !f.resting && f.free <= w.day }

// holdCard makes up to some number of bouts and fights them, the biggest last. It reports whether it could make any.
func (w *World) holdCard(d *division, ladder []*fighter, size int) bool {
	if len(ladder) < 2 {
		return false
	}
	var bill []pairing
	sign := func(p pairing) {
		if p.sides[1] != nil {
			bill = append(bill, p)
			for _, f := range slices.Concat(p.sides[0], p.sides[1]) {
				w.rest(f)
			}
		}
	}
	sign(w.titleBout(d, ladder))
	titles := len(bill)
	for try := 0; len(bill) < size && try < 4*size; try++ {
		sign(w.makeBout(ladder))
	}
	if len(bill) == 0 {
		return false
	}
	slices.SortStableFunc(bill[titles:], func(a, b pairing) int { return b.sides[0][0].rank - a.sides[0][0].rank })
	c := w.openCard(d, w.inventor.Event())
	for _, p := range slices.Backward(bill) {
		w.fight(c, p, "")
	}
	c.bouts = lists.Ahead(c.bouts, func(b *logbook.Bout) bool { return b.Hushed }) // nobody hushes up a main event
	for _, p := range bill {
		for _, f := range slices.Concat(p.sides[0], p.sides[1]) {
			w.review(f)
		}
	}
	d.owed -= float64(len(bill))
	return true
}

func (w *World) openCard(d *division, event string) *card {
	c := &card{Heading: logbook.Heading{Date: w.day, Event: event, Venue: w.venue(), Division: d.name}}
	w.cards = append(w.cards, c)
	return c
}

func (w *World) rest(f *fighter) { f.free = w.restedBy(w.day) }

// restedBy is when a fighter is fit again: after a third of the usual time between bouts.
func (w *World) restedBy(fought campaign.Date) campaign.Date {
	return fought.DaysOn(int(daysInYear / w.settings.Pace / 3))
}

// titleBout sets a champion whose defence is due against a leading contender, or two of those for a vacant belt.
// Those who have had their chance lately come last.
func (w *World) titleBout(d *division, ladder []*fighter) pairing {
	for _, b := range d.belts {
		champion := b.holder
		if i := slices.IndexFunc(ladder, w.isFree); champion == nil && i >= 0 {
			champion = ladder[i]
		}
		if b.due > w.day || champion == nil || !w.isFree(champion) {
			continue
		}
		contenders := lists.Keep(lists.First(ladder, 8), func(f *fighter) bool { return w.canMeet(champion, f) })
		contenders = lists.Ahead(contenders, func(f *fighter) bool { return f.streak > 0 })
		contenders = lists.Ahead(contenders, func(f *fighter) bool { return f.lostTitleBout < w.day.YearsOn(-2) })
		if len(contenders) > 0 {
			return pairing{sides: [2][]*fighter{{champion}, {pick(w, lists.First(contenders, 2))}}, belt: b}
		}
	}
	return pairing{}
}

// canMeet reports whether a rival is free, and is someone that a fighter would agree to meet.
func (w *World) canMeet(f, rival *fighter) bool {
	return w.isFree(rival) && rival.self != f.self && (f.team == "" || f.team != rival.team) &&
		max(f.rank-rival.rank, rival.rank-f.rank) <= widestGap
}

// makeBout finds a bout for one of those who have waited longest. The pairing is empty if there is none.
func (w *World) makeBout(ladder []*fighter) pairing {
	at := w.random.IntN(len(ladder))
	for range 3 {
		if other := w.random.IntN(len(ladder)); w.isFree(ladder[other]) && ladder[other].lastFought < ladder[at].lastFought {
			at = other
		}
	}
	f := ladder[at]
	if !w.isFree(f) {
		return pairing{}
	}
	switch n := w.random.Float64(); {
	case n < spectacles:
		return w.spectacle(ladder)
	case n < spectacles+teamBouts:
		return w.teamBout(ladder)
	case n < spectacles+teamBouts+rematches && f.streak < 0 && slices.Contains(ladder, f.lastMet) && w.canMeet(f, f.lastMet):
		return pairing{sides: [2][]*fighter{{f}, {f.lastMet}}}
	}
	reach := 4 + len(ladder)/12
	if f.division.rulesOn(w.day).System.ByRecord() {
		reach *= 3 // among near equals everyone wins half, and the middle ranks would stay empty
	}
	near := lists.Keep(ladder[max(at-reach, 0):min(at+reach+1, len(ladder))], func(rival *fighter) bool {
		return w.canMeet(f, rival) && (rival != f.lastMet || len(ladder) < 4)
	})
	if len(near) == 0 {
		return pairing{}
	}
	return pairing{sides: [2][]*fighter{{f}, {pick(w, near)}}}
}

// spectacle sets one of the best against the two worst at once.
func (w *World) spectacle(ladder []*fighter) pairing {
	free := lists.Keep(ladder, w.isFree)
	if len(free) < 8 {
		return pairing{}
	}
	return distinct(pairing{sides: [2][]*fighter{{pick(w, free[:len(free)/4])}, lists.Last(free, 2)}})
}

// teamBout sets two team-mates against the next such pair down the ladder.
func (w *World) teamBout(ladder []*fighter) pairing {
	waiting := map[string]*fighter{}
	var pairs [][]*fighter
	for _, f := range ladder {
		if mate, seen := waiting[f.team]; f.team == "" || !w.isFree(f) || seen && mate == nil {
			continue
		} else if seen {
			pairs, waiting[f.team] = append(pairs, []*fighter{mate, f}), nil
		} else {
			waiting[f.team] = f
		}
	}
	if len(pairs) < 2 {
		return pairing{}
	}
	slices.SortStableFunc(pairs, func(a, b []*fighter) int { return b[0].rank + b[1].rank - a[0].rank - a[1].rank })
	i := w.random.IntN(len(pairs) - 1)
	return distinct(pairing{sides: [2][]*fighter{pairs[i], pairs[i+1]}})
}

// distinct empties a pairing that has both a mask and its wearer.
func distinct(p pairing) pairing {
	seen := map[string]bool{}
	for _, f := range slices.Concat(p.sides[0], p.sides[1]) {
		if seen[f.self] {
			return pairing{}
		}
		seen[f.self] = true
	}
	return p
}
