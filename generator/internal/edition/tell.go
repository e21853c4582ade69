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
}

// teller makes one edition of a script.
type teller struct {
	*Script
	Options
	// GM is true when telling the truth.
	GM       bool
	edition  *Edition
	held     HeldBack
	problems *problem.List

	// now, day and bouts are how far the telling has come.
	now   moment
	day   campaign.Date
	bouts int
	// later are the facts that are dated after today, once it is reached.
	later []fact

	roles           []role // by the person's index
	managers, teams register[Group]
	belts           register[Belt]
	fields          map[string]*field
	divisions       map[string]*Division
	cards           map[cardKey]*Card
	lastCard        *Card
	headings        map[cardHeading]bool
	hushed          map[*loggedBout]*Bout
	staged          map[*loggedBout]*Bout
	images          map[string]bool
	texts           []unlinked
	pageNames       map[string]*Page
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
	t.edition.Secrets = &Secrets{Today: s.today(options.AsOf, false), Bouts: map[*Bout]Veil{}, Fighters: map[*Fighter]campaign.Secrecy{}}
	t.tell()
	return t.edition, t.held
}

func (s *Script) newTeller(options Options, gm bool, problems *problem.List) *teller {
	settings := &s.campaign.Settings
	t := &teller{
		Script: s, Options: options, GM: gm, problems: problems,
		edition: &Edition{
			Title: settings.Title, Tagline: settings.Tagline, BaseURL: settings.BaseURL,
			Today: s.today(options.AsOf, gm), rules: settings.Rules, House: settings.House, Events: make([]Event, 0, len(s.facts)),
		},
		roles: make([]role, s.headcount), fields: map[string]*field{}, divisions: map[string]*Division{},
		hushed: map[*loggedBout]*Bout{}, staged: map[*loggedBout]*Bout{},
		cards: map[cardKey]*Card{}, headings: map[cardHeading]bool{}, images: map[string]bool{}, pageNames: map[string]*Page{},
	}
	t.managers = newRegister(s.managers, &t.edition.Managers, (*Group).profile)
	t.teams = newRegister(s.teams, &t.edition.Teams, (*Group).profile)
	t.belts = newRegister(s.belts, &t.edition.Belts, (*Belt).profile)
	return t
}

func (t *teller) tell() {
	e := t.edition
	e.Notes, e.RulesNotes = t.text(t.campaign.Settings.Notes, 0), t.text(t.campaign.Settings.RulesNotes, 0)
	e.HouseNotes = t.text(t.campaign.Settings.HouseNotes, 0)
	reached := 0
	for ; reached < len(t.facts) && t.facts[reached].day <= e.Today; reached++ {
		t.now, t.day = momentOf(reached), t.facts[reached].day
		t.tellFact(t.facts[reached])
	}
	t.now, t.day, t.later = t.now+1, e.Today, t.facts[reached:]
	// A player character who has yet to debut comes last, so as to rewrite no back issue.
	for _, p := range t.declared {
		if p.Details.Player != "" && (t.GM || !p.HiddenOn(t.day)) {
			t.fighter(p, p.Name)
		}
	}
	for _, b := range t.bookings {
		t.tellBooking(b)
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
}

func (t *teller) tellFact(f fact) {
	switch {
	case f.step == stepBout && (t.GM || !f.bout.Secret), f.step == stepReveal && !t.GM:
		t.tellBout(f.bout, f.step == stepReveal)
	case f.bout != nil:
	case !t.GM && f.person.HiddenOn(f.day):
		// A move is all that counts, from before a secret fighter is revealed.
		if f.step == stepBefore && f.career.Division.Given() {
			t.role(f.person).move(f.person.home(t.now-1), f.career.Division)
		}
	case f.step == stepEnter:
		t.tellEntrance(f.person)
	case f.step == stepBefore:
		t.tellBefore(f.person, f.career)
	default:
		t.tellAfter(f.person, f.career)
	}
}

func (t *teller) add(event Event) { t.edition.Events = append(t.edition.Events, event) }

func (t *teller) tellEntrance(p *person) {
	enters, surfaces := p.Debut, !t.GM && p.Secret && t.day == p.Revealed
	if !t.GM {
		enters = max(p.Debut, p.Revealed)
	}
	due := t.day == enters && (t.GM || p.Debut != 0 || p.Veteran() || surfaces)
	if !due && (p.Details.Player == "" || t.day < p.Debut) {
		return
	}
	fighter := t.fighter(p, p.Name)
	if !due {
		return
	}
	if fighter.Debut = p.Debut; surfaces {
		t.add(&CareerEvent{Kind: Surfaces, Day: t.day, Fighter: fighter, Who: fighter.Self()})
	}
	if !p.Veteran() || t.GM && p.wearer != nil {
		return
	}
	d := t.division(p.Division)
	opening := &Opening{Fighter: fighter.Self(), Division: d, Day: t.day, Debut: p.Debut, Figures: p.Figures, Away: t.role(p).away(d)}
	if p.Record != nil {
		opening.Record = *p.Record
	}
	t.add(opening)
}

func (t *teller) tellPages() {
	for _, typed := range t.campaign.Pages {
		switch {
		case typed.Secret && !t.GM:
			t.held.Pages++
		case typed.Draft && !t.GM && !t.Drafts:
			t.held.Drafts++
		default:
			page := &Page{Title: typed.Title, name: campaign.NewName(typed.Name).Key, Draft: typed.Draft, Secret: typed.Secret, Text: t.text(typed.Notes, 0)}
			t.edition.Pages = append(t.edition.Pages, page)
		}
	}
}

// arrange puts the lists in their final order.
func (t *teller) arrange() {
	e := t.edition
	slices.SortStableFunc(e.Cards, func(a, b *Card) int { return cmp.Compare(a.Date, b.Date) })
	for i, card := range e.Cards {
		card.Index = i
		slices.SortFunc(card.Bouts, func(a, b *Bout) int { return a.logged - b.logged })
		card.numberPages()
		for _, b := range card.Bouts {
			if b.logged = 0; b.Prequel != nil {
				b.Prequel.logged = 0
			}
		}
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
	t.managers.complete(t)
	t.teams.complete(t)
	t.belts.complete(t)
	for _, tournament := range e.Tournaments {
		t.draw(t.fields[tournament.Name.Key])
	}
}
