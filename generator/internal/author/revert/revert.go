// Package revert takes one command's change out of a file, and keeps what the GM has typed in it since.
//
// It works on a log table by table, and not line by line. A key that the GM typed under a new bout is
// then an edit to that bout, and cannot be left behind to join the bout above.
package revert

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"fightsheet/generator/internal/files/plaintext"
)

// EditedError is the error for a file in which the command's own lines have been edited.
type EditedError struct {
	// Wrote has the lines that are no longer there as they were written, if it is known which.
	Wrote []string
}

func (e *EditedError) Error() string { return "the lines have been edited since they were written" }

// File is given what a file held before a command, after it, and now. It returns what the file should hold
// without the command's change. Before is nil if the command made the file, and the result is nil if it should go.
// Any error is an *EditedError.
func File(name string, before, after, now []byte) ([]byte, error) {
	if bytes.Equal(now, after) || before != nil && bytes.Equal(now, before) {
		return before, nil
	}
	was, written, text := plaintext.Lenient(before), plaintext.Lenient(after), plaintext.Lenient(now)
	if !bytes.Equal(encodeLike(now, text), now) { // a picture, or damaged text
		return nil, &EditedError{}
	}
	isLog := strings.EqualFold(path.Ext(name), ".toml")
	switch {
	case before != nil:
	case slices.Equal(substance(text), substance(written)):
		return nil, nil
	case !isLog:
		return nil, &EditedError{}
	default:
		// The GM's own tables in a new log still need its heading, which may be what makes them secret.
		heading := split(written, isLog)[:1]
		if keys(heading)[0] != keys(split(text, isLog))[0] {
			return nil, &EditedError{Wrote: bare(heading[0].lines)}
		}
		was = join(heading)
	}
	// A change that cannot be taken out even of the untouched file is not of a kind that merge knows.
	if trial, err := merge(was, written, written, isLog); err != nil || !slices.Equal(substance(trial), substance(was)) {
		return nil, &EditedError{}
	}
	merged, err := merge(was, written, text, isLog)
	if err != nil {
		return nil, err
	}
	return encodeLike(now, merged), nil
}

// encodeLike saves a text in the encoding that a file has. The result is never nil.
func encodeLike(file []byte, text string) []byte {
	data, _ := plaintext.Encoding(file).NewEncoder().Bytes([]byte(text)) // each of them has every character
	return append([]byte{}, data...)
}

// merger has a file's tables before a command, after it, and now.
type merger struct {
	before, after, now []table
	afterKeys          []string
	// inAfter and inNow give the places of the tables with each key.
	inAfter, inNow map[string][]int
	// oldLines has every bare line from before the command.
	oldLines map[string][]int
	lineEnd  string
}

// merge knows two kinds of change: a table that was added, and one whose lines were changed.
func merge(before, after, now string, isLog bool) (string, error) {
	m := &merger{before: split(before, isLog), after: split(after, isLog), now: split(now, isLog), lineEnd: lineEndOf(now)}
	m.afterKeys = keys(m.after)
	m.inAfter, m.inNow, m.oldLines = places(m.afterKeys), places(keys(m.now)), places(substance(before))
	for _, run := range lcs.DiffLines(keys(m.before), m.afterKeys) {
		for i := run.ReplStart; i < run.ReplEnd; i++ {
			var done bool
			if old := run.Start + i - run.ReplStart; old < run.End {
				done = m.restore(i, m.before[old])
			} else {
				done = m.remove(i)
			}
			if !done {
				return "", &EditedError{Wrote: bare(m.after[i].lines)}
			}
		}
	}
	return join(m.now), nil
}

// find returns the table that is still just as the command left its i-th, or nil. If there were several
// alike and one has gone, that may have been the command's, unless every table is still in its place.
func (m *merger) find(i int) *table {
	were, are := m.inAfter[m.afterKeys[i]], m.inNow[m.afterKeys[i]]
	switch {
	case len(are) >= len(were):
		return &m.now[are[slices.Index(were, i)]]
	case len(m.now) == len(m.after) && slices.Contains(are, i):
		return &m.now[i]
	}
	return nil
}

// remove takes out a table that the command added. The GM's comments above it stay.
func (m *merger) remove(i int) bool {
	t := m.find(i)
	if t == nil {
		return false
	}
	written := bare(m.after[i].above)
	t.above = slices.DeleteFunc(t.above, func(line string) bool {
		line = strings.TrimSpace(line)
		return line != "" && slices.Contains(written, line) && m.oldLines[line] == nil
	})
	if last := len(t.above) - 1; last >= 0 && isBlank(t.above[last]) {
		t.above = t.above[:last]
	}
	t.lines = nil
	return true
}

// restore puts back the lines that the command changed in a table. The GM may have edited its others.
func (m *merger) restore(i int, old table) bool {
	t := m.find(i)
	if t == nil {
		t = m.findEdited(i, old)
	}
	if t == nil {
		return false
	}
	lines, ok := restoreLines(old.lines, m.after[i].lines, t.lines, m.lineEnd)
	t.lines = lines
	return ok
}

// findEdited returns the only one of the GM's edited tables that can be the command's i-th, or nil.
func (m *merger) findEdited(i int, old table) (found *table) {
	for key, at := range m.inNow {
		t := &m.now[at[0]]
		if m.inAfter[key] != nil || !hasMostOf(*t, m.after[i]) {
			continue
		}
		if _, fits := restoreLines(old.lines, m.after[i].lines, t.lines, m.lineEnd); !fits {
			continue
		}
		if found != nil || len(at) > 1 {
			return nil
		}
		found = t
	}
	return found
}
