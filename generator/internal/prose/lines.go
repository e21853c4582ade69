package prose

import (
	"cmp"
	"strconv"
	"strings"

	"fightsheet/generator/internal/locale"
)

// Line is a heading, a paragraph, an item or a table's row, as text.
type Line struct {
	// Level is a heading's, from 1 to 3, and otherwise 0.
	Level int
	// Lead comes before the text: quote marks, an indent, a bullet or a number.
	Lead string
	// Bare is the Text without marks, for when it has to be cut.
	Text, Bare string
	// Tight is true of a line that follows the one before with no blank line.
	Tight bool
}

// Lines writes a Text in a dialect. Its notes must have been rendered. The address function says
// where a link leads from outside the site, or gives "" to keep only its words.
func (t Text) Lines(l *locale.Locale, in Dialect, address func(link Text) string) []Line {
	typist := &typist{locale: l, Dialect: in, address: address}
	typist.block(Wrap(Section, t), place{})
	return typist.lines
}

// typist turns a Text into lines.
type typist struct {
	Dialect
	locale  *locale.Locale
	address func(Text) string
	lines   []Line
	// next is the line being typed.
	next Line
}

// place is where a part stands.
type place struct {
	// margin starts each of its lines.
	margin string
	// typed is true inside the GM's Markdown.
	typed bool
	// parent is what it is in, and earlier counts those of its own kind that come before it there.
	parent  Text
	earlier int
}

// inside visits what a part holds.
func inside(t Text, at place, visit func(Text, place)) {
	at.parent, at.typed = t, at.typed || t.Kind == Typed
	seen := map[Kind]int{}
	for _, piece := range t.pieces() {
		at.earlier = seen[piece.Kind]
		seen[piece.Kind]++
		visit(piece, at)
	}
}

// end closes the line being typed, if it has words. The next starts at a margin.
func (t *typist) end(margin string) {
	line := t.next
	line.Text, line.Bare = tidy(line.Text), tidy(line.Bare)
	if line.Text != "" {
		t.lines = append(t.lines, line)
		t.next = Line{Lead: margin}
	}
}

func (t *typist) block(part Text, at place) {
	switch {
	case part.Kind == Portraits:
	case part.Kind == Break:
		t.end(at.margin)
		t.next.Tight = true
	case part.Kind == Code:
		t.end(at.margin)
		for line := range strings.Lines(t.inline(part, at, nil)) {
			t.next.Text, t.next.Bare = line, line
			t.end(at.margin)
			t.next.Tight = true
		}
		t.next.Tight = false
	case !part.Kind.IsBlock():
		t.next.Text += t.inline(part, at, t.marks)
		t.next.Bare += t.inline(part, at, nil)
	default:
		t.end(at.margin)
		inner := at
		inner.margin = t.begin(part, at)
		inside(part, inner, t.block)
		t.end(inner.margin)
		t.next = Line{Lead: at.margin}
	}
}

// begin sets out a block's first line, and returns the margin for what is inside it.
func (t *typist) begin(part Text, at place) string {
	const deepest, indent = 3, "  "
	t.next.Level = min(int(part.Level), deepest)
	inList := strings.HasSuffix(at.margin, indent)
	switch part.Kind {
	case Quotation:
		t.next.Lead = "> "
		return "> "
	case Item:
		last := len(t.lines) - 1
		underHeading := last >= 0 && (t.lines[last].Level > 1 || t.lines[last].Tight)
		t.next.Lead, t.next.Tight = at.margin+bullet(at), underHeading || at.earlier > 0 || inList
		return at.margin + indent
	case HeadRow, Row:
		t.next.Tight = part.Kind == Row
	default:
		t.next.Tight = t.next.Tight || part.Kind == Dateline || inList
	}
	return at.margin
}

func bullet(item place) string {
	if item.parent.Kind != Numbered {
		return "- "
	}
	start, _ := strconv.Atoi(cmp.Or(item.parent.To, "1")) // anything else counts from 0
	return strconv.Itoa(start+item.earlier) + ". "
}

func (t *typist) inline(part Text, at place, marks map[Kind]string) string {
	switch part.Kind {
	case Ordinary:
		return t.escape(part.Words, at.typed)
	case Picture:
		if part.Words == "" {
			return t.Escape(t.locale.Say("letter.picture_on_site"))
		}
		return t.Escape(t.locale.Say("letter.picture", "description", part.Words))
	default:
		text := ""
		inside(part, at, func(inner Text, at place) { text += t.inline(inner, at, marks) })
		return t.dress(part, text, at, marks[part.Kind])
	}
}

// dress gives the text of a part whatever shows its kind.
func (t *typist) dress(part Text, text string, at place, mark string) string {
	switch part.Kind {
	case Break, ChampionMark:
		return " " + text
	case PlayerLink:
		return "★ " + text
	case Small, Up, Down:
		return " · " + text
	case Stamp:
		return " · " + strings.ToUpper(text)
	case Cell:
		if at.earlier > 0 {
			return " · " + cmp.Or(text, "–")
		}
		return cmp.Or(text, "–")
	case Link, Hyperlink:
		if to := t.address(part); to != "" {
			return t.link(text, to)
		}
	default:
	}
	if strings.TrimSpace(text) == "" {
		return text
	}
	return mark + text + mark
}
