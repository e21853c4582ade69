package author_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/testcampaign"
)

// cup is a tournament that is being played out, by a GM who reads the next bout off the players' site.
type cup struct {
	*testing.T
	*rand.Rand
	dir    string
	day    campaign.Date
	losses map[string]int
}

// bookCup enters fighters alone, or else in pairs. Half of the campaigns have a fixed today, so that every result is held back.
func bookCup(t *testing.T, format campaign.Format, seed uint64) (c *cup, entrants int) {
	c = &cup{T: t, Rand: rand.New(rand.NewPCG(seed, uint64(format))), losses: map[string]int{}}
	c.day, _ = campaign.NewDate(1994, 5, 7)
	entrants = 3 + c.IntN(map[campaign.Format]int{campaign.Knockout: 18, campaign.DoubleElimination: 9, campaign.RoundRobin: 4}[format])
	request := author.TournamentRequest{Name: "May Cup", Date: c.day, Format: format, Top: entrants}
	settings := []string{"", "today = 1994-05-01\n"}[seed%2]
	for n := range 2 * entrants {
		settings += fmt.Sprintf("[[fighter]]\nname = 'Fighter %d'\nrating = %d\n", n, 1000+c.IntN(1000))
		if seed%3 == 0 && n%2 == 0 {
			request.Top, request.Entrants = 0, append(request.Entrants, fmt.Sprintf("Fighter %d and Fighter %d", n, n+1))
		}
	}
	c.dir = newCampaign(t, testcampaign.Files{"content/campaign.toml": settings})
	transaction := begin(t, c.dir)
	defer transaction.Close()
	p, err := transaction.ProposeTournament(request)
	must(t, err)
	must(t, p.Save())
	return c, entrants
}

func (c *cup) read() *edition.Tournament {
	result, err := pipeline.Read(c.dir, pipeline.Options{Options: edition.Options{AsOf: c.day}})
	must(c.T, err)
	if len(result.Problems) > 0 {
		c.Fatalf("the campaign has problems: %v", result.Problems)
	}
	return result.History.Tournaments[0]
}

func (c *cup) add(sentence string) {
	transaction := begin(c.T, c.dir)
	defer transaction.Close()
	p, err := transaction.ProposeBout(author.BoutRequest{Sentence: sentence})
	must(c.T, err)
	if p.Booking == nil && p.Follows == nil && p.Bout.Stage == "" || p.Logged == nil || p.Logged.Bout == nil {
		c.Fatalf("%s did not find its place", sentence)
	}
	must(c.T, p.Save())
}

// fight logs a win for either side, which now and then takes a second bout.
func (c *cup) fight(one, other []edition.Corner) {
	winner, loser := billed(one), billed(other)
	if c.IntN(2) == 0 {
		winner, loser = loser, winner
	}
	if c.IntN(5) == 0 {
		c.add(winner + " vs " + loser + ", no contest")
	}
	c.add(winner + " beat " + loser)
	c.losses[loser]++
}

func billed(side []edition.Corner) string {
	names := lists.Map(side, func(c edition.Corner) string { return c.Fighter.Name.Text })
	slices.Sort(names)
	return strings.Join(names, " and ")
}

// play fights the bookings in any order that the bracket allows, and then whatever it takes to find a winner.
func (c *cup) play() *edition.Tournament {
	isReady := func(b *edition.Bout) bool {
		return !b.Fought() && !slices.ContainsFunc(b.Sides.Everyone(), func(c edition.Corner) bool { return c.Fighter == nil })
	}
	for {
		switch t := c.read(); {
		case slices.ContainsFunc(t.Bouts, isReady):
			ready := lists.Keep(t.Bouts, isReady)
			next := ready[c.IntN(len(ready))]
			c.fight(next.Sides.First(), next.Sides.Rest())
		case t.Double != nil && t.Double.ResetDue() && t.Double.Reset == nil:
			c.fight(t.Entrants[t.Double.Grand.Sides[0]], t.Entrants[t.Double.Grand.Sides[1]])
		case t.RoundRobin != nil && t.Winner() == nil && t.RoundRobin.Final() == nil:
			first, second := t.Entrants[t.RoundRobin.Rows[0].Entrant], t.Entrants[t.RoundRobin.Rows[1].Entrant]
			c.add(billed(first) + " beat " + billed(second) + " in the May Cup final on 7 May 1994")
		default:
			return t
		}
	}
}

func TestATournamentIsPlayedOutWithNoFlags(t *testing.T) {
	seeds := uint64(12)
	if testing.Short() {
		seeds = 2
	}
	for format, lives := range map[campaign.Format]int{campaign.Knockout: 1, campaign.DoubleElimination: 2, campaign.RoundRobin: 0} {
		for seed := range seeds {
			t.Run(fmt.Sprint(format, " ", seed), func(t *testing.T) {
				c, entrants := bookCup(t, format, seed)
				played := c.play()
				open := slices.ContainsFunc(played.Bouts, func(b *edition.Bout) bool { return !b.Fought() })
				if played.Winner() == nil || open || len(played.Others) > 0 || len(played.Entrants) != entrants {
					t.Fatalf("it ends as %+v", played)
				}
				for _, entrant := range played.Entrants {
					name := billed(entrant)
					if won := name == billed(played.Winner()); lives > 0 && (c.losses[name] > lives || won == (c.losses[name] == lives)) {
						t.Errorf("%s lost %d times, and the winner is %s", name, c.losses[name], billed(played.Winner()))
					}
				}
			})
		}
	}
}
