package reading

import (
	"bytes"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

type missingView struct {
	Site, Language string
	Back           markup.HTML
}

// planMissing adds the page that a host shows for an address that the site lacks. Some hosts would
// otherwise show the front page. It may be shown in any folder, so it stands alone, with no frame and
// no style sheet. With no base_url, its link leads to the list that each folder has, or to the front page.
func planMissing(s *page.Site) {
	if s.Secrets != nil { // the GM's edition is on no host
		return
	}
	s.Add(address.Missing, func(b *bytes.Buffer) error {
		back := s.WithRoot(s.BaseURL).Link(address.Front, s.Say("missing.back", "site", s.Title))
		return s.Theme.Execute(b, "missing.html", &missingView{s.Title, s.L.Tag.String(), back})
	})
}
