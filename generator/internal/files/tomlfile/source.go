// Package tomlfile reads TOML as a GM types it. BurntSushi/toml gives the
// values. This package adds what that library lacks: keys in any letter case,
// true positions inside arrays of tables, a cap on nesting, and every slip in a
// file at once, in plain words.
package tomlfile

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"fightsheet/generator/internal/problem"
)

// Source is the text of one file. It turns spots into positions.
type Source struct {
	path, text string
	// keepCase is nil for a file that is not TOML.
	keepCase func(path []string) bool

	// Each index is made when it is first needed.
	linesOnce, placesOnce sync.Once
	lineStarts            []int32
	places                map[string]place
}

// place is where an item is. It is kept small, since a large file has a million of them.
type place struct {
	key, start, end int32
	container       bool
	// implied is true of a table that only dotted keys make.
	implied bool
}

// Prose returns the source of a file with no structure, in which a spot is
// found by its needle alone.
func Prose(path, text string) *Source { return &Source{path: path, text: text} }

func (s *Source) indexLines() {
	s.lineStarts = make([]int32, 1, 1+strings.Count(s.text, "\n"))
	for i := range len(s.text) {
		if s.text[i] == '\n' {
			s.lineStarts = append(s.lineStarts, int32(i+1))
		}
	}
}

func (s *Source) indexPlaces() {
	s.places = map[string]place{"": {end: int32(len(s.text))}}
	if s.keepCase == nil {
		return
	}
	scan := scanner{text: s.text, keepCase: s.keepCase, fault: func(faultKind, span) {}, visit: func(it item) {
		path, key := strings.Join(it.path, problem.PathSeparator), int32(it.key.start)
		if known, seen := s.places[path]; !seen || known.implied {
			s.places[path] = place{key, int32(it.value.start), int32(it.value.end), it.kind == container, false}
		}
		// An implied table is where the first of its keys is.
		for end := strings.LastIndex(path, problem.PathSeparator); end > 0; end = strings.LastIndex(path, problem.PathSeparator) {
			path = path[:end]
			if _, seen := s.places[path]; seen {
				break
			}
			s.places[path] = place{key, key, int32(it.key.end), false, true}
		}
	}}
	scan.run()
}

// Locate implements problem.Source. A key that a table lacks is looked for in
// the file's heading, and failing that the table itself is the place.
func (s *Source) Locate(spot problem.Spot) problem.Position {
	s.placesOnce.Do(s.indexPlaces)
	it, found := s.places[spot.Path]
	if !found {
		it, found = s.places[spot.Path[strings.LastIndex(spot.Path, problem.PathSeparator)+1:]]
	}
	for path := spot.Path; !found; it, found = s.places[path] {
		path = path[:max(strings.LastIndex(path, problem.PathSeparator), 0)]
	}
	if spot.OnKey {
		return s.position(int(it.key))
	}
	at, from := int(it.start), int(it.start)
	// In a list, a whole member is a better match than part of a longer one.
	for _, quote := range []string{`"`, "'"} {
		if whole := quote + spot.Needle + quote; it.container && spot.Needle != "" && strings.Contains(s.text[at:it.end], whole) {
			spot.Needle = whole
		}
	}
	for n := int32(0); spot.Needle != "" && n <= spot.Skip; n++ {
		i := strings.Index(s.text[from:it.end], spot.Needle)
		if i < 0 {
			break
		}
		at = from + i
		from = at + len(spot.Needle)
	}
	if at > 0 && s.text[at-1] == '"' && s.keepCase != nil {
		at-- // a name is pointed at by its opening quote, alone or in a list
	}
	return s.position(at)
}

// Offset returns the spot of a byte of the text.
func (s *Source) Offset(offset int) problem.Spot {
	return problem.At(s.position(min(max(offset, 0), len(s.text))))
}

func (s *Source) position(offset int) problem.Position {
	s.linesOnce.Do(s.indexLines)
	line, exact := slices.BinarySearch(s.lineStarts, int32(offset))
	if exact {
		line++
	}
	start := s.lineStarts[line-1]
	typed, _, _ := strings.Cut(s.text[start:], "\n")
	return problem.Position{File: s.path, Line: line, Column: utf8.RuneCountInString(s.text[start:offset]) + 1, Typed: typed}
}

// TextAt returns the text in quotes at a spot of a TOML file. For any other value, or none, it returns nothing.
func TextAt(spot problem.Spot) string {
	s, ok := spot.Source.(*Source)
	if !ok {
		return ""
	}
	s.placesOnce.Do(s.indexPlaces)
	var read struct{ Value string }
	it := s.places[spot.Path]
	_ = toml.Unmarshal([]byte("Value = "+s.text[it.start:it.end]), &read) // which leaves it empty
	return read.Value
}
