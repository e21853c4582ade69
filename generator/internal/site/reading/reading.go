// Package reading lays out the pages that are for reading through: the GM's own, the two on
// the rules, and in the GM's edition the page of secrets. Their list is the menu's More.
package reading

import (
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type pageView struct {
	Title      string
	Draft      bool
	Flag, Text markup.HTML
}

type listView struct {
	// Links is the Sections and the Reading as one list.
	Sections, Reading, Links []markup.HTML
	Pager                    markup.HTML
}

// Plan adds them.
func Plan(s *page.Site) {
	for _, p := range s.Pages {
		s.AddPage(p.Address, func() page.Page {
			v := &pageView{p.Title, p.Draft, s.HTML(s.Flags.Page(p)), s.Article(p.Text)}
			return page.Page{Title: p.Title, Description: s.Tagline, Template: "page.html", View: v}
		})
	}
	s.AddList(address.Pages, len(s.Pages), address.RowsPerPage, func(part page.Part) page.Page {
		own := lists.Map(page.Items(s.Pages, part), func(p *edition.Page) markup.HTML { return s.HTML(tell.Page(s.L, s.Flags, p)) })
		v := &listView{Sections: s.MoreSections(), Pager: part.Pager}
		v.Reading = slices.Concat(own, parts.SystemsLinks(s), parts.TableLinks(s))
		v.Links = slices.Concat(v.Sections, v.Reading)
		return page.Page{Title: s.Say("menu.more"), Description: s.Tagline, Template: "pages.html", View: v}
	})
	s.AddPage(address.HowItWorks, func() page.Page { return rules(s) })
	s.AddPage(address.HouseRules, func() page.Page { return houseRules(s) })
	planMissing(s)
	if s.Secrets != nil {
		planSecrets(s)
	}
}
