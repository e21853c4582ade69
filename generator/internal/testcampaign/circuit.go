package testcampaign

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

// day returns the date that is n days after the start of every made-up calendar.
func day(n int) string {
	return time.Date(1990, time.January, 1+n, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

// Issues returns a number of issues with no text, spread evenly over a Circuit's calendar.
func Issues(count int) Files {
	files := Files{}
	for n := range count {
		files[fmt.Sprintf("issues/%d.md", n)] = "+++\ndate = " + day((n+1)*(circuitDays-1)/count) + "\n+++\n"
	}
	return files
}

// voice returns a manager's line for each voice in turn, and then no line.
func voice(n int) string {
	return []string{"voice = 'gruff'\n", "voice = 'brash'\n", "voice = 'smooth'\n", "voice = 'anxious'\n", ""}[n%5]
}

const circuitDays = 3650

// Circuit is a campaign with no secrets: ten bouts to a file, a fighter for every
// ten bouts, and a division on each system.
func Circuit(bouts int) Files {
	const boutsPerCard, stable = 10, 12
	random := rand.New(rand.NewPCG(1, uint64(bouts)))
	systems := []string{"elo", "points", "classic", "weighted"}
	fighters, cards := max(bouts/boutsPerCard, 2), bouts/boutsPerCard
	files := Files{}
	var roster strings.Builder
	for _, system := range systems {
		files["campaign.toml"] += fmt.Sprintf("[divisions.%s]\nsystem = %[1]q\n", system)
	}
	for n := range fighters {
		fmt.Fprintf(&roster, "[[fighter]]\nname = \"Fighter %d\"\nmanager = \"Manager %d\"\n", n, n/stable)
		if n < 4 {
			roster.WriteString("player = \"Sam\"\nteam = \"The Regulars\"\n")
		}
	}
	for n := 0; n*stable < fighters; n++ {
		fmt.Fprintf(&roster, "[[manager]]\nname = \"Manager %d\"\n%s", n, voice(n))
	}
	files["fighters.toml"] = roster.String()
	for n := range cards {
		var card strings.Builder
		division := n % len(systems)
		fmt.Fprintf(&card, "event = \"Night %d\"\ndate = %s\ndivision = %q\n", n, day(n*circuitDays/cards), systems[division])
		for range boutsPerCard {
			winner := (random.IntN(fighters)/len(systems)*len(systems) + division) % fighters
			loser := (winner + (1+random.IntN(max(fighters/len(systems)-1, 1)))*len(systems)) % fighters
			if loser == winner {
				loser = (winner + 1) % fighters
			}
			by := []string{"KO", "Decision"}[random.IntN(2)]
			fmt.Fprintf(&card, "\n[[bout]]\nwinner = \"Fighter %d\"\nloser = \"Fighter %d\"\nby = %q\n", winner, loser, by)
		}
		files[fmt.Sprintf("bouts/%03d/%05d.toml", n/100, n)] = card.String()
	}
	return files
}
