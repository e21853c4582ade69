package prose

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/locale"
)

// Say fills in a phrase. A blank takes a Text, or any value that the locale prints. A span
// takes a Text with no words, such as a link, and gives it the span's.
func Say(l *locale.Locale, key string, blanks ...any) Text {
	return SayWay(l, key, 0, blanks...)
}

// SayWay is Say, in the phrase's way with a number.
func SayWay(l *locale.Locale, key string, way int, blanks ...any) Text {
	return fill(l, l.Wording(key, way, blanks), blanks)
}

func fill(l *locale.Locale, wording locale.Wording, blanks locale.Blanks) Text {
	parts := make([]Text, 0, len(wording))
	for i := range wording {
		var part Text
		if piece := &wording[i]; piece.Kind == locale.Words {
			part = Words(piece.After(endsInStop(parts)))
		} else {
			part = fillPiece(l, piece, blanks)
			if l.Contracts() && len(parts) > 0 && part.AllTraits()&locale.Proper == 0 {
				part = contract(l, &parts[len(parts)-1], part)
			}
		}
		if !part.Empty() {
			parts = append(parts, part)
		}
	}
	return Text{Parts: parts}
}

// contract joins a preposition to the article that a blank starts with, if the language does so.
func contract(l *locale.Locale, before *Text, after Text) Text {
	if before.Kind != Ordinary {
		return after
	}
	return after.withOpening(func(opening string) string {
		before.Words, opening = l.Contract(before.Words, opening)
		return opening
	})
}

func endsInStop(parts []Text) bool {
	if len(parts) == 0 {
		return false
	}
	last := &parts[len(parts)-1]
	return strings.HasSuffix(last.Words, ".") || endsInStop(last.Parts)
}

func fillPiece(l *locale.Locale, piece *locale.Piece, blanks locale.Blanks) Text {
	if piece.Kind == locale.Optional {
		if !hasAll(piece.Inner, blanks) {
			return Text{}
		}
		return fill(l, piece.Inner, blanks)
	}
	value := blanks.Get(piece.Text)
	text, isText := value.(Text)
	switch {
	case piece.Kind == locale.Choice && isText:
		return fill(l, piece.Choose(text.AllTraits()), blanks)
	case piece.Kind == locale.Choice:
		return fill(l, piece.Choose(value), blanks)
	case piece.Kind == locale.Span:
		return text.around(fill(l, piece.Inner, blanks))
	case !isText:
		return Words(string(l.AppendBlank(make([]byte, 0, 64), piece, value)))
	case piece.Capital:
		return text.withOpening(locale.Capital)
	}
	return text
}

// hasAll reports whether every blank of an optional part says something.
func hasAll(optional locale.Wording, blanks locale.Blanks) bool {
	for _, piece := range optional {
		if text, isText := blanks.Get(piece.Text).(Text); piece.Kind == locale.Blank && isText && text.Empty() {
			return false
		}
	}
	return blanks.Fill(optional)
}

// around puts words inside the innermost of some kinds.
func (t Text) around(words Text) Text {
	if len(t.Parts) > 0 {
		words = t.Parts[0].around(words)
	}
	t.Parts = []Text{words}
	return t
}

// withOpening changes the first words of a Text. A name that is a link keeps its own spelling.
func (t Text) withOpening(change func(string) string) Text {
	if t.Kind != Ordinary {
		return t
	}
	if t.Words != "" {
		t.Words = change(t.Words)
	} else if len(t.Parts) > 0 {
		t.Parts = slices.Concat([]Text{t.Parts[0].withOpening(change)}, t.Parts[1:])
	}
	return t
}

// List joins items as in "a, b and c".
func List(l *locale.Locale, items []Text) Text {
	if len(items) < 2 {
		return Concat(items...)
	}
	last := len(items) - 1
	joined := Say(l, "list.and", "others", Series(l, items[:last]...), "last", items[last])
	return joined.With(locale.Many | items[0].AllTraits()&locale.Proper)
}

// Series joins items as in "a, b, c".
func Series(l *locale.Locale, items ...Text) Text { return Join(l.Say("list.comma"), items...) }

// Voice says phrases that have several ways. It takes each one's ways in turn, so that a page
// does not repeat itself.
type Voice struct {
	locale *locale.Locale
	start  int
	said   map[string]int
}

// NewVoice starts each phrase at the way with a number, so that one page differs from the next.
func NewVoice(l *locale.Locale, start int) *Voice { return &Voice{l, start, map[string]int{}} }

// Say is the package's Say, in the phrase's next way. It takes every second way, and then those
// between, so that the page with the next number starts on the ones that this page skipped.
func (v *Voice) Say(key string, blanks ...any) Text {
	ways := max(len(v.locale.Phrase(key)), 1)
	skip := 2 * (v.said[key] % ways)
	if ways%2 == 0 && skip >= ways {
		skip++
	}
	v.said[key]++
	return SayWay(v.locale, key, v.start+skip, blanks...)
}

// Same is Say in the page's first way, however often it is said. It is for the labels of things that are alike.
func (v *Voice) Same(key string, blanks ...any) Text {
	return SayWay(v.locale, key, v.start, blanks...)
}

// Room is how many more times a phrase may be said, if no way of it is to be on over half of any twenty pages in a row.
func (v *Voice) Room(key string) int {
	return max(max((len(v.locale.Phrase(key))-1)/2, 1)-v.said[key], 0)
}
