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
	templateError = regexp.MustCompile(`(?s)^(?:html/)?template: ?([^:\n]+?)(?::(\d+))?(?::(\d+))?: (?:executing "[^"]*" )?(.*)`)
	action        = regexp.MustCompile(`(?s)\{\{.*?\}\}`)
	// leftOpen ends where a quote or a comment starts that runs into the next attribute or tag.
	leftOpen = regexp.MustCompile(`<[^<>]*?=\s*(")(?:[^"]*<|[^"]*\s[\w-]+="|[^"]*$)|(<!--)(?:[^-]|-[^-])*$`)
)

const mendIt = "Mend it, or remove the file to go back to the built-in one."

// plainWords gives the library's commonest complaints in a GM's terms. $1 is what a pattern caught.
var plainWords = []struct {
	complaint      *regexp.Regexp
	reason, advice string
}{
	{regexp.MustCompile(`can't evaluate field (\w+)|(\w+) is an unexported field`), "it is given no .$1$2 here",
		"Check its spelling and capitals in docs/themes.md. Inside {{with}} and {{range}}, the dot is that block's own item."},
	{regexp.MustCompile(errNotFilled.Error()), errNotFilled.Error(),
		"Put it alone between {{ and }}, with a key from phrases/en.toml and a value for each blank. Or type your own words in its place."},
	{regexp.MustCompile(`^unexpected EOF`), "an {{end}} is missing", "Each {{if}}, {{with}}, {{range}} and {{define}} above here needs one."},
	{regexp.MustCompile(`U\+201[89CD]`), "there is a curly quote between {{ and }}", `Retype it as a straight one: "`},
	{regexp.MustCompile(`^bad character U\+00(3C|7D)|^unclosed action|^unexpected "[<}]"`), "a {{ is not closed with }}", mendIt},
	{regexp.MustCompile(`^function "([A-Z]\w*)" not defined`), "$1 has no dot before it", "Write .$1 for a field."},
	{regexp.MustCompile(`ends in a non-text context|in (attribute name|unquoted attr)`), "a tag, a quote, a script or a comment is left open somewhere in it", mendIt},
	{regexp.MustCompile(`branches end in different contexts`), "a tag or a quote opens inside this block, and does not close there", mendIt},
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
	if at, found := t.findLeftOpen(name); found && errors.As(err, new(*template.Error)) && !strings.HasPrefix(parts[4], "no such template") {
		problems.Errorf(at, unusable+"what opens here is not closed").Advise(mendIt)
		return
	}
	reason, advice := inPlainWords(parts[4])
	line, _ := strconv.Atoi(parts[2])   // none is 0
	column, _ := strconv.Atoi(parts[3]) // from 0
	at := problem.Position{File: path.Join(Folder, name), Line: max(line, 1), Column: column + 1}
	if text, custom := t.custom[name]; !custom {
		advice = "This file is built in, so look at the parts that yours call or define: " + english.List(slices.Sorted(maps.Keys(t.custom))) + "."
	} else if lines := strings.Split(strings.TrimRight(text, "\n"), "\n"); line > 0 {
		at.Line = min(line, len(lines))
		at.Typed = lines[at.Line-1]
	}
	problems.Errorf(problem.At(at), unusable+"%s", reason).Advise("%s", advice)
}

// findLeftOpen looks in one file of the GM's, and then in the others. The library knows
// only where it lost its way, which may be much later, or in a file that calls this one.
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

// definer returns the GM's file that a part is in. The library may name either.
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
