package tomlfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fightsheet/generator/internal/problem"
)

// namesAt returns the place in a path of one of the dialect's NamedKeys, or -1. It follows
// the name of a table, and the table's index if it is one of a list.
func (d *Dialect) namesAt(path []string) int {
	for i := 1; i < min(len(path), 3); i++ {
		if slices.Contains(d.NamedKeys, path[i]) && path[0] != d.NamedTables {
			return i
		}
	}
	return -1
}

// keepsCase reports whether the key after a path is a name, and not a fixed word.
func (d *Dialect) keepsCase(path []string) bool {
	return len(path) == 1 && path[0] == d.NamedTables || len(path) > 1 && d.namesAt(path) == len(path)-1
}

// noteName keeps the order of the names under one of NamedKeys, which the library forgets.
// It reports whether the path leads to such a name.
func (p *parser) noteName(path []string) bool {
	at := p.dialect.namesAt(path)
	if at < 0 || at == len(path)-1 {
		return false
	}
	table := strings.Join(path[:at+1], problem.PathSeparator)
	p.order[table] = append(p.order[table], path[at+1])
	return true
}

// nameAhead matches a name that is not in straight quotes, with the sign that follows it.
var nameAhead = regexp.MustCompile(`^[^=:,{}\[\n"'][^=:,{}\n"]{0,200}=|^([^=:,{}\[\n"']{1,200}|"[^"\n]{1,200}" *):`)

// looseName reports a name under one of NamedKeys that needs quotes, or has a colon for its = sign, and passes its value.
// It returns whether there was one.
func (s *scanner) looseName() bool {
	if len(s.path) < 2 || !s.keepCase(s.path) {
		return false
	}
	typed := nameAhead.FindString(s.text[s.at:])
	if typed == "" || strings.HasSuffix(typed, "=") && !strings.ContainsFunc(strings.TrimRight(typed, "= \t"), needsQuotes) {
		return false
	}
	s.fault(unquotedName, span{s.at, s.at + len(typed)})
	s.at += len(typed)
	s.skipSpaces()
	s.member()
	return true
}

func needsQuotes(r rune) bool { return r > unicode.MaxASCII || !isBare(byte(r)) }

func (p *parser) explainName(at problem.Spot, typed string) {
	message := "a name with spaces, accents or punctuation needs straight quotes here"
	if strings.HasSuffix(typed, ":") {
		message = "a key and its value are joined by =, not by a colon"
	}
	p.problems.Errorf(at, "%s", message).Advise("Write %s = before the value.", strconv.Quote(strings.Trim(typed, curlyQuotes+"\"=: \t")))
}

// Named returns what is under one of the dialect's NamedKeys, in the order typed. Each value's Key is its
// name. The example is for the advice, if this is not a table.
func (v Value) Named(example string) (values []Value) {
	if !v.IsTable() {
		if v.Given() {
			v.Errorf("%s must be a table, not %s", v.key, v.describe()).
				Advise("Write it in curly brackets, as in %s = { %s }.", v.key, example)
		}
		return nil
	}
	t := v.Table()
	for _, name := range t.parser.order[t.At.Path] {
		if member := t.Take(name); member.Given() {
			values = append(values, member)
		}
	}
	return values
}

// KeyAt returns where the value's key is.
func (v Value) KeyAt() problem.Spot { return v.table.At.Key(v.key) }
