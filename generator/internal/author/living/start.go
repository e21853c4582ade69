package living

import (
	"slices"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// Found starts a new circuit of some size on a day. It has nothing to do with the campaign's own fighters.
// A past that is not to be told has no dirty work, since none of it could ever come out.
func Found(c *campaign.Campaign, h *history.History, size int, day campaign.Date, seed uint64, told bool) *World {
	w := newWorld(c, seed, day)
	w.size, w.divisions = size, divisionsOf(c, h)
	if !told {
		w.settings.Dirt = 0
	}
	w.shareOut()
	for _, d := range w.divisions {
		if d.share > 0 {
			w.found(d)
		}
	}
	return w
}

// Resume takes up a campaign's circuit on the today of its GM's edition.
func Resume(c *campaign.Campaign, truth *history.History, seed uint64) *World {
	w := newWorld(c, seed, truth.Today)
	w.divisions = divisionsOf(c, truth)
	s := newSurvey(w, c, truth)
	for _, known := range s.sheets.Fighters {
		s.admit(known)
	}
	for _, log := range c.Logs {
		for _, own := range log.Fighters {
			s.admitComing(own)
		}
	}
	for _, b := range s.sheets.Belts {
		s.admitBelt(b)
	}
	s.recall(c)
	s.recallSize(c)
	w.shareOut()
	s.recallPace(c)
	return w
}

// takenNames lists every name that a new one must not be mistaken for.
func takenNames(c *campaign.Campaign) []campaign.Name {
	cast := directory.NewCast(c)
	names := slices.Concat(cast.Fighters.Names, cast.Extras.Names, cast.Teams.Names, cast.Belts.Names, cast.Tournaments.Names)
	for _, log := range c.Logs {
		for _, f := range log.Fighters {
			names = append(append(names, f.Aka...), f.Manager)
		}
		for _, p := range slices.Concat(log.Managers, log.Teams) {
			names = append(names, p.Names()...)
		}
		for _, entry := range log.Careers {
			if entry.Manager != nil {
				names = append(names, *entry.Manager)
			}
		}
	}
	return slices.DeleteFunc(names, func(name campaign.Name) bool { return !name.Given() })
}

// divisionsOf lists those that are declared, or else those that are in use, or else the default.
func divisionsOf(c *campaign.Campaign, h *history.History) (all []*division) {
	add := func(name campaign.Name, rules *rating.Rules) {
		d := &division{name: name.Text, rulesOn: func(campaign.Date) *rating.Rules { return rules }}
		if i := slices.IndexFunc(h.Divisions, func(known *edition.Division) bool { return known.Name.Key == name.Key }); i >= 0 {
			d.rulesOn = h.Divisions[i].RulesOn
		}
		all = append(all, d)
	}
	for _, d := range c.Settings.Divisions {
		add(d.Name, &d.Rules)
	}
	if len(c.Settings.Divisions) == 0 {
		for _, d := range h.Billed.Divisions { // one with only secret bouts is a secret too
			add(d.Name, nil)
		}
	}
	if len(all) == 0 {
		add(edition.OpenDivision, &c.Settings.Rules)
	}
	return all
}
