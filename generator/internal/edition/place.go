package edition

import (
	"cmp"
	"strconv"

	"fightsheet/generator/internal/address"
)

// Slug is the name as its address spells it.
func (p *Profile) Slug() string { return address.Stem(p.Address) }

// Anchor names the bout within its card's page.
func (b *Bout) Anchor() string { return "bout-" + strconv.Itoa(b.Number) }

// Address leads to the bout, on whichever page of a long card it is.
func (b *Bout) Address() string {
	return address.Paged(b.Card.Address, cmp.Or(b.Sequel, b).page) + "#bout-" + strconv.Itoa(b.Number)
}

// numberPages notes the page of the card that each bout is on. The main event is first.
func (c *Card) numberPages() {
	for i, b := range c.Bouts {
		b.page = (len(c.Bouts)-1-i)/address.BoutsPerPage + 1
	}
}

// Anchor names the reign within its belt's page. A vacancy has none.
func (r *Reign) Anchor() string {
	if r.Vacant() {
		return ""
	}
	return "reign-" + strconv.Itoa(r.Number)
}

// Address leads to the reign, on whichever page of a long lineage it is.
func (r *Reign) Address() string {
	return address.Paged(r.Belt.Address, (r.Belt.Latest().Index-r.Index)/address.ReignsPerPage+1) + "#" + r.Anchor()
}
