// Package book lays out the record book, and a longer list for each of its chapters.
package book

import (
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/recordbook"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

// How many entries a chapter has in the book, and on its own page.
const (
	inBook = 3
	alone  = 25
)

type chapterView struct {
	Anchor, Title, Rule string
	Entries             []entryView
	All                 markup.HTML
}

type entryView struct {
	Place, Figure, Summary, Level string
	Name, Detail                  markup.HTML
	Proof                         []markup.HTML
	// Top is true of each entry that has first place.
	Top bool
}

// Plan adds their pages.
func Plan(s *page.Site) {
	compiled := sync.OnceValue(func() *records.Book { return records.Compile(s.History) })
	chapter := func(c recordbook.Chapter, most int, all markup.HTML) chapterView {
		entries := lists.Map(c.Entries(s.L, s.Flags, s.History, compiled(), most),
			func(e recordbook.Entry) entryView { return entry(s, e) })
		for i := range entries {
			entries[i].Top = entries[i].Place == entries[0].Place
		}
		return chapterView{c.Slug, c.Title(s.L), c.Rule(s.L), entries, all}
	}
	s.AddPage(address.Records, func() page.Page {
		views := lists.Map(recordbook.Chapters, func(c recordbook.Chapter) chapterView {
			return chapter(c, inBook, s.Link(c.Address(), s.Say("record.longer_list", "title", c.Title(s.L))))
		})
		views = lists.Keep(views, func(v chapterView) bool { return len(v.Entries) > 0 })
		return page.Page{Title: s.Say("record.title"), Description: s.Say("record.description"), Template: "records.html", View: views}
	})
	for _, c := range recordbook.Chapters {
		s.AddPage(c.Address(), func() page.Page {
			v := chapter(c, alone, s.Link(address.Records, s.Say("record.whole_book")))
			return page.Page{Title: v.Title, Description: v.Rule, Template: "record.html", View: v}
		})
	}
}

func entry(s *page.Site, e recordbook.Entry) entryView {
	return entryView{
		Place: e.Place, Figure: e.Figure, Summary: e.Summary, Level: e.Level, Name: s.HTML(e.Name), Detail: s.HTML(e.Detail),
		Proof: lists.Map(e.Proof, func(p recordbook.Proof) markup.HTML { return parts.Proof(s, p) }),
	}
}
