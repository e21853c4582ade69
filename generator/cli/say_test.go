package cli_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site/theme"
)

// trialPhrases has each thing that a phrase can hold.
const trialPhrases = `
[number]
percent = { one = "%{n}", other = "{n} %" }
ordinal = { one = "{n}st", two = "{n}nd", few = "{n}rd", many = "{n}ish", other = "{n}th" }
in_words = { 0 = "no", 1 = "one", 12 = "twelve", other = "{n}" }

[list]
comma = "; "
and = "{others} & {last}"

[trial]
fixed = "\"Quoted\" \\ </script> [[$&]]\n\u2028"
blanks = "{name}, {Name} and {absent}"
styles = "{n} {n|digits} {n|words} {N|words} {n|ordinal}"
forms = { 0 = "none", 21 = "exact", zero = "zero", one = "one", two = "two", few = "few", many = "many", other = "other {n}" }
lacking = { one = "one", other = "other" }
optional = "a[ b {name}[ c {n}]][ d{yes}][ e {name} {n}][ always]."
span = "{link:see [{name} ]here}[ {link:{name}}]"
ways = ["first {n}", "second {n}"]
`

// trialLanguages differ in their marks and in their plural rules.
var trialLanguages = map[string]string{
	"en": `thousands = ",", decimal = ".", minus = "−"`,
	"fr": `thousands = "\u202f", decimal = ",", minus = "-"`,
	"pl": `thousands = ".", decimal = ",", minus = "−"`,
	"ar": `thousands = "٬", decimal = "٫", minus = "\u200e-"`,
	"cy": `thousands = "", decimal = ".", minus = "-"`,
}

// sayTrial is a JavaScript expression, and what Go makes of the same.
type sayTrial struct{ script, want string }

func sayTrials(l *locale.Locale) (trials []sayTrial) {
	try := func(want, format string, args ...any) {
		trials = append(trials, sayTrial{fmt.Sprintf(format, args...), want})
	}
	for _, key := range []string{"trial.fixed", "trial.lacking", "trial.blanks", "trial.unknown"} {
		try(l.Say(key), `say(%q)`, key)
		try(l.Say(key), `say(%q, {})`, key)
	}
	for _, n := range []int{0, 1, 2, 3, 5, 6, 7, 11, 12, 13, 21, 22, 23, 101, 111, 999, 1000, 6986, 123456, -1, -2, -22, -100, -1234} {
		for _, key := range []string{"trial.styles", "trial.forms", "trial.lacking", "trial.ways"} {
			try(l.Say(key, "n", n), `say(%q, { n: %d })`, key, n)
		}
	}
	// Go's plural library only approximates from a million up, so this one tries the thousands alone.
	try(l.Say("trial.ways", "n", 1234567), `say("trial.ways", { n: 1234567 })`)
	for _, name := range []string{"", "éva", "<b>$&{n}</b>", "𐐨𐐩"} {
		for n, yes := range []bool{true, false} {
			for _, key := range []string{"trial.blanks", "trial.optional", "trial.span"} {
				try(l.Say(key, "name", name, "n", n, "yes", yes), `say(%q, { name: %q, n: %d, yes: %t })`, key, name, n, yes)
			}
		}
	}
	for _, hundredths := range []int{0, 5, 100, 150, 200, 1250, 123456, -25, -100} {
		printed, x := l.Decimal(hundredths, 2), float64(hundredths)/100
		try(printed, `sayDecimal(%v)`, x)
		try(l.Say("number.percent", "n", printed), `sayPercent(%v)`, x)
		try(l.Say("trial.forms", "n", printed), `say("trial.forms", { n: sayDecimal(%v) })`, x)
	}
	_, decimal, _ := l.Marks()
	try(l.Say("trial.forms", "n", "1"+decimal+"0"), `say("trial.forms", { n: %q })`, "1"+decimal+"0")
	for _, items := range [][]string{{"a"}, {"a", "b"}, {"a", "b", "c"}, {"", "b", "", "d"}} {
		try(l.List(items), `sayList(%q.split("|")).join("")`, strings.Join(items, "|"))
		try(l.Series(items), `saySeries(%q.split("|")).join("")`, strings.Join(items, "|"))
	}
	try(l.List(nil), `sayList([]).join("")`)
	return trials
}

// publishScript returns a GM's script as a site has it.
func publishScript(l *locale.Locale, script string) string {
	own := fstest.MapFS{"assets/own.js": {Data: []byte(script)}}
	return string(theme.Load(own, l, &problem.List{}).Assets["assets/own.js"])
}

// runScripts runs classic scripts in order in a new tab, and returns what they push onto the list called answers.
func runScripts(browser tab, scripts ...string) []string {
	return call[[]string](browser.open("about:blank"), `(scripts) => {
		window.answers = [];
		onerror = (message) => answers.push(message);
		scripts.forEach((text) => document.head.append(Object.assign(document.createElement("script"), { text })));
		return answers;
	}`, scripts)
}

func TestTheBrowserSaysPhrasesAsGoDoes(t *testing.T) {
	browser := startBrowser(t)
	for tag, settings := range trialLanguages {
		l, err := locale.Parse(language.Make(tag), "language = { "+settings+" }\n"+trialPhrases)
		if err != nil {
			t.Fatal(err)
		}
		trials, script := sayTrials(l), `"use strict";`
		for _, trial := range trials {
			script += "\nanswers.push(" + trial.script + ");"
		}
		got := runScripts(browser, publishScript(l, script))
		if len(got) != len(trials) {
			t.Fatalf("in %s the script stopped short: %q", l.Tag, got)
		}
		for i, trial := range trials {
			if got[i] != trial.want {
				t.Errorf("in %s, %s gives %q, and Go gives %q", l.Tag, trial.script, got[i], trial.want)
			}
		}
	}
}

func TestTwoScriptsShareAPageAndKeepTheirStrictness(t *testing.T) {
	const mode = `answers.push((function () { return this ? "sloppy" : "strict"; })());`
	scripts := []string{
		"// A comment.\n/* Another. */\n\"use strict\";\n" + mode + `const later = () => say("search.found", { n: 2 });`,
		mode + `answers.push(say("search.other_name", { name: "Rosa" }), later());`,
	}
	got := runScripts(startBrowser(t), publishScript(locale.English(), scripts[0]), publishScript(locale.English(), scripts[1]))
	want := []string{"strict", "sloppy", "also Rosa", "2 found."}
	if !slices.Equal(got, want) {
		t.Errorf("the scripts give %q, want %q", got, want)
	}
}
