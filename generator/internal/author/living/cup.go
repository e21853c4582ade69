package living

import (
	"slices"
	"strconv"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
)

// holdCup fights a division's yearly knockout in one night, if its month has come. It reports whether it did.
func (w *World) holdCup(d *division) bool {
	year, month, _ := w.day.Parts()
	if d.share == 0 || year <= d.cupYear || month != 1+(4+5*slices.Index(w.divisions, d))%12 {
		return false
	}
	// A mask may meet its wearer in a later round, unless it is a generated one, whose wearer is resting.
	ladder := lists.Keep(w.ladder(d), func(f *fighter) bool { return f.wearer == "" || f.generated })
	stages, seeds := lists.Last(w.stages.Knockout, 3), []int{0, 7, 3, 4, 1, 6, 2, 5}
	if len(ladder) < 2*len(seeds) {
		stages, seeds = stages[1:], []int{0, 3, 1, 2}
	}
	if len(ladder) < len(seeds) {
		return false
	}
	if d.cup == "" {
		d.cup = w.inventor.Tournament()
	}
	name := d.cup + " " + strconv.Itoa(year)
	c := w.openCard(d, name)
	c.Tournament, c.Format = name, campaign.Knockout.String()
	entrants := lists.Map(seeds, func(seed int) *fighter { return ladder[seed] })
	left := entrants
	for _, stage := range stages {
		var through []*fighter
		for pair := range slices.Chunk(left, 2) {
			through = append(through, w.fight(c, pairing{sides: [2][]*fighter{pair[:1], pair[1:]}}, stage)...)
		}
		left = through
	}
	for _, f := range entrants {
		w.rest(f)
		w.review(f)
	}
	d.cupYear, d.owed = year, d.owed-float64(len(c.bouts))
	return true
}
