package invent

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/language"

	"fightsheet/generator/internal/campaign"
)

//go:embed lists
var listFiles embed.FS

// words is a list that is typed as one text, with a semicolon or a line break after each entry.
type words []string

// UnmarshalText splits the text into its entries.
func (w *words) UnmarshalText(text []byte) error {
	for entry := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == ';' || r == '\n' }) {
		if entry = strings.TrimSpace(entry); entry != "" {
			*w = append(*w, entry)
		}
	}
	return nil
}

// lists are all the built-in words of one language. The files say what each list is for.
type lists struct {
	// NounFirst is true where names go as "Taça do Cais" does, with no article.
	NounFirst bool `toml:"noun_first"`
	Finishes  Finishes
	Regions   []region
	Styles    struct {
		Common, Masked, Moves, Signatures words
		Families                          []family
	}
	People struct {
		Nicknames, Crossroads words
		ManagerNicknames      words `toml:"manager_nicknames"`
	}
	Masks       struct{ First, Last, Homes words }
	Teams       struct{ First, Last words }
	Belts       struct{ First, Last words }
	Tournaments struct{ First, Last words }
	Cards       struct{ Events, Places, Cities words }
}

// region is a part of the world whose names, towns and styles go together.
type region struct {
	Name                                string
	Women, Men, Surnames, Towns, Styles words
	FamilyFirst                         bool `toml:"family_first"`
	TwoSurnames                         bool `toml:"two_surnames"`
	// Feminine pairs the ending of a man's surname with that of a woman's.
	Feminine [][2]string
}

// family is a group of styles that share their moves.
type family struct {
	Name                     string
	Styles, Moves, Finishers words
}

func listsIn(tag language.Tag) *lists {
	if campaign.IsPortuguese(tag) {
		return portuguese()
	}
	return english()
}

var english = sync.OnceValue(func() *lists {
	all := &lists{}
	decode(all, "regions", "styles", "words")
	return all
})

// portuguese has the English regions under their Portuguese names, and more Brazilians.
var portuguese = sync.OnceValue(func() *lists {
	all := &lists{}
	decode(all, "regions", "pt-BR/styles", "pt-BR/words")
	var changes struct {
		Home       region
		HomeWeight int `toml:"home_weight"`
		Renamed    map[string]string
	}
	decode(&changes, "pt-BR/regions")
	for _, r := range all.Regions {
		r.Towns.rename(changes.Renamed)
		r.Styles.rename(changes.Renamed)
	}
	all.Regions = append(all.Regions, slices.Repeat([]region{changes.Home}, changes.HomeWeight)...)
	return all
})

// rename changes entries in place. The parts of one such as "Naples, Italy" are looked up one by one.
func (w words) rename(renamed map[string]string) {
	for n, entry := range w {
		parts := strings.Split(entry, ", ")
		for i, part := range parts {
			parts[i] = cmp.Or(renamed[part], part)
		}
		w[n] = strings.Join(parts, ", ")
	}
}

// decode reads some files of lists. They are part of the program, so a mistake in one is a bug, which any test finds.
func decode(into any, names ...string) {
	for _, name := range names {
		read, err := toml.DecodeFS(listFiles, "lists/"+name+".toml", into)
		if err != nil || len(read.Undecoded()) > 0 {
			panic(fmt.Sprint("the built-in list of ", name, " is broken: ", err, read.Undecoded()))
		}
	}
}
