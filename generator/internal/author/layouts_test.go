package author_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/plaintext"
	"fightsheet/generator/internal/testcampaign"
)

// typedLog is a log as some GM might type it, in pieces, so that a test knows whose each byte is.
type typedLog struct {
	*rand.Rand
	// gaps are before, between and after the bouts.
	gaps, bouts []string
	// pairs has each bout's keys, as they were typed.
	pairs   []map[string]string
	lineEnd string
	savedAs encoding.Encoding
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func newTypedLog(r *rand.Rand) *typedLog {
	l := &typedLog{Rand: r, lineEnd: pick(r, "\n", "\r\n", "\r"), savedAs: pick(r, unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM))}
	gap := "# Cafe\u0301 🥊\ndate = 1994-03-12\n" + pick(r, "", "Event = 'Low Tide' # ours\n")
	layout, count := r.IntN(3), 1+r.IntN(4)
	if layout > 0 {
		gap += pick(r, "bout = [", "BOUT=[ ")
	}
	for n := range count {
		l.pairs = append(l.pairs, map[string]string{})
		switch layout {
		case 0:
			l.gaps, l.bouts = append(l.gaps, pick(r, "", "\n")+pick(r, "", "# [[bout]] "+fmt.Sprint(n)+"\n")), append(l.bouts, l.table(n))
		case 1:
			l.gaps, l.bouts = append(l.gaps, pick(r, "\n", "\n  # next, }\n")), append(l.bouts, "  "+l.inline(n)+","+pick(r, "", " # own"))
		default:
			l.gaps, l.bouts = append(l.gaps, ""), append(l.bouts, strings.Repeat(", ", min(n, 1))+l.inline(n))
		}
	}
	l.gaps[0] = gap + l.gaps[0]
	l.gaps = append(l.gaps, []string{"", "\n]\n", "]\n"}[layout]+pick(r, "", "# The end\n", "\n# Ours\n[[fighter]]\nname = 'Zed'\n"))
	return l
}

// somePairs makes up a bout's keys.
func (l *typedLog) somePairs(n int) (typed []string) {
	for _, pair := range [][]string{
		{"winner", "'Ann'", `["Ann"]`, "[\n  'Ann', # her again\n]"}, {"loser", `"Bo"`, "['Bo', \"Cy\"]"},
		{"by", "'KO'", `"a # sign"`, ""}, {"round", "3", ""}, {"glory.Ann", "1", ""}, {"event", "'High Tide'", "", ""},
		{"notes", "\"\"\"\nOne\n\n# Two ]\n\"\"\"", "'''It's\n so'''", ""}, {"move", fmt.Sprintf("'Move %d'", n)},
	} {
		if value := pick(l.Rand, pair[1:]...); value != "" {
			name, within, isDotted := strings.Cut(pair[0], ".")
			key := pick(l.Rand, name, strings.ToUpper(name), `"`+name+`"`)
			if isDotted {
				key += "." + within
			}
			l.pairs[n][name] = key + pick(l.Rand, " = ", "=", "\t= ") + value
			typed = append(typed, l.pairs[n][name])
		}
	}
	l.Shuffle(len(typed), func(a, b int) { typed[a], typed[b] = typed[b], typed[a] })
	return typed
}

func (l *typedLog) table(n int) string {
	text, indent := pick(l.Rand, "[[bout]]\n", "[[ Bout ]] # own\n"), pick(l.Rand, "", "  ")
	for _, pair := range l.somePairs(n) {
		text += pick(l.Rand, "", "", "# inside\n") + indent + pair + pick(l.Rand, "\n", " # beside\n")
	}
	if l.pairs[n]["glory"] == "" && l.IntN(2) == 0 {
		l.pairs[n]["glory"] = "[bout.glory]\nAnn = 1"
		text += "\n" + l.pairs[n]["glory"] + "\n"
	}
	if n > 0 && l.IntN(2) == 0 { // a story has room for three
		l.pairs[n]["resolve"] = "[[bout.resolve]]\nfighter = 'Ann'\nsuccesses = 1"
		text += "\n" + l.pairs[n]["resolve"] + "\n"
	}
	return text
}

func (l *typedLog) inline(n int) string {
	pairs := l.somePairs(n)
	return pick(l.Rand,
		"{ "+strings.Join(pairs, ", ")+" }", "{"+strings.Join(pairs, ",")+"}",
		"{\n    "+strings.Join(pairs, ", # beside\n    ")+pick(l.Rand, "", ",")+"\n  }", "{ "+strings.Join(pairs, "\n  , ")+"\n  }")
}

// around returns all that comes before a bout, and all that comes after it.
func (l *typedLog) around(n int) (before, after string) {
	for i, bout := range l.bouts {
		if i < n {
			before += l.gaps[i] + bout
		} else if i > n {
			after += bout + l.gaps[i+1]
		}
	}
	return before + l.gaps[n], l.gaps[n+1] + after
}

func (l *typedLog) save(text string) string {
	data, _ := l.savedAs.NewEncoder().String(strings.ReplaceAll(text, "\n", l.lineEnd))
	return data
}

