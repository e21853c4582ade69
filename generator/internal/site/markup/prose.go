package markup

import (
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/files/markdown"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
)

// Writer shows prose as HTML, for the pages at one depth in the site.
type Writer struct {
	Locale *locale.Locale
	// Root leads from such a page to the top of the site.
	Root string
}

// tags go before and after the words of each kind. A link's address goes between before and a `">`.
var tags = [prose.Typed + 1]struct{ before, after string }{
	prose.Link:       {`<a href="`, "</a>"},
	prose.PlayerLink: {`<a class="pc" href="`, "</a>"},
	prose.Unnamed:    {`<span class="unnamed">`, "</span>"},
	prose.Verb:       {"<i>", "</i>"},
	prose.Small:      {" <small>", "</small>"},
	prose.Whole:      {`<span class="whole">`, "</span>"},
	prose.Keyword:    {"<b>", "</b>"},
	prose.Unit:       {"<span>", "</span>"},
	prose.Spent:      {"<s>", "</s>"},
	prose.Stamp:      {`<span class="stamp">`, "</span>"},
	prose.Flag:       {`<mark class="flag">`, "</mark>"},
	prose.Up:         {`<b class="up">`, "</b>"},
	prose.Down:       {`<b class="down">`, "</b>"},
	prose.Soak:       {`<span class="soak">`, "</span>"},
	prose.Break:      {"<br>", ""},
}

// HTML shows a Text that goes within a line, or the GM's notes.
func (w *Writer) HTML(t prose.Text) HTML {
	if t.Kind == prose.Ordinary && t.Parts == nil {
		return Escape(t.Words)
	}
	return HTML(w.appendText(make([]byte, 0, 512), &t))
}

func (w *Writer) appendText(html []byte, t *prose.Text) []byte {
	html = append(html, tags[t.Kind].before...)
	switch t.Kind {
	case prose.Link, prose.PlayerLink:
		if !strings.HasPrefix(t.To, "#") {
			html = appendEscaped(html, w.Root)
		}
		html = append(appendEscaped(html, t.To), `">`...)
	case prose.ChampionMark:
		return append(html, "\u00a0"+w.ChampionMark()...)
	case prose.Notes:
		return append(html, w.notes(t.Notes, int(t.Level), false)...)
	default:
	}
	html = appendEscaped(html, t.Words)
	for i := range t.Parts {
		html = w.appendText(html, &t.Parts[i])
	}
	return append(html, tags[t.Kind].after...)
}

// ChampionMark is the sign after a champion's name, as on a wrestling bill.
func (w *Writer) ChampionMark() HTML {
	return `<abbr class="champ" title="` + Escape(w.Locale.Say("belt.champion")) + `">` +
		Escape(w.Locale.Say("belt.mark")) + "</abbr>"
}

// Href gives an address in the site as it is reached from the page.
func (w *Writer) Href(to string) HTML { return Escape(w.Root) + Escape(to) }

// Link makes words a link to an address in the site.
func (w *Writer) Link(to, words string) HTML { return w.HTML(prose.LinkTo(to, words)) }

// Notes shows the GM's writing, whose headings start at a level.
func (w *Writer) Notes(text *edition.Text, topHeading int) HTML {
	return w.notes(text, topHeading, false)
}

// Article shows writing that is a page of its own, and so gives its headings anchors.
func (w *Writer) Article(text *edition.Text) HTML { return w.notes(text, 2, true) }

// notes puts a box round whatever the players never see.
func (w *Writer) notes(text *edition.Text, topHeading int, anchors bool) HTML {
	if text == nil {
		return ""
	}
	body := w.markdown(text, topHeading, anchors)
	if text.Withheld {
		body = w.boxed("gm.withheld", body)
	}
	return body + w.boxed("gm.notes", w.Notes(text.Aside, topHeading))
}

func (w *Writer) boxed(label string, body HTML) HTML {
	if body == "" {
		return ""
	}
	return `<div class="gm-note"><mark class="flag">` + Escape(w.Locale.Say(label)) + "</mark>" + body + "</div>"
}

func (w *Writer) markdown(text *edition.Text, topHeading int, anchors bool) HTML {
	if text.Markdown == "" {
		return ""
	}
	in := func(addresses map[string]string) func(string) string {
		return func(typed string) string {
			if to := addresses[typed]; to != "" {
				return w.Root + to
			}
			return ""
		}
	}
	return `<div class="prose">` + HTML(markdown.Render(text.Markdown, markdown.Setting{
		Name: in(text.Names), Path: in(text.Paths), TopHeading: topHeading, Anchors: anchors,
		Image: func(typed string) (string, int, int) {
			image := text.Images[typed]
			return w.Root + address.Images + image.Name, image.Width, image.Height
		},
		Picture: w.Locale.Say("notes.picture"),
	})) + "</div>"
}

// Written gives the GM's writing as prose, without any gm_notes that go with it.
func (w *Writer) Written(text *edition.Text, topHeading int) prose.Text {
	return Read(w.markdown(text, topHeading, false))
}
