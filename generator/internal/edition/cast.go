package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
)

// Each method in this file brings something into the edition the first time that it
// is referred to. It is spelt as declared, or else as that first reference types it.

func (t *teller) profile(declared *campaign.Profile, typed campaign.Name) Profile {
	if declared == nil || !declared.Name.Given() {
		return Profile{Name: typed}
	}
	return Profile{
		Name:     declared.Name,
		Aka:      declared.Aka,
		id:       declared.ID,
		Portrait: t.image(declared.Portrait),
		Notes:    t.text(declared.Notes, 0),
		Voice:    declared.Voice,
	}
}

func (t *teller) fighter(p *person, typed campaign.Name) *Fighter {
	state := &t.states[p.index]
	if state.fighter != nil {
		return state.fighter
	}
	f := &Fighter{Profile: t.profile(&p.Profile, typed), Details: p.Details, Index: len(t.edition.Fighters)}
	state.fighter, f.Brings, f.entered = f, state.renown, t.day
	if t.caughtUp {
		f.entered = never
	}
	if p.Extra {
		f.Extra, f.Index = &p.Figures, -1
		t.edition.Extras = append(t.edition.Extras, f)
		return f
	}
	t.edition.Fighters = append(t.edition.Fighters, f)
	f.Manager = t.manager(p.manager(t.now))
	f.Team = t.team(p.team(t.now))
	if home := p.home(t.now); home.Given() {
		f.Home = t.division(home)
	}
	unmasked := p.unmasked != 0 && p.unmasked <= t.now
	if unmasked {
		f.Unmasked = t.unmaskingDay(p)
	}
	if unmasked || t.GM && p.wearer != nil {
		t.connect(f, p)
	}
	if t.GM && p.Secret {
		t.edition.Secrets.Fighters[f] = p.Secrecy
	}
	return f
}

// connect makes a mask and its wearer point at each other.
func (t *teller) connect(mask *Fighter, p *person) {
	if mask.Wearer == nil {
		mask.Wearer = t.fighter(p.wearer, p.MaskOf)
		mask.Wearer.Masks = append(mask.Wearer.Masks, mask)
		// From here on, a belt that is won under the mask is its wearer's own.
		for worn := mask; worn.Wearer != nil && len(worn.reigns)+len(worn.crownedMasks) > 0; worn = worn.Wearer {
			if !slices.Contains(worn.Wearer.crownedMasks, worn) {
				worn.Wearer.crownedMasks = append(worn.Wearer.crownedMasks, worn)
			}
		}
	}
}

func (t *teller) manager(name campaign.Name) *Group { return t.managers.admit(t, name) }
func (t *teller) team(name campaign.Name) *Group    { return t.teams.admit(t, name) }
func (t *teller) belt(name campaign.Name) *Belt     { return t.belts.admit(t, name) }

// OpenDivision is the default division of a campaign that declares none.
var OpenDivision = campaign.NewName("Open")

// division returns the division with a name. The zero Name means the default division.
func (t *teller) division(name campaign.Name) *Division {
	d, isNew := t.findDivision(name)
	if !isNew {
		return d
	}
	if declared := t.declaredDivision(d.Name); declared != nil {
		d.Notes = t.text(declared.Notes, 0)
	}
	t.divisions[d.Name.Key] = d
	t.edition.Divisions = append(t.edition.Divisions, d)
	return d
}

// findDivision is like division, but brings nothing into the edition. One that is new has only its name and its rules.
func (t *teller) findDivision(name campaign.Name) (d *Division, isNew bool) {
	settings := &t.campaign.Settings
	switch {
	case !name.Given() && len(settings.Divisions) > 0:
		name = settings.Divisions[0].Name
	case !name.Given() || name.Key == OpenDivision.Key || name.Key == t.Defaults.Division.Key && len(settings.Divisions) == 0:
		name = OpenDivision
	}
	if known := t.divisions[name.Key]; known != nil {
		return known, false
	}
	rules := &settings.Rules
	if declared := t.declaredDivision(name); declared != nil {
		name, rules = declared.Name, &declared.Rules
	}
	d = &Division{Profile: Profile{Name: name}, rules: t.newRulebook(rules, name)}
	d.open = len(settings.Divisions) == 0 && name == OpenDivision
	if d.open && t.Defaults.Shown {
		d.Name.Text = t.Defaults.Division.Text
	}
	return d, true
}

func (t *teller) declaredDivision(name campaign.Name) *campaign.Division {
	divisions := t.campaign.Settings.Divisions
	if i := slices.IndexFunc(divisions, func(d *campaign.Division) bool { return d.Name.Key == name.Key }); i >= 0 {
		return divisions[i]
	}
	return nil
}

func (t *teller) image(ref campaign.ImageRef) *campaign.Image {
	image := t.campaign.Images[ref]
	if image != nil && !t.images[image.Name] {
		t.images[image.Name] = true
		t.edition.Images = append(t.edition.Images, image)
	}
	return image
}
