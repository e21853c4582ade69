// Package campaign is the GM's facts as typed values. It does no I/O, and
// nothing in it is derived: names are as typed, and bouts are in file order.
// A loaded campaign is never changed, so editions and reloads can share it.
package campaign

import (
	"golang.org/x/text/language"

	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/houserules"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
)

// Campaign is everything under content/. Lists are in order of file path, then
// place in the file.
type Campaign struct {
	Settings Settings
	Logs     []*Log
	Pages    []*Page
	Issues   []*Issue
	// Images holds every picture that a portrait or a text asks for.
	Images map[ImageRef]*Image
	// Incomplete means that some of a file could not be read. A name that seems
	// undeclared may be declared there, so checks that depend on that are skipped.
	Incomplete bool
}

// Settings are the contents of campaign.toml.
type Settings struct {
	// Language is the site's, which is typed at LanguageAt. OwnTitle and OwnBasic are true if the title, and the
	// basic maneuvers, are the GM's. Otherwise the site has them in its language.
	Language           language.Tag
	LanguageAt         problem.Spot
	OwnTitle, OwnBasic bool

	// FirstDay is the earliest that today can be, if it is worked out from the log.
	FirstDay                Date
	Title, Tagline, BaseURL string
	StrictRoster            bool
	Today                   Date
	Rules                   rating.Rules
	House                   houserules.Rules
	Renown                  renown.Rules
	Circuit                 Circuit
	Publish                 Publish
	// Notes are for the front page, RulesNotes for the page on the rankings, and HouseNotes for that on the house rules.
	Notes, RulesNotes, HouseNotes Notes
	// Divisions are the declared ones, the default first.
	Divisions []*Division
}

// Publish is where the site is pushed to: a git remote, and a branch there. Either may be empty.
type Publish struct{ To, Branch string }

// DefaultSettings returns the settings of a campaign that has none.
func DefaultSettings() Settings {
	return Settings{
		Title:    "The Fight Sheet",
		Language: language.English,
		Rules:    rating.Defaults(),
		House:    houserules.Defaults(),
		Renown:   renown.Defaults(),
		Circuit:  DefaultCircuit(),
	}
}

// Division is a declared division.
type Division struct {
	Name  Name
	Rules rating.Rules
	Notes Notes
}

// Log is one TOML file.
type Log struct {
	// Path is the file's path, as problems print it.
	Path    string
	Heading Heading
	// Secrecy is set at the top of the file, and covers all that it holds.
	Secrecy     Secrecy
	Notes       Notes
	Bouts       []*Bout
	Careers     []*Career
	RuleChanges []*RuleChange
	// Resolves are the uses of Heroic Resolve outside any bout.
	Resolves []*Resolve
	Fighters []*Fighter
	// Extras have only a profile and figures.
	Extras   []*Fighter
	Managers []*Profile
	Teams    []*Profile
	Belts    []*Profile
	// Partial means that the file has errors, so some of its bouts may be missing.
	Partial bool
}

// Heading is where and when bouts were fought. A file's heading gives the
// defaults of its bouts.
type Heading struct {
	Date                          Date
	Event, Venue, Division, Story Name
	Tournament                    Name
	Format                        Format
	// Order ranks the bouts of one day, lowest first. Those with the same are in the order of files.
	Order int
	// Guests says that everyone who has a home division fights with its figures.
	Guests bool
	// Announced is the day from which issues may preview a bout, or zero for never.
	Announced Date
}

// Page is a Markdown page.
type Page struct {
	// Name is the file's path under pages/, or else under content/, without its extension.
	Name  string
	Title string
	Draft bool
	// Secret is true if the front matter says so, or if the file is outside pages/.
	Secret bool
	Notes  Notes
	At     problem.Spot
}

// Issue is the file of one issue of the newsletter.
type Issue struct {
	// Title and Number may be left out.
	Title  string
	Number int
	Date   Date
	// Published is the real day that it came out, or zero. Date is in the story's calendar.
	Published Date
	Draft     bool
	// Lead has the names that the lead story must be about, if the GM has chosen.
	Lead []Name
	// Dropped are the sections to leave out.
	Dropped []Section
	Notes   Notes
	// At is where the front matter is.
	At problem.Spot
}
