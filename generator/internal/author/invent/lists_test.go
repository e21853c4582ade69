package invent

import (
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
)

func checkApart(t *testing.T, label string, list []string) {
	t.Helper()
	index := spelling.NewIndex()
	for _, word := range list {
		name := campaign.NewName(word)
		if other, isSlip := index.Slip(name.Key); isSlip {
			t.Errorf("%s: %s is too like %q", label, name, other)
		}
		if name.Text != word {
			t.Errorf("%s: %q is not tidy", label, word)
		}
		index.Add(name.Key)
	}
}

func TestRegionsAreFull(t *testing.T) {
	all := portuguese() // which has those of English too
	if len(all.Regions) < 24 {
		t.Errorf("there are only %d regions", len(all.Regions))
	}
	for _, r := range all.Regions {
		if min(len(r.Women), len(r.Men), len(r.Surnames)) < 12 || len(r.Towns) < 5 || len(r.Styles) < 3 {
			t.Errorf("%s has a short list", r.Name)
		}
	}
}

func TestNoEntriesAreASlipApart(t *testing.T) {
	checkListsApart(t, english())
	checkListsApart(t, portuguese())
}

func checkListsApart(t *testing.T, all *lists) {
	t.Helper()
	for _, r := range all.Regions {
		checkApart(t, r.Name, slices.Concat(r.Women, r.Men, r.Surnames))
		checkApart(t, r.Name, r.Towns)
	}
	for _, list := range []words{
		all.People.Nicknames, all.People.ManagerNicknames, all.Masks.First, all.Masks.Last, all.Teams.First, all.Teams.Last,
		all.Belts.First, all.Belts.Last, all.Tournaments.First, all.Tournaments.Last, all.Cards.Events, all.Cards.Places,
	} {
		checkApart(t, "words.toml", list)
	}
}

func TestEveryStyleHasAFamily(t *testing.T) {
	for _, all := range []*lists{english(), portuguese()} {
		styles := slices.Concat(all.Styles.Common, all.Styles.Masked)
		for _, r := range all.Regions {
			styles = append(styles, r.Styles...)
		}
		for _, style := range styles {
			if f, _ := all.familyOf(style); !slices.Contains(f.Styles, style) {
				t.Errorf("%s is in no family", style)
			}
		}
	}
}

func TestNothingIsBorrowed(t *testing.T) {
	borrowed := strings.Fields(`ryu ken chun-li guile blanka zangief dhalsim honda balrog vega sagat bison cammy akuma gouken
		sakura hibiki masters hawk shadaloo hadouken shoryuken sonic psycho piledriver tiger yoga dragon hurricane
		gracie tyson ali inoki norris lee chan santo hogan`)
	for _, file := range []string{"regions", "styles", "words", "pt-BR/regions", "pt-BR/styles", "pt-BR/words"} {
		text, err := listFiles.ReadFile("lists/" + file + ".toml")
		if err != nil {
			t.Fatal(err)
		}
		for word := range strings.FieldsSeq(strings.ToLower(string(text))) {
			if slices.Contains(borrowed, strings.Trim(word, `;,"`)) {
				t.Errorf("%s.toml has %s", file, word)
			}
		}
	}
}