// editable has, for each key, a value to give it and how that then reads.
var editable = map[string][2]string{
	"by": {`"points"`, "points"}, "round": {"7", "7"}, "event": {`"Slack Water"`, "Slack Water"}, "exhibition": {"true", "true"},
	"notes": {logbook.QuoteLines("New \"\"\"\nlines\\"), "New \"\"\"\nlines\\"}, "glory": {`{ "Ann" = 5 }`, "5"},
}

// valuesOf gives a loaded bout's keys as text, and nothing for one that it lacks.
func valuesOf(b *campaign.Bout) map[string]string {
	values := map[string]string{
		"by": b.Finish.By, "round": fmt.Sprint(b.Finish.Round), "event": b.Event.Text, "exhibition": fmt.Sprint(b.Exhibition),
		"rest": fmt.Sprint(b.Sides.List(), b.Date, b.Finish.Move, len(b.Resolves)),
	}
	if b.Notes.Public != nil {
		values["notes"] = strings.TrimSpace(b.Notes.Public.Markdown)
	}
	for _, award := range b.Awards {
		values["glory"] = fmt.Sprint(award.Points)
	}
	maps.DeleteFunc(values, func(_, value string) bool { return value == "" || value == "0" || value == "false" })
	return values
}

func boutsIn(c *campaign.Campaign) (bouts []map[string]string) {
	for _, b := range c.Logs[0].Bouts {
		bouts = append(bouts, valuesOf(b))
	}
	return bouts
}

// someEdit makes up an edit to a bout. It makes the same change to the bouts' values, and forgets the pairs that it may touch.
func (l *typedLog) someEdit(n int, bouts []map[string]string) (author.Edit, []map[string]string) {
	e := author.Edit{Path: nightFile, Table: []string{"bout", fmt.Sprint(n)}, Delete: l.IntN(3) == 0}
	if e.Delete {
		clear(l.pairs[n])
		return e, slices.Delete(bouts, n, n+1)
	}
	for _, name := range slices.Sorted(maps.Keys(editable)) {
		switch l.IntN(4) {
		case 0:
			e.Keys = append(e.Keys, logbook.Key{Name: name})
			delete(bouts[n], name)
		case 1:
			e.Keys, bouts[n][name] = append(e.Keys, logbook.Key{Name: name, Value: editable[name][0]}), editable[name][1]
		default:
			continue
		}
		delete(l.pairs[n], name)
	}
	return e, bouts
}

func TestAnEditLeavesEveryOtherByteAndCanBeUndone(t *testing.T) {
	for seed := range uint64(300) {
		l := newTypedLog(rand.New(rand.NewPCG(seed, 0)))
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			l.tryAnEdit(t, l.IntN(len(l.bouts)))
		})
	}
}

func (l *typedLog) tryAnEdit(t *testing.T, n int) {
	before, after := l.around(n)
	text, lastEnd := strings.TrimSuffix(before+l.bouts[n]+after, "\n"), pick(l.Rand, "", "\n")
	original := testcampaign.Files{
		nightFile: l.save(text + lastEnd), "content/people.toml": "[[fighter]]\nname = 'Ann'\nplayer = 'Robin'\n",
	}
	dir := newCampaign(t, original)
	transaction := begin(t, dir)
	if transaction.Before.Problems.Failed() {
		t.Fatalf("%v in\n%s", transaction.Before.Problems, text)
	}
	e, want := l.someEdit(n, boutsIn(transaction.Before.Campaign))
	p := proposeEdit(t, transaction, e)
	if p.IsEmpty() {
		return
	}
	if err := p.Save(); err != nil {
		t.Fatalf("%v after %v in\n%s", p.Problems, e, text)
	}
	transaction.Close()
	saved := testcampaign.Read(t, dir)[nightFile]
	now := plaintext.LineFeeds(plaintext.Lenient([]byte(saved)))
	if got := boutsIn(p.After.Campaign); !slices.EqualFunc(got, want, maps.Equal) {
		t.Errorf("the bouts are %v, want %v", got, want)
	}
	if l.save(now) != saved || strings.HasSuffix(now, "\n") != (lastEnd != "") {
		t.Errorf("the encoding or the line ends have changed: %q", saved)
	}
	l.checkOthersStand(t, n, strings.TrimSuffix(now, "\n")+"\n", e.Delete)
	if t.Failed() {
		t.Logf("%v turned\n%s\ninto\n%s", e, text, now)
	}
	must(t, undo(t, dir))
	wantOnly(t, dir, original)
}

func (l *typedLog) checkOthersStand(t *testing.T, n int, now string, deleted bool) {
	before, after := l.around(n)
	if deleted {
		// It takes one of the line ends or commas that set it apart.
		left := []string{before + after, strings.TrimSuffix(before, "\n") + after, before + strings.TrimPrefix(after, ", ")}
		if !slices.Contains(left, now) {
			t.Error("more or less has gone than the bout")
		}
		return
	}
	if !strings.HasPrefix(now, before) || !strings.HasSuffix(now[len(before):], after) {
		t.Fatalf("something outside the bout has changed:\n%s", now)
	}
	own := now[len(before) : len(now)-len(after)]
	for _, pair := range l.pairs[n] {
		if !strings.Contains(own, pair) {
			t.Errorf("%s has changed", pair)
		}
	}
	if strings.Count(own, "# inside") != strings.Count(l.bouts[n], "# inside") {
		t.Error("a comment has gone")
	}
}
