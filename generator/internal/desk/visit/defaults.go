package visit

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/pipeline"
)

// The desk reads a campaign with the default title and division in English, as a log must have them.
// This file shows them in the visit's language.

// noteSettings keeps those of a reading, unless it has errors.
func (v *Visit) noteSettings(read *pipeline.Result) {
	if read.Campaign != nil {
		v.settings = &read.Campaign.Settings
	}
}

func (v *Visit) hasDefaultDivision() bool { return v.settings != nil && len(v.settings.Divisions) == 0 }

// Division returns what to show for a division's name, once the campaign has been read.
func (v *Visit) Division(logged string) string {
	if logged == edition.OpenDivision.Text && v.hasDefaultDivision() {
		return v.Say("defaults.division")
	}
	return logged
}

// logDivisions turns the default division, as it was suggested and typed, into the name that a log has in any language.
func (f *Form) logDivisions() {
	shown := campaign.NewName(f.visit.Say("defaults.division"))
	for _, field := range f.Fields {
		if field.Suggest != Divisions || campaign.NewName(field.Value()).Key != shown.Key {
			continue
		}
		if f.visit.settings == nil {
			if read, err := pipeline.Read(f.visit.Dir, f.visit.Reading); err == nil { // any error stops the form's job too
				f.visit.noteSettings(read)
			}
		}
		if f.visit.hasDefaultDivision() {
			field.With(edition.OpenDivision.Text)
		}
	}
}

func (v *Visit) siteTitle(read *pipeline.Result) string {
	if v.settings != nil && !v.settings.OwnTitle {
		return v.Say("defaults.title")
	}
	return read.History.Title
}
