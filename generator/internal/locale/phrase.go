package locale

import (
	"errors"
	"fmt"
	"maps"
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

// Piece is fixed words, a blank, a span, an optional part or a choice.
type Piece struct {
	Kind PieceKind
	// Text is the fixed words, or the name of the blank or the span.
	Text string
	// Style says how a blank's number or date is printed. Capital starts it with one.
	Style   Style
	Capital bool
	// Inner is what a span or an optional part holds, or what a choice says if none of its Cases applies.
	Inner Wording
	Cases map[Traits]Wording
}

// PieceKind is what a piece of a phrase is.
type PieceKind uint8

// The kinds of piece, each with how it is written.
const (
	Words    PieceKind = iota // as they are
	Blank                     // {name} or {name|style}
	Span                      // {name:words}, which the caller links or sets apart
	Optional                  // [words], left out if a blank inside is empty
	Choice                    // {name?words|she=words|many=words}, which agrees with a blank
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
		if piece.Kind != Words && piece.Kind != Optional {
			names = append(names, piece.Text)
		}
		for _, wording := range piece.Cases {
			names = append(names, wording.blanks()...)
		}
		names = append(names, piece.Inner.blanks()...)
	}
	return names
}

// spellNumbers reports whether any blank has a style that is a phrase itself.
func (f Forms) spellNumbers() bool {
	for _, wording := range f {
		if slices.ContainsFunc(wording, func(piece Piece) bool { return NumberKeys[piece.Style] != "" }) {
			return true
		}
	}
	return false
}

func (w Wording) reworded(change func(string) string) Wording {
	w = slices.Clone(w)
	for i, piece := range w {
		if piece.Kind == Words {
			w[i].Text = change(piece.Text)
		}
		w[i].Inner, w[i].Cases = piece.Inner.reworded(change), maps.Clone(piece.Cases)
		for trait, wording := range piece.Cases {
			w[i].Cases[trait] = wording.reworded(change)
		}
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
		wording, err := (&parser{rest: oneLine(text)}).wording("")
		if err != nil {
			return nil, err
		}
		forms[form] = wording
	}
	return forms, nil
}

// brackets are the characters that end fixed words.
const brackets = "{}[]"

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
		piece, err := p.piece(brackets)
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

func (p *parser) piece(stops string) (Piece, error) {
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
	words := p.until(stops)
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
	name := p.until(":|?} ")
	if name == "" {
		return Piece{}, errors.New("a blank has no name")
	}
	piece := Piece{Kind: Blank, Text: strings.ToLower(name), Capital: unicode.IsUpper(rune(name[0]))}
	if p.take(":") {
		inner, err := p.wording("}")
		piece.Kind, piece.Inner = Span, inner
		return piece, err
	}
	if p.take("?") {
		return p.choice(piece)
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

// choice reads the wordings that follow a question mark.
func (p *parser) choice(piece Piece) (Piece, error) {
	piece.Kind, piece.Cases = Choice, map[Traits]Wording{}
	for trait := Traits(0); ; {
		var wording Wording
		for p.rest != "" && p.rest[0] != '|' && p.rest[0] != '}' {
			inner, err := p.piece(brackets + "|")
			if err != nil {
				return Piece{}, err
			}
			wording = append(wording, inner)
		}
		if trait == 0 {
			piece.Inner = wording
		} else {
			piece.Cases[trait] = wording
		}
		if p.take("}") {
			return piece, nil
		} else if !p.take("|") {
			return Piece{}, fmt.Errorf("{%s is not closed", piece.Text)
		}
		if trait = traitsCalled[p.until("=|}")]; trait == 0 || !p.take("=") {
			return Piece{}, errors.New("each case after the first must start with he=, she= or many=")
		}
	}
}
