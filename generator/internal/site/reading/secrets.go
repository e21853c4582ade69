package reading

import (
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/briefing"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

type secretsView struct {
	AsOf  string
	Parts []secretsPartView
	Pager markup.HTML
}

type secretsPartView struct {
	Anchor, Title, None string
	Items               []markup.HTML
}

// planSecrets gives each section its first items on the first page, and so on.
func planSecrets(s *page.Site) {
	sections := briefing.Parts(s.L, s.History, s.Ranked)
	longest := slices.MaxFunc(sections, func(a, b briefing.Part) int { return len(a.Items) - len(b.Items) })
	s.AddList(address.Secrets, len(longest.Items), address.RowsPerPage, func(part page.Part) page.Page {
		v := &secretsView{AsOf: s.L.Date(s.Secrets.Today), Pager: part.Pager}
		for _, section := range sections {
			items := lists.First(section.Items, part.To)[min(part.From, len(section.Items)):]
			if len(items) > 0 || part.Number == 1 {
				v.Parts = append(v.Parts, secretsPartView{section.Anchor, section.Title, section.None, lists.Map(items, s.HTML)})
			}
		}
		return page.Page{Title: s.Say("secrets.title"), Description: s.Say("secrets.description"), Template: "secrets.html", View: v}
	})
}
