package locale

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Phrase is one or more ways to say a thing, which the newsletter takes in turn.
type Phrase []Forms

// Forms are one way's wordings, by CLDR plural category or by an exact number. There is
// always one for "other".
type Forms map[string]Wording

// Wording is a phrase as it is written, taken apart.
type Wording []Piece

// Piece is fixed words, a blank, a span or an optional part.
type Piece struct {
	Kind PieceKind
	// Text is the fixed words, or the name of the blank or the span.
	Text string
	// Style says how a blank's number or date is printed. Capital starts it with one.
	Style   Style
	Capital bool
	// Inner is what a span or an optional part holds.
	Inner Wording
}

// PieceKind is what a piece of a phrase is.
type PieceKind uint8

// The kinds of piece, each with how it is written.
const (
	Words    PieceKind = iota // as they are
	Blank                     // {name} or {name|style}
	Span                      // {name:words}, which the caller links or sets apart
	Optional                  // [words], left out if a blank inside is empty
)

// Blanks lists the names of the blanks and spans in all of a phrase's wordings.
func (p Phrase) Blanks() []string {
	var names []string
	for _, forms := range p {
		for _, wording := range forms {
			names = append(names, wording.blanks()...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (w Wording) blanks() (names []string) {
	for _, piece := range w {
		if piece.Kind == Blank || piece.Kind == Span {
			names = append(names, piece.Text)
		}
		names = append(names, piece.Inner.blanks()...)
	}
	return names
}

func (w Wording) reworded(change func(string) string) Wording {
	w = slices.Clone(w)
	for i, piece := range w {
		if piece.Kind == Words {
			w[i].Text = change(piece.Text)
		}
		w[i].Inner = piece.Inner.reworded(change)
	}
	return w
}

func parsePhrase(typed any) (Phrase, error) {
	ways, several := typed.([]any)
	if !several {
		ways = []any{typed}
	}
	var phrase Phrase
	for _, way := range ways {
		forms, err := parseForms(way)
		if err != nil {
			return nil, err
		}
		phrase = append(phrase, forms)
	}
	if phrase == nil {
		return nil, errors.New("the list is empty")
	}
	return phrase, nil
}

func parseForms(typed any) (Forms, error) {
	table, plural := typed.(map[string]any)
	if !plural {
		table = map[string]any{other: typed}
	}
	if table[other] == nil {
		return nil, errors.New(`plural forms need one called "other"`)
	}
	forms := Forms{}
	for form, value := range table {
		if _, err := strconv.Atoi(form); err != nil && !slices.Contains(categories[:], form) {
			return nil, fmt.Errorf("%q is no plural form", form)
		}
		text, isText := value.(string)
		if !isText {
			return nil, errors.New("a phrase must be text")
		}
		wording, err := (&parser{rest: text}).wording("")
		if err != nil {
			return nil, err
		}
		forms[form] = wording
	}
	return forms, nil
}

// parser takes one wording apart, from left to right.
type parser struct{ rest string }

func (p *parser) take(start string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, start)
	return found
}

// wording reads up to a closing bracket, or with none to the end.
func (p *parser) wording(closer string) (Wording, error) {
	var w Wording
	for p.rest != "" {
		if closer != "" && p.take(closer) {
			return w, nil
		}
		piece, err := p.piece()
		if err != nil {
			return nil, err
		}
		w = append(w, piece)
	}
	if closer != "" {
		return nil, fmt.Errorf("a %s is missing", closer)
	}
	return w, nil
}

func (p *parser) piece() (Piece, error) {
	switch {
	case p.take("[["):
		return Piece{Text: "["}, nil
	case p.take("]]"):
		return Piece{Text: "]"}, nil
	case p.take("["):
		inner, err := p.wording("]")
		return Piece{Kind: Optional, Inner: inner}, err
	case p.take("{"):
		return p.blank()
	}
	words := p.until("{}[]")
	if words == "" {
		return Piece{}, fmt.Errorf("a %c closes nothing", p.rest[0])
	}
	return Piece{Text: words}, nil
}

func (p *parser) until(stops string) string {
	end := strings.IndexAny(p.rest, stops)
	if end < 0 {
		end = len(p.rest)
	}
	text := p.rest[:end]
	p.rest = p.rest[end:]
	return text
}

func (p *parser) blank() (Piece, error) {
	name := p.until(":|} ")
	if name == "" {
		return Piece{}, errors.New("a blank has no name")
	}
	piece := Piece{Kind: Blank, Text: strings.ToLower(name), Capital: unicode.IsUpper(rune(name[0]))}
	if p.take(":") {
		inner, err := p.wording("}")
		piece.Kind, piece.Inner = Span, inner
		return piece, err
	}
	if p.take("|") {
		piece.Style = Style(p.until("}"))
	}
	switch {
	case !p.take("}"):
		return Piece{}, fmt.Errorf("{%s is not closed", name)
	case !slices.Contains(styles, piece.Style):
		return Piece{}, fmt.Errorf("%q is no way to print a number or a date", piece.Style)
	}
	return piece, nil
}
