package edition

import "fightsheet/generator/internal/campaign"

// Defaults are a language's words for what the GM has not named.
type Defaults struct {
	Title string
	// Division is what the one that nobody has declared is called. A log may name it so, or as OpenDivision.
	Division campaign.Name
	Basic    []string
	// Shown puts them in the edition, for pages. Data and logs keep to English, so that a change of language breaks neither.
	Shown bool
}

func (t *teller) wordDefaults() {
	settings, e := &t.campaign.Settings, t.edition
	if t.Defaults.Shown && !settings.OwnTitle {
		e.Title = t.Defaults.Title
	}
	if t.Defaults.Shown && !settings.OwnBasic {
		e.House.Basic, e.House.AlsoBasic = t.Defaults.Basic, e.House.Basic
	}
}

// Logged is the division's name in data, which is the same in every language.
func (d *Division) Logged() string {
	if d.open {
		return OpenDivision.Text
	}
	return d.Name.Text
}

// Called is the division's name in a language that has some name for the default one.
func (d *Division) Called(ifDefault string) string {
	if d.open {
		return ifDefault
	}
	return d.Name.Text
}
