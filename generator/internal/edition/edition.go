// Package edition turns a campaign into what one audience has learnt of it by
// today, as events in the order that it learnt them.
//
// It works in two steps. A Script resolves every name and checks the whole
// calendar, whatever today is. Telling the script gives an Edition, which points
// at nothing in the campaign that its audience may not see: spellings, addresses
// and anchors are all handed out in the order of telling.
package edition

import (
	"math"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/houserules"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
)

// Edition is all that one audience knows.
type Edition struct {
	Title, Tagline, BaseURL string
	// LoggedTitle is Title as it is in data, which is the same in every language.
	LoggedTitle string
	// Today is zero if nothing is dated.
	Today       campaign.Date
	rules       rulebook
	House       houserules.Rules
	RenownRules renown.Rules
	// Notes are for the front page, RulesNotes for the page on the rankings, and HouseNotes for that on the house rules.
	Notes, RulesNotes, HouseNotes *Text
	// Secrets is nil in the players' edition.
	Secrets *Secrets

	Events   []Event
	Bookings []*Bout // soonest first

	// Fighters, Managers, Teams, Belts and Tournaments are in order of appearance.
	Fighters        []*Fighter
	Extras          []*Fighter
	RuleChanges     []*RuleChange
	Managers, Teams []*Group
	Belts           []*Belt
	Tournaments     []*Tournament
	// Divisions are in the order declared, or else in order of appearance.
	Divisions []*Division
	Cards     []*Card // oldest first
	Pages     []*Page
	Issues    []*Issue // oldest first
	Images    []*campaign.Image

	// Stories are in the order heard of. Story is the current one: the last to have
	// been named in public.
	Stories []*Story
	Story   *Story
	// Resolves are the uses of Heroic Resolve whose details are known, in the order learnt of.
	Resolves []*Resolve
	spent    map[teamStory][]*Resolve
	previews map[*Issue][]*Card
}

// RulesOn returns the campaign's rules on a day. A division may have its own.
func (e *Edition) RulesOn(day campaign.Date) *rating.Rules { return e.rules.on(day) }

// Name is what manifests and JSON call the edition.
func (e *Edition) Name() string {
	if e.Secrets != nil {
		return GM
	}
	return Players
}

// The names of the editions.
const (
	Players = "players"
	GM      = "gm"
)

// Event is an *Opening, a *Repute, a *Bout or a *CareerEvent.
type Event interface {
	// Learnt is the day on which the audience learns of it, or zero if it is known from the start.
	Learnt() campaign.Date
}

// Opening is the figures that a veteran enters with.
type Opening struct {
	Fighter  *Fighter
	Division *Division
	// Day is when they enter, and Debut what the record dates from. Either may be zero.
	Day, Debut campaign.Date
	Record     rating.Record
	Figures    campaign.Figures
	Away       Absence
}

// Learnt implements Event.
func (o *Opening) Learnt() campaign.Date { return o.Day }

// Profile is whatever has a name and a page.
type Profile struct {
	Name campaign.Name
	Aka  []campaign.Name
	// Address is the page's, and Former lists those that redirect to it.
	Address  string
	Former   []string
	Portrait *campaign.Image
	Notes    *Text
	// Voice is only ever a manager's.
	Voice campaign.Voice
	id    string
}

func (p *Profile) profile() *Profile { return p }

// Fighter is a fighter as of today.
type Fighter struct {
	Profile
	campaign.Details
	// Extra is set for a stock opponent, who is in Edition.Extras, and has no index, address, ledger or belt.
	Extra *campaign.Figures
	// Index is the fighter's place in Edition.Fighters.
	Index         int
	Debut         campaign.Date
	Manager, Team *Group
	Home          *Division
	// Brings is the Glory and Honor that the fighter had on coming into the edition.
	Brings renown.Renown
	// Wearer is who is known to be under a mask, and Unmasked the day that it came
	// off, if it has. Masks lists those that a fighter is known to have worn.
	Wearer   *Fighter
	Unmasked campaign.Date
	Masks    []*Fighter
	reigns   []*Reign
	// crownedMasks are those of Masks that have held a belt, so that asking after belts need not visit them all.
	crownedMasks []*Fighter
	// entered is the day that the fighter came into the edition. It is never for one who is there only for what is yet to happen.
	entered campaign.Date
}

// never is later than any day.
const never campaign.Date = math.MaxInt32

// KnownBy reports whether the audience had heard of the fighter by the end of a day. A booking does not count.
func (f *Fighter) KnownBy(day campaign.Date) bool { return f.entered <= day }

// SelfOn is Self, as that was known at the end of a day.
func (f *Fighter) SelfOn(day campaign.Date) *Fighter {
	for f.Unmasked != 0 && f.Unmasked <= day {
		f = f.Wearer
	}
	return f
}

// Played reports whether this is a player character today.
func (f *Fighter) Played() bool { return f.Player != "" && f.Unmasked == 0 }

// Self returns the fighter whose ledgers count what is done under this name.
func (f *Fighter) Self() *Fighter {
	for f.Wearer != nil {
		f = f.Wearer
	}
	return f
}

// KnownAs returns who goes by this name today: the wearer, once a mask is off. Nil stays nil.
func (f *Fighter) KnownAs() *Fighter {
	for f != nil && f.Unmasked != 0 {
		f = f.Wearer
	}
	return f
}

