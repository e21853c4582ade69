package directory

import "fightsheet/generator/internal/campaign"

// Cast is every name in a campaign, secret or not.
type Cast struct {
	// Declared has the fighters with a [[fighter]] entry. Fighters has those first, and then the rest.
	Fighters, Declared, Teams, Belts Directory
	Divisions, Tournaments           Directory
	// Extras are not among Fighters.
	Extras Directory
	// Events and Moves are from public bouts alone, since a name that is known is not searched for hints of a secret.
	Events, Moves Directory
	// Portuguese is true if the campaign is in that language, and so the GM may type in it.
	Portuguese bool
}

// NewCast lists a campaign's names.
func NewCast(c *campaign.Campaign) *Cast {
	cast := &Cast{Portuguese: c.Settings.InPortuguese()}
	for _, d := range c.Settings.Divisions {
		cast.Divisions.Add(d.Name)
	}
	for _, log := range c.Logs {
		for _, f := range log.Fighters {
			cast.Fighters.Add(f.Names()...)
			cast.Declared.Add(f.Names()...)
		}
		for _, extra := range log.Extras {
			cast.Extras.Add(extra.Names()...)
		}
		for _, team := range log.Teams {
			cast.Teams.Add(team.Names()...)
		}
		for _, belt := range log.Belts {
			cast.Belts.Add(belt.Names()...)
		}
	}
	for _, log := range c.Logs {
		cast.addUsed(log)
	}
	return cast
}

func (d *Directory) addEach(lists ...[]campaign.Name) {
	for _, names := range lists {
		for _, name := range names {
			d.Add(name)
		}
	}
}

func (cast *Cast) addUsed(log *campaign.Log) {
	for _, f := range log.Fighters {
		cast.Fighters.Add(f.MaskOf)
		cast.Teams.Add(f.Team)
		cast.Divisions.Add(f.Division)
	}
	for _, b := range log.Bouts {
		for _, name := range b.Sides.Everyone() {
			if _, one, _ := campaign.SplitCount(name); !b.LeavesOpen(name) && !cast.Extras.Has(one) && !cast.Extras.Has(name) {
				cast.Fighters.Add(name)
			}
		}
		cast.Belts.addEach(b.Belts)
		cast.Divisions.Add(b.Division)
		cast.Tournaments.Add(b.Tournament)
		if !b.Secret {
			cast.Events.Add(b.Event)
			cast.Moves.Add(campaign.NewName(b.Finish.Move))
		}
	}
	for _, entry := range log.Careers {
		cast.Fighters.addEach(entry.Fighters)
		cast.Belts.addEach(entry.Awarded)
		if entry.Team != nil {
			cast.Teams.Add(*entry.Team)
		}
	}
}
