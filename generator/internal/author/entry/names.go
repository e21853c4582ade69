// Package entry turns a sentence into a change to the logs. It settles who is meant,
// and whether the bout is new or booked, and writes nothing.
package entry

import (
	"cmp"
	"errors"
	"strconv"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/author/sentence"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
)

// Ask puts a question to the GM, and returns which choice is taken. With nobody to
// ask, it returns an error that has the advice.
type Ask func(question string, choices []string, advice string) (int, error)

// Clerk reads bouts into one campaign.
type Clerk struct {
	Campaign *campaign.Campaign
	Cast     *directory.Cast
	Desk     *logbook.Desk
	Ask      Ask
	// Asking is the language of the questions. Nil means English.
	Asking *locale.Locale
	// Today is the players', on which a public booking is announced.
	Today campaign.Date
	// Newcomers are the fighters that the last sentence brought in.
	Newcomers []string
	// NewExtras are the mystery fighters that it brought in, who have yet to be declared.
	NewExtras []logbook.Extra
	// Unfilled is a booking against a mystery fighter that the last result could have settled, had it been on that day.
	// After a booking, it is one on the same day with a place open, which the new one may have been meant to fill.
	Unfilled *campaign.Bout
	// Akin is a booking that the last result would have settled, but for its extras.
	Akin *campaign.Bout
	// KeptOnTop is the booking that was marked as the main event, to keep the new bout from its place.
	KeptOnTop *campaign.Bout
	// awaited has the bouts that say what a tournament is waiting for.
	awaited map[*campaign.Bout]edition.Awaited
	// secret has the names that are kept from the players today, once isSecret has needed them.
	secret *directory.Directory
}

// Read fills in a bout from a sentence. What the bout has already comes from flags.
// With no sentence, it checks the names that the bout has.
func (c *Clerk) Read(text string, b *logbook.Bout) error {
	if text == "" && len(b.Sides.Everyone()) > 0 {
		return c.readSides(b, campaign.MapSides(b.Sides, func(_ int, name *string) sentence.Name { return sentence.Name{Text: *name} }))
	}
	r, err := c.reading(text)
	if err != nil {
		return err
	}
	if err := takeHeading(b, r); err != nil {
		return err
	}
	b.Outcome, b.By, b.Move, b.Round = r.Outcome, r.By, r.Move, r.Round
	b.Secret, b.Hushed = b.Secret || r.Secret, b.Hushed || r.Hushed
	b.Exhibition, b.MainEvent = b.Exhibition || r.Exhibition, b.MainEvent || r.MainEvent
	b.Guests = b.Guests || r.Guests
	if err := c.readSides(b, r.Sides); err != nil {
		return err
	}
	return c.addBelt(b, r.Belt)
}

// readSides gives a bout the names to log for those that were typed.
func (c *Clerk) readSides(b *logbook.Bout, sides campaign.Sides[sentence.Name]) (err error) {
	b.Sides = campaign.MapSides(sides, func(_ int, typed *sentence.Name) (own string) {
		if err == nil { // after one name has failed, the GM is asked about no more
			own, err = c.fighter(*typed, b.Outcome)
		}
		return own
	})
	if err != nil {
		return err
	}
	return c.keepBookedMystery(b)
}

// ReadSide returns the names to log for one fighter, or for several joined by "and". It takes no extra, and nobody to be announced.
func (c *Clerk) ReadSide(text string) (names []string, err error) {
	readings, err := sentence.ReadSide(text, c.Cast)
	if err != nil {
		return nil, refusal.Say("desk_refusal.no_side", "name", strconv.Quote(text))
	}
	chosen := 0
	if len(readings) > 1 {
		chosen, err = c.Ask(c.Words().Say("desk_ask.ambiguous"), lists.Map(readings, c.quote), "Type it as one of those.")
	}
	for _, typed := range readings[chosen] {
		if err != nil {
			return nil, err
		}
		var own string
		own, err = c.fighter(typed, campaign.Booked)
		if count, _ := c.Cast.Extra(own); err == nil && (count > 0 || campaign.NewName(own).Reserved()) {
			err = refusal.Say("desk_refusal.nobody", "name", strconv.Quote(typed.Text))
		}
		names = append(names, own)
	}
	return names, err
}

