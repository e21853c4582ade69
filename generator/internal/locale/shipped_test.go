package locale_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
	"fightsheet/templates"
)

// printed returns the blanks that a wording prints or links.
func printed(wording locale.Wording) (names []string) {
	for _, piece := range wording {
		if piece.Kind == locale.Blank || piece.Kind == locale.Span {
			names = append(names, piece.Text)
		}
		names = append(names, printed(piece.Inner)...)
	}
	return names
}

func TestPortugueseHasEveryPhraseFormAndBlank(t *testing.T) {
	var own map[string]map[string]any
	if _, err := toml.Decode(templates.Portuguese, &own); err != nil {
		t.Fatal(err)
	}
	for _, key := range locale.English().Keys() {
		table, name, _ := strings.Cut(key, ".")
		english, portuguese := locale.English().Phrase(key), locale.Portuguese().Phrase(key)
		if own[table][name] == nil {
			t.Errorf("it lacks %s", key)
			continue
		}
		if len(portuguese) != len(english) {
			t.Errorf("%s has %d ways, and in English %d", key, len(portuguese), len(english))
			continue
		}
		for way, forms := range english {
			for _, form := range slices.Sorted(maps.Keys(forms)) {
				if _, has := portuguese[way][form]; !has && key != "number.ordinal" { // Portuguese ordinals have one form
					t.Errorf("%s lacks the form %s", key, form)
				}
			}
		}
		has := printedByAny(portuguese)
		for _, blank := range printedByAny(english) {
			if !slices.Contains(has, blank) {
				t.Errorf("%s lacks {%s}", key, blank)
			}
		}
	}
}

func printedByAny(phrase locale.Phrase) (names []string) {
	for _, forms := range phrase {
		for _, wording := range forms {
			names = append(names, printed(wording)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// gendered finds the commonest Portuguese words that take a fighter for a man or a woman.
var gendered = regexp.MustCompile(`(?i)(^|\PL)(campeão|campeã|(invict|aposentad|guerreir|novat|favorit)[oa]|` +
	`lutadora?|vencedora?|perdedora?)($|\PL)`)

func TestPortugueseGuessesNoGenderOfANamedFighter(t *testing.T) {
	l := locale.Portuguese()
	for _, key := range l.Keys() {
		for _, forms := range l.Phrase(key) {
			for _, wording := range forms {
				names := slices.ContainsFunc(printed(wording), func(blank string) bool {
					return slices.Contains([]string{"a", "b", "who"}, blank)
				})
				if word := gendered.FindString(unchosen(wording)); word != "" && names {
					t.Errorf("%s says %q of anyone", key, word)
				}
			}
		}
	}
}

// unchosen returns a wording's own words, as they are for a fighter with no pronouns.
func unchosen(wording locale.Wording) (words string) {
	for _, piece := range wording {
		if piece.Kind == locale.Words {
			words += piece.Text
		}
		words += " " + unchosen(piece.Inner)
	}
	return words
}

func TestPortugueseDatesNumbersAndLists(t *testing.T) {
	l := locale.Portuguese()
	for got, want := range map[string]string{
		l.Date(19940312): "12 de março de 1994", l.Date(19940501): "1º de maio de 1994",
		l.Number(6986): "6.986", l.Percent(625, 1): "62,5%",
		l.List([]string{"a", "b", "c"}): "a, b e c", l.Say("count.bouts_in_words", "n", 2): "duas lutas",
		l.Say("count.kos_in_words", "n", 2): "dois nocautes", l.Say("count.wins", "n", 0): "0 vitórias",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWordsAgreeOnlyWithPronounsThatAreGiven(t *testing.T) {
	l := withPhrase(t, `"{a?theirs|he=his|she=hers|many=all of {n}}"`)
	for pronouns, want := range map[string]string{
		"": "theirs", "they/them": "theirs", "elu/delu": "theirs", "he/she": "theirs", "any": "theirs", "they/he": "theirs",
		"He/Him": "his", "ele / dele": "his", "she": "hers", "she/they": "hers", "Ela/dela": "hers",
	} {
		if got := l.Say("test.it", "a", locale.TraitsFor(campaign.NewPronouns(pronouns))); got != want {
			t.Errorf("%q gives %q", pronouns, got)
		}
	}
	if got := l.Say("test.it", "a", locale.Many|locale.She, "n", 2); got != "all of 2" {
		t.Errorf("several give %q", got)
	}
}
