package parts

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

// Renown gives a fighter's Glory and Honor today, if the campaign uses them. A mask whose wearer is known has none.
func Renown(s *page.Site, f *edition.Fighter) markup.HTML {
	if !s.UsesRenown() || f.Wearer != nil {
		return ""
	}
	c, to := s.Career(f), address.Renown
	if len(c.Deeds) > 0 {
		to = f.Address + "#renown"
	}
	return s.Link(to, tell.Renown(s.L, c.Renown()))
}
