package theme

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"fightsheet/generator/internal/locale"
	"fightsheet/templates"
)

// A script asks for its words with say("key"), or say("key", { blank: value }). The first kind is
// replaced by the words when the theme is loaded. For the second, the script is given its phrases
// and the functions of templates/phrases/say.js that it calls. Every script has its own copy,
// because a GM may have replaced any of the others.

var (
	// fixedSay finds a say with no blanks to fill in.
	fixedSay = regexp.MustCompile(`say\("([a-z_]+\.[a-z0-9_]+)"\)`)
	// endOfName matches a character that makes the say after it a method, or part of a longer name.
	endOfName = regexp.MustCompile(`[\w$.]`)
	// strictOpening is the top of a script as far as its "use strict", which counts only if no code is before it.
	strictOpening = regexp.MustCompile(`\A(?:[\s\x{feff}]|//.*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*["']use strict["']`)
)

// fillScript gives a script the phrases that it says. Its lines keep their numbers, for the browser's error messages.
func fillScript(l *locale.Locale, source []byte) []byte {
	script := string(source)
	if len(keysIn(l, script)) == 0 {
		return source
	}
	script = fillFixedWords(l, script)
	functions := functionsFor(script)
	if functions == "" {
		return []byte(script)
	}
	thousands, decimal, minus := l.Marks()
	language := map[string]string{"tag": l.Tag.String(), "thousands": thousands, "decimal": decimal, "minus": minus}
	phrases := scriptPhrases{}
	for _, key := range keysIn(l, script+functions) {
		phrases.add(l, key)
	}
	// The scripts of a page share sitePhrases, so each adds to what is there.
	values := fmt.Sprintf(";var siteLanguage = %s, sitePhrases = { ...sitePhrases, ...%s };", literal(language), literal(phrases))
	opening := strictOpening.FindString(script)
	return []byte(opening + values + functions + script[len(opening):])
}

// keysIn lists the phrases that a script names, each whole and in double quotes.
func keysIn(l *locale.Locale, script string) (keys []string) {
	for text := range strings.SplitSeq(script, `"`) {
		if l.Phrase(text) != nil {
			keys = append(keys, text)
		}
	}
	return keys
}

// fillFixedWords replaces each say("key") with the phrase, as a string literal.
func fillFixedWords(l *locale.Locale, script string) string {
	var filled strings.Builder
	done := 0
	for _, match := range fixedSay.FindAllStringSubmatchIndex(script, -1) {
		start, end := match[0], match[1]
		key := script[match[2]:match[3]]
		if l.Phrase(key) != nil && !endOfName.MatchString(script[max(start-1, 0):start]) {
			filled.WriteString(script[done:start])
			filled.WriteString(literal(l.Say(key)))
			done = end
		}
	}
	return filled.String() + script[done:]
}

// literal writes a value as JavaScript, on one line.
func literal(value any) string {
	text, _ := json.Marshal(value) // strings, and maps and lists of them, cannot fail
	return string(text)
}

// functionsFor returns the code of the functions in say.js that a script calls, and of those that they call.
func functionsFor(script string) (code string) {
	for _, function := range sayFunctions() {
		name, _, _ := strings.Cut(strings.TrimPrefix(function, "function "), "(")
		if strings.Contains(script, name+"(") || strings.Contains(code, name+"(") {
			code += function
		}
	}
	return code
}

// sayFunctions are the functions of say.js in order, each on one line and without its comments.
var sayFunctions = sync.OnceValue(func() (functions []string) {
	for line := range strings.Lines(templates.Say) {
		if strings.HasPrefix(line, "function ") {
			functions = append(functions, "")
		}
		line = strings.TrimSpace(line)
		isComment := slices.ContainsFunc([]string{"//", "/*", "*"}, func(mark string) bool { return strings.HasPrefix(line, mark) })
		if len(functions) > 0 && !isComment {
			functions[len(functions)-1] += line
		}
	}
	return functions
})
