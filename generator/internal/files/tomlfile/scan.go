package tomlfile

import (
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"fightsheet/generator/internal/problem"
)

// With deeper nesting, or more values, the TOML library could use gigabytes.
const (
	maxDepth = 16
	maxItems = 1_000_000
)

type span struct{ start, end int }

type itemKind uint8

const (
	header    itemKind = iota // [table] or [[table]]
	leaf                      // a string, number, date or word
	container                 // a list or an inline table
)

// item is a header, a key with its value, or a member of a list.
type item struct {
	kind itemKind
	// path is valid only during the visit. An index in a list is a step of it too.
	path       []string
	key, value span
	// statement marks a key at the start of a line, outside any brackets.
	statement  bool
	underTable bool
	afterBlank bool
}

type faultKind uint8

const (
	notAStatement faultKind = iota
	badHeader
	unclosed
	missingComma
	afterBracket
	unquotedName
	tooDeep
	tooMany
)

// scanner outlines TOML, broken or not. It finds where things are, and leaves
// what they mean to the TOML library.
type scanner struct {
	text   string
	at     int
	path   []string
	counts map[string]int // tables so far in each array of tables
	// keepCase says whether the key after this path is a name, not a fixed word.
	keepCase func(path []string) bool
	visit    func(item)
	fault    func(faultKind, span)
	// capitals are the keys that were folded to lower case in paths.
	capitals []span
	// swamped says whether the file has too many problems to go on with. It may be nil.
	swamped func() bool
	items   int
}

func (s *scanner) run() {
	s.counts = map[string]int{}
	for {
		blank := s.skipLines()
		start := s.at
		switch depth := len(s.path); {
		case s.at >= len(s.text), s.gaveUp():
			return
		case s.peek() == '[':
			s.header()
		case s.looseName():
		case !s.pair(item{statement: true, underTable: depth > 0, afterBlank: blank}):
			s.fault(notAStatement, span{start, s.lineEnd(start)})
		}
		s.at = s.lineEnd(s.at)
	}
}

func (s *scanner) gaveUp() bool { return s.swamped != nil && s.swamped() }

func (s *scanner) header() {
	start, closer := s.at, "]"
	if strings.HasPrefix(s.text[s.at:], "[[") {
		closer = "]]"
	}
	s.at += len(closer)
	s.path = s.path[:0]
	named := s.key(true)
	closed := strings.HasPrefix(s.text[s.at:], closer)
	if closed {
		s.at += len(closer)
	}
	where := span{start, s.at}
	if !named || !closed || !s.atLineEnd() {
		s.path = append(s.path[:0], brokenKey+strconv.Itoa(start))
		s.fault(badHeader, span{start, s.lineEnd(start)})
		return
	}
	if closer == "]]" {
		array := strings.Join(s.path, problem.PathSeparator)
		s.path = append(s.path, strconv.Itoa(s.counts[array]))
		s.counts[array]++
	}
	s.visit(item{kind: header, path: s.path, key: where, value: where})
}

// key adds the steps of a dotted key to the path, and reports whether there was a key.
func (s *scanner) key(inHeader bool) bool {
	for {
		s.skipSpaces()
		start := s.at
		var step string
		if c := s.peek(); c == '"' || c == '\'' {
			s.skipString()
			step = unquote(s.text[start:s.at])
		} else {
			for isBare(s.peek()) {
				s.at++
			}
			step = s.text[start:s.at]
		}
		if s.at == start || !s.deeper() {
			return false
		}
		if lower := lowerASCII(step); lower != step && !s.keepCase(s.path) {
			step = lower
			s.capitals = append(s.capitals, span{start, s.at})
		}
		s.path = append(s.path, step)
		s.skipSpaces()
		if s.peek() != '.' {
			return true
		}
		s.at++
		if n := s.counts[strings.Join(s.path, problem.PathSeparator)]; inHeader && n > 0 {
			s.path = append(s.path, strconv.Itoa(n-1))
		}
	}
}

