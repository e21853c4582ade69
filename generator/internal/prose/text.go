// Package prose is what the site says, apart from how it is shown. A Text is words with their
// links and meanings. It gives plain text and chat messages here, and package markup makes HTML of it.
//
// The packages inside this one turn facts into Text. They work out no figure, write no tag,
// and take every word from the locale or the campaign.
package prose

import (
	"strings"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/locale"
)

// Text is some words, or some parts, and what kind of thing they are. The zero Text says nothing.
type Text struct {
	Kind Kind
	// Level is that of a Heading, from 1, or of the highest heading in Notes.
	Level uint8
	// Traits are those of whoever is named, for a phrase to agree with.
	Traits locale.Traits
	Words  string
	Parts  []Text
	// To is where a link or a picture leads.
	To string
	// Notes is the GM's own writing, in a Text of that kind.
	Notes *edition.Text
}

// Kind is what some words are. Each way of showing prose decides how a kind looks.
type Kind uint8

// The kinds that go within a line.
const (
	Ordinary     Kind = iota
	Link              // to an address in the site, or an anchor on the page
	PlayerLink        // to a player character
	Unnamed           // stands in for a fighter who is not known
	ChampionMark      // follows a champion's name
	Verb              // between the sides of a bout
	Small             // a detail, set apart from what it follows
	Whole             // kept on one line
	Keyword           // a maneuver, a date or a die that matters
	Unit              // one of a row of dice
	Spent             // a die or a use that no longer counts
	Stamp             // KO, Upset and their like
	Flag              // a remark that only the GM's edition has
	Up                // a rise in a list
	Down              // a fall
	Soak              // the bonus for a basic maneuver
	Break             // starts a new line
	Notes             // Markdown that has yet to be rendered

	// These come only from the GM's Markdown.

	Hyperlink // to an address exactly as it is given
	Picture   // its Words describe it
	Strong
	Emphasis
	Deleted
	Cell
)

// The kinds that take lines of their own. They lay out a letter for a chat or a plain mail.
// A page gets its layout from a template.
const (
	Section Kind = iota + Cell + 1
	Heading
	Paragraph
	Dateline // a paragraph that stays close to its heading
	Quotation
	Bullets
	Numbered // its To is the first number, if that is not 1
	Item
	HeadRow
	Row
	Code
	Portraits
	Typed // Notes, once rendered
)

// IsBlock reports whether the kind takes lines of its own.
func (k Kind) IsBlock() bool { return k >= Section }

// Words makes a Text of plain words.
func Words(words string) Text { return Text{Words: words} }

// Marked makes a Text of words of some kind.
func Marked(kind Kind, words string) Text {
	if words == "" {
		return Text{}
	}
	return Text{Kind: kind, Words: words}
}

// LinkTo makes words a link. With no words, it is for a phrase's span.
func LinkTo(address, words string) Text { return Text{Kind: Link, To: address, Words: words} }

// NotesOf takes the GM's writing, whose headings are to start at a level. Nil says nothing.
func NotesOf(notes *edition.Text, topHeading uint8) Text {
	if notes == nil {
		return Text{}
	}
	return Text{Kind: Notes, Notes: notes, Level: topHeading}
}

// Wrap makes one Text of some kind from the parts that say anything. With none, it says nothing.
func Wrap(kind Kind, parts ...Text) Text {
	inner := Join("", parts...)
	if inner.Empty() {
		return inner
	}
	if inner.Kind != Ordinary {
		return Text{Kind: kind, Parts: []Text{inner}}
	}
	inner.Kind = kind
	return inner
}

// Concat puts parts one after another.
func Concat(parts ...Text) Text { return Join("", parts...) }

// Join puts a separator between the parts that say anything.
func Join(separator string, parts ...Text) Text {
	var joined []Text
	var only Text
	for _, part := range parts {
		switch {
		case part.Empty():
			continue
		case only.Empty():
			only = part
			continue
		case joined == nil:
			joined = append(make([]Text, 0, 2*len(parts)-1), only)
		}
		if separator != "" {
			joined = append(joined, Words(separator))
		}
		joined = append(joined, part)
	}
	if joined == nil {
		return only
	}
	return Text{Parts: joined}
}

// Empty reports whether the Text says nothing.
func (t Text) Empty() bool { return t.Kind == Ordinary && t.Words == "" && len(t.Parts) == 0 }

// With returns the Text with some traits.
func (t Text) With(traits locale.Traits) Text {
	t.Traits = traits
	return t
}

// AllTraits returns the Text's own traits, or else those of what it starts with.
func (t Text) AllTraits() locale.Traits {
	if t.Traits == 0 && len(t.Parts) > 0 {
		return t.Parts[0].AllTraits()
	}
	return t.Traits
}

// Replace returns the Text with another in place of each part of one kind, however deep.
func (t Text) Replace(kind Kind, with func(Text) Text) Text {
	if t.Kind == kind {
		return with(t)
	}
	parts := t.Parts
	t.Parts = nil
	for _, part := range parts {
		t.Parts = append(t.Parts, part.Replace(kind, with))
	}
	return t
}

// Unmarked returns the Text without its champions' marks.
func (t Text) Unmarked() Text { return t.Replace(ChampionMark, func(Text) Text { return Text{} }) }

// Plain returns the words on one line, for a title, a poster or a terminal. It leaves out
// champions' marks, pictures and notes.
func (t Text) Plain() string { return tidy(string(t.appendWords(make([]byte, 0, 256), false))) }

func (t Text) allWords() string { return string(t.appendWords(nil, true)) }

func (t Text) appendWords(words []byte, withMarks bool) []byte {
	switch {
	case t.Kind == Picture, t.Kind == ChampionMark && !withMarks:
		return words
	case t.Kind == Small, t.Kind == ChampionMark:
		words = append(words, ' ')
	}
	words = append(words, t.Words...)
	for _, part := range t.Parts {
		words = part.appendWords(words, withMarks)
	}
	return words
}

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// Paragraphs returns all the words, with a string for each block that has any.
func (t Text) Paragraphs() (paragraphs []string) {
	line := ""
	end := func() {
		if words := tidy(line); words != "" {
			paragraphs = append(paragraphs, words)
		}
		line = ""
	}
	var walk func(Text)
	walk = func(t Text) {
		if !t.Kind.IsBlock() {
			line += t.allWords()
			return
		}
		end()
		for _, piece := range t.pieces() {
			walk(piece)
		}
		end()
	}
	walk(Wrap(Section, t))
	return paragraphs
}

// pieces returns what is inside a Text as one list, in which plain words that touch are one piece.
func (t Text) pieces() (pieces []Text) {
	var add func(Text)
	add = func(part Text) {
		last := len(pieces) - 1
		switch {
		case part.Kind != Ordinary:
			pieces = append(pieces, part)
			return
		case last >= 0 && pieces[last].Kind == Ordinary:
			pieces[last].Words += part.Words
		case part.Words != "":
			pieces = append(pieces, Words(part.Words))
		}
		for _, inner := range part.Parts {
			add(inner)
		}
	}
	add(Text{Words: t.Words, Parts: t.Parts})
	return pieces
}
