package tell

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/secrets"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
)

// Flags words the marks of the GM's edition. In the players', each says nothing.
type Flags struct {
	locale *locale.Locale
	// secrets is nil in the players' edition.
	secrets *secrets.Book
}

// NewFlags takes the secrets of an edition, or nil.
func NewFlags(l *locale.Locale, book *secrets.Book) Flags { return Flags{l, book} }

func flag(l *locale.Locale, key string, blanks ...any) prose.Text {
	return prose.Marked(prose.Flag, l.Say(key, blanks...))
}

// Veil says how something is kept from the players, as in "Secret until 1 Sep 1994".
func (f Flags) Veil(v edition.Veil) prose.Text {
	switch {
	case f.secrets.Out(v.Revealed):
		return flag(f.locale, "gm.came_out", "day", v.Revealed)
	case v.Hushed:
		return flag(f.locale, "gm.hushed", "day", v.Revealed)
	}
	return flag(f.locale, "gm.secret", "day", v.Revealed)
}

// Bout marks one that is, or once was, withheld.
func (f Flags) Bout(b *edition.Bout) prose.Text {
	if f.secrets != nil {
		if veil, veiled := f.secrets.Bouts[b]; veiled {
			return f.Veil(veil)
		}
	}
	return prose.Text{}
}

// Fighter marks one whom the players do not know of, or once did not.
func (f Flags) Fighter(fighter *edition.Fighter) prose.Text {
	if f.secrets == nil {
		return prose.Text{}
	}
	if secrecy, secret := f.secrets.Fighters[fighter]; secret {
		return f.Veil(edition.Veil{Revealed: secrecy.Revealed})
	}
	if f.secrets.Billed(fighter) == nil {
		return flag(f.locale, "gm.unknown")
	}
	return prose.Text{}
}

// Mask marks the tie between a mask and its wearer, while it is a secret.
func (f Flags) Mask(mask *edition.Fighter) prose.Text {
	if f.secrets == nil || f.secrets.Out(mask.Unmasked) {
		return prose.Text{}
	}
	return f.Veil(edition.Veil{})
}

// Page marks one of the GM's own that the players never get.
func (f Flags) Page(p *edition.Page) prose.Text {
	if !p.Secret {
		return prose.Text{}
	}
	return f.Veil(edition.Veil{})
}

// Resolve marks a use whose details the players lack.
func (f Flags) Resolve(r *edition.Resolve) prose.Text {
	if !r.Withheld {
		return prose.Text{}
	}
	return flag(f.locale, "gm.off_the_record")
}

// Issue marks an issue as told from the truth.
func (f Flags) Issue() prose.Text {
	if f.secrets == nil {
		return prose.Text{}
	}
	return flag(f.locale, "gm.issue")
}

// Standing sets the players' figures beside the true ones, where the two differ.
func (f Flags) Standing(row *history.Row) prose.Text {
	if f.secrets == nil {
		return prose.Text{}
	}
	for _, billed := range f.secrets.BilledRows(row.Fighter) {
		if billed.Division.Name.Key != row.Division.Name.Key {
			continue
		}
		if brief := figure.Brief(f.locale, &billed.Standing); brief != figure.Brief(f.locale, &row.Standing) {
			return flag(f.locale, "gm.billed", "standing", brief)
		}
		return prose.Text{}
	}
	return flag(f.locale, "gm.unlisted")
}

// BilledMask gives how the players think that a mask stands, in each division.
func (f Flags) BilledMask(mask *edition.Fighter) []prose.Text {
	if f.secrets == nil || mask.Wearer == nil {
		return nil
	}
	return lists.Map(f.secrets.BilledRows(mask), func(row history.Row) prose.Text {
		return flag(f.locale, "gm.billed_in", "standing", figure.Brief(f.locale, &row.Standing), "division", row.Division.Name.Text)
	})
}

// Belt says who the players think holds a belt, where that is not the truth.
func (f Flags) Belt(belt *edition.Belt) prose.Text {
	if f.secrets == nil {
		return prose.Text{}
	}
	switch holders, known, wrong := f.secrets.BilledHolders(belt); {
	case !known:
		return flag(f.locale, "gm.unknown")
	case !wrong:
		return prose.Text{}
	case len(holders) == 0:
		return flag(f.locale, "gm.billed_vacant")
	default:
		return flag(f.locale, "gm.billed_holders", "holders", f.locale.List(holders))
	}
}

// Unranked says why a fighter has no ledger.
func Unranked(l *locale.Locale, flags Flags, f *edition.Fighter) prose.Text {
	if f.Wearer == nil {
		return prose.Say(l, "standing.unranked")
	}
	key := "standing.mask_of"
	if f.Unmasked != 0 {
		key = "standing.unmasked"
	}
	return prose.Join(" ", prose.Say(l, key, "wearer", Fighter(l, f.Wearer)), flags.Mask(f))
}

// Page links to one of the GM's own, with its marks.
func Page(l *locale.Locale, flags Flags, p *edition.Page) prose.Text {
	var draft prose.Text
	if p.Draft {
		draft = Stamp(l, "stamp.draft")
	}
	return prose.Join(" ", prose.LinkTo(p.Address, p.Title), draft, flags.Page(p))
}
