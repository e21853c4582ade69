package author

import (
	"path"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale/refusal"
)

// ProposeToday moves the today in the settings on to a later day.
func (t *Transaction) ProposeToday(day campaign.Date) (*Proposal, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	if today := t.Before.Today; day <= today {
		return nil, inPart("date", refusal.Say("desk_refusal.not_later", "day", today))
	}
	name := path.Join(load.Folder, load.SettingsFile)
	settings, err := t.ReadFile(name)
	if err != nil {
		return nil, err
	}
	p, err := t.ProposeEdit(Edit{Path: name, Version: settings.Version, Keys: []logbook.Key{logbook.Date("today", day)}})
	if err != nil {
		return nil, err
	}
	return p.Proposal, nil
}
