package tomlfile

import (
	"regexp"
	"strings"
)

var (
	nextHeader = regexp.MustCompile(`^\[\[?[A-Za-z][\w.]*\]\]?[ \t]*(#|\n|$)`)
	nextKey    = regexp.MustCompile(`^[\w.-]+[ \t]*=`)
	// bracedList matches a list that is typed in curly brackets.
	bracedList = regexp.MustCompile(`^\{\s*"[^"\n]*"\s*[,}]`)
	// brokenMember is a list's member that opens with a quote, up to its likely end.
	brokenMember = regexp.MustCompile(`^(.[^\n]*?)(?:(["'”’“»])[ \t]*,|,[ \t]*(?:["“\[\n]|\w+[ \t]*=)|[\n\]}]|$)`)
)

// leaf passes the value of a key that starts a line. It takes in any slips, so that they make one value and one error.
func (s *scanner) leaf() {
	start, c := s.at, s.peek()
	if c == '"' || c == '\'' {
		closed := s.skipString()
		if closed && s.swallowedAnOpening(start) {
			s.at = s.proseEnd(start)
			return
		}
		if closed && s.atLineEnd() {
			return
		}
	}
	for s.at < len(s.text) && s.peek() != '\n' && (s.peek() != '#' || s.atNumberSign(start)) {
		if s.peek() == '"' {
			s.skipString()
		} else {
			s.at++
		}
	}
	if first := s.text[start:s.at]; strings.TrimLeft(first, anyQuotes) != first {
		if end := s.proseEnd(s.at); strings.TrimRight(s.text[s.at:end], anyQuotes) != s.text[s.at:end] {
			s.at = end
		}
	}
}

// atNumberSign reports whether the # here is part of a name that lacks its
// quotes, such as Rumble #3.
func (s *scanner) atNumberSign(start int) bool {
	next := s.text[s.at+1:]
	return s.at > start && next != "" && next[0] >= '0' && next[0] <= '9' && !isValue(s.text[start:s.at])
}

// swallowedAnOpening reports whether the text in three quotes that was just passed lacks its
// closing quotes, and so ran on to the three that open a later text.
func (s *scanner) swallowedAnOpening(start int) bool {
	lastLine := strings.LastIndexByte(s.text[start:s.at], '\n')
	if lastLine < 0 || !nextKey.MatchString(strings.TrimLeft(s.text[start+lastLine:s.at], "\n \t")) {
		return false
	}
	ahead := scanner{text: s.text, at: s.at, keepCase: s.keepCase}
	if !ahead.atLineEnd() {
		return true
	}
	ahead.skipLines()
	if ahead.at == len(s.text) || ahead.peek() == '[' {
		return false
	}
	ahead.fault = func(faultKind, span) {}
	return !ahead.key(false) || ahead.peek() != '='
}

// proseEnd returns the end of the last line of words before the next key or table.
func (s *scanner) proseEnd(from int) int {
	end := s.lineEnd(from)
	for at := end; at < len(s.text); {
		next := s.lineEnd(at + 1)
		line := strings.TrimSpace(s.text[at:next])
		if nextKey.MatchString(line) || nextHeader.MatchString(line) {
			break
		}
		if line != "" && line[0] != '#' {
			end = at + len(strings.TrimRight(s.text[at:next], " \t"))
		}
		at = next
	}
	return end
}

// member passes a value inside brackets. One with a quote missing or curled ends
// where it seems meant to, so that the rest of the list can still be read.
func (s *scanner) member() {
	start, rest := s.at, s.text[s.at:]
	if c := s.peek(); (c == '"' || c == '\'') && s.skipString() {
		end := s.at
		s.skipSpaces()
		anotherFollows := s.at > end && (s.peek() == c || nextKey.MatchString(s.text[s.at:]))
		if anotherFollows || s.atLineEnd() || strings.IndexByte(",]}", s.peek()) >= 0 {
			s.at = end
			return
		}
	}
	s.at = start
	if strings.TrimLeft(rest, anyQuotes) != rest {
		m := brokenMember.FindStringSubmatch(rest)
		s.at += len(m[1]) + len(m[2])
		return
	}
	for s.at < len(s.text) && strings.IndexByte("\n#,]}", s.peek()) < 0 {
		s.at++
	}
}

// skipString passes a text in quotes, and reports whether they close.
func (s *scanner) skipString() bool {
	quote := s.text[s.at : s.at+1]
	if rest := s.text[s.at:]; strings.HasPrefix(rest, `"""`) || strings.HasPrefix(rest, "'''") {
		quote = rest[:3]
	}
	s.at += len(quote)
	for ; s.at < len(s.text); s.at++ {
		switch c := s.text[s.at]; {
		case c == '\n' && len(quote) == 1:
			return false
		case c == '\\' && quote[0] == '"' && s.at+1 < len(s.text) && s.text[s.at+1] != '\n':
			s.at++
		case c == quote[0] && strings.HasPrefix(s.text[s.at:], quote):
			s.at += len(quote)
			for len(quote) == 3 && s.peek() == c {
				s.at++
			}
			return true
		}
	}
	return false
}
