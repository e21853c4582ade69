package site

import (
	"html/template"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/site/theme"
)

// The marks of the GM's edition. Each is empty in the players'.

// gmSheet is the one file of the theme that the players' edition lacks.
const gmSheet = theme.AssetFolder + "gm.css"

// The banner and its style are added here, and not by a template, so that no
// theme can leave them out.
const gmBanner = `<p class="gm-banner" role="note"><b>GM's edition</b> Not for the players</p>` + "\n"

func (w writer) gmHead() template.HTML {
	if w.Secrets == nil {
		return ""
	}
	return "\n" + `<meta name="robots" content="noindex">` + "\n" + `<link rel="stylesheet" href="` + template.HTML(w.root) + gmSheet + `">`
}

func flag(text string) template.HTML { return `<mark class="flag">` + escape(text) + `</mark>` }

// until words a secret's state, as in "Secret until 1 Sep 1994".
func (p *plan) until(state string, revealed campaign.Date) template.HTML {
	switch {
	case revealed == 0:
		return flag(state)
	case p.Secrets.Out(revealed):
		return flag("Came out " + revealed.Short())
	}
	return flag(state + " until " + revealed.Short())
}

func (p *plan) boutFlag(b *edition.Bout) template.HTML {
	if p.Secrets == nil {
		return ""
	}
	switch veil, veiled := p.Secrets.Bouts[b]; {
	case veiled && veil.Hushed:
		return p.until("Hushed", veil.Revealed)
	case veiled:
		return p.until("Secret", veil.Revealed)
	}
	return ""
}

func pageFlag(p *edition.Page) template.HTML {
	if p.Secret {
		return flag("Secret")
	}
	return ""
}

// setAside marks a turn that the true figures ignore.
func (w writer) setAside(t *edition.CareerEvent, why string) template.HTML {
	if t.Who != nil {
		return ""
	}
	return " " + flag(why)
}

// billedFighter returns the fighter that the players know by a name, or nil.
func (p *plan) billedFighter(f *edition.Fighter) *edition.Fighter { return p.billedNames()[f.Name.Key] }

func (p *plan) indexBilledNames() map[string]*edition.Fighter {
	names := map[string]*edition.Fighter{}
	for _, f := range p.Billed.Fighters {
		names[f.Name.Key] = f
	}
	return names
}

func (p *plan) fighterFlag(f *edition.Fighter) template.HTML {
	if p.Secrets == nil {
		return ""
	}
	if secrecy, secret := p.Secrets.Fighters[f]; secret {
		return p.until("Secret", secrecy.Revealed)
	}
	if p.billedFighter(f) == nil {
		return flag("Unknown to the players")
	}
	return ""
}

// maskFlag marks the tie between a mask and its wearer, while it is a secret.
func (p *plan) maskFlag(mask *edition.Fighter) template.HTML {
	if p.Secrets == nil || p.Secrets.Out(mask.Unmasked) {
		return ""
	}
	return " " + flag("Secret")
}

// billedStandings returns how the players think that a fighter stands, in each division.
func (p *plan) billedStandings(f *edition.Fighter, visit func(d *edition.Division, s *history.Standing)) {
	if known := p.billedFighter(f); known != nil {
		for _, l := range p.Billed.Career(known).Ledgers {
			s, _ := l.On(p.Billed.Today)
			visit(l.Division, &s)
		}
	}
}

// billed sets the players' figures beside the true ones, where the two differ.
func (p *plan) billed(row *history.Row) template.HTML {
	if p.Secrets == nil {
		return ""
	}
	told := flag("Not on the players' list")
	p.billedStandings(row.Fighter, func(d *edition.Division, s *history.Standing) {
		if d.Name.Key != row.Division.Name.Key {
			return
		}
		if told = ""; inBrief(s) != inBrief(&row.Standing) {
			told = flag("Billed: " + inBrief(s))
		}
	})
	return told
}

// billedHolders says who the players think holds a belt, where that is not the truth.
func (p *plan) billedHolders(belt *edition.Belt) template.HTML {
	if p.Secrets == nil {
		return ""
	}
	names := func(b *edition.Belt) string {
		if b.Latest().Vacant() {
			return "vacant"
		}
		return "with " + english.List(slices.Sorted(slices.Values(each(today(b.Latest().Holders), func(c edition.Corner) string { return c.Fighter.Name.Text }))))
	}
	i := slices.IndexFunc(p.Billed.Belts, func(b *edition.Belt) bool {
		return b.Name.Key == belt.Name.Key || slices.ContainsFunc(belt.Aka, func(aka campaign.Name) bool { return aka.Key == b.Name.Key })
	})
	switch {
	case i < 0:
		return flag("Unknown to the players")
	case !strings.EqualFold(names(p.Billed.Belts[i]), names(belt)):
		return flag("The players have it " + names(p.Billed.Belts[i]))
	}
	return ""
}

// gmProse boxes a text that the players never see.
func gmProse(label string, text template.HTML) template.HTML {
	if text == "" {
		return ""
	}
	return `<div class="gm-note">` + flag(label) + text + `</div>`
}
