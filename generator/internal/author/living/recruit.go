package living

import (
	"math"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
)

// declaration is the part of a [[fighter]] that a career may change later.
type declaration struct {
	division, manager, team string
	// rating is 0 for a novice.
	rating float64
}

// classes are the kinds of fighter who turn up: what share each is, and how far its peak is above a novice's rating.
var classes = []struct{ share, above, spread float64 }{
	{0.44, -170, 110}, // jobbers
	{0.3, 280, 150},   // journeymen
	{0.21, 700, 170},  // contenders
	{0.05, 1100, 150}, // stars
}

func (w *World) drawPeak(novice float64) float64 {
	n, class := w.random.Float64(), classes[0]
	for _, class = range classes {
		if n -= class.share; n < 0 {
			break
		}
	}
	return novice + class.above + class.spread*w.random.NormFloat64()
}

// found gives a division its first fighters. Its elders are spread from the middle of the ladder to near the top.
func (w *World) found(d *division) {
	elo := &d.rulesOn(w.day).Elo
	elders := d.share / 4
	for i := range elders {
		height := float64(i+1) / float64(elders)
		w.recruit(d, elo.Start+200+1000*height*height+50*w.random.NormFloat64(), true)
	}
	w.refill(d)
	d.belts = []*belt{{name: w.inventor.Belt(), due: w.day.DaysOn(300)}}
	d.cupYear = w.day.Year()
}

// refill brings in newcomers for those who have gone. Now and then a good one comes from another circuit, with a rating.
func (w *World) refill(d *division) {
	inAction := 0
	for _, f := range d.fighters {
		if f.generated && !f.resting {
			inAction++
		}
	}
	rules := d.rulesOn(w.day)
	novice := rules.Elo.Start
	for range d.share - inAction {
		switch rank := w.emptyRank(d); {
		case w.lacksStars(d):
			w.recruit(d, novice+1350+60*w.random.NormFloat64(), !rules.System.ByRecord())
		case rank > 0:
			w.recruit(d, rules.Elo.RatingFor(rank, novice)+70, true)
		default:
			peak := w.drawPeak(novice)
			w.recruit(d, peak, peak > novice+300 && w.chance(0.3))
		}
	}
}

// emptyRank returns a middle rank that nobody holds, in a division large enough to fill them all. Otherwise it
// is 0, as it is where ranks go by the record, since nobody arrives with one.
func (w *World) emptyRank(d *division) int {
	const large, lowest, highest = 50, 3, 6
	rules := d.rulesOn(w.day)
	for rank := highest; rank >= lowest && d.share >= large && !rules.System.ByRecord(); rank-- {
		if !slices.ContainsFunc(d.fighters, func(f *fighter) bool { return f.sheet.Published(rules, w.day).Rank == rank }) {
			return rank
		}
	}
	return 0
}

// lacksStars reports whether a division has too few at the top: about one in forty. Where ranks go by
// the record, a star has to come up from the bottom, so those on their way count too.
func (w *World) lacksStars(d *division) bool {
	const starRank = 7
	rules := d.rulesOn(w.day)
	isStar := func(f *fighter) bool {
		if rules.System.ByRecord() {
			return f.peak > rules.Elo.Start+1200 && f.age(w.day) < f.fadesAt()
		}
		return f.sheet.Published(rules, w.day).Rank >= starRank
	}
	return len(lists.Keep(d.fighters, isStar)) < (d.share+15)/40
}

func (w *World) recruit(d *division, peak float64, elder bool) {
	f := &fighter{Person: w.inventor.Fighter(), peak: peak, elder: elder}
	f.self = campaign.NewName(f.Name).Key
	if w.chance(0.3) {
		f.team = w.teamFor(d)
	}
	if elder || w.chance(0.6) {
		f.manager = w.manager()
	}
	w.enter(d, f)
}

// enter gives a new name its debut.
func (w *World) enter(d *division, f *fighter) {
	const weakest, strongest = 100, 3500
	rules := d.rulesOn(w.day)
	f.generated, f.division, f.debut, f.free = true, d, w.day, w.day.DaysOn(1)
	f.peak = min(max(math.Round(f.peak/10)*10, weakest), strongest)
	f.declared = declaration{division: d.name, manager: f.manager, team: f.team}
	var figures campaign.Figures
	if f.elder {
		f.declared.rating = max(math.Round(f.strength(w.day, rules.Elo.Start)+40*w.random.NormFloat64()), weakest)
		figures.Rating = &f.declared.rating
	}
	f.sheet = history.Opening(rules, figures)
	d.fighters, w.recruits = append(d.fighters, f), append(w.recruits, f)
}

// manager returns one of about a manager for every eight fighters.
func (w *World) manager() string {
	if len(w.managers) <= w.size/8 {
		name := w.inventor.Manager().Name
		w.managers, w.newManagers = append(w.managers, name), append(w.newManagers, name)
		return name
	}
	return pick(w, w.managers)
}

// teamFor returns the team of a generated fighter who has no team-mate, or else a new one.
func (w *World) teamFor(d *division) string {
	members := map[string]int{}
	for _, f := range d.fighters {
		members[f.team]++
	}
	if i := slices.IndexFunc(d.fighters, func(f *fighter) bool { return f.generated && f.team != "" && members[f.team] == 1 }); i >= 0 {
		return d.fighters[i].team
	}
	return w.inventor.Team()
}

// venue returns one of a dozen or so, and more on a large circuit.
func (w *World) venue() string {
	if len(w.venues) < 10+w.size/20 {
		w.venues = append(w.venues, w.inventor.Venue())
		return w.venues[len(w.venues)-1]
	}
	return pick(w, w.venues)
}

// Newcomers counts the fighters that the run brought in, masks and all.
func (w *World) Newcomers() int { return len(w.recruits) }
