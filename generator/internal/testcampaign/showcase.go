package testcampaign

import (
	"fmt"
	"slices"
	"strings"
)

// showcase adds a card that is announced a night ahead. Once it has results, its sides are not written as they were booked.
func (p *plot) showcase(night int, d dice) {
	on, fought := night*daysApart, night < p.Nights || p.Settled
	text := fmt.Sprintf("date = %s\nannounced = %s\nevent = 'Showcase'\ndivision = %q\n%s",
		day(on), day(on-daysApart-d.below(2)*20), d.pick(divisions...), d.maybe(3, "guests = true\n"))
	one, other := d.two(regulars[:4])
	third, fourth := d.two(regulars[4:])
	bout := func(terms string, sides ...[]string) {
		winner := d.below(len(sides))
		text += "[[bout]]\n" + terms + sidesOf(sides, winner, fought)
	}
	bout(d.maybe(2, "belt = 'Showcase Strap'\n")+d.maybe(2, "main_event = true\n"), []string{one}, []string{other})
	bout(d.maybe(3, "exhibition = true\n"), []string{d.pick(masks[0], masks[1], wearers[0])}, []string{one})
	bout(fmt.Sprintf("tournament = 'Trials %d'\n", night/2), []string{fmt.Sprint("Prospect ", night)}, []string{third})
	switch {
	case night == 5: // the day of this fighter's reveal is between the announcement and the bout
		bout("", []string{"Late Arrival"}, []string{other})
	case d.oneIn(2):
		bout("", []string{one, third}, []string{other, fourth})
	default:
		bout("", []string{other}, []string{fourth, "Dock Hand"}, []string{"2 x Dock Hand"}, []string{"Night Nurse"})
	}
	if fought {
		text += p.hidden.maybe(3, "%ssecret = true\nannounced = false\n", p.secretBout())
	}
	p.files[fmt.Sprintf("showcase/%02d.toml", night)] = text
}

// sidesOf writes a booking, or else a result with everyone in the opposite order and one fighter under an aka.
func sidesOf(sides [][]string, winner int, fought bool) string {
	var written []string
	for _, side := range sides {
		if side = slices.Clone(side); fought {
			slices.Reverse(side)
		}
		written = append(written, `["`+strings.Join(side, `", "`)+`"]`)
	}
	if !fought {
		return "between = [" + strings.Join(written, ", ") + "]\n"
	}
	result := "winner = " + written[winner] + "\n"
	if slices.Reverse(written); len(sides) > 2 {
		result += "between = [" + strings.Join(written, ", ") + "]\n"
	} else {
		result += "loser = " + written[winner] + "\n"
	}
	return strings.ReplaceAll(result, regulars[2], aka)
}

// aka is another name for one of the regulars.
const aka = "Wild Cass"
