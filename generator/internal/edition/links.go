package edition

import (
	"cmp"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
)

// unlinkedText is a text whose links wait until every page has its address.
type unlinkedText struct {
	text  *Text
	typed *campaign.Text
	// date is the day that the text was written on, or zero. It picks among cards with one name.
	date campaign.Date
}

// text returns what the audience may read of some notes, or nil.
func (t *teller) text(notes campaign.Notes, date campaign.Date) *Text {
	if !t.GM {
		if notes.HiddenOn(t.edition.Today) {
			return nil
		}
		return t.admitText(notes.Public, date)
	}
	if !notes.Given() {
		return nil
	}
	text := cmp.Or(t.admitText(cmp.Or(notes.Whole, notes.Public), date), &Text{})
	text.Withheld = notes.HiddenOn(t.edition.Secrets.Today)
	text.Aside = t.admitText(notes.GM, date)
	return text
}

// admitText brings one text into the edition, with its pictures. Its links are filled in later, by link.
func (t *teller) admitText(typed *campaign.Text, date campaign.Date) *Text {
	if typed == nil {
		return nil
	}
	text := &Text{Markdown: typed.Markdown}
	if len(typed.Images) > 0 {
		text.Images = map[string]*campaign.Image{}
	}
	for _, ref := range typed.Images {
		text.Images[ref.Path] = t.image(ref)
	}
	if len(typed.Links)+len(typed.Paths) > 0 {
		t.texts = append(t.texts, unlinkedText{text, typed, date})
	}
	return text
}

// linkTargets is everything that [[Name]] can mean, by the key of each name.
type linkTargets struct {
	addresses map[string]string
	cards     map[string][]*Card // oldest first
	spelt     map[string]string  // the name as it is printed
	slips     *spelling.Index    // made when first needed
}

func (t *teller) linkTargets() *linkTargets {
	e := t.edition
	targets := &linkTargets{addresses: map[string]string{}, cards: map[string][]*Card{}, spelt: map[string]string{}}
	add := func(to string, names ...campaign.Name) {
		for _, name := range names {
			targets.addresses[name.Key] = cmp.Or(targets.addresses[name.Key], to)
			targets.spelt[name.Key] = cmp.Or(targets.spelt[name.Key], name.Text)
		}
	}
	for _, f := range e.Fighters {
		add(f.Address, f.Name)
		add(f.Address, f.Aka...)
	}
	for _, g := range slices.Concat(e.Managers, e.Teams) {
		add(g.Address, g.Name)
		add(g.Address, g.Aka...)
	}
	for _, belt := range e.Belts {
		add(belt.Address, belt.Name)
		add(belt.Address, belt.Aka...)
	}
	for _, card := range e.Cards {
		add("", card.Name)
		targets.cards[card.Name.Key] = append(targets.cards[card.Name.Key], card)
	}
	addUnlessCard := func(to string, name campaign.Name) {
		if targets.cards[name.Key] == nil {
			add(to, name)
		}
	}
	for _, page := range e.Pages {
		addUnlessCard(page.Address, campaign.NewName(page.Title))
	}
	for name, page := range t.pageNames {
		addUnlessCard(page.Address, campaign.NewName(name))
	}
	for _, division := range e.Divisions {
		addUnlessCard(division.Address, division.Name)
	}
	for _, issue := range e.Published() {
		if issue.Title != "" {
			addUnlessCard(issue.Address, campaign.NewName(issue.Title))
		}
	}
	for _, tournament := range e.Tournaments {
		addUnlessCard(tournament.Address, tournament.Name)
	}
	return targets
}

// find returns the address that a name means, or "". Of several cards with the name, it
// picks the latest that is not after the date, or else the first.
func (l *linkTargets) find(key string, date campaign.Date) string {
	cards := l.cards[key]
	if l.addresses[key] != "" || len(cards) == 0 {
		return l.addresses[key]
	}
	later := len(cards)
	if date != 0 {
		later, _ = slices.BinarySearchFunc(cards, date+1, func(card *Card, day campaign.Date) int { return cmp.Compare(card.Date, day) })
	}
	return cards[max(later-1, 0)].Address
}

