package living

import (
	"slices"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
)

// careerEntry is a [[career]], with its keys as lines of TOML.
type careerEntry struct {
	day     campaign.Date
	fighter string
	keys    []string
}

func (w *World) note(name string, keys ...string) {
	if len(keys) > 0 {
		w.careers = append(w.careers, careerEntry{w.day, name, keys})
	}
}

// noteTomorrow is for a claim or a move, which would come before tonight's bouts if it were dated today.
// A run's last day has no tomorrow.
func (w *World) noteTomorrow(name string, keys ...string) {
	w.careers = append(w.careers, careerEntry{w.day.DaysOn(1), name, keys})
}

func key(name, text string) string { return name + " = " + logbook.Quote(text) }

// review is what a generated fighter and their manager make of the latest bout.
func (w *World) review(f *fighter) {
	const run = 3
	isChampion := slices.ContainsFunc(f.division.belts, func(b *belt) bool { return b.holder == f })
	switch {
	case !f.generated:
	case f.isSpent(w.day) && f.streak <= 0:
		w.retire(f)
	case f.isWashedUp() && f.streak < 0 && !isChampion:
		w.giveUp(f)
	case f.manager != "" && f.streak <= -run && w.chance(0.5):
		f.manager = ""
		w.note(f.Name, key("manager", ""))
	case f.manager == "" && f.streak >= run:
		f.manager = w.manager()
		w.note(f.Name, key("manager", f.manager))
	case f.manager != "" && f.streak > 0 && w.chance(w.settings.Dirt/25):
		w.pad(f)
	}
}

// pad has a manager bill a few wins that never were, and lose count of a loss.
func (w *World) pad(f *fighter) {
	if _, padded := f.sheet.Padded(); padded || w.day == w.until || f.sheet.Book().Record.Losses < 2 {
		return
	}
	record := f.sheet.Book().Record
	record.Wins, record.Losses = record.Wins+2+w.random.Int32N(4), record.Losses-1
	f.sheet = f.sheet.WithClaim(f.division.rulesOn(w.day), record, w.day)
	w.noteTomorrow(f.Name, key("claims", record.String()))
}

func (w *World) giveUp(f *fighter) {
	others := lists.Keep(w.divisions, func(d *division) bool { return d != f.division && d.share > 0 })
	switch way := f.wayOut(w.settings.Dirt); {
	case way == move && w.day == w.until:
	case way == move && len(others) > 0:
		to := pick(w, others)
		w.noteTomorrow(f.Name, append(f.cutTies(), key("division", to.name))...)
		f.leave()
		f.division, to.fighters = to, append(to.fighters, f)
		w.startOver(f)
	case way == sabbatical:
		f.resting = true
		w.note(f.Name, f.cutTies()...)
	case way == mask:
		w.note(f.Name, f.cutTies()...)
		f.leave()
		masked := &fighter{Person: w.inventor.Mask(), self: f.self, wearer: f.Name, mayUnmask: true, peak: f.peak + 400*w.random.Float64()}
		w.enter(f.division, masked)
		masked.debut = w.day.DaysOn(90 + w.random.IntN(120)) // any sooner would give the wearer away
		masked.free = masked.debut.DaysOn(1)
	default:
		w.retire(f)
	}
}

// cutTies returns the keys that part a fighter from any manager and team.
func (f *fighter) cutTies() (keys []string) {
	if f.manager != "" {
		keys = append(keys, key("manager", ""))
	}
	if f.team != "" {
		keys = append(keys, key("team", ""))
	}
	f.manager, f.team = "", ""
	return keys
}

func (f *fighter) leave() {
	f.division.fighters = slices.DeleteFunc(f.division.fighters, func(other *fighter) bool { return other == f })
}

func (w *World) startOver(f *fighter) {
	f.sheet, f.streak, f.kos = history.Opening(f.division.rulesOn(w.day), campaign.Figures{}), 0, 0
	f.resting, f.startedOver, f.free = false, true, max(f.free, w.day.DaysOn(1))
}

// retire ends a career, and gives up its belts. Half of all masks come off at the end.
func (w *World) retire(f *fighter) {
	for _, b := range f.division.belts {
		if b.holder == f {
			b.holder, b.due = nil, w.day.DaysOn(1)
			w.note(f.Name, key("vacates", b.name))
		}
	}
	w.note(f.Name, append(f.cutTies(), "retires = true")...)
	if f.mayUnmask && f.trait("face") < 0.5 {
		w.note(f.Name, "unmasked = true")
		w.note(f.wearer, "retires = true")
	}
	f.leave()
	f.resting = true
}

// bringBack gives a clean start to those whose sabbatical is long enough.
func (w *World) bringBack(d *division) {
	years := d.rulesOn(w.day).SabbaticalYears
	for _, f := range d.fighters {
		if f.resting && f.free <= w.day && f.lastFought.YearsOn(years) < w.day {
			w.note(f.Name, "comeback = true")
			w.startOver(f)
		}
	}
}
