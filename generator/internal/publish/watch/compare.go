package watch

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
)

// differs reports whether any of an earlier mirror's answers has changed.
func (m *mirror) differs(old *mirror) bool {
	for q, a := range old.answers {
		if !a.same(m.answers[q], q.about) {
			return true
		}
	}
	return (m.root == nil) != (old.root == nil)
}

func (a *answer) same(b *answer, about subject) bool {
	switch {
	case b == nil || (a.err == nil) != (b.err == nil):
		return false
	case a.err != nil:
		return a.err.Error() == b.err.Error()
	case about == entries:
		sameEntry := func(a, b fs.DirEntry) bool { return a.Name() == b.Name() && a.Type() == b.Type() }
		return slices.EqualFunc(visible(a.entries), visible(b.entries), sameEntry)
	case about == status:
		return a.info.Mode().Type() == b.info.Mode().Type()
	}
	return bytes.Equal(a.data, b.data)
}

func visible(entries []fs.DirEntry) []fs.DirEntry {
	return slices.DeleteFunc(slices.Clone(entries), func(e fs.DirEntry) bool { return load.Skipped(e.Name()) })
}

// edits lists the files that were added, changed or removed since an earlier
// mirror, of those that either read.
func (m *mirror) edits(old *mirror) (names []string) {
	for q, a := range m.answers {
		if was := old.answers[q]; q.about == contents && !a.same(was, contents) && (was != nil || !old.lists(q.name)) {
			names = append(names, path.Join(m.name, q.name))
		}
	}
	for q := range old.answers {
		if q.about == contents && m.answers[q] == nil && !m.lists(q.name) {
			names = append(names, path.Join(m.name, q.name))
		}
	}
	return names
}

// lists reports whether a plain file was seen in its folder, read or not.
func (m *mirror) lists(name string) bool {
	folder := m.answers[question{entries, path.Dir(name)}]
	if folder == nil {
		return false
	}
	byName := func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) }
	i, found := slices.BinarySearchFunc(folder.entries, path.Base(name), byName)
	return found && folder.entries[i].Type().IsRegular()
}

// doubt is a file whose save may still be under way.
type doubt struct {
	// wait is how long it must go on holding data, which it was first seen to hold at since.
	wait  time.Duration
	data  []byte
	since time.Time
}

// doubts adds the files that are worth waiting for, by their paths on the disk.
func (m *mirror) doubts(old *mirror, pace Pace, doubts map[string]doubt) {
	add := func(name string, wait time.Duration, data []byte) {
		if wait > 0 {
			doubts[m.onDisk(name)] = doubt{wait: wait, data: data}
		}
	}
	had, left := 0, 0 // the bytes that the files had, and that they have now
	for q, was := range old.answers {
		if q.about != contents {
			continue
		}
		now := m.answers[q]
		had, left = had+len(was.data), left+len(now.data)
		switch {
		case bytes.Equal(was.data, now.data):
		case len(was.data) == 0:
			add(q.name, pace.Added, now.data)
		case now.err != nil, cutOff(was.data, now.data):
			add(q.name, pace.Gone, now.data)
		case len(now.data) == 0:
			add(q.name, pace.Emptied, now.data)
		case len(now.data) < len(was.data):
			add(q.name, pace.Shrunk, now.data)
		default:
			add(q.name, pace.Edited, now.data)
		}
	}
	if m.name != load.Folder {
		return
	}
	if had > 0 && left == 0 {
		add(".", pace.Emptied, nil)
	}
	// The mirror keeps what is read here, so the reading gets the very bytes that were waited for.
	if pace.Added > 0 && m.differs(old) {
		for _, name := range load.List(m, &problem.List{}) {
			if old.answers[question{contents, name}] == nil {
				data, _ := m.ReadFile(name) // the reading reports what fails
				add(name, pace.Added, data)
			}
		}
	}
}

// cutOff reports whether a file seems to be half written: it stops in mid-line, and
// either it did not before, or it is only the start of what it was.
func cutOff(was, now []byte) bool {
	endsLine := func(data []byte) bool { return bytes.HasSuffix(data, []byte("\n")) }
	return len(now) > 0 && !endsLine(now) && (endsLine(was) || len(now) < len(was) && bytes.HasPrefix(was, now))
}
