package testcampaign

import "fmt"

// The turns and Heroic Resolve of an Intrigue. That a player character spent a use
// is public even in a withheld bout, and so comes from Seed. All else about such a
// use comes from Secrets.

// act names the story that a night is in.
func act(night int) string { return fmt.Sprintf("story = 'Act %d'\n", night/3) }

func turn(d dice, one, other, notes string) string {
	card := func() string {
		return fmt.Sprintf("move = %q, speed = %d, roll = %d", d.pick("Jab", "Block", "Sweep", "Hip Toss"), d.below(8), 1+d.below(10))
	}
	return fmt.Sprintf("[[bout.turn]]\n%smoves = [{ fighter = %q, %s }, { fighter = %q, %s, abort = { %s } }]\n",
		notes, one, card(), other, card(), card())
}

func resolve(d dice, table, hero, notes string) string {
	return fmt.Sprintf("[[%s]]\nfighter = %q\ndice = [%d, %d, 1]\n%s", table, hero, 1+d.below(10), 6+d.below(5), notes)
}

func (p *plot) secretNotes() string { return p.hidden.maybe(1, "notes = '%s'\n", p.whisper()) }

// ring adds a player character's bout to a night's card. Two nights in three name no story.
func (p *plot) ring(night int, d dice) {
	on, hero := night*daysApart, d.pick(regulars[:2]...)
	comesOut, device := on+1+d.below(6*daysApart), d.pick("", "", "hushed", "secret")
	text := fmt.Sprintf("date = %s\nevent = 'Night %d'\ndivision = 'Ring'\n", day(on), night%5)
	if night%3 == 0 {
		text += act(night) + "[[bout]]\nwinner = 'Opener'\nloser = 'Extra'\n"
	}
	if d.oneIn(4) {
		text += resolve(d, "resolve", hero, p.notes("Out of the river."))
	}
	text += fmt.Sprintf("[[bout]]\nwinner = 'Sparring Partner'\nloser = %q\n", hero)
	if device != "" {
		text += act(night) + device + " = true\n" + p.reveal(comesOut)
	}
	if device == "" || comesOut <= p.today() {
		text += turn(d, hero, "Sparring Partner", p.notes("Close work.")) + resolve(d, "bout.resolve", hero, p.notes("Thinks of home."))
	} else {
		text += p.hidden.maybe(2, "%s", turn(p.hidden, hero, "Sparring Partner", p.secretNotes()))
		text += resolve(p.hidden, "bout.resolve", hero, p.secretNotes())
	}
	p.files[fmt.Sprintf("rings/%02d.toml", night)] = text
}

// spendInSecret uses Resolve in a story, and for a team, that the players have not heard of.
func (p *plot) spendInSecret() {
	d := p.hidden
	text := fmt.Sprintf("secret = true\ndate = %s\ndivision = 'Ring'\n", day(d.below(p.today()+1)))
	for range 1 + d.below(3) {
		text += resolve(d, "resolve", regulars[0], "story = 'The Whisper Affair'\n"+p.secretNotes())
	}
	p.files["0/spent.toml"] = text + "[[bout]]\nwinner = 'The Boss'\nloser = 'Hermit'\nstory = 'ACT 0'\n" +
		turn(d, "The Boss", "Hermit", p.secretNotes()) + resolve(d, "bout.resolve", "The Boss", p.secretNotes())
}