// deeper reports whether the path may take another step. If not, the scan is over.
func (s *scanner) deeper() bool {
	s.items++
	switch {
	case s.gaveUp():
	case len(s.path) >= maxDepth:
		s.fault(tooDeep, span{s.at, s.at})
	case s.items > maxItems:
		s.fault(tooMany, span{s.at, s.at})
	default:
		return true
	}
	s.at = len(s.text)
	s.fault = func(faultKind, span) {}
	return false
}

// pair passes a key and its value, and reports whether it found a key with an = sign.
func (s *scanner) pair(it item) bool {
	depth := len(s.path)
	it.key.start = s.at
	ok := s.key(false) && s.peek() == '='
	if ok {
		it.key.end = s.at
		s.at++
		s.skipSpaces()
		s.value(it)
	}
	s.path = s.path[:depth]
	return ok
}

func (s *scanner) value(it item) {
	it.value.start = s.at
	it.kind = container
	closed := false
	switch c := s.peek(); {
	case c == '[':
		closed = s.members(']', func(n int) bool {
			if !s.deeper() {
				return false
			}
			s.path = append(s.path, strconv.Itoa(n))
			s.value(item{key: span{s.at, s.at}})
			s.path = s.path[:len(s.path)-1]
			return true
		})
	case c == '{' && !bracedList.MatchString(s.text[s.at:]):
		closed = s.members('}', func(int) bool { return s.looseName() || s.pair(item{}) })
	case it.statement:
		it.kind = leaf
		s.leaf()
	default:
		it.kind = leaf
		s.member()
	}
	it.value.end = it.value.start + len(strings.TrimRight(s.text[it.value.start:s.at], " \t"))
	it.path = s.path
	s.visit(it)
	if closed && it.statement && !s.atLineEnd() {
		s.fault(afterBracket, span{s.at, s.lineEnd(s.at)})
	}
}

// members passes a list or an inline table, and reports whether it closes.
func (s *scanner) members(closer byte, member func(n int) bool) bool {
	open := span{s.at, s.at + 1}
	s.at++
	for n, separated := 0, true; ; n++ {
		end := s.at
		s.skipLines()
		if s.peek() == closer {
			s.at++
			return true
		}
		start, rest := s.at, s.text[s.at:min(s.at+80, len(s.text))]
		newLine := strings.Contains(s.text[end:start], "\n")
		if rest == "" || rest[0] == ']' || rest[0] == '}' ||
			newLine && (nextHeader.MatchString(rest) || closer == ']' && nextKey.MatchString(rest)) || !member(n) {
			s.fault(unclosed, open)
			if s.at < len(s.text) {
				s.at = end
			}
			return false
		}
		if !separated {
			s.fault(missingComma, span{end, end})
		}
		end = s.at
		s.skipLines()
		separated = s.peek() == ','
		if separated {
			s.at++
		} else {
			s.at = end
		}
	}
}

// skipLines passes spaces, comments and line ends, and reports a blank line.
func (s *scanner) skipLines() (blank bool) {
	for empty := false; ; s.at++ {
		s.skipSpaces()
		if s.peek() == '#' {
			s.at = s.lineEnd(s.at)
			empty = false
		}
		if s.peek() != '\n' {
			return blank
		}
		blank = blank || empty
		empty = true
	}
}

func (s *scanner) skipSpaces() {
	for s.peek() == ' ' || s.peek() == '\t' {
		s.at++
	}
}

func (s *scanner) atLineEnd() bool {
	s.skipSpaces()
	return s.at >= len(s.text) || s.peek() == '\n' || s.peek() == '#'
}

func (s *scanner) lineEnd(from int) int {
	if n := strings.IndexByte(s.text[from:], '\n'); n >= 0 {
		return from + n
	}
	return len(s.text)
}

func (s *scanner) peek() byte {
	if s.at < len(s.text) {
		return s.text[s.at]
	}
	return 0
}

func isBare(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == '-'
}

func lowerASCII(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' {
			return r - 'A' + 'a'
		}
		return r
	}, text)
}

// unquote leaves escapes to the library, since TOML's are not Go's.
func unquote(key string) string {
	var read struct{ Key string }
	if strings.Contains(key, `\`) && toml.Unmarshal([]byte("Key = "+key), &read) == nil {
		return read.Key
	}
	return strings.Trim(key, key[:1])
}
