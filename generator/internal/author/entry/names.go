// Package entry turns a sentence into a change to the logs. It settles who is meant,
// and whether the bout is new or booked, and writes nothing.
package entry

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/author/sentence"
	"fightsheet/generator/internal/campaign"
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
	// Newcomers are the fighters that the last sentence brought in.
	Newcomers []string
	// KeptOnTop is the booking that was marked as the main event, to keep the new bout from its place.
	KeptOnTop *campaign.Bout
}

const examples = `Write it as in "Rosa beat Teo by KO in round 2 on 12 March 1994", "Rosa and Ida drew with Teo" ` +
	`or, to book it, "Rosa vs Teo". Words in single quotes are taken as they are.`

// Read fills in a bout from a sentence. What the bout has already comes from flags.
func (c *Clerk) Read(text string, b *logbook.Bout) error {
	readings, err := sentence.Read(text, func(name string) bool { return c.Cast.Fighters.Knows(name) || c.Cast.Teams.Knows(name) })
	if err != nil {
		return &problem.Refusal{Reason: err.Error(), Advice: examples}
	}
	chosen := 0
	if len(readings) > 1 {
		choices := make([]string, len(readings))
		for i, r := range readings {
			choices[i] = r.String()
		}
		chosen, err = c.Ask("this can be read in more than one way", choices, "Type it as one of those, with its quotes.")
		if err != nil {
			return err
		}
	}
	r := readings[chosen]
	if r.Date != 0 && b.Date != 0 && r.Date != b.Date || r.Event != "" && b.Event != "" && !strings.EqualFold(r.Event, b.Event) {
		return errors.New("the sentence and the flags disagree on the date or the event")
	}
	b.Outcome, b.By, b.Move, b.Round, b.Date = r.Outcome, r.By, r.Move, r.Round, max(b.Date, r.Date)
	if b.Event == "" {
		b.Event = r.Event
	}
	b.Secret, b.Hushed, b.Exhibition = b.Secret || r.Secret, b.Hushed || r.Hushed, b.Exhibition || r.Exhibition
	hasCapital := func(name sentence.Name) bool { return name.Text != strings.ToLower(name.Text) }
	capitals := slices.ContainsFunc(r.Sides.Everyone(), hasCapital)
	b.Sides = campaign.MapSides(r.Sides, func(_ int, typed *sentence.Name) (own string) {
		if err == nil { // after one name has failed, the GM is asked about no more
			own, err = c.fighter(*typed, capitals)
		}
		return own
	})
	if err != nil {
		return err
	}
	return c.addBelt(b, r.Belt)
}

// trailing matches a name that has probably swallowed other words, as "Bob Ray again" has: one that
// ends in a lower-case word, or has a bracket.
var trailing = regexp.MustCompile(`(^| )\p{Ll}\S*$| \(`)

// fighter returns the name to log for one that was typed, and asks if it may be a slip. Capitals says
// whether the sentence gives any name a capital: if not, a lower-case word is no sign of a mistake.
func (c *Clerk) fighter(typed sentence.Name, capitals bool) (string, error) {
	const most = 8
	name := campaign.NewName(typed.Text)
	if own, known := c.Cast.Fighters.Own(name); known || name.Unannounced() {
		return own.Text, nil
	}
	if team, isTeam := c.Cast.Teams.Own(name); isTeam {
		return "", &problem.Refusal{
			Reason: team.String() + " is a team, not a fighter",
			Advice: `Line-ups change, so name those who fought, as in "Rosa and Teo". The side prints under the team's name.`,
		}
	}
	if like := c.Cast.Fighters.Like(name); (len(like) > 0 || capitals && trailing.MatchString(name.Text)) && !typed.Quoted {
		var choices []string
		for _, own := range like[:min(len(like), most)] {
			choices = append(choices, own.Text)
		}
		advice := fmt.Sprintf("Write the fighter's name or aka, with no other words. "+
			"For someone new, put it in single quotes: '%s'.", name.Text)
		question := name.String() + " is no fighter's name. It could mean"
		chosen, err := c.Ask(question, append(choices, "someone new, called "+name.Text), advice)
		if err != nil {
			return "", err
		} else if chosen < len(choices) {
			return choices[chosen], nil
		}
	}
	c.Newcomers = append(c.Newcomers, name.Text)
	return name.Text, nil
}

// addBelt adds the belt that follows "for" in a sentence. It must be a known one, since those words could be anything.
func (c *Clerk) addBelt(b *logbook.Bout, words string) error {
	if words == "" {
		return nil
	}
	key := campaign.NewName(words).Key
	for _, spelling := range []string{key, "the " + key, strings.TrimPrefix(key, "the ")} {
		if own, known := c.Cast.Belts.Own(campaign.NewName(spelling)); known {
			b.Belts = append(b.Belts, own.Text)
			return nil
		}
	}
	return &problem.Refusal{
		Reason: fmt.Sprintf("%q is no belt that the campaign has", words),
		Advice: `To start one, name it with --belt, and leave out "for".`,
	}
}
