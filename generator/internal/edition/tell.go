package edition

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// Options choose the day and the drafts that editions have.
type Options struct {
	// AsOf overrides the campaign's today.
	AsOf campaign.Date
	// Drafts lets drafts in, for the preview.
	Drafts bool
	// Defaults are in the language of the site. Left out, they are as in the settings.
	Defaults Defaults
}

// teller makes one edition of a script.
type teller struct {
	*Script
	Options
	// GM is true for the GM's edition, which hides nothing.
	GM       bool
	edition  *Edition
	held     HeldBack
	problems *problem.List

	// now, day and boutsTold are how far the telling has come.
	now       moment
	day       campaign.Date
	boutsTold int
	// caughtUp is true once today is reached, and later then has the facts that are dated after it.
	caughtUp bool
	later    []fact

	states          []personState // by the person's index
	managers, teams register[Group]
	belts           register[Belt]
	tournaments     map[string]*pendingTournament // by the name's key
	divisions       map[string]*Division          // by the name's key
	cards           map[cardKey]*Card
	lastCard        *Card // saves a look-up, since a card's bouts mostly come together
	headings        map[cardHeading]bool
	untold          untold
	hushed          map[*loggedBout]*Bout // bouts as first told, with only their winners
	withResolves    map[*loggedBout]*Bout // bouts told whole that have uses of Resolve
	images          map[string]bool       // the names of those in the edition
	texts           []unlinkedText
	pageNames       map[string]*Page // by Page.name
}

// TellPlayers makes the players' edition, and reports the problems that depend on
// what is in it.
func (s *Script) TellPlayers(options Options, problems *problem.List) (*Edition, HeldBack) {
	if options.AsOf == 0 && s.campaign.Settings.Today == 0 {
		s.checkLeap(problems)
	}
	t := s.newTeller(options, false, problems)
	t.tell()
	return t.edition, t.held
}

// TellGM does the same for the GM's edition.
func (s *Script) TellGM(options Options, problems *problem.List) (*Edition, HeldBack) {
	t := s.newTeller(options, true, problems)
	t.edition.Secrets = &Secrets{Bookings: map[*Bout]Booking{},
		Today:    s.today(options.AsOf, false),
		Bouts:    map[*Bout]Veil{},
		Fighters: map[*Fighter]campaign.Secrecy{},
	}
	t.tell()
	return t.edition, t.held
}

func (s *Script) newTeller(options Options, gm bool, problems *problem.List) *teller {
	settings := &s.campaign.Settings
	t := &teller{
		Script: s, Options: options, GM: gm, problems: problems,
		edition: &Edition{
			Title: settings.Title, LoggedTitle: settings.Title, Tagline: settings.Tagline, BaseURL: settings.BaseURL,
			Today: s.today(options.AsOf, gm), House: settings.House, RenownRules: settings.Renown, Events: make([]Event, 0, len(s.facts)),
		},
		states:       make([]personState, s.headcount),
		tournaments:  map[string]*pendingTournament{},
		divisions:    map[string]*Division{},
		cards:        map[cardKey]*Card{},
		headings:     map[cardHeading]bool{},
		untold:       s.untoldAfter(s.today(options.AsOf, false)),
		hushed:       map[*loggedBout]*Bout{},
		withResolves: map[*loggedBout]*Bout{},
		images:       map[string]bool{},
		pageNames:    map[string]*Page{},
	}
	t.wordDefaults()
	t.edition.rules = t.newRulebook(&settings.Rules, campaign.Name{})
	t.managers = newRegister(s.managers, &t.edition.Managers, (*Group).profile)
	t.teams = newRegister(s.teams, &t.edition.Teams, (*Group).profile)
	t.belts = newRegister(s.belts, &t.edition.Belts, (*Belt).profile)
	return t
}

func (t *teller) tell() {
	e := t.edition
	e.Notes = t.text(t.campaign.Settings.Notes, 0)
	e.RulesNotes = t.text(t.campaign.Settings.RulesNotes, 0)
	e.HouseNotes = t.text(t.campaign.Settings.HouseNotes, 0)
	reached := 0
	for ; reached < len(t.facts) && t.facts[reached].day <= e.Today; reached++ {
		t.now, t.day = momentOf(reached), t.facts[reached].day
		t.tellFact(t.facts[reached])
	}
	t.now++
	t.day = e.Today
	t.caughtUp, t.later = true, t.facts[reached:]
	// A player character who has yet to debut comes in last, so that no earlier issue changes.
	for _, p := range t.declared {
		if p.Details.Player != "" && (t.GM || !p.HiddenOn(t.day)) {
			t.fighter(p, p.Name)
		}
	}
	for _, b := range t.bookings {
		t.tellBooking(b)
	}
	for _, tournament := range e.Tournaments {
		t.shapeTournament(t.tournaments[tournament.Name.Key])
	}
	t.tellPages()
	t.countHeldBack()
	t.tellIssues()
	t.tellResolves()
	if t.GM {
		t.tellTheRest()
	}
	t.arrange()
	t.link(t.giveAddresses())
	t.tellPreviews()
}

