package inventory

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/prose"
)

func (l *lister) detail(d Detail) {
	kind := Text
	if d.Picture != "" {
		kind = Picture
	}
	l.add(0, Fact{Kind: kind, Detail: &d})
}

func (l *lister) words(in Place, texts ...string) {
	for _, text := range texts {
		if text != "" {
			l.detail(Detail{In: in, Words: text})
		}
	}
}

// notes lists the GM's writing a paragraph at a time, so that one new sentence does not hide in a long text.
func (l *lister) notes(in Place, text *edition.Text) {
	if text == nil {
		return
	}
	r := notesReader{lister: l, in: in}
	if text.Withheld && text.Markdown != "" {
		r.opens = Withheld
	}
	r.read(l.markup.Written(text, 2))
	r.endParagraph()
	if text.Aside != nil && text.Aside.Markdown != "" {
		r.opens = GMNotes
		r.read(l.markup.Written(text.Aside, 2))
		r.endParagraph()
	}
}

// notesReader gathers one paragraph after another. A heading goes with what follows it.
type notesReader struct {
	*lister
	in              Place
	opens           Box
	text            string
	links, pictures []string
}

func (r *notesReader) read(t prose.Text) {
	switch {
	case t.Kind == prose.Picture:
		r.pictures = append(r.pictures, strings.TrimPrefix(t.To, r.markup.Root))
	case t.Kind == prose.Hyperlink && t.To != "" && t.To[0] != '.' && t.To[0] != '#': // to another site
		r.links = append(r.links, t.To)
	default:
		r.text += t.Words
	}
	for _, part := range t.Parts {
		r.read(part)
	}
	if slices.Contains([]prose.Kind{prose.Paragraph, prose.Item, prose.HeadRow, prose.Row}, t.Kind) {
		r.endParagraph()
	}
}

func (r *notesReader) endParagraph() {
	if words := prose.Words(r.text).Plain(); words != "" || r.opens != "" {
		r.detail(Detail{In: r.in, Words: words, Opens: r.opens})
	}
	for _, link := range r.links {
		r.detail(Detail{In: r.in, Link: link})
	}
	for _, picture := range r.pictures {
		r.detail(Detail{In: r.in, Picture: picture})
	}
	*r = notesReader{lister: r.lister, in: r.in}
}
