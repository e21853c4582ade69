package theme

import (
	"cmp"
	"errors"
	"html/template"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

var (
	// templateError splits an error from html/template into the template's name, the line, the column and the complaint.
	templateError = regexp.MustCompile(`(?s)^(?:html/)?template: ?([^:\n]+?)(?::(\d+))?(?::(\d+))?: (?:executing "[^"]*" )?(.*)`)
	action        = regexp.MustCompile(`(?s)\{\{.*?\}\}`)
	// leftOpen captures an attribute's opening quote that runs on into the next attribute or tag, or a <!-- that is never closed.
	leftOpen = regexp.MustCompile(`<[^<>]*?=\s*(")(?:[^"]*<|[^"]*\s[\w-]+="|[^"]*$)|(<!--)(?:[^-]|-[^-])*$`)
)

const mendIt = "Mend it, or remove the file to go back to the built-in one."

// plainWords gives html/template's commonest complaints in a GM's terms. $1 is what a pattern caught.
var plainWords = []struct {
	complaint      *regexp.Regexp
	reason, advice string
}{
	{
		complaint: regexp.MustCompile(`can't evaluate field (\w+)|(\w+) is an unexported field`),
		reason:    "it is given no .$1$2 here",
		advice:    "Check its spelling and capitals in docs/themes.md. Inside {{with}} and {{range}}, the dot is that block's own item.",
	},
	{
		complaint: regexp.MustCompile(errNotFilled.Error()),
		reason:    errNotFilled.Error(),
		advice: "Put it alone between {{ and }}, with a key from phrases/en.toml and a value for each blank. " +
			"Or type your own words in its place.",
	},
	{
		complaint: regexp.MustCompile(`^unexpected EOF`),
		reason:    "an {{end}} is missing",
		advice:    "Each {{if}}, {{with}}, {{range}} and {{define}} above here needs one.",
	},
	{
		complaint: regexp.MustCompile(`U\+201[89CD]`),
		reason:    "there is a curly quote between {{ and }}",
		advice:    `Retype it as a straight one: "`,
	},
	{
		complaint: regexp.MustCompile(`^bad character U\+00(3C|7D)|^unclosed action|^unexpected "[<}]"`),
		reason:    "a {{ is not closed with }}",
		advice:    mendIt,
	},
	{
		complaint: regexp.MustCompile(`^function "([A-Z]\w*)" not defined`),
		reason:    "$1 has no dot before it",
		advice:    "Write .$1 for a field.",
	},
	{
		complaint: regexp.MustCompile(`ends in a non-text context|in (attribute name|unquoted attr)`),
		reason:    "a tag, a quote, a script or a comment is left open somewhere in it",
		advice:    mendIt,
	},
	{
		complaint: regexp.MustCompile(`branches end in different contexts`),
		reason:    "a tag or a quote opens inside this block, and does not close there",
		advice:    mendIt,
	},
}

// Explain reports an error in a template at its place.
func (t *Theme) Explain(err error, problems *problem.List) {
	const unusable = "this template cannot be used: "
	parts := templateError.FindStringSubmatch(err.Error())
	if parts == nil {
		problems.Errorf(problem.InFile(Folder), unusable+"%v", err).Advise(mendIt)
		return
	}
	name := t.definer(parts[1])
	complaint := parts[4]
	aboutEscaping := errors.As(err, new(*template.Error)) && !strings.HasPrefix(complaint, "no such template")
	if at, found := t.findLeftOpen(name); found && aboutEscaping {
		problems.Errorf(at, unusable+"what opens here is not closed").Advise(mendIt)
		return
	}
	reason, advice := inPlainWords(complaint)
	line, _ := strconv.Atoi(parts[2])   // 0 if the error has none
	column, _ := strconv.Atoi(parts[3]) // counted from 0
	at := problem.Position{File: path.Join(Folder, name), Line: max(line, 1), Column: column + 1}
	if text, custom := t.custom[name]; !custom {
		own := english.List(slices.Sorted(maps.Keys(t.custom)))
		advice = "This file is built in, so look at the parts that yours call or define: " + own + "."
	} else if lines := strings.Split(strings.TrimRight(text, "\n"), "\n"); line > 0 {
		at.Line = min(line, len(lines))
		at.Typed = lines[at.Line-1]
	}
	problems.Errorf(problem.At(at), unusable+"%s", reason).Advise("%s", advice)
}

// findLeftOpen looks for an unclosed quote or comment in the GM's files, starting with one of them. html/template
// reports only where it could not go on, which may be much later, or in a file that calls the faulty one.
func (t *Theme) findLeftOpen(first string) (problem.Spot, bool) {
	for _, name := range append([]string{first}, slices.Sorted(maps.Keys(t.custom))...) {
		markup := action.ReplaceAllStringFunc(t.custom[name], func(text string) string { return strings.Repeat("_", len(text)) })
		if found := leftOpen.FindStringSubmatchIndex(markup); found != nil {
			return t.spot(name, max(found[2], found[4])), true
		}
	}
	return problem.Spot{}, false
}

func (t *Theme) spot(name string, offset int) problem.Spot {
	return tomlfile.Prose(path.Join(Folder, name), t.custom[name]).Offset(offset)
}

// definer returns the file for a name in an error, which may be a part's or a file's. If several
// of the GM's files define the part, it is the last by name, whose definition wins.
func (t *Theme) definer(part string) string {
	last := ""
	for name, text := range t.custom {
		if strings.Contains(text, "define "+strconv.Quote(part)) && name > last {
			last = name
		}
	}
	if last == "" && part == mastheadPart {
		return masthead
	}
	return cmp.Or(last, part)
}

func inPlainWords(complaint string) (reason, advice string) {
	for _, words := range plainWords {
		if caught := words.complaint.FindStringSubmatchIndex(complaint); caught != nil {
			fill := func(text string) string { return string(words.complaint.ExpandString(nil, text, complaint, caught)) }
			return fill(words.reason), fill(words.advice)
		}
	}
	return complaint, mendIt
}
