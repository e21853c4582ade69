package tomlfile

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
)

const (
	curlyQuotes = "“”‘’„‚«»"
	anyQuotes   = curlyQuotes + `"'`
	curlyAdvice = "A word processor curls quotes as you type; a plain text editor does not."
)

// slip is what is wrong with a value. Its fix, if it has one, is the value as it
// should be typed.
type slip struct{ message, fix, advice string }

var (
	endMark   = slip{"a line needs no comma or semicolon at its end", "", "Take it off."}
	backslash = slip{`a \ between double quotes starts a special character`, "", `Write / in a path, or \\ for a backslash itself.`}

	looksLikeRecord = regexp.MustCompile(`^\d{1,4}(\s*[-–/,]\s*\d{1,4}){1,2}$`)
	looksLikeNumber = regexp.MustCompile(`^[-+−]?[\d.,]+\s*%?$`)
	notDigits       = regexp.MustCompile(`\D+`)
	secondKey       = regexp.MustCompile(`^(.+?)[,;]?\s+([\w-]+)\s*=`)
	slashRemark     = regexp.MustCompile(`^(.+?)\s+//(.*)$`)
	versus          = regexp.MustCompile(`\s+(?:[Vv][Ss]\.?|v\.?|versus)\s+`)
	betweenQuoted   = regexp.MustCompile(`["”]\s*(?:,|and|&|\s)\s*["“]`)
	betweenBare     = regexp.MustCompile(`\s*,\s*|\s+(?:and|&)\s+`)
)

// diagnose finds the slip in a value that the library refuses, given the shape that its key takes.
func diagnose(want shape, typed string) slip {
	if s, found := strayMarks(want, typed); found {
		return s
	}
	if s, found := unbracketed(want, typed); found {
		return s
	}
	bare := strings.Trim(typed, anyQuotes)
	switch quoted := strings.TrimLeft(typed, anyQuotes) != typed; {
	case strings.TrimLeft(typed, curlyQuotes) != typed, strings.HasSuffix(typed, "”") && strings.Count(typed, `"`) == 1:
		const message = "these are curly quotes, and only straight ones work"
		if bare == "" || strings.Contains(typed, "\n") {
			return slip{message, "", `Text of several lines goes between three straight quotes: """ and """. ` + curlyAdvice}
		}
		return slip{message, strconv.Quote(bare), curlyAdvice}
	case quoted:
		return diagnoseQuoted(typed)
	}
	return diagnoseBare(want, typed)
}

// corrected returns a value as it should be typed, or "" if there is no telling.
func corrected(want shape, typed string) string {
	if typed == "" || isValue(typed) {
		return typed
	}
	return diagnose(want, typed).fix
}

// strayMarks finds punctuation from programming languages: ==, a closing comma or semicolon, or a // remark.
func strayMarks(want shape, typed string) (slip, bool) {
	if rest, ok := strings.CutPrefix(typed, "="); ok {
		return slip{"one = sign is enough", corrected(want, strings.Trim(rest, "= \t")), ""}, true
	}
	if rest := strings.TrimRight(typed, ",; \t"); rest != typed && isValue(rest) {
		return endMark, true
	}
	if m := secondKey.FindStringSubmatch(typed); m != nil && isValue(m[1]) {
		return slip{"there are two keys on this line", "", "Start a new line at " + m[2] + ", with no comma before it."}, true
	}
	if m := slashRemark.FindStringSubmatch(typed); m != nil && isValue(m[1]) {
		return slip{"a remark starts with #, not with //", "", "Put # in place of the //."}, true
	}
	return slip{}, false
}

