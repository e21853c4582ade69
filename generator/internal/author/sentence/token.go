package sentence

import (
	"regexp"
	"strings"
)

var (
	quoted = regexp.MustCompile(`^(?:("[^"]+"|“[^”]+”)|(['‘](?:[^ ]| [^'‘])+?['’])(?:$|[ ,.;!&+/]))`)
	word   = regexp.MustCompile(`^(?:[^ ,&+/;]+|.)`)
)

// firstToken returns the phrase in quotes, the word or the sign that text starts with.
func firstToken(text string) string {
	if found := quoted.FindStringSubmatch(text); found != nil {
		return found[1] + found[2]
	}
	token := word.FindString(text)
	if bare := strings.TrimRight(token, ".!"); token == text && bare != "" {
		return bare
	}
	return token
}

// isStop reports whether all that is left is the end of the sentence.
func isStop(text string) bool { return strings.Trim(text, ".! ") == "" }

func unquote(text string) (string, bool) {
	if found := quoted.FindStringSubmatch(text); found == nil || found[1]+found[2] != text {
		return text, false
	}
	letters := []rune(text)
	return strings.TrimSpace(string(letters[1 : len(letters)-1])), true
}