// Group is a manager's stable or a team.
type Group struct {
	Profile
	// Members are today's, in order of appearance.
	Members []*Fighter
	// Departures are the events by which fighters left, oldest first, but for those who have come back.
	Departures []*CareerEvent
}

// Division is a division with its rules.
type Division struct {
	Profile
	// Index is the division's place in Edition.Divisions.
	Index int
	rules rulebook
	// open is true of the division of a campaign that declares none.
	open bool
}

// RulesOn returns the rules that are in force in the division on a day.
func (d *Division) RulesOn(day campaign.Date) *rating.Rules { return d.rules.on(day) }

// Card is the bouts that share an event and a date.
type Card struct {
	// Index is the card's place in Edition.Cards.
	Index int
	Date  campaign.Date
	// Name is the event's, else the venue's, else the date.
	Name, Venue campaign.Name
	Story       string
	Address     string
	Notes       []*Text
	// Bouts are in the order logged, so the main event is last.
	Bouts []*Bout
}

// Bout is a bout on a public card, fought or booked.
type Bout struct {
	Card *Card
	// Number is the bout's anchor on its card, from 1.
	Number   int
	Venue    campaign.Name
	Division *Division
	// Sides has the winners first, if there are any. A hushed bout has only them.
	Sides      campaign.Sides[Corner]
	Outcome    campaign.Outcome
	Finish     campaign.Finish
	Exhibition bool
	// Guests is as logged, once the whole bout is known. Its corners say who is one.
	Guests     bool
	Titles     []Title
	Tournament *Tournament
	// Story is the bout's own, which may not be its card's.
	Story, Stage string
	Notes        *Text
	Turns        []Turn
	Resolves     []*Resolve
	// Awards is nil, or has the Glory and Honor that the GM gave to each of Sides.Everyone.
	Awards []renown.Award
	// Revealed is the day that the audience learns of it, if not on the night.
	Revealed campaign.Date
	// A hushed bout is told twice: with its winners on the night, and whole at its reveal.
	// Sequel leads from the first to the second, which takes its place on the card, and Prequel back.
	Prequel, Sequel *Bout
	// Order is as logged. It ranks the bouts of one day.
	Order int
	// Index counts the edition's bouts in the order told.
	Index int
	// Place is its index in Card.Bouts. Until the card is arranged, it is loggedBout.logged, which counts secret bouts.
	Place int
	// main says that the GM marked it as a main event, and late that it was a secret from this audience.
	main, late bool
	// page is the page of its card that it is on, from 1.
	page int
}

// Learnt implements Event.
func (b *Bout) Learnt() campaign.Date { return max(b.Card.Date, b.Revealed) }

// Hushed reports whether the losers are unknown.
func (b *Bout) Hushed() bool { return len(b.Sides.Rest()) == 0 }

// Winners returns the side that won, if one did.
func (b *Bout) Winners() []Corner {
	if b.Outcome != campaign.Won {
		return nil
	}
	return b.Sides.First()
}

// Losers returns those who are known to have lost.
func (b *Bout) Losers() []Corner {
	if b.Outcome != campaign.Won {
		return nil
	}
	return b.Sides.Rest()
}

// WonBy reports whether the side with a number won.
func (b *Bout) WonBy(side int) bool { return b.Outcome == campaign.Won && side == 0 }

// Fought reports whether the bout is more than a booking.
func (b *Bout) Fought() bool { return b.Outcome != campaign.Booked }

// Counts reports whether the bout goes on the records.
func (b *Bout) Counts() bool {
	return !b.Exhibition && (b.Outcome == campaign.Won || b.Outcome == campaign.Drawn)
}

// Corner is one fighter in one bout, as things stood on the night. Fighter is
// nil for one who is yet to be announced.
type Corner struct {
	// Fighter is the name on the bill, and Who is whose ledger counts the bout.
	Fighter, Who  *Fighter
	Manager, Team *Group
	// Guest is the division whose figures the fighter brings, if that is not the bout's.
	Guest *Division
	// Divided is true if one of the opponents is in the same team.
	Divided bool
	// teamSize is the size of the side, if that was the whole of the team on the night, and otherwise 0.
	teamSize int
	// Advanced is true of one who is in a booking by way of a bracket, where the log has "TBA".
	Advanced bool
	// Champion is true of one who held a belt going in.
	Champion bool
	// Away is the absence that the fighter's ledger starts with, if this bout opens it at a reveal.
	Away Absence
}

// IsExtra reports whether a stock opponent is in the corner.
func (c Corner) IsExtra() bool { return c.Fighter != nil && c.Fighter.Extra != nil }

// DivisionOf returns the division that a bout counts in for one of its fighters.
func (b *Bout) DivisionOf(c *Corner) *Division {
	if c.Guest != nil {
		return c.Guest
	}
	return b.Division
}

// Page is one of the GM's own pages.
type Page struct {
	Title, Address string
	Draft, Secret  bool
	Text           *Text
	// name is the key of the file's path under pages/.
	name string
}

// Text is Markdown, with what it refers to in this edition.
type Text struct {
	Markdown string
	// Names and Paths give the address of each [[Name]] and each ordinary link, by what
	// was typed. A link to something that the edition lacks has no entry.
	Names, Paths map[string]string
	Images       map[string]*campaign.Image
	// Withheld means that the players cannot read the text, and Aside is its gm_notes.
	// Both are set only in the GM's edition.
	Withheld bool
	Aside    *Text
}
