package load

import (
	"cmp"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
)

const belongsToCareer = "That happens on a day, so it goes in a [[career]] entry, with a date and a fighter."

// readCareer returns nil for an entry with errors.
func (f *file) readCareer(t *tomlfile.Table, heading campaign.Heading, headingSound bool) *campaign.Career {
	c := &campaign.Career{At: t.At, Fighters: readSide(t.Take("fighter")), Date: cmp.Or(t.Take("date").Date(), heading.Date)}
	if division := t.Take("division"); division.Given() {
		c.Division = readRequiredName(division)
	}
	c.Comeback = t.Take("comeback").Bool()
	if claims := t.Take("claims"); claims.IsText() && campaign.Tidy(claims.Text()) == "" {
		c.EndsClaims = true
	} else {
		c.Claims = readRecord(claims)
	}
	c.Manager = readChange(t.Take("manager"))
	c.Team = readChange(t.Take("team"))
	c.Figures = readFigures(t)
	c.Renown = readAward(t)
	c.Unmasked = t.Take("unmasked").Bool()
	c.Retires = t.Take("retires").Bool()
	c.Awarded = readBelts(t.Take("awarded"))
	c.Vacates = readBelts(t.Take("vacates"))
	c.Notes = f.readNotes(t)
	if !t.Finish("a career entry", adviseOnCareerKey) {
		return nil
	}

	before := len(f.problems)
	if f.secrecy.Secret {
		f.problems.Errorf(c.At, "career entries are public, and this one is in a secret file").
			Advise("Move it to another file. An entry for a secret fighter stays hidden wherever it is.")
	}
	if len(c.Fighters) == 0 {
		f.problems.Errorf(c.At, "this career entry names no fighter").Advise(`Add fighter = "Name".`)
	}
	for _, name := range c.Fighters {
		if name.Reserved() {
			f.problems.Errorf(c.SpotOf(name), "%s can stand for a fighter only in a booking", name).Advise("Put in the fighter's name.")
		}
	}
	if c.Date == 0 && headingSound {
		f.problems.Errorf(c.At, "this career entry has no date").
			Advise("Add one, as in date = 1995-01-10, to the entry or to the top of the file.")
	}
	if c.Date == 0 || len(f.problems) > before {
		return nil
	}
	return c
}

// readChange reads a new manager or team, where an empty name drops the old one.
func readChange(v tomlfile.Value) *campaign.Name {
	if !v.Given() {
		return nil
	}
	return new(readName(v))
}

func adviseOnCareerKey(key string) string {
	switch key {
	case "name":
		return `Say whose career it is with fighter = "Name".`
	case "belt", "stripped":
		return `Write awarded = "The Belt" to start a reign, or vacates = "The Belt" to end one.`
	case "record":
		return `To bill a better record, write claims = "25-3-1".`
	case "secret", "hushed", "revealed":
		return "Career entries are public. To keep one back, give it a later date."
	}
	return adviseOnKey(key)
}
