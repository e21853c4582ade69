package testcampaign

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Intrigue is a campaign that mixes every way of keeping a secret. All that the players
// may know of it comes from Seed, and all that they may not from Secrets.
type Intrigue struct {
	// A Secrets of zero gives as few secrets as there can be.
	Seed, Secrets uint64
	// Nights is how many cards have been fought. More nights change nothing that
	// is dated before them.
	Nights int
	// Settled gives results to the card that is announced for the night after the last.
	Settled bool
}

const daysApart = 45

// dice are one stream of random choices. The zero value always picks the first, and its maybe gives nothing.
type dice struct{ *rand.Rand }

func (d dice) oneIn(n int) bool { return d.Rand != nil && d.IntN(n) == 0 }

func (d dice) below(n int) int {
	if d.Rand == nil {
		return 0
	}
	return d.IntN(n)
}

func (d dice) pick(from ...string) string { return from[d.below(len(from))] }

// maybe gives a text one time in n.
func (d dice) maybe(n int, format string, args ...any) string {
	if !d.oneIn(n) {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// two picks two different names.
func (d dice) two(from []string) (string, string) {
	first := d.below(len(from))
	return from[first], from[(first+1+d.below(len(from)-1))%len(from)]
}

var (
	regulars = []string{"Ana Díaz", "Bruno Kell", "Cass Wilder", "Dmitri Oak", "Edith Crane", "Walk-In", "The Stranger"}
	// Wearers and masks meet only regulars, so that no fighter meets their own mask.
	wearers   = []string{"Gus Harrow", "Ivy Stroud", "Jonah Pike"}
	masks     = []string{"The Moth", "Red Veil"}
	managers  = []string{"Lou Marsh", "Madame Tarn", "Sid Vane"}
	teams     = []string{"The Gulls", "Night Shift"}
	divisions = []string{"Street", "Ring", "Cellar"}
)

// plot writes one Intrigue.
type plot struct {
	Intrigue
	files  Files
	hidden dice
}

// Files writes the campaign.
func (in Intrigue) Files() Files {
	p := &plot{Intrigue: in, files: Files{"open.png": Picture(1)}}
	if in.Secrets != 0 {
		p.hidden = dice{rand.New(rand.NewPCG(in.Seed, in.Secrets<<32))}
	}
	p.settings(p.publicDice(-1))
	p.people(p.publicDice(-2))
	for night := range in.Nights {
		p.card(night, p.publicDice(night))
		p.careers(night, p.publicDice(1000+night))
		p.issue(night, p.publicDice(2000+night))
		p.ring(night, p.publicDice(3000+night))
		p.honours(night, p.publicDice(4000+night))
		p.wide(night, p.publicDice(6000+night))
		p.renown(night, p.publicDice(9000+night))
		p.showcase(night+1, p.publicDice(11000+night))
	}
	p.files["pages/about.md"] = "# About" + p.span() + "\n\n" +
		p.paragraphs("Ask [[Ana Díaz]], [[Lou Marsh]] or [[The Boss]].", "![The ring](../open.png)", "- One\n- Two")
	const booking = "date = %s\ndivision = 'Ring'\n[[bout]]\nbetween = ['Ana Díaz', 'The Moth']\n%s"
	p.files["booked.toml"] = fmt.Sprintf(booking, day(p.today()+30), p.gmNotes())
	if in.Secrets != 0 {
		p.conspire()
		p.spendInSecret()
		p.usurp()
		p.earnInSecret()
	}
	return p.files
}

// publicDice returns the dice for the public choices in one part of the campaign. They do not depend on the other parts.
func (p *plot) publicDice(part int) dice { return dice{rand.New(rand.NewPCG(p.Seed, uint64(part)))} }

func (p *plot) today() int { return (p.Nights - 1) * daysApart }

// fixedToday reports whether the settings give today, so that results can lie ahead.
func (p *plot) fixedToday() bool { return p.Seed%2 == 0 }

func (p *plot) settings(d dice) {
	text := "base_url = 'https://example.org/'\n" + p.notes("Welcome.")
	if p.fixedToday() {
		text += "today = " + day(p.today()) + "\n"
	}
	text += "[house]\nresolve_difficulty = [6, 7, 7, 8, 8, 9]\n" + p.notes("Roll in the open.")
	text += p.renownSettings()
	text += "[rules]\nsabbatical_years = 1\nidle_months = 9\n" + p.gmNotes()
	for _, name := range append([]string{"Vault"}, divisions...)[d.below(2):] {
		system := d.pick("elo", "elo", "points", "classic", "weighted")
		text += fmt.Sprintf("[divisions.%s]\nsystem = %q\n%s", name, system, p.notes("Bare hands."))
	}
	p.files["campaign.toml"] = text + p.hidden.maybe(2, "[divisions.Crypt]\nelo.c = 10\nnotes = 'Unspoken.'\n")
}

func (p *plot) people(d dice) {
	var text strings.Builder
	for i, name := range append(append([]string{}, regulars[:5]...), wearers...) {
		fmt.Fprintf(&text, "[[fighter]]\nname = %q\n%s", name, p.notes("Fights like [[Bruno Kell]]."))
		text.WriteString(d.maybe(2, "record = '%d-%d'\nrank = %d\n", d.below(20), d.below(20), 1+d.below(4)))
		text.WriteString(d.maybe(2, "manager = %q\n", d.pick(managers...)) + d.maybe(2, "team = %q\n", d.pick(teams...)))
		text.WriteString(d.maybe(2, "division = %q\n", d.pick(divisions...)))
		if i == 2 {
			fmt.Fprintf(&text, "aka = %q\n", aka)
		}
		if i < 2 {
			text.WriteString("player = 'Sam'\nportrait = 'open.png'\n")
		}
	}
	// The first mask comes off, and so its wearer is no secret.
	fmt.Fprintf(&text, "[[fighter]]\nname = %q\nmask_of = %q\nmanager = 'Sid Vane'\n", masks[0], wearers[0])
	maskOf := p.hidden.maybe(1, "mask_of = %q\n", p.hidden.pick(wearers[1], wearers[2], "Nobody Known"))
	fmt.Fprintf(&text, "[[fighter]]\nname = %q\nrating = 1500\n%s", masks[1], maskOf)
	revealed := p.reveal(4*daysApart + 3)
	if p.Settled {
		revealed = "revealed = " + day(4*daysApart+3) + "\n" // a result may name this fighter
	}
	fmt.Fprintf(&text, "[[fighter]]\nname = 'Late Arrival'\nsecret = true\nrecord = '9-0'\nmanager = 'Her Agent'\n%s", revealed)
	p.files["people.toml"] = text.String() + "[[manager]]\nname = 'Lou Marsh'\n" + voice(int(p.Seed)) + p.notes("Owes money.")
}

// reveal returns a "revealed" line for a day. A day after today is itself a secret, so Secrets moves it or leaves it out.
func (p *plot) reveal(on int) string {
	if on > p.today() {
		return p.hidden.maybe(2, "revealed = %s\n", day(on+p.hidden.below(90)))
	}
	return "revealed = " + day(on) + "\n"
}

func (p *plot) card(night int, d dice) {
	on := night * daysApart
	text := fmt.Sprintf("date = %s\nevent = 'Night %d'\ndivision = %q\n%s%s",
		day(on), night%5, d.pick(divisions...), d.maybe(2, "venue = 'The Yard'\n"), p.notes("A loud crowd."))
	if night == 0 {
		text += "[[bout]]\nwinner = 'Ana Díaz'\nloser = 'Hermit'\n"
	}
	for n := range 4 {
		text += p.hidden.maybe(4, "%ssecret = true\n", p.secretBout())
		winner, loser := d.two(regulars)
		if d.oneIn(3) {
			winner = d.pick(append(append([]string{}, masks...), wearers...)...)
		}
		if n == 0 && night%8 < 5 {
			winner = masks[0] // so that it makes the news
		}
		finish := fmt.Sprintf("by = %q\n", d.pick("KO", "Decision", "Decision", "Forfeit"))
		comesOut := on + 1 + d.below(6*daysApart)
		sides := fmt.Sprintf("[[bout]]\nwinner = %q\nloser = %q\n", winner, loser)
		notes := p.notes("Over fast.")
		switch device := d.below(9); {
		case n == 0 || device > 4:
			text += sides + finish + notes
		case device == 0:
			text += fmt.Sprintf("[[bout]]\nbetween = [[%q, 'Extra'], %q]\nresult = 'draw'\n", winner, loser)
		case device == 1 && (comesOut <= p.today() || p.Secrets != 0):
			text += sides + finish + notes + "secret = true\n" + p.reveal(comesOut)
		case device > 1 && comesOut <= p.today():
			text += sides + finish + notes + "hushed = true\n" + p.reveal(comesOut)
		case device > 1:
			losers := p.secretLosers(winner, "Whisper Twin")
			text += fmt.Sprintf("[[bout]]\nwinner = %q\n%s%shushed = true\n%s", winner, losers, finish, p.reveal(comesOut))
		}
	}
	p.files[fmt.Sprintf("bouts/%02d.toml", night)] = text
}

func (p *plot) careers(night int, d dice) {
	text := "date = " + day(max(night*daysApart-d.below(2)*7, 0)) + "\n"
	for range 2 {
		fighter := d.pick(append(regulars[:5:5], masks[0], wearers[0])...)
		change := d.pick(
			"claims = '30-1'", "claims = '12-0-2'", "claims = ''", "retires = true", "rating = 1700", "rank = 3", "manager = ''",
			fmt.Sprintf("manager = %q", d.pick(managers...)),
			fmt.Sprintf("team = %q", d.pick(teams...)),
			fmt.Sprintf("division = %q", d.pick(divisions...)),
		)
		text += fmt.Sprintf("[[career]]\nfighter = %q\n%s\n%s", fighter, change, p.notes("Says so."))
	}
	switch night {
	case 6:
		text += "[[career]]\nfighter = 'The Moth'\nunmasked = true\n"
	case 10:
		text += "[[career]]\nfighter = 'Hermit'\ncomeback = true\n"
	}
	p.files[fmt.Sprintf("careers/%02d.toml", night)] = text
}

// issue may add an issue that comes out on a night, or in the weeks before it.
func (p *plot) issue(night int, d dice) {
	if night > 0 && (night == 1 || d.oneIn(2)) {
		date := day(night*daysApart - d.below(2)*20)
		p.files[fmt.Sprintf("issues/%02d.md", night)] = fmt.Sprintf("+++\ndate = %s\n%s+++\n%s", date, p.gmNotes(),
			p.paragraphs("See [[Red Veil]], [[Late Arrival]], [[Pairs Plate]] and [[Night 4]].", "![The ring](../open.png)"))
	}
}
