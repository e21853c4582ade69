package site

import (
	"html/template"
	"sync"

	"fightsheet/generator/internal/edition"
)

// escape turns the GM's plain text into HTML. Only figures and the site's own words may skip it.
func escape(text string) template.HTML { return template.HTML(template.HTMLEscapeString(text)) }

// join is a pad's, for a fragment that is rare or is to be kept.
func join(separator template.HTML, parts ...template.HTML) template.HTML {
	return (*pad)(nil).join(separator, parts...)
}

// and joins parts as in "a, b and c".
func and(parts []template.HTML) template.HTML {
	if len(parts) < 2 {
		return join("", parts...)
	}
	return join(", ", parts[:len(parts)-1]...) + " and " + parts[len(parts)-1]
}

func small(text template.HTML) template.HTML {
	if text == "" {
		return ""
	}
	return ` <small>` + text + `</small>`
}

// whole keeps a record on one line.
func whole(text string) template.HTML { return `<span class="whole">` + escape(text) + `</span>` }

func stamp(text string) template.HTML { return `<span class="stamp">` + escape(text) + `</span>` }

func sentences(first, second string) string {
	if first != "" && second != "" {
		return first + " " + second
	}
	return first + second
}

// stock is the fragments that a large site prints a million times. Each list is
// made when it is first needed, and goes by index.
type stock struct {
	fighters func() []template.HTML
	cards    func() []cardStock
}

type cardStock struct {
	link template.HTML
	date string
}

func newWriter(p *plan, root string) writer {
	w := writer{plan: p, root: root, stock: &stock{}}
	w.stock.fighters = sync.OnceValue(func() []template.HTML {
		return each(p.Fighters, func(f *edition.Fighter) template.HTML {
			if f.Player != "" {
				return `<a class="pc" href="` + template.HTML(root+f.Address) + `">` + escape(f.Name.Text) + `</a>`
			}
			return w.linkTo(&f.Profile)
		})
	})
	w.stock.cards = sync.OnceValue(func() []cardStock {
		return each(p.Cards, func(c *edition.Card) cardStock { return cardStock{w.link(c.Address, cardTitle(c)), c.Date.Short()} })
	})
	return w
}
