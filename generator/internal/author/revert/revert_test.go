package revert_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"fightsheet/generator/internal/author/revert"
)

const (
	heading = "date = 1994-03-12\n"
	booking = "\n[[bout]]\nbetween = ['Ann', 'Bo']\nnotes = 'Wet.'\n"
	settled = "\n[[bout]]\nbetween = ['Ann', 'Bo']\nwinner = 'Ann'\nnotes = 'Wet.'\n"
	// These stand for a file that is not there, and for a refusal.
	none, refused = "(none)", "(refused)"
)

func win(name string) string { return "\n[[bout]]\nwinner = '" + name + "'\nloser = 'Bo'\n" }

func dry(text string) string { return strings.ReplaceAll(text, "Wet", "Dry") }

var (
	ann, cy, di = win("Ann"), win("Cy"), win("Di")
	log         = heading + ann
)

var cases = []struct{ name, before, after, now, want string }{
	{"untouched", log, log + cy, log + cy, log},
	{"taken back already", log, log + cy, log, log},
	{"an edit above", log, log + cy, "# Mine\n" + heading + di + cy, "# Mine\n" + heading + di},
	{"a key for the bout above", log, log + cy, log + "round = 2\n" + cy, log + "round = 2\n"},
	{"bouts on either side", log, log + cy, log + di + cy + "\n# Mine" + di, log + di + "\n# Mine" + di},
	{"a comment above it", log, log + cy, log + "\n# Mine" + cy, log + "\n# Mine\n"},
	{"moved up", log, log + cy, heading + cy + ann, log},
	{"an edit to it", log, log + cy, log + di, refused},
	{"a key under it", log, log + cy, log + cy + "\nsecret = true\n", refused},
	{"a turn under it", log, log + cy, log + cy + "\n[[bout.turn]]\nmove = 'Jab'\n", refused},
	{"a rematch", log, log + ann, log + ann + di, log + di},
	{"a rematch of an edited bout", log, log + ann, log + "round = 1\n" + ann, log + "round = 1\n"},
	{"a rematch that was edited", log, log + ann, log + ann + "round = 1\n", refused},
	{"a rematch that was deleted", log, log + ann, log + di, refused},
	{"a result", heading + booking, heading + settled, heading + settled + di, heading + booking + di},
	{"a result with new notes", heading + booking, heading + settled, heading + dry(settled) + ann, heading + dry(booking) + ann},
	{"a changed result", heading + booking, heading + settled, heading + strings.Replace(settled, "r = 'Ann'", "r = 'Bo'", 1), refused},
	{"a result among look-alikes", heading + booking, heading + settled, heading + dry(settled) + settled + "round = 1\n", refused},
	{"a result and a bout", heading + booking, heading + settled + cy, heading + dry(settled) + cy + di, heading + dry(booking) + di},
	{"a new name", log + cy + ann, heading + di + cy + di, heading + di + "round = 1\n" + cy + di, log + "round = 1\n" + cy + ann},
	{"a table that was taken out", log + cy, log, log + di, refused},
	{"a new log", none, log, log, none},
	{"a new log with blank lines added", none, log, log + "\n\n", none},
	{"a new log with another bout", none, "secret = true\n" + log, "secret = true\n" + log + di, "secret = true\n" + heading + di},
	{"a new log with another heading", none, log, "secret = true\n" + log, refused},
	{"an empty log", "", log, log, ""},
}

func TestALogInAnyEncodingKeepsTheGMsEdits(t *testing.T) {
	for _, saved := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			encode := func(text string) []byte {
				if text == none {
					return nil
				}
				data, _ := saved.NewEncoder().String(strings.ReplaceAll(text, "\n", lineEnd))
				return []byte(data)
			}
			for _, c := range cases {
				got, err := revert.File("night.toml", encode(c.before), encode(c.after), encode(c.now))
				want := encode(c.want)
				if errors.As(err, new(*revert.EditedError)) != (c.want == refused) ||
					err == nil && (string(got) != string(want) || (got == nil) != (want == nil)) {
					t.Errorf("%s, in %v with %q, gives %q and %v, want %q", c.name, saved, lineEnd, got, err, c.want)
				}
			}
		}
	}
}

func TestAnEditorsNewLineEndsAreNoEdit(t *testing.T) {
	windows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	got, err := revert.File("night.toml", []byte(log), []byte(heading+di+cy), []byte(windows(heading+di+cy)))
	if err != nil || string(got) != windows(log) {
		t.Errorf("it gives %q and %v", got, err)
	}
}

func TestOtherFilesGoByLines(t *testing.T) {
	const before, after = "# One\nAnn won.\nIt rained.\nThe end.\n", "# One\nCy won.\nIt rained.\nThe end.\n"
	got, err := revert.File("a.md", []byte(before), []byte(after), []byte(after+"More.\n"))
	if err != nil || string(got) != before+"More.\n" {
		t.Errorf("an edited page gives %q and %v", got, err)
	}
	for name, added := range map[string]string{"a.md": "More.\n", "a.png": "\xff"} {
		if got, err := revert.File(name, nil, []byte(after), []byte(after+added)); err == nil {
			t.Errorf("a new %s that was added to gives %q", name, got)
		}
	}
}
