package testcampaign

import "fmt"

// wide adds a night's melee, mob and guests, each of them public, secret or hushed, and now and then a change of rules.
func (p *plot) wide(night int, d dice) {
	on := night * daysApart
	text := fmt.Sprintf("date = %s\nevent = 'Brawl'\ndivision = %q\n", day(on), d.pick(divisions...))
	if night == 0 {
		text += fmt.Sprintf("[[extra]]\nname = 'Dock Hand'\nrank = %d\n%s", 1+d.below(3), p.notes("Paid by the hour."))
	}
	if night%4 == 2 {
		change := d.pick("system = 'points'", "system = 'elo'", "system = 'weighted'",
			"elo.c = 30", "points.promote_base = 1", "idle_months = 3")
		text += fmt.Sprintf("[[rule_change]]\n%s\n%s%s", change, d.maybe(2, "division = %q\n", d.pick(divisions...)), p.notes("New broom."))
	}
	one, other := d.two(regulars)
	masked := d.pick(masks[0], masks[1], wearers[0])
	winner := fmt.Sprintf("[[bout]]\nwinner = %q\n", one)
	text += p.withheld(on, d, winner, fmt.Sprintf("between = [%q, %q, [%q, 'Dock Hand']]\n", other, one, masked))
	text += p.withheld(on, d, winner, fmt.Sprintf("loser = '%d x Dock Hand'\n", 1+d.below(5)))
	// That a hushed bout had guests is no secret, any more than its division is.
	text += p.withheld(on, d, winner+"guests = true\n", fmt.Sprintf("loser = %q\n", masked))
	p.files[fmt.Sprintf("wide/%02d.toml", night)] = text
	if p.Secrets != 0 {
		const plotted = "secret = true\ndate = %s\nguests = true\n[[extra]]\nname = 'Whisper Guard %d'\nrating = %d\n" +
			"[[bout]]\nbetween = [%q, '2 x Whisper Guard %[2]d', 'Dock Hand']\nresult = 'draw'\n"
		plot := fmt.Sprintf(plotted, day(on), night, 900+p.hidden.below(900), p.hidden.pick(regulars...))
		p.files[fmt.Sprintf("wide/%02d-plot.toml", night)] = plot
	}
}

// withheld finishes a bout, which may be withheld. If it has yet to come out, only its winner is sure to be the same whatever the Secrets.
func (p *plot) withheld(on int, d dice, winner, losers string) string {
	comesOut := on + 1 + d.below(6*daysApart)
	isOut := comesOut <= p.today()
	switch device := d.below(5); {
	case device > 1:
		return winner + losers
	case device == 0 && (isOut || p.Secrets != 0):
		return winner + losers + "secret = true\n" + p.reveal(comesOut)
	case device == 0:
		return ""
	case !isOut && p.Secrets == 0:
		losers = "loser = 'Somebody'\n"
	}
	return winner + losers + "hushed = true\n" + p.reveal(comesOut)
}
