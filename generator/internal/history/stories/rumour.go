package stories

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/files/markdown"
)

// Rumours returns the gossip among the Rest. Career events that differ only in their
// fighter, as when one entry names several, are together in one item. To leave a manager
// or a team on retiring is no news of its own.
func (f *Front) Rumours() (items [][]*Story) {
	type likeness struct {
		event edition.CareerEvent
		notes string
	}
	alike, retired := map[likeness]int{}, map[*edition.Fighter]campaign.Date{}
	for _, s := range f.All() {
		if c := s.Event; c != nil && c.Kind == edition.Retires {
			retired[c.Fighter] = c.Day
		}
	}
	for _, s := range f.Rest {
		if !s.IsGossip() || isLeaving(s.Event) && retired[s.Event.Fighter] == s.Event.Day {
			continue
		}
		if c := s.Event; c != nil && c.Kind != edition.Unmasked && c.Who != nil {
			key := likeness{*c, gist(c.Notes)}
			key.event.Fighter, key.event.Who, key.event.Notes = nil, nil, nil
			if i, seen := alike[key]; seen {
				if items[i][0].Event.Fighter != c.Fighter {
					items[i] = append(items[i], s)
				}
				continue
			}
			alike[key] = len(items)
		}
		items = append(items, []*Story{s})
	}
	return items
}

// isLeaving reports whether an event, which may be nil, only takes a fighter out of a stable or a team.
func isLeaving(c *edition.CareerEvent) bool {
	return c != nil && c.Former != nil && c.Group == nil && c.Notes == nil
}

// gist is the same for any notes that print the same. The Markdown itself will not do, since its
// spacing shows where words were hidden.
func gist(notes *edition.Text) string {
	if notes == nil {
		return ""
	}
	printed := markdown.Render(notes.Markdown, markdown.Setting{
		Name:  func(typed string) string { return notes.Names[typed] },
		Path:  func(typed string) string { return notes.Paths[typed] },
		Image: func(typed string) (string, int, int) { return notes.Images[typed].Name, 0, 0 },
	})
	if notes.Withheld && printed != "" {
		printed += "\x00withheld"
	}
	if aside := gist(notes.Aside); aside != "" {
		printed += "\x00" + aside
	}
	return printed
}
