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

// unlinked is a text whose links wait until every page has its address.
type unlinked struct {
	text  *Text
	typed *campaign.Text
	// date is the day that the text speaks from, if it has one.
	date campaign.Date
}

// text returns what the audience may read of some notes, or nil.
func (t *teller) text(notes campaign.Notes, date campaign.Date) *Text {
	if !t.GM {
		if notes.HiddenOn(t.edition.Today) {
			return nil
		}
		return t.prose(notes.Public, date)
	}
	if !notes.Given() {
		return nil
	}
	text := cmp.Or(t.prose(cmp.Or(notes.Whole, notes.Public), date), &Text{})
	text.Withheld, text.Aside = notes.HiddenOn(t.edition.Secrets.Today), t.prose(notes.GM, date)
	return text
}

func (t *teller) prose(typed *campaign.Text, date campaign.Date) *Text {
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
		t.texts = append(t.texts, unlinked{text, typed, date})
	}
	return text
}

// directory is everything that [[Name]] can mean.
type directory struct {
	addresses map[string]string
	cards     map[string][]*Card // oldest first
	spelt     map[string]string
	slips     *spelling.Index
}

func (t *teller) directory() *directory {
	e := t.edition
	d := &directory{addresses: map[string]string{}, cards: map[string][]*Card{}, spelt: map[string]string{}}
	add := func(to string, names ...campaign.Name) {
		for _, name := range names {
			d.addresses[name.Key], d.spelt[name.Key] = cmp.Or(d.addresses[name.Key], to), cmp.Or(d.spelt[name.Key], name.Text)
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
		d.cards[card.Name.Key] = append(d.cards[card.Name.Key], card)
	}
	addUnlessCard := func(to string, name campaign.Name) {
		if d.cards[name.Key] == nil {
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
	return d
}

// find takes the name of several cards to mean the latest that a text could know of.
func (d *directory) find(key string, date campaign.Date) string {
	cards := d.cards[key]
	if d.addresses[key] != "" || len(cards) == 0 {
		return d.addresses[key]
	}
	later := len(cards)
	if date != 0 {
		later, _ = slices.BinarySearchFunc(cards, date+1, func(card *Card, day campaign.Date) int { return cmp.Compare(card.Date, day) })
	}
	return cards[max(later-1, 0)].Address
}

func (d *directory) suggest(key string) (string, bool) {
	if d.slips == nil {
		d.slips = spelling.NewIndex()
		for _, known := range slices.Sorted(maps.Keys(d.spelt)) {
			d.slips.Add(known)
		}
	}
	meant, ok := d.slips.Slip(key)
	return d.spelt[meant], ok
}

func (t *teller) link(book address.Book) {
	if len(t.texts) == 0 {
		return
	}
	names := t.directory()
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

func (t *teller) warnOfName(in *campaign.Text, typed string, names *directory) {
	if t.campaign.Incomplete {
		return
	}
	name := campaign.NewName(typed)
	at := in.At.Find("[["+typed, 0)
	if p := t.people[name.Key]; p != nil && !t.GM && p.HiddenOn(t.edition.Today) {
		t.problems.Warnf(at, "%s is a secret, and this text prints the name for the players", name).Advise("Put it between %%%% and %%%%, or move it to gm_notes.")
		return
	}
	if t.people[name.Key] != nil || t.managers.declared[name.Key] != nil || t.teams.declared[name.Key] != nil || t.belts.declared[name.Key] != nil {
		t.problems.Warnf(at, "%s has no page yet, so this link stays plain text", name).
			Advise("A fighter gets one with a public bout, opening figures, a debut or a player. A manager, a team or a belt gets one with such a fighter.")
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
	if to = cmp.Or(to, address.Front); slices.Contains(address.Fixed, to) || book[to] > 0 {
		return to + fragment
	}
	name := strings.TrimPrefix(strings.TrimSuffix(to, path.Ext(to)), "pages/")
	if page := t.pageNames[name]; page != nil && slices.Contains([]string{"", ".md", ".markdown", ".html"}, path.Ext(to)) {
		return page.Address + fragment
	}
	return ""
}
