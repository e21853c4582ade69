package problem

import "fmt"

// Position is a place in a file. Line and Column count from 1, in characters.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// Typed is the whole line as the GM typed it.
	Typed string `json:"-"`
}

// String gives the position as editors and terminals link it.
func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Source is a file that can turn a Spot into a Position.
type Source interface {
	Locate(Spot) Position
}

// Spot names a place in a file by its structure. Spots are cheap to keep for
// every fact; the line is worked out only when there is something to report.
type Spot struct {
	Source Source
	// Path leads to a table or value, its steps joined by PathSeparator.
	Path string
	// Needle is text to find within the value, after Skip earlier matches.
	Needle string
	Skip   int32
	// OnKey points at the key instead of its value.
	OnKey bool
}

// PathSeparator joins the steps of a Spot's Path. No key that we know holds it.
const PathSeparator = "\x1f"

// In returns the spot of a key's value, or of a list's item, inside s.
func (s Spot) In(step string) Spot {
	if s.Path != "" {
		step = s.Path + PathSeparator + step
	}
	return Spot{Source: s.Source, Path: step}
}

// Key returns the spot of the key itself inside s.
func (s Spot) Key(key string) Spot {
	s = s.In(key)
	s.OnKey = true
	return s
}

// Find narrows s to some text inside its value, after skip earlier matches.
func (s Spot) Find(needle string, skip int) Spot {
	s.Needle, s.Skip = needle, int32(skip)
	return s
}

// Position works out the line and column.
func (s Spot) Position() Position {
	if s.Source == nil {
		return Position{}
	}
	return s.Source.Locate(s)
}

// Locate implements Source. It returns p for every spot.
func (p Position) Locate(Spot) Position { return p }

// At returns the spot of a known position.
func At(p Position) Spot { return Spot{Source: p} }

// InFile returns the spot of a file as a whole.
func InFile(path string) Spot { return At(Position{File: path, Line: 1, Column: 1}) }
