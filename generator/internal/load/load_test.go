package load_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"fightsheet/generator/internal/load"
)

// files are by their paths from the content folder. One that starts with ../ is beside that folder.
type files map[string]string

// A trial wants one problem, with these words in its first line, or none if there are no words.
type trial struct {
	want  string
	files files
}

func (c trial) run(t *testing.T) {
	around := fstest.MapFS{}
	for name, text := range c.files {
		around[strings.TrimPrefix("content/"+name, "content/../")] = &fstest.MapFile{Data: []byte(text)}
	}
	content, err := fs.Sub(around, load.Folder)
	if err != nil {
		t.Fatal(err)
	}
	_, problems := load.Campaign(content, around, nil, &load.Cache{}, func(int) {})
	first, _, _ := strings.Cut(problems.String(), "\n")
	if len(problems) != min(len(c.want), 1) || !strings.Contains(first, c.want) {
		t.Errorf("want %q, and got:\n%s", c.want, problems)
	}
}

func runAll(t *testing.T, trials map[string]trial) {
	for name, c := range trials {
		t.Run(name, c.run)
	}
}

const (
	march, april = "date = 1994-03-12\n", "date = 1994-04-09\n"
	secret       = "secret = true\n"
)

func win(winner, loser string) string {
	return fmt.Sprintf("\n[[bout]]\nwinner = %q\nloser = %q\n", winner, loser)
}

var rosaWins, idaWins, louWins = win("Rosa", "Teo"), win("Ida", "Max"), win("Lou", "Sam")
