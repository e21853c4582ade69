package campaign

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Name is the name of a fighter, manager, belt, event or the like. The zero Name
// is no name.
type Name struct {
	// Text is the name as typed, with its spaces tidied.
	Text string
	// Key is the same for all spellings that differ only in letter case, spaces,
	// Unicode form or the shape of apostrophes.
	Key string
}

// NewName reads a name as typed.
func NewName(typed string) Name {
	text := Tidy(typed)
	if isASCII(text) {
		return Name{text, strings.ReplaceAll(strings.ToLower(text), "`", "'")}
	}
	key := strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("‘’‛ʼʻʹ´`′", r):
			return '\''
		case r == '“' || r == '”':
			return '"'
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, text)
	key = strings.Join(strings.Fields(norm.NFKC.String(cases.Fold().String(norm.NFKC.String(key)))), " ")
	if key == "" {
		return Name{}
	}
	return Name{text, key}
}

// Given reports whether there is a name.
func (n Name) Given() bool { return n.Key != "" }

// Reserved reports whether the name can never be a fighter's own.
func (n Name) Reserved() bool { return n.Key == "tba" || n.Key == "?" }

// A placeholder says "to come", perhaps of "someone", and perhaps in brackets. With a number, as in "TBA 2", it is a name.
const (
	someone = `((an? |uma? )?(opponents?|fighter|advers[aá]ri[oa]|oponente|lutadora?)|algu[eé]m)`
	toCome  = `(t\.? ?b\.? ?[adcn]\.?|to[ -]be[ -](announced|determined|decided|confirmed|named|arranged|chosen)|` +
		`([aà]|por) (definir|confirmar|anunciar|combinar)|[aà] ser (definid|confirmad|anunciad)[oa])`
)

var placeholder = regexp.MustCompile(`^([(\[<]|\*+)?(` + someone + ` |an? )?` +
	`\(?(` + toCome + `[.?]?|\?[? ]*)\)?( opponents?)?([)\]>]|\*+)?$`)

// Unannounced reports whether, in a booking, the name stands for a fighter not yet
// chosen: TBA, TBD, "a definir", "???" and the like. All but the Reserved ones may still be
// declared, for a GM who has a mystery fighter of that name.
func (n Name) Unannounced() bool { return placeholder.MatchString(n.Key) }

// String gives the name in quotes, for messages.
func (n Name) String() string { return `"` + n.Text + `"` }

// Tidy makes one line of text: composed, with single spaces, and without the
// invisible characters that pasting brings along.
func Tidy(text string) string {
	if isASCII(text) && !strings.Contains(text, "  ") {
		return strings.TrimSpace(text)
	}
	return norm.NFC.String(strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case r == '\u200b' || r == '\ufeff' || r == '\u00ad' || r == '\u2060' || unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)), " "))
}

// isASCII reports whether text is all printable ASCII, as nearly every name is.
func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] >= utf8.RuneSelf-1 {
			return false
		}
	}
	return true
}
