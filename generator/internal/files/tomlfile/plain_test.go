package tomlfile

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/BurntSushi/toml"
)

const plainLog = `# A night
date = 1994-03-12
event = 'The "Pit"'

[[bout]]
winner = ["Rosa Quill", 'Zé = #1']
loser = "Teo O'Marsh"
round = -20
secret = true

[[fighter]]
name = ""
[[bout]]
round = 0
`

// zone is how a time's zone is printed. The library gives a date one of its own.
var zone = regexp.MustCompile(`, time\.(UTC|Location\("date-local"\))\)`)

func checkPlain(t *testing.T, text string) (isPlain bool) {
	got, isPlain := decodePlain(text)
	if !isPlain {
		return false
	}
	var want any
	_, err := toml.Decode(text, &want)
	spell := func(value any) string { return zone.ReplaceAllString(fmt.Sprintf("%#v", value), ")") }
	if err != nil || spell(got) != spell(want) {
		t.Fatalf("%q is read as\n%#v\nand the library gives %v and\n%#v", text, got, err, want)
	}
	return true
}

func TestAPlainFileIsReadAsTheLibraryReadsIt(t *testing.T) {
	if !checkPlain(t, plainLog) {
		t.Fatal("the sample is not plain")
	}
	slips := []string{
		"", "", "\n", "\r", "\t", "\x00", "\x7f", "\xff", "\ufeff", "\ufffd", "\u2028",
		" ", " = ", ", ", `"`, `""`, "'", "''", `\`, "#", "[", "]",
		"0", "9", "-", "+", "_", ".", "T", "e", "\nbout = 1\n", "\n[[date]]\n", "\n[[bout]]\n", "\nround = 1\n",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		text := plainLog
		for range 1 + random.IntN(2) {
			at := random.IntN(len(text))
			text = text[:at] + slips[random.IntN(len(slips))] + text[at+random.IntN(2):]
		}
		checkPlain(t, text)
	}
}

func FuzzPlain(f *testing.F) {
	f.Add(plainLog)
	f.Fuzz(func(t *testing.T, text string) { checkPlain(t, text) })
}
