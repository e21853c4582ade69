// Package directory looks up the names that a GM types at a command, or has in a sheet.
package directory

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
)

// Directory holds names of one kind. Its zero value is ready for use.
type Directory struct {
	// Names has every name and aka, in the order added.
	Names []campaign.Name
	own   map[string]campaign.Name
}

// Add adds a name and its akas, unless they are known.
func (d *Directory) Add(names ...campaign.Name) {
	for _, name := range names {
		if _, known := d.own[name.Key]; known || !name.Given() || name.Reserved() {
			continue
		}
		if d.own == nil {
			d.own = map[string]campaign.Name{}
		}
		d.own[name.Key], d.Names = names[0], append(d.Names, name)
	}
}

// Own returns the name of whoever a name or an aka means. If that is nobody, it is the name itself.
func (d *Directory) Own(name campaign.Name) (campaign.Name, bool) {
	if own, known := d.own[name.Key]; known {
		return own, true
	}
	return name, false
}

// Knows reports whether some text is a name here.
func (d *Directory) Knows(text string) bool { return d.Has(campaign.NewName(text)) }

// Has reports whether a name is here.
func (d *Directory) Has(name campaign.Name) bool {
	_, known := d.own[name.Key]
	return known
}

// Find returns the name that some words in a sentence mean, where they may gain or lose a "the".
func (d *Directory) Find(words string) (campaign.Name, bool) {
	key := campaign.NewName(words).Key
	for _, form := range []string{key, "the " + key, strings.TrimPrefix(key, "the ")} {
		if own, known := d.own[form]; known {
			return own, true
		}
	}
	return campaign.Name{}, false
}

// Like returns those whom an unknown name could mean: it is a slip away from theirs,
// or all the words of one are in the other.
func (d *Directory) Like(name campaign.Name) []campaign.Name {
	return d.find(func(known campaign.Name) bool {
		return within(name, known) || within(known, name) || spelling.IsSlip(name.Key, known.Key)
	})
}

// PartOf returns those with a name that has all the words of this one.
func (d *Directory) PartOf(name campaign.Name) []campaign.Name {
	return d.find(func(known campaign.Name) bool { return within(name, known) })
}

func (d *Directory) find(wanted func(campaign.Name) bool) (found []campaign.Name) {
	for _, known := range d.Names {
		if own := d.own[known.Key]; wanted(known) && !slices.Contains(found, own) {
			found = append(found, own)
		}
	}
	return found
}

// within reports whether all the words of one name are in another, accents and punctuation aside.
func within(part, whole campaign.Name) bool {
	some, all := words(part), words(whole)
	return len(some) > 0 && !slices.ContainsFunc(some, func(word string) bool { return !slices.Contains(all, word) })
}

func words(name campaign.Name) []string {
	list := strings.Fields(name.Key)
	for i, word := range list {
		list[i] = spelling.Skeleton(word)
	}
	return slices.DeleteFunc(list, func(word string) bool { return word == "" })
}

// Keys identifies a side, whatever its order and the names that it goes by.
func (d *Directory) Keys(side []campaign.Name) []string {
	keys := make([]string, len(side))
	for i, name := range side {
		own, _ := d.Own(name)
		keys[i] = own.Key
	}
	slices.Sort(keys)
	return keys
}

// Read turns typed texts into names.
func Read(texts []string) []campaign.Name {
	names := make([]campaign.Name, len(texts))
	for i, text := range texts {
		names[i] = campaign.NewName(text)
	}
	return names
}
