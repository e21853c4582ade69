package edition

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
)

// Belt is a championship.
type Belt struct {
	Profile
	// Lineage is oldest first, and has the vacancies too.
	Lineage []*Reign
	// Bookings are soonest first.
	Bookings []*Bout
	reigns   int // how many of the lineage are not vacancies
}

// Reign is the time that one side held a belt, or else a vacancy.
type Reign struct {
	Belt *Belt
	// Holders are as they were billed at the start. A vacancy has none.
	Holders []Corner
	// Index is the place in the lineage. Number counts the reigns from 1, vacancies aside.
	Index, Number int
	From          campaign.Date
	// Won is the bout that began it, or else Event is the career event that did. A belt's first vacancy has neither.
	Won   *Bout
	Event *CareerEvent
	// Bypassed is true if it was won from holders who were not in the bout.
	Bypassed bool
	// VacatedBy are those of the holders who gave it up, if any did.
	VacatedBy []Corner
	// Bouts are those for the belt that left it where it was, and Defences counts the holders' wins among them.
	Bouts          []*Bout
	Defences       int
	Previous, Next *Reign
	// began is when the audience learnt of it, and earned when it happened. They differ if it was won in a bout that came out later.
	began, earned moment
	// secrecy is how the players are kept from knowing of it. Only the GM's edition has any.
	secrecy campaign.Secrecy
}

// Title is a belt that is at stake in a bout.
type Title struct {
	Belt *Belt
	// Before and After are the same reign, unless the bout began one. Either may be nil,
	// for a belt with no history.
	Before, After *Reign
	// Defence is which of the reign's defences this is, from 1, or 0 if it is not one.
	Defence int
	// Past is true of a bout that came out when its reign was over already.
	Past bool
	// Sham is true of a public bout that left out the true holders, who keep the belt. Only the GM's edition has any.
	Sham bool
}

// Changed reports whether the bout began a reign.
func (t Title) Changed() bool { return t.After != t.Before && !t.After.Vacant() }

// Latest returns the reign or the vacancy that is going on, if the belt has a history.
func (b *Belt) Latest() *Reign {
	if len(b.Lineage) == 0 {
		return nil
	}
	return b.Lineage[len(b.Lineage)-1]
}

// Vacant reports whether nobody holds the belt. A nil reign is vacant.
func (r *Reign) Vacant() bool { return r == nil || len(r.Holders) == 0 }

// HeldBy reports whether a side is the reign's holders, no more and no fewer.
func (r *Reign) HeldBy(side []Corner) bool { return !r.Vacant() && sameSide(r.Holders, side) }

// tookPart reports whether any of the holders is in a bout.
func (r *Reign) tookPart(b *Bout) bool {
	return slices.ContainsFunc(r.Holders, func(holder Corner) bool { return Has(b.Sides.Everyone(), holder.Who) })
}

// OverBy reports whether the reign or the vacancy had ended by the end of a day.
func (r *Reign) OverBy(day campaign.Date) bool { return r.Next != nil && r.Next.From <= day }

// Until returns the day that the reign ended, or else today.
func (r *Reign) Until(today campaign.Date) campaign.Date {
	if r.Next == nil {
		return today
	}
	return r.Next.From
}

// Days returns the reign's length, up to today if it is going on.
func (r *Reign) Days(today campaign.Date) int { return r.Until(today).DaysSince(r.From) }

// Reigns returns the reigns that were known by a day to be the fighter's, under any mask too, oldest first.
func (f *Fighter) Reigns(day campaign.Date) []*Reign {
	reigns := f.reigns
	for _, mask := range f.crownedMasks {
		if mask.Unmasked != 0 && mask.Unmasked <= day {
			reigns = slices.Concat(reigns, mask.Reigns(day))
			slices.SortStableFunc(reigns, func(a, b *Reign) int { return cmp.Compare(a.began, b.began) })
		}
	}
	return reigns
}

// Holds returns the reigns that the fighter was in at the end of a day.
func (f *Fighter) Holds(day campaign.Date) (held []*Reign) {
	if f.Unmasked != 0 && f.Unmasked <= day {
		return nil
	}
	for _, r := range f.Reigns(day) {
		if r.From <= day && !r.OverBy(day) {
			held = append(held, r)
		}
	}
	return held
}

// Has reports whether a fighter is on a side, under any name that is known to be theirs.
func Has(side []Corner, f *Fighter) bool {
	return slices.ContainsFunc(side, func(c Corner) bool { return c.Who != nil && c.Who.Self() == f.Self() })
}

func sameSide(one, other []Corner) bool {
	return len(one) == len(other) && !slices.ContainsFunc(one, func(c Corner) bool { return c.Who == nil || !Has(other, c.Who) })
}
