// Package inventory lists the facts that a site tells, so that one build can be compared with
// another. A fact has the campaign's own names and words, and none from the phrase file, so
// rewording a site changes none. It has nothing that no page prints.
package inventory

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/renown"
)

// Address is where a site keeps its facts, as a JSON list.
const Address = ".fightsheet-inventory"

// Kind is what a fact is about, as the JSON of diff has it.
type Kind string

// The kinds.
const (
	Reveal  Kind = "reveal"
	Fighter Kind = "fighter"
	Career  Kind = "career"
	Issue   Kind = "issue"
	Page    Kind = "page"
	Text    Kind = "text"
	Picture Kind = "picture"
	Group   Kind = "group"
	Booking Kind = "booking"
	Result  Kind = "bout"
	Resolve Kind = "resolve"
	Title   Kind = "title"
)

// Fact is one thing that a site tells. It has a Bout, an Event, a Use or a Detail, or else only
// the Name of something with a page, and an issue's Number.
type Fact struct {
	Kind   Kind    `json:"kind"`
	Date   string  `json:"date,omitempty"`
	Name   string  `json:"name,omitempty"`
	Number int     `json:"number,omitempty"`
	Bout   *Bout   `json:"bout,omitempty"`
	Event  *Event  `json:"event,omitempty"`
	Use    *Use    `json:"use,omitempty"`
	Detail *Detail `json:"detail,omitempty"`
	// Sentence is all that the first release wrote of a fact, in English. Nothing writes it now.
	Sentence string `json:"text,omitempty"`
}

// Bout is a result or a booking. An empty name is a fighter who is yet to be announced.
type Bout struct {
	// Card is empty for one that is named by its date.
	Card  string   `json:"card,omitempty"`
	First []string `json:"first"`
	Rest  []string `json:"rest"`
	// More has any sides after the second. Guests are those who bring another division's figures.
	More       [][]string       `json:"more,omitempty"`
	Guests     []string         `json:"guests,omitempty"`
	Outcome    campaign.Outcome `json:"outcome"`
	Exhibition bool             `json:"exhibition,omitempty"`
	By         string           `json:"by,omitempty"`
	Move       string           `json:"move,omitempty"`
	Round      int              `json:"round,omitempty"`
	Belts      []string         `json:"belts,omitempty"`
	Tournament string           `json:"tournament,omitempty"`
	Stage      string           `json:"stage,omitempty"`
}

// Event is a change in a career. A belt that is won in a bout is one too.
type Event struct {
	Kind      edition.CareerKind `json:"kind"`
	WonInBout bool               `json:"won,omitempty"`
	// Who is the fighter, or else the side or the team that gets a belt or gives it up.
	Who  []string `json:"who"`
	Belt string   `json:"belt,omitempty"`
	// From and To are divisions, managers or teams. To is also the wearer of a mask.
	From   string       `json:"from,omitempty"`
	To     string       `json:"to,omitempty"`
	Record string       `json:"record,omitempty"`
	Rank   int          `json:"rank,omitempty"`
	Rating *int         `json:"rating,omitempty"`
	Award  renown.Award `json:"award,omitzero"`
	// Ignored is true, in the GM's edition, of one that the true figures take no notice of.
	Ignored bool `json:"ignored,omitempty"`
}

// Use is one of Heroic Resolve. One that was spent off the record has only its Team and Story.
type Use struct {
	Fighter    string `json:"fighter,omitempty"`
	Health     int    `json:"health,omitempty"`
	Difficulty int    `json:"difficulty,omitempty"`
	Team       string `json:"team,omitempty"`
	Story      string `json:"story,omitempty"`
}

// Detail is something that is printed in one place. It has one of the fields after In.
type Detail struct {
	In      Place  `json:"in"`
	Words   string `json:"words,omitempty"`
	Link    string `json:"link,omitempty"`
	Picture string `json:"picture,omitempty"`
	// Group is a fighter's manager or team, and Home is their division.
	Group string `json:"group,omitempty"`
	Home  string `json:"home,omitempty"`
	Moves []Move `json:"moves,omitempty"`
	// Opens is set on the first words in a box of the GM's edition.
	Opens Box `json:"opens,omitempty"`
}

// Box is a kind of writing that the players never see.
type Box string

// The boxes.
const (
	Withheld Box = "withheld"
	GMNotes  Box = "gm_notes"
)

// Move is what a fighter chose in a turn.
type Move struct {
	Fighter  string `json:"fighter"`
	Maneuver string `json:"maneuver,omitempty"`
	// Abort is the maneuver that it was changed to, which may have no name.
	Abort *string `json:"abort,omitempty"`
}

// Place is where on a site a detail is.
type Place struct {
	Kind PlaceKind `json:"kind"`
	// Name is that of the card, the page or the fighter. Day is a card's.
	Name string        `json:"name,omitempty"`
	Day  campaign.Date `json:"day,omitempty"`
	// Number is that of the issue, or of a turn of a bout on the card.
	Number int `json:"number,omitempty"`
}

// PlaceKind is a kind of place.
type PlaceKind string

// The kinds of place.
const (
	InMasthead   PlaceKind = "masthead"
	InFront      PlaceKind = "front"
	InRules      PlaceKind = "rules"
	InHouseRules PlaceKind = "house"
	InCard       PlaceKind = "card"
	InPage       PlaceKind = "page"
	InIssue      PlaceKind = "issue"
	InProfile    PlaceKind = "profile"
	InCareer     PlaceKind = "career"
	InResolve    PlaceKind = "resolve"
)
