package theme

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/english"
	"fightsheet/generator/internal/problem"
)

var (
	templateError = regexp.MustCompile(`(?s)^(?:html/)?template: ?([^:\n]+?)(?::(\d+))?(?::(\d+))?: (?:executing "[^"]*" )?(.*)`)
	noField       = regexp.MustCompile(`can't evaluate field (\w+)|(\w+) is an unexported field`)
)

// Explain reports an error in a template at its place.
func (t *Theme) Explain(err error, problems *problem.List) {
	at, reason, advice := problem.Position{File: Folder}, err.Error(), "Mend it, or remove the file to go back to the built-in one."
	if parts := templateError.FindStringSubmatch(reason); parts != nil {
		name := t.definer(parts[1])
		text, custom := t.custom[name]
		lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
		line, _ := strconv.Atoi(parts[2])   // none is 0
		column, _ := strconv.Atoi(parts[3]) // from 0
		at, reason = problem.Position{File: path.Join(Folder, name), Line: line, Column: column + 1}, parts[4]
		if !custom {
			at.Line, advice = max(line, 1), "This file is built in, so look at the parts that yours call or define: "+english.List(slices.Sorted(maps.Keys(t.custom)))+"."
		} else if at.Line == 0 || at.Line > len(lines) {
			at.Line = len(lines)
		}
		if custom {
			at.Typed = lines[at.Line-1]
		}
	}
	problems.Errorf(problem.At(at), "this template cannot be used: %s", inPlainWords(reason)).Advise("%s", advice)
}

// definer returns the GM's file that a part is in. The library may name either.
func (t *Theme) definer(part string) string {
	last := ""
	for name, text := range t.custom {
		if strings.Contains(text, "define "+strconv.Quote(part)) && name > last {
			last = name
		}
	}
	return cmp.Or(last, part)
}

func inPlainWords(reason string) string {
	switch field := noField.FindStringSubmatch(reason); {
	case field != nil:
		return "it is given no ." + field[1] + field[2] + " here"
	case reason == "unexpected EOF":
		return "an {{end}} is missing"
	case strings.Contains(reason, "ends in a non-text context"):
		return "it ends with a tag, a quote, a script or a comment still open"
	case strings.Contains(reason, "branches end in different contexts"):
		return "a tag or a quote opens inside this block, and does not close there"
	}
	return reason
}