// reading returns what a sentence means, and asks if that could be more than one thing.
func (c *Clerk) reading(text string) (sentence.Reading, error) {
	readings, err := sentence.Read(text, c.Cast)
	if why, refused := errors.AsType[*problem.Refusal](err); refused {
		phrase := problem.Say("desk_refusal.sentence", "reason", why.Phrase)
		return sentence.Reading{}, &problem.Refusal{Reason: why.Reason, Advice: sentence.Advice(c.Cast), Phrase: phrase}
	} else if len(readings) == 1 {
		return readings[0], nil
	}
	choices := make([]string, len(readings))
	for i, r := range readings {
		choices[i] = c.describe(r)
	}
	chosen, err := c.Ask(c.Words().Say("desk_ask.ambiguous"), choices, "Type it as one of those, with its quotes.")
	return readings[chosen], err
}

// takeHeading adds what a sentence says to what the flags do, if the two agree.
func takeHeading(b *logbook.Bout, r sentence.Reading) error {
	if r.Date != 0 && b.Date != 0 && r.Date != b.Date {
		return refusal.Say("desk_unread.other_date")
	}
	b.Date = cmp.Or(b.Date, r.Date)
	for _, key := range []struct {
		disagreement, said string
		flag               *string
	}{
		{"desk_unread.other_event", r.Event, &b.Event}, {"desk_unread.other_division", r.Division, &b.Division},
		{"desk_unread.other_tournament", r.Tournament, &b.Tournament}, {"desk_unread.other_stage", r.Stage, &b.Stage},
	} {
		if key.said != "" && *key.flag != "" && !isSame(key.said, *key.flag) {
			return refusal.Say(key.disagreement)
		}
		*key.flag = cmp.Or(*key.flag, key.said)
	}
	return nil
}

// fighter returns the name to log for one that was typed, and asks if it may be a slip, or no name at all.
func (c *Clerk) fighter(typed sentence.Name, outcome campaign.Outcome) (string, error) {
	name := campaign.NewName(typed.Text)
	if own, known := c.Cast.Fighters.Own(name); known || name.Reserved() {
		return own.Text, nil
	}
	if name.Unannounced() && outcome == campaign.Booked {
		return "TBA", nil
	}
	if name.Unannounced() && !typed.Quoted {
		return "", refusal.Say("desk_refusal.unannounced", "name", name.String())
	}
	if team, isTeam := c.Cast.Teams.Own(name); isTeam {
		return "", refusal.Say("desk_refusal.is_a_team", "name", team.String())
	}
	if extra, err := c.extra(typed); err != nil || extra != "" {
		return extra, err
	}
	if like := append(c.Cast.Fighters.Like(name), c.Cast.Extras.Like(name)...); (len(like) > 0 || typed.Doubt != nil) && !typed.Quoted {
		if meant, err := c.askWho(typed, like); err != nil || meant != "" {
			return meant, err
		}
	}
	c.Newcomers = append(c.Newcomers, name.Text)
	return name.Text, nil
}

// askWho returns the fighter that a name was meant for, or nothing if it is someone new.
func (c *Clerk) askWho(typed sentence.Name, like []campaign.Name) (string, error) {
	const most = 8
	var choices []string
	// To pick "Rosa" for "Rosa unseen" would drop a word that matters.
	if !typed.Telling && !typed.Mob {
		for _, own := range like[:min(len(like), most)] {
			choices = append(choices, own.Text)
		}
	}
	question := c.whoQuestion(typed, len(choices) > 0)
	advice := "Write the fighter's name or aka, with no other words. For someone new, put it in single quotes: '" + typed.Text + "'."
	if typed.Mob {
		advice = `Declare it once, in any log: [[extra]], and under that a name for one of them, as in name = "Dock Hand", and a rank. ` +
			"For one new fighter, put the name in single quotes: '" + typed.Text + "'."
	}
	chosen, err := c.Ask(question, append(choices, c.Words().Say("desk_ask.someone_new", "name", typed.Text)), advice)
	if err != nil || chosen == len(choices) {
		return "", err
	}
	return choices[chosen], nil
}

// addBelt adds the belt that follows "for" in a sentence. It must be a known one, since those words could be anything.
func (c *Clerk) addBelt(b *logbook.Bout, words string) error {
	if words == "" {
		return nil
	}
	if own, known := c.Cast.Belts.Find(words); known {
		b.Belts = append(b.Belts, own.Text)
		return nil
	}
	return refusal.Say("desk_refusal.no_belt", "name", strconv.Quote(words)).
		ForTerminal(`To start one, name it with --belt, and leave out "for".`)
}