func (l *linkTargets) suggest(key string) (string, bool) {
	if l.slips == nil {
		l.slips = spelling.NewIndex()
		for _, known := range slices.Sorted(maps.Keys(l.spelt)) {
			l.slips.Add(known)
		}
	}
	meant, ok := l.slips.Slip(key)
	return l.spelt[meant], ok
}

// link resolves the links of every text, and warns of those that lead nowhere.
func (t *teller) link(book address.Book) {
	if len(t.texts) == 0 {
		return
	}
	names := t.linkTargets()
	for _, u := range t.texts {
		u.text.Names, u.text.Paths = map[string]string{}, map[string]string{}
		for _, typed := range u.typed.Links {
			name := campaign.NewName(typed)
			if to := names.find(name.Key, u.date); to != "" {
				u.text.Names[typed] = to
			} else {
				t.warnOfName(u.typed, typed, names)
			}
		}
		for _, typed := range u.typed.Paths {
			if to := t.follow(typed, book); to != "" {
				u.text.Paths[typed] = to
			} else if !t.campaign.Incomplete {
				t.problems.Warnf(u.typed.At.Find(typed, 0), "this link leads to no page of the site, so it stays plain text").
					Advise("Link by name, as in [[Name]]. A link to another site starts with https://.")
			}
		}
	}
}

func (t *teller) warnOfName(in *campaign.Text, typed string, names *linkTargets) {
	if t.campaign.Incomplete {
		return
	}
	name := campaign.NewName(typed)
	at := in.At.Find("[["+typed, 0)
	if p := t.people[name.Key]; p != nil && !t.GM && p.HiddenOn(t.edition.Today) {
		t.problems.Warnf(at, "%s is a secret, and this text prints the name for the players", name).
			Advise("Put it between %%%% and %%%%, or move it to gm_notes.")
		return
	}
	if t.extras[name.Key] != nil {
		t.problems.Warnf(at, "%s is an extra, and has no page, so this link stays plain text", name).Advise("Take off the brackets.")
		return
	}
	isGroupOrBelt := t.managers.declared[name.Key] != nil || t.teams.declared[name.Key] != nil || t.belts.declared[name.Key] != nil
	if t.people[name.Key] != nil || isGroupOrBelt {
		t.problems.Warnf(at, "%s has no page yet, so this link stays plain text", name).
			Advise("A fighter gets one with a public bout, opening figures, a debut or a player. " +
				"A manager, a team or a belt gets one with such a fighter.")
		return
	}
	p := t.problems.Warnf(at, "nothing on the site is called %s, so this link stays plain text", name)
	if meant, ok := names.suggest(name.Key); ok {
		p.Advise("Did you mean %q?", meant)
	} else {
		p.Advise("[[Name]] links to a fighter, manager, team, belt, card or page. Correct the name, or take off the brackets.")
	}
}

// follow returns the address that an ordinary link means: that of a page's file,
// or one of the site's own.
func (t *teller) follow(typed string, book address.Book) string {
	target, err := url.Parse(typed)
	if err != nil || target.Path == "" {
		return ""
	}
	fragment := ""
	if target.Fragment != "" {
		fragment = "#" + target.EscapedFragment()
	}
	to := campaign.NewName(strings.TrimPrefix(path.Join("/", target.Path), "/")).Key
	to = cmp.Or(to, address.Front)
	if slices.Contains(address.Fixed, to) || book[to] > 0 || to == address.Renown && t.edition.RenownRules.Automatic() {
		return to + fragment
	}
	name := strings.TrimPrefix(strings.TrimSuffix(to, path.Ext(to)), "pages/")
	if page := t.pageNames[name]; page != nil && slices.Contains([]string{"", ".md", ".markdown", ".html"}, path.Ext(to)) {
		return page.Address + fragment
	}
	return ""
}
