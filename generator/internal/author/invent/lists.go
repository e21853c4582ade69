package invent

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

//go:embed lists/*.toml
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

// lists are all the built-in words. The files say what each list is for.
type lists struct {
	Regions []region
	Styles  struct {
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

// builtIn reads the lists once. They are part of the program, so a mistake in one is a bug, which any test finds.
var builtIn = sync.OnceValue(func() *lists {
	all := &lists{}
	for _, name := range []string{"regions", "styles", "words"} {
		read, err := toml.DecodeFS(listFiles, "lists/"+name+".toml", all)
		if err != nil || len(read.Undecoded()) > 0 {
			panic(fmt.Sprint("the built-in list of ", name, " is broken: ", err, read.Undecoded()))
		}
	}
	return all
})
