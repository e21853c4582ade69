package sentence

import (
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

// Name is a fighter in a sentence. One in quotes is to be taken as it is.
type Name struct {
	Text   string
	Quoted bool
	// Doubt says why a name that would be new may be no name at all. Most have none.
	Doubt *problem.Phrase
	// Telling says that one of its words tells something of the bout, and so must not be dropped from it.
	Telling bool
	// Mob says that it is unknown, and is worded as some number of a kind.
	Mob bool
	// afterSign says that it is joined to the name before as a partner's often is, by a sign such as &.
	afterSign bool
	// afterComma says that only a comma or a semicolon joins it to the name before.
	afterComma bool
	// mayEndName says that it may be no fighter, and only the last surname of the one before.
	// BeforeSingular says that the verb after it hints so.
	mayEndName, beforeSingular bool
}

// Reading is one thing that a sentence can mean.
type Reading struct {
	// Sides has the winners first, if there are any.
	Sides                                 campaign.Sides[Name]
	Outcome                               campaign.Outcome
	By, Move, Belt, Event                 string
	Division, Tournament, Stage           string
	Round                                 int
	Date                                  campaign.Date
	Secret, Hushed, Exhibition, MainEvent bool
	Guests                                bool
	// These last only while the sentence is read. Score then joins By. Passive says that the losers
	// were named first. Ways is how many sides there are said to be, and booked that it is said to be a booking.
	// Met says that the first side is said to have fought the second, so that "e venceu" can only be said of the first.
	// Plural says that the verb is.
	ways    int
	score   string
	passive bool
	booked  bool
	met     bool
	plural  bool
}

// String words the reading as a sentence that can be read in only this way.
func (r Reading) String() string {
	verbs := [...]string{campaign.Booked: "vs", campaign.Won: "beat", campaign.Drawn: "drew with", campaign.NoContest: "vs"}
	text := Quote(r.Sides.First()) + " " + verbs[r.Outcome] + " " + Quote(r.Sides.Rest())
	add := func(wanted bool, words string) {
		if wanted {
			text += words
		}
	}
	if r.Sides.IsMelee() {
		text = strings.Join(lists.Map(r.Sides.List(), Quote), " vs ")
		add(r.Outcome == campaign.Won, ", "+Quote(r.Sides.First())+" won")
		add(r.Outcome == campaign.Drawn, ", a draw")
	}
	add(r.By != "", " by "+r.By)
	add(r.Move != "", " with "+r.Move)
	add(r.Round != 0, " in round "+strconv.Itoa(r.Round))
	add(r.Belt != "", " for "+r.Belt)
	add(r.Event != "", " at "+r.Event)
	add(r.Division != "", " in "+r.Division)
	add(r.Tournament != "", " in "+r.Tournament)
	add(r.Stage != "", " in the "+r.Stage)
	if r.Date != 0 {
		text += " on " + r.Date.Long()
	}
	add(r.Outcome == campaign.NoContest, ", no contest")
	add(r.Guests, ", as guests")
	add(r.MainEvent, ", main event")
	add(r.Exhibition, ", exhibition")
	add(r.Hushed, ", hushed")
	add(r.Secret, ", secret")
	return text
}

// Quote lists a side with each name in quotes, so that it can be read in only one way.
func Quote(side []Name) string {
	quoted := make([]string, len(side))
	for i, name := range side {
		quoted[i] = "'" + name.Text + "'"
	}
	return english.List(quoted)
}