// unbracketed finds a list that lacks its square brackets.
func unbracketed(want shape, typed string) (slip, bool) {
	const message = "a list needs square brackets round it"
	inner := typed
	if ends := typed[:1] + typed[len(typed)-1:]; ends == "()" || ends == "{}" {
		inner = strings.TrimSpace(typed[1 : len(typed)-1])
	}
	if want == someNumbers && isValue("["+inner+"]") {
		return slip{message, "[" + inner + "]", ""}, true
	}
	if want != someNames && want != twoSides {
		return slip{}, false
	}
	if sides := versus.Split(inner, -1); len(sides) == 2 && want == twoSides {
		return slip{message, "[" + listOf(namesIn(sides[0])) + ", " + listOf(namesIn(sides[1])) + "]", ""}, true
	}
	switch names := namesIn(inner); {
	case len(names) < 2 && want == someNames:
		return slip{}, false
	case len(names) != 2 && want == twoSides:
		return slip{message, "", `Write between = ["One", "Other"].`}, true
	case want == someNames && !strings.ContainsAny(inner, `"“`):
		const advice = "If it is all one name, put it in one pair of quotes."
		return slip{"names need quotes, and several need square brackets too", listOf(names), advice}, true
	default:
		return slip{message, listOf(names), ""}, true
	}
}

// namesIn splits a run of names, and puts each in quotes.
func namesIn(typed string) []string {
	separator := betweenBare
	if strings.TrimLeft(typed, `"“`) != typed {
		separator = betweenQuoted
	}
	var names []string
	for _, name := range separator.Split(typed, -1) {
		name = strings.Trim(name, anyQuotes+",; ")
		if name != "" {
			names = append(names, strconv.Quote(name))
		}
	}
	return names
}

func listOf(names []string) string {
	if len(names) == 1 {
		return names[0]
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func diagnoseQuoted(typed string) slip {
	quote, triple := typed[:1], strings.Repeat(typed[:1], 3)
	switch {
	case strings.HasPrefix(typed, triple) && strings.Count(typed, triple) == 1:
		return slip{"this text opens with three quotes, and never closes", "", "End it with " + triple + "."}
	case !strings.HasPrefix(typed, triple) && strings.Contains(typed, "\n"):
		return slip{"this text runs over several lines, so it needs three quotes at each end", "", `Start it with """ and end it with """.`}
	case strings.Count(typed, quote) == 1:
		advice := "End it with " + quote + ` on the same line. Text of several lines goes between three quotes: """ and """.`
		return slip{"this text has no closing quote", "", advice}
	case isValue(strings.ReplaceAll(typed, `\`, "/")):
		return backslash
	case quote == "'" && !strings.Contains(typed, "\n"):
		return slip{"an apostrophe ends this text early", strconv.Quote(strings.Trim(typed, quote)), ""}
	}
	const advice = `Put the whole text in one pair of quotes. Inside them, write \" for a quote.`
	return slip{"a quote ends this text early, and more follows it", "", advice}
}

func diagnoseBare(want shape, typed string) slip {
	bare := strings.TrimRight(typed, ",; \t")
	if opened := strings.TrimRight(bare, `"”`); !strings.ContainsAny(opened, `"“`) {
		bare = opened
	}
	switch lower := strings.ToLower(bare); {
	case want == aDate:
		return diagnoseDate(bare)
	case want == aRecord && looksLikeRecord.MatchString(bare):
		return slip{bare + " needs quotes round it", strconv.Quote(notDigits.ReplaceAllString(bare, "-")), ""}
	case want == aNumber || want == someNumbers || looksLikeNumber.MatchString(bare):
		return slip{typed + " is not a plain number", "", "Write it as in 1650 or 0.5: no commas, no % sign and no 0 in front."}
	case want == aText && slices.Contains([]string{"true", "yes", "on"}, lower):
		return slip{bare + " is not understood: the word is true, in small letters", "true", ""}
	case want == aText && slices.Contains([]string{"false", "no", "off"}, lower):
		return slip{bare + " is not understood: the word is false, in small letters", "false", ""}
	case want == aPath:
		return slip{bare + " needs quotes round it", strconv.Quote(strings.ReplaceAll(bare, `\`, "/")), ""}
	}
	return slip{cmp.Or(bare, typed) + " needs quotes round it", strconv.Quote(bare), ""}
}

func diagnoseDate(typed string) slip {
	date, err := campaign.ParseDate(typed)
	switch {
	case err == nil:
		return slip{"a date without quotes goes year-month-day, with two digits for the month and the day", date.String(), ""}
	case errors.Is(err, campaign.ErrNotADate):
		return slip{typed + " is not a date with a day, a month and a year", "", dateAdvice}
	}
	return slip{typed + " " + err.Error(), "", dateAdvice}
}
