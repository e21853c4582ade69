package locale_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
	"fightsheet/templates"
)

// russian has four plural forms, a decimal comma, and words in another order.
const russian = `
[language]
thousands = " "
decimal = ","
minus = "-"
months = ["января", "", "марта", "", "", "", "", "", "", "", "", ""]
[date]
long = "{day} {month} {year|digits} г."
[list]
comma = "; "
and = "{others} и {last}"
[test]
wins = { 0 = "ни одной", one = "{n} победа", few = "{n} победы", many = "{n} побед", other = "{n} победы (дробь)" }
`

func parse(t *testing.T, file string) *locale.Locale {
	t.Helper()
	tag := language.English
	if strings.HasPrefix(file, russian) {
		tag = language.Russian
	}
	l, err := locale.Parse(tag, file)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// withPhrase returns English with one extra phrase, called test.it.
func withPhrase(t *testing.T, phrase string) *locale.Locale {
	return parse(t, templates.English+"\n[test]\nit = "+phrase)
}

func TestAPhraseIsFilledIn(t *testing.T) {
	const day = campaign.Date(19940902)
	for _, c := range []struct {
		phrase string
		blanks locale.Blanks
		want   string
	}{
		{`"{b} lost to {a}"`, locale.Blanks{"a", "Ann", "b", "Bo"}, "Bo lost to Ann"},
		{`"{A} won"`, locale.Blanks{"a", "élan"}, "Élan won"},
		{`"{a}"`, locale.Blanks{"a", "{b} [x] <i>", "b", "no"}, "{b} [x] <i>"},
		{`"{n} {n|digits} {n|words}"`, locale.Blanks{"n", 1234567}, "1,234,567 1234567 1,234,567"},
		{`"{N|words}, {m|words}, {z|words}"`, locale.Blanks{"n", 12, "m", 13, "z", 0}, "Twelve, 13, no"},
		{`"{n}"`, locale.Blanks{"n", -1005}, "−1,005"},
		{`"{d}; {d|short}; {d|month}; {d|yearly}"`, locale.Blanks{"d", day}, "2 September 1994; 2 Sep 1994; Sep 1994; 2 September"},
		{`"won[ in {round}][ on {d}][ by {how}]"`, locale.Blanks{"round", 0, "d", campaign.Date(0), "how", ""}, "won"},
		{`"won[ in {round}][ by {how}][{early}, early]"`, locale.Blanks{"round", 2, "how", "KO", "early", true}, "won in 2 by KO, early"},
		{`"won[ {a} and {b}]"`, locale.Blanks{"a", "x"}, "won"},
		{`"see {link:{n} more}"`, locale.Blanks{"n", 3}, "see 3 more"},
		{`"[[GM]]"`, nil, "[GM]"},
		{`"{a} won"`, nil, "{a} won"},
		{`{ one = "a win", other = "wins" }`, locale.Blanks{"n", 1}, "a win"},
		{`{ one = "a win", other = "wins" }`, locale.Blanks{"n", "1.5"}, "wins"},
		{`["first", "second"]`, nil, "first"},
	} {
		if got := withPhrase(t, c.phrase).Say("test.it", c.blanks...); got != c.want {
			t.Errorf("%s with %v gives %q, want %q", c.phrase, c.blanks, got, c.want)
		}
	}
}

func TestEnglishOrdinals(t *testing.T) {
	l := withPhrase(t, `"{n|ordinal}"`)
	for n, want := range map[int]string{
		1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 13: "13th", 22: "22nd", 111: "111th", 1001: "1,001st",
	} {
		if got := l.Say("test.it", "n", n); got != want {
			t.Errorf("%d gives %s, want %s", n, got, want)
		}
	}
}

func TestAnotherLanguageHasItsOwnPluralsNumbersDatesAndLists(t *testing.T) {
	l := parse(t, russian)
	for n, want := range map[any]string{
		0: "ни одной", 1: "1 победа", 21: "21 победа", 3: "3 победы", 11: "11 побед", 1005: "1 005 побед", "2,5": "2,5 победы (дробь)",
	} {
		if got := l.Say("test.wins", "n", n); got != want {
			t.Errorf("%v gives %q, want %q", n, got, want)
		}
	}
	for want, got := range map[string]string{
		"12 марта 1994 г.": l.Date(19940312), "-12,05": l.Decimal(-1205, 2), "а; б и в": l.List([]string{"а", "б", "в"}),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestADecimalDropsOnlyTrailingZeros(t *testing.T) {
	for units, want := range map[int]string{0: "0", 1250: "12.5", 1200: "12", 5: "0.05", -5: "−0.05", 100000: "1000", 1005: "10.05"} {
		if got := locale.English().Decimal(units, 2); got != want {
			t.Errorf("%d hundredths gives %s, want %s", units, got, want)
		}
	}
}

func TestNamesSortAsInADictionary(t *testing.T) {
	got := locale.SortByName(locale.English(), []string{"Zed", "Thug 10", "Émile", "Thug 9", "eve"}, campaign.NewName)
	if want := []string{"Émile", "eve", "Thug 9", "Thug 10", "Zed"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAFaultyPhraseIsRefusedByItsKey(t *testing.T) {
	for phrase, want := range map[string]string{
		`"{a"`: "not closed", `"{}"`: "no name", `"a}"`: "closes nothing", `"[a"`: "] is missing", `"{link:a"`: "} is missing",
		`"{n|roman}"`: "no way to print", `{ one = "a" }`: "other", `{ single = "a", other = "b" }`: "no plural form",
		`[]`: "empty", `3`: "must be text", `"{a?b|it=c}"`: "he=, she= or many=", `"{a?b"`: "not closed",
	} {
		_, err := locale.Parse(language.Russian, russian+"bad = "+phrase)
		if err == nil || !strings.Contains(err.Error(), "test.bad") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", phrase, err, want)
		}
	}
}