func (t *teller) tellFact(f fact) {
	switch {
	case f.phase == phaseRules:
		t.tellRuleChange(f.change)
	case f.phase == phaseBout && (t.GM || !f.bout.Secret), f.phase == phaseReveal && !t.GM:
		t.tellBout(f.bout, f.phase == phaseReveal)
	case f.bout != nil: // a secret bout, for the players, or a reveal, for the GM
	case !t.GM && f.person.HiddenOn(f.day):
		// Of what a secret fighter does before the reveal, only a move between divisions is kept.
		if f.phase == phaseBeforeBouts && f.career.Division.Given() {
			t.stateOf(f.person).move(f.person.home(t.now-1), f.career.Division)
		}
	case f.phase == phaseEntrance:
		t.tellEntrance(f.person)
	case f.phase == phaseBeforeBouts:
		t.tellBeforeBouts(f.person, f.career)
	default:
		t.tellAfterBouts(f.person, f.career)
	}
}

func (t *teller) addEvent(event Event) { t.edition.Events = append(t.edition.Events, event) }

// tellEntrance brings a declared fighter in, with any opening figures, if this is the day for the audience.
// A player character comes in from the debut, or from the start, even if nothing else is due.
func (t *teller) tellEntrance(p *person) {
	surfaces := !t.GM && p.Secret && t.day == p.Revealed
	enters := p.Debut
	if !t.GM {
		enters = max(p.Debut, p.Revealed)
	}
	if t.day == enters {
		t.tellRepute(p)
	}
	due := t.day == enters && (t.GM || p.Debut != 0 || p.Veteran() || surfaces)
	if !due && (p.Details.Player == "" || t.day < p.Debut) {
		return
	}
	fighter := t.fighter(p, p.Name)
	if !due {
		return
	}
	fighter.Debut = p.Debut
	if surfaces {
		t.addEvent(&CareerEvent{Kind: Surfaces, Day: t.day, Fighter: fighter, Who: fighter.Self()})
	}
	if !p.Veteran() || t.GM && p.wearer != nil {
		return
	}
	d := t.division(p.Division)
	opening := &Opening{Fighter: fighter.Self(), Division: d, Day: t.day, Debut: p.Debut, Figures: p.Figures, Away: t.stateOf(p).away(d)}
	if p.Record != nil {
		opening.Record = *p.Record
	}
	t.addEvent(opening)
}

func (t *teller) tellPages() {
	for _, typed := range t.campaign.Pages {
		switch {
		case typed.Secret && !t.GM:
			t.held.Pages++
		case typed.Draft && !t.GM && !t.Drafts:
			t.held.Drafts++
		default:
			t.edition.Pages = append(t.edition.Pages, &Page{
				Title:  typed.Title,
				name:   campaign.NewName(typed.Name).Key,
				Draft:  typed.Draft,
				Secret: typed.Secret,
				Text:   t.text(typed.Notes, 0),
			})
		}
	}
}

// arrange puts the lists in their final order, and fills in what had to wait for the whole telling.
func (t *teller) arrange() {
	e := t.edition
	slices.SortStableFunc(e.Cards, func(a, b *Card) int { return cmp.Compare(a.Date, b.Date) })
	for i, card := range e.Cards {
		card.Index = i
		card.arrange()
		card.numberPages()
	}
	declared := map[string]int{}
	for i, d := range t.campaign.Settings.Divisions {
		declared[d.Name.Key] = i
	}
	slices.SortStableFunc(e.Divisions, func(a, b *Division) int { return declared[a.Name.Key] - declared[b.Name.Key] })
	for i, d := range e.Divisions {
		d.Index = i
	}
	for _, f := range e.Fighters {
		if f.Unmasked != 0 {
			f.Manager, f.Team = nil, nil
		}
		for _, g := range []*Group{f.Manager, f.Team} {
			if g != nil {
				g.Members = append(g.Members, f)
			}
		}
	}
	t.managers.addRevealedProfiles(t)
	t.teams.addRevealedProfiles(t)
	t.belts.addRevealedProfiles(t)
}
