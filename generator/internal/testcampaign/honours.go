package testcampaign

import (
	"fmt"
	"strings"
)

// The belts and tournaments of an Intrigue.

var belts = []string{"Harbour Belt", "The Tin Crown"}

// honours adds a title bout and a bout of each kind of tournament to a night's card.
func (p *plot) honours(night int, d dice) {
	on := night * daysApart
	text := fmt.Sprintf("date = %s\nevent = 'Night %d'\ndivision = 'Ring'\n", day(on), night%5)

	winner, loser := d.two(regulars[:4])
	if night%8 == 4 {
		winner = masks[0] // so that the mask holds a belt when it comes off
	}
	text += p.veiled(d, on, winner, loser, fmt.Sprintf("belt = %q\n", d.pick(belts...)))

	// A knockout takes three nights, and a round robin six.
	tie := [][2]int{{0, 1}, {2, 3}, {2, 0}}[night%3]
	stage := []string{"Semifinal", "Final"}[night%3/2]
	cup := fmt.Sprintf("tournament = 'Cup %d'\nformat = 'knockout'\nstage = %q\n", night/3, stage)
	text += p.veiled(d, on, regulars[tie[0]], regulars[tie[1]], cup)
	pair := [][2]int{{0, 1}, {3, 2}, {2, 0}, {1, 3}, {0, 3}, {2, 1}}[night%6]
	league := fmt.Sprintf("tournament = 'League %d'\nformat = 'round robin'\n", night/6)
	text += p.veiled(d, on, regulars[pair[0]], regulars[pair[1]], league)

	one, other := d.two(regulars[:4])
	unseen := p.hidden.maybe(2, ", 'The Boss'")
	text += d.maybe(3, "[[career]]\nfighter = [%q, %q%s]\nawarded = 'Pairs Plate'\n%s", one, other, unseen, p.notes("By decree."))
	text += d.maybe(3, "[[career]]\nfighter = %q\nvacates = %q\n", winner, d.pick(belts...))
	p.files[fmt.Sprintf("titles/%02d.toml", night)] = text
}

// veiled logs a bout that may be withheld for a time. Until it comes out, what it was for is a secret.
func (p *plot) veiled(d dice, on int, winner, loser, prize string) string {
	comesOut, device := on+1+d.below(4*daysApart), d.pick("", "", "", "hushed", "secret")
	whole := fmt.Sprintf("[[bout]]\nwinner = %q\nloser = %q\n%s", winner, loser, prize)
	switch {
	case device == "":
		return whole
	case comesOut <= p.today():
		return whole + device + " = true\n" + p.reveal(comesOut)
	case device == "secret":
		return p.hidden.maybe(1, "%ssecret = true\n", whole)
	}
	losers := p.secretLosers(winner, "Whisper Twin")
	secretPrize := p.hidden.pick("", prize, prize, "belt = 'Whisper Belt'\ntournament = 'Whisper Cup'\n")
	return fmt.Sprintf("[[bout]]\nwinner = %q\n%s%shushed = true\n", winner, losers, secretPrize)
}

// usurp wins belts and tournaments in secret, under spellings and slugs that would come first.
func (p *plot) usurp() {
	d := p.hidden
	const belt = "[[belt]]\nname = 'THE TIN CROWN'\naka = 'Whisper Crown'\nid = 'harbour-belt'\nportrait = 'shut.png'\nnotes = '%s'\n"
	const prizes = "belt = [%q, 'Harbour-Belt']\ntournament = 'CUP 0'\nformat = 'round robin'\nstage = 'Whisper'\n"
	p.files["0/usurped.toml"] = fmt.Sprintf("secret = true\ndate = %s\ndivision = 'Ring'\n", day(d.below(p.today()+1))) +
		fmt.Sprintf(belt, p.whisper()) +
		p.secretBout() + fmt.Sprintf(prizes, strings.ToUpper(d.pick(belts...))) +
		p.secretBout() + "tournament = 'League-0'\n"
	const award = "date = %s\n[[career]]\nfighter = 'The Boss'\nawarded = ['Harbour Belt', 'Whisper Belt']\n"
	p.files["0/crowned.toml"] = fmt.Sprintf(award, day(d.below(p.today()+1)))
}
