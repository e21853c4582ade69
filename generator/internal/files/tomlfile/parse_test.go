package tomlfile_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
)

const sound = `date = 1994-03-12 #1
notes = """
sum = """
[[bout]]
between = [["a, b", 'c]'], "d\"e"] # f
round = 2
turn = { move = "g", dice = [1,
  2] }
[[bout]]
notes = '''
h'''
`

func TestAFileHasProblemsJustWhenTheLibraryRefusesIt(t *testing.T) {
	marks := []string{
		"", `"`, `"""`, "'", "“", "”", "[", "]", "{", "}", "(", ",", "=", ":", "#", " ", "\n", `\`, " vs ", "\n[bout]\n", "\nbout = 1\n",
	}
	random := rand.New(rand.NewPCG(1, 2))
	tries := 3000
	if testing.Short() {
		tries = 500
	}
	for range tries {
		runes := []rune(sound)
		for range 1 + random.IntN(3) {
			at := random.IntN(len(runes))
			runes = []rune(string(runes[:at]) + marks[random.IntN(len(marks))] + string(runes[at+random.IntN(2):]))
		}
		text := string(runes)
		var problems problem.List
		tomlfile.Parse("log.toml", text, &tomlfile.Dialect{NamedTables: "divisions"}, &problems)
		_, err := toml.Decode(text, new(map[string]any))
		if problems.Failed() != (err != nil) {
			t.Fatalf("the library says %v of:\n%s\nand the problems are:\n%s", err, text, problems)
		}
		if strings.Contains(problems.String(), "%!") {
			t.Fatalf("a message is garbled:\n%s", problems)
		}
	}
}
