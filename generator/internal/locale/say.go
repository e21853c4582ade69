package locale

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"

	"fightsheet/generator/internal/campaign"
)

const other = "other"

// categories are CLDR's names for the plural forms.
var categories = [...]string{
	plural.Other: other, plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

// Blanks are the values for a phrase's blanks: a name, its value, the next name, and so on.
type Blanks []any

// Get returns the value with a name, or nil.
func (b Blanks) Get(name string) any {
	for i := 0; i+1 < len(b); i += 2 {
		if given, _ := b[i].(string); given == name {
			return b[i+1]
		}
	}
	return nil
}

// Fill reports whether every blank directly inside an optional part has something to print.
func (b Blanks) Fill(optional Wording) bool {
	for i := range optional {
		if optional[i].Kind == Blank && IsEmpty(b.Get(optional[i].Text)) {
			return false
		}
	}
	return true
}

// IsEmpty reports whether a value is missing, or the zero of its type.
func IsEmpty(value any) bool {
	switch value := value.(type) {
	case string:
		return value == ""
	case int:
		return value == 0
	case campaign.Date:
		return value == 0
	case bool:
		return !value
	}
	return value == nil
}

// Say fills in a phrase, as plain text. A span gives its words alone.
func (l *Locale) Say(key string, blanks ...any) string {
	return l.say(l.Wording(key, 0, blanks), blanks)
}

func (l *Locale) say(wording Wording, blanks Blanks) string {
	if len(wording) == 1 && wording[0].Kind == Words {
		return wording[0].Text
	}
	return string(l.appendWording(make([]byte, 0, 128), wording, blanks))
}

// Append is Say, onto the end of some text.
func (l *Locale) Append(text []byte, key string, blanks ...any) []byte {
	return l.appendWording(text, l.Wording(key, 0, blanks), blanks)
}

// Wording chooses among a phrase's ways by a number, and then among that way's plural forms.
// A key that the language lacks gives itself in braces, as a missing blank does.
func (l *Locale) Wording(key string, way int, blanks Blanks) Wording {
	if wording, found := l.simple[key]; found {
		return wording
	}
	phrase := l.phrases[key]
	if phrase == nil {
		return Wording{{Text: "{" + key + "}"}}
	}
	forms := phrase[way%len(phrase)]
	if len(forms) == 1 {
		return forms[other]
	}
	switch n := blanks.Get("n").(type) {
	case int:
		return l.pluralForm(forms, plural.Cardinal, strconv.Itoa(n))
	case string:
		return l.pluralForm(forms, plural.Cardinal, n)
	}
	return forms[other]
}

// pluralForm goes by a number as it is printed, since "1" and "1.0" can differ.
func (l *Locale) pluralForm(forms Forms, rules *plural.Rules, number string) Wording {
	if exact, found := forms[number]; found {
		return exact
	}
	// An int comes with a hyphen, and a decimal with the language's own minus sign.
	unsigned := strings.TrimPrefix(strings.TrimPrefix(number, l.minus), "-")
	whole, fraction, _ := strings.Cut(unsigned, l.decimalMark)
	digits := make([]byte, 0, 24)
	for _, digit := range []byte(whole + fraction) {
		digits = append(digits, digit-'0')
	}
	if wording, found := forms[categories[rules.MatchDigits(l.Tag, digits, len(whole), len(fraction))]]; found {
		return wording
	}
	return forms[other]
}

func (l *Locale) appendWording(text []byte, wording Wording, blanks Blanks) []byte {
	for i := range wording {
		switch piece := &wording[i]; {
		case piece.Kind == Words:
			text = append(text, piece.After(bytes.HasSuffix(text, []byte(".")))...)
		case piece.Kind == Blank:
			text = l.AppendBlank(text, piece, blanks.Get(piece.Text))
		case piece.Kind == Choice:
			text = l.appendWording(text, piece.Choose(blanks.Get(piece.Text)), blanks)
		case piece.Kind == Span || blanks.Fill(piece.Inner):
			text = l.appendWording(text, piece.Inner, blanks)
		}
	}
	return text
}

// After returns a piece's own words, less the full stop that they start with if what comes before has one, as "Jr." has.
func (p *Piece) After(stopped bool) string {
	if stopped && !strings.HasPrefix(p.Text, "..") {
		return strings.TrimPrefix(p.Text, ".")
	}
	return p.Text
}

// AppendBlank prints the value of one blank. A bool prints nothing: it is for turning an
// optional part on or off.
func (l *Locale) AppendBlank(text []byte, blank *Piece, value any) []byte {
	start := len(text)
	switch value := value.(type) {
	case string:
		text = append(text, value...)
	case int:
		text = l.appendNumber(text, value, blank.Style)
	case campaign.Date:
		text = l.appendDate(text, value, blank.Style)
	case bool, Traits:
	default:
		text = append(text, "{"+blank.Text+"}"...)
	}
	if blank.Capital {
		text = append(text[:start], Capital(string(text[start:]))...)
	}
	return text
}

// Capital starts a sentence.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 || unicode.ToTitle(first) == first {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
