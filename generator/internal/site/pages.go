package site

import (
	"html/template"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
)

func (w writer) planPages() {
	for _, p := range w.Pages {
		w.addPage(p.Address, func() page {
			view := struct {
				Title      string
				Draft      bool
				Flag, Text template.HTML
			}{p.Title, p.Draft, pageFlag(p), w.markdown(p.Text, 2, true)}
			return page{Title: p.Title, Description: w.Tagline, template: "page.html", view: view}
		})
	}
	w.addSheets(address.Pages, len(w.Pages), rowsPerPage, func(s sheet) page {
		view := struct {
			Links []template.HTML
			Pager template.HTML
		}{each(w.Pages[s.from:s.to], w.pageLink), w.pager(s)}
		view.Links = append(view.Links, w.link(address.HowItWorks, "How the rankings work"), w.link(address.Systems, "The four systems compared"))
		view.Links = append(view.Links, w.tableLinks()...)
		return page{Title: "Reading", Description: w.Tagline, template: "pages.html", view: view}
	})
}

func (w writer) pageLink(p *edition.Page) template.HTML {
	if p.Draft {
		return join(" ", w.link(p.Address, p.Title), stamp("Draft"), pageFlag(p))
	}
	return join(" ", w.link(p.Address, p.Title), pageFlag(p))
}
