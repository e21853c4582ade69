package invent

import (
	"slices"
	"strings"
)

// Person is a fighter, a manager or a mask. Any field but Name and From may be empty.
type Person struct{ Name, Nickname, Style, From, Signature string }

const (
	womenShare           = 0.42
	fighterNicknameShare = 0.5
	managerNicknameShare = 0.3
)

// Fighter returns a fighter whose name, home town and style belong together. The GM's names come first.
func (i *Inventor) Fighter() Person {
	var p Person
	var home region
	if len(i.own.Names) > 0 {
		p.Name, i.own.Names = i.own.Names[0], i.own.Names[1:]
		home = i.homeOf(p.Name)
	} else {
		home = deal(i, "regions", i.lists.Regions)
		p.Name = i.nameFrom(home)
	}
	p.From = deal(i, home.Name+" towns", home.Towns)
	p.Style = i.style(home.Styles)
	p.Signature = i.signature(p.Style)
	if i.chance(fighterNicknameShare) {
		p.Nickname = deal(i, "nicknames", i.lists.People.Nicknames)
	}
	return p
}

// Manager returns a name, a home town and sometimes a nickname.
func (i *Inventor) Manager() Person {
	home := deal(i, "managers' regions", i.lists.Regions)
	p := Person{Name: i.nameFrom(home), From: deal(i, home.Name+" towns", home.Towns)}
	if i.chance(managerNicknameShare) {
		p.Nickname = deal(i, "managers' nicknames", i.lists.People.ManagerNicknames)
	}
	return p
}

// Mask returns a ring name that gives nothing away.
func (i *Inventor) Mask() Person {
	masks := i.lists.Masks
	style := deal(i, "masks' styles", i.lists.Styles.Masked)
	return Person{
		Name:      i.title("masks", "The ", masks.First, masks.Last),
		From:      deal(i, "masks' homes", masks.Homes),
		Style:     style,
		Signature: i.signature(style),
	}
}

// homeOf guesses the region of one of the GM's names by its surname. Failing that, it
// returns the cities that anyone may come from.
func (i *Inventor) homeOf(name string) region {
	for _, r := range i.lists.Regions {
		if slices.ContainsFunc(strings.Fields(name), func(word string) bool { return slices.Contains(r.Surnames, word) }) {
			return r
		}
	}
	return region{Name: "Crossroads", Towns: i.lists.People.Crossroads, Styles: i.lists.Styles.Common}
}

// nameFrom claims a name of a region. A long one has a second surname or a middle name, as the custom is there.
func (i *Inventor) nameFrom(r region) string {
	label, givenNames := r.Name+" men", r.Men
	isWoman := i.chance(womenShare)
	if isWoman {
		label, givenNames = r.Name+" women", r.Women
	}
	return i.names.fresh(func(long bool) string {
		given, surname := deal(i, label, givenNames), deal(i, r.Name+" surnames", r.Surnames)
		switch {
		case long && r.TwoSurnames:
			surname += " " + i.another(r.Surnames, surname)
		case long:
			given += " " + i.another(givenNames, given)
		}
		if isWoman {
			surname = r.feminine(surname)
		}
		if r.FamilyFirst {
			return surname + " " + given
		}
		return given + " " + surname
	})
}

// another picks any word of a list but this one.
func (i *Inventor) another(list words, than string) string {
	for {
		if word := pick(i, list); word != than {
			return word
		}
	}
}

// feminine returns a surname as a woman bears it.
func (r region) feminine(surname string) string {
	for _, endings := range r.Feminine {
		if stem, found := strings.CutSuffix(surname, endings[0]); found {
			return stem + endings[1]
		}
	}
	return surname
}
