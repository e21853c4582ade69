package tomlfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fightsheet/generator/internal/problem/english"
)

var colonPair = regexp.MustCompile(`^([\w-]+)\s*:\s*(.*)$`)

// explainValue says what is wrong with a value that the library refuses.
func (p *parser) explainValue(it item) {
	typed, at := p.source.text[it.value.start:it.value.end], p.source.Offset(it.value.start)
	// A correction is shown with its key, unless it is for a member of a list.
	lead, want := "", aText
	if it.key.start < it.key.end {
		lead = strings.TrimSpace(p.source.text[it.key.start:it.key.end]) + " = "
		want = shapes[it.path[len(it.path)-1]]
	} else if slices.ContainsFunc(it.path, func(key string) bool { return shapes[key] == someNumbers }) {
		want = aNumber
	}
	switch {
	case typed == "" && lead == "":
		p.problems.Errorf(at, "this list has a comma too many").Advise("Take the comma out.")
	case typed == "":
		p.problems.Errorf(at, "there is nothing after the = sign").Advise("Give it a value on the same line, or take the line out.")
	case p.explainInvisible(it.value):
	case lead == "" && runTogether(typed):
		p.problems.Errorf(at, "the items of a list need a comma between them").Advise(`A list looks like ["One", "Two"] or [1, 2].`)
	default:
		s := diagnose(want, typed)
		if s.fix != "" {
			s.advice = strings.TrimSpace("Write " + lead + s.fix + ". " + s.advice)
		}
		p.problems.Errorf(at, "%s", s.message).Advise("%s", cmp.Or(s.advice, `Write a key and its value, as in winner = "Name".`))
	}
}

// runTogether reports whether a list's member is really several, with the commas left out.
func runTogether(typed string) bool {
	if typed[0] == '"' {
		return betweenQuoted.MatchString(versus.ReplaceAllString(typed, " "))
	}
	return isValue("[" + strings.Join(strings.Fields(typed), ",") + "]")
}

// explainInvisible reports a character that looks like a space, or like nothing. It returns whether it found one.
func (p *parser) explainInvisible(where span) bool {
	typed := p.source.text[where.start:where.end]
	quoted := isValue(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, typed))
	for i, r := range typed {
		if r != '\t' && r != '\n' && (unicode.IsControl(r) || !quoted && r != ' ' && unicode.In(r, unicode.Zs, unicode.Cf)) {
			p.problems.Errorf(p.source.Offset(where.start+i), "there is an invisible character here (%U), such as a no-break space", r).
				Advise("It often comes with pasted text. Delete it, and type an ordinary space if one is needed.")
			return true
		}
	}
	return false
}

// explainRepeat reports a key or a table that appears a second time.
func (p *parser) explainRepeat(it item) {
	key, at := it.path[len(it.path)-1], p.source.Offset(it.key.start)
	switch {
	case p.clashed:
	case it.kind == header:
		p.problems.Errorf(at, "this table appears twice").
			Advise("For one of many, use double brackets, as in [[bout]]. Otherwise put its keys together.")
	case it.statement && it.underTable && len(it.path) == 3 && it.path[1][0] <= '9':
		p.problems.Errorf(at, "this %s has %q twice: a [[%[1]s]] line is probably missing", it.path[0], key).
			Advise("Start every %s with a line that says [[%[1]s]].", it.path[0])
	default:
		p.problems.Errorf(at, "%q is set twice", key).
			Advise("Keep one. If these lines describe bouts or fighters, start each with [[bout]] or [[fighter]].")
	}
}

// explainMixedBrackets reports a table in single brackets, where others of its
// name have double ones.
func (p *parser) explainMixedBrackets(single span, name string) {
	const message = "this is [%s] in single brackets, and the file has [[%[1]s]] in double ones too"
	p.problems.Errorf(p.source.Offset(single.start), message, name).
		Advise("Every bout, fighter, manager and team takes double brackets. Settings take single ones.")
}

// explainFault reports a slip in the file's structure.
func (p *parser) explainFault(kind faultKind, where span) {
	p.faulty = p.faulty || kind != missingComma && kind != afterBracket
	typed, at := p.source.text[where.start:where.end], p.source.Offset(where.start)
	key, _, hasEquals := strings.Cut(typed, "=")
	switch {
	case kind == tooDeep:
		p.pastLimit = true
		p.problems.Errorf(at, "this is nested too deeply: the limit is %d levels", maxDepth).
			Advise("Look for brackets or dots typed many times over.")
	case kind == tooMany:
		p.pastLimit = true
		p.problems.Errorf(at, "this file has too many keys and values: the limit is %s", english.Number(maxItems)).
			Advise("Split it into several files.")
	case kind == unclosed:
		p.problems.Errorf(at, "this %s is never closed", typed).
			Advise(`A list looks like ["One", "Two"], and a table on one line like { key = "value" }.`)
	case kind == missingComma:
		p.problems.Errorf(at, "a comma is missing here").Advise("Put a comma after each item of a list.")
	case kind == afterBracket && strings.Trim(typed, ",; \t") == "":
		p.problems.Errorf(at, "%s", endMark.message).Advise("%s", endMark.advice)
	case p.explainInvisible(span{where.start, where.start + len(key)}):
	case kind == unquotedName:
		p.explainName(at, typed)
	case kind == afterBracket:
		p.problems.Errorf(at, "there is more on this line after its closing bracket").
			Advise("Take it out, or move it to a line of its own. A remark starts with #.")
	case kind == badHeader && strings.HasPrefix(strings.ToLower(typed), "["+p.dialect.NamedTables+".") && strings.Count(typed, "]") == 1:
		name, _, _ := strings.Cut(typed[len(p.dialect.NamedTables)+2:], "]")
		p.problems.Errorf(at, "a name with spaces, accents or punctuation needs straight quotes here").
			Advise("Write [%s.%s].", p.dialect.NamedTables, strconv.Quote(strings.Trim(name, curlyQuotes+`"`)))
	case kind == badHeader:
		p.problems.Errorf(at, "this is not a table's name").
			Advise("It goes between matching brackets on a line of its own, as in [[bout]].")
	case strings.HasPrefix(typed, "<<<<<<<") || strings.HasPrefix(typed, "=======") || strings.HasPrefix(typed, ">>>>>>>"):
		p.clashed = true
		p.problems.Errorf(at, "this line marks a clash between two versions of the file").
			Advise("Keep the version that you want, and take out the marks.")
	case strings.HasPrefix(typed, "```"):
		p.problems.Errorf(at, "this line only marks where an example starts or ends").Advise("It came with pasted text. Take it out.")
	case colonPair.MatchString(typed):
		m := colonPair.FindStringSubmatch(typed)
		value := cmp.Or(corrected(shapes[lowerASCII(m[1])], strings.TrimRight(m[2], ", \t")), "…")
		p.problems.Errorf(at, "a key and its value are joined by =, not by a colon").Advise("Write %s = %s.", m[1], value)
	case hasEquals && key == "":
		p.problems.Errorf(at, "there is no key before this = sign").Advise(`Write a key and its value on one line, as in winner = "Name".`)
	case hasEquals:
		p.problems.Errorf(at, "%q is not a key: a key is one word", strings.TrimSpace(key)).Advise("Join its words with _, as in base_url.")
	default:
		p.problems.Errorf(at, "this line has no = sign").Advise(`Write a key and its value, as in winner = "Name". A remark starts with #.`)
	}
}
