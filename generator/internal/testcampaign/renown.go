package testcampaign

import "fmt"

// The Glory and Honor of an Intrigue. One seed in three has none in public, so that a secret award
// would show if it turned them on, and another has only what is given by hand.

func (p *plot) hasRenown() bool { return p.Seed%3 != 2 }

func (p *plot) renownSettings() string {
	if p.Seed%3 != 0 {
		return ""
	}
	return "[renown]\nwin = [1, 2, 3]\nloss = [1, 2, 3]\nfar = 2\nlevel_at = 4\n"
}

// awards gives Glory to one fighter of a bout, and Honor to another.
func awards(d dice, one, other string) string {
	return fmt.Sprintf("glory = { %q = %d }\nhonor = { %q = %d }\n", one, 1+d.below(12), other, d.below(12)-3)
}

// renown adds a bout with awards to a night's card, and an award outside the ring.
func (p *plot) renown(night int, d dice) {
	if !p.hasRenown() {
		return
	}
	on := night * daysApart
	winner, loser := d.two(regulars)
	winner = d.pick(winner, winner, masks[0], masks[1], wearers[0])
	text := fmt.Sprintf("date = %s\nevent = 'Night %d'\ndivision = 'Ring'\n", day(on), night%5)
	whole := fmt.Sprintf("[[bout]]\nwinner = %q\nloser = %q\n", winner, loser)
	comesOut, device, given := on+1+d.below(4*daysApart), d.pick("", "exhibition", "hushed", "secret"), awards(d, winner, loser)
	switch {
	case device == "":
		text += whole + given
	case device == "exhibition":
		text += whole + given + "exhibition = true\n"
	case comesOut <= p.today():
		text += whole + given + device + " = true\n" + p.reveal(comesOut)
	case device == "secret":
		text += p.hidden.maybe(1, "%s%ssecret = true\n", whole, awards(p.hidden, winner, loser))
	default:
		text += whole + p.hidden.maybe(1, "%s", awards(p.hidden, winner, loser)) + "hushed = true\n"
	}
	fighter := d.pick(regulars[0], regulars[1], masks[0], masks[1], "Late Arrival", "Old Legend")
	change := d.pick("glory = 7", "honor = -2", "honor = 11", "glory_level = 3", "honor_level = 0")
	text += fmt.Sprintf("[[career]]\nfighter = %q\n%s\n", fighter, change)
	if night == 0 {
		const legend = "[[fighter]]\nname = 'Old Legend'\ndebut = %s\nglory_level = 5\nhonor = 3\nfacts = { Weight = '80 kg' }\n"
		text += fmt.Sprintf(legend, day(d.below(12*daysApart)))
	}
	p.files[fmt.Sprintf("renown/%02d.toml", night)] = text
}

// earnInSecret gives renown in bouts that never come out, and to a fighter whom nobody knows.
func (p *plot) earnInSecret() {
	d := p.hidden
	hero, on := d.pick(regulars...), day(d.below(p.today()+1))
	p.files["0/famed.toml"] = fmt.Sprintf("secret = true\ndate = %s\ndivision = 'Ring'\n", on) +
		"[[fighter]]\nname = 'Whisper Saint'\nhonor_level = 9\nfacts = { Whisper = 'whisper' }\n" +
		fmt.Sprintf("[[bout]]\nwinner = %q\nloser = 'Whisper Saint'\n%s", hero, awards(d, hero, hero))
	p.files["0/praised.toml"] = fmt.Sprintf("date = %s\n[[career]]\nfighter = 'Whisper Saint'\nglory = 12\n", on)
}
