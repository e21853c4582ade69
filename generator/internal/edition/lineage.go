package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

// beginReign starts a reign, or with no holders a vacancy.
func (t *teller) beginReign(belt *Belt, holders []Corner) *Reign {
	r := &Reign{Belt: belt, Holders: holders, Index: len(belt.Lineage), From: t.day, Previous: belt.Latest(), began: t.now, earned: t.now}
	if r.Previous != nil {
		r.Previous.Next = r
	}
	belt.Lineage = append(belt.Lineage, r)
	if !r.Vacant() {
		belt.reigns++
		r.Number = belt.reigns
	}
	for _, c := range holders {
		c.Who.reigns = append(c.Who.reigns, r)
	}
	return r
}

// champion reports whether a fighter held any belt going into a moment.
func (t *teller) champion(f *Fighter, night moment) bool {
	for _, r := range slices.Backward(f.Reigns(t.day)) {
		if r.began < night && (r.Next == nil || r.Next.began >= night) {
			return true
		}
	}
	return false
}

// stakeBelts puts a bout's belts at stake.
func (t *teller) stakeBelts(b *loggedBout, told *Bout) {
	for _, name := range b.Belts {
		belt := t.belt(name)
		if !slices.ContainsFunc(told.Titles, func(other Title) bool { return other.Belt == belt }) {
			told.Titles = append(told.Titles, t.stakeBelt(b, told, name, belt))
		}
	}
}

// stakeBelt settles what a bout does to one belt.
func (t *teller) stakeBelt(b *loggedBout, told *Bout, name campaign.Name, belt *Belt) Title {
	held, public := belt.Latest(), !b.Secret && !b.Hushed
	if told.Fought() && b.at < t.now {
		if then := belt.reignKept(told, b.at); then != nil {
			return then.keep(told)
		}
	}
	t.checkHolder(b, told, name, belt)
	switch {
	case !told.Fought():
		belt.Bookings = append(belt.Bookings, told)
		return Title{Belt: belt, Before: held, After: held}
	case b.Outcome != campaign.Won && held == nil:
		return t.beginReign(belt, nil).keep(told)
	case b.Outcome != campaign.Won:
		return held.keep(told)
	case held.HeldBy(told.Winners()):
		if public {
			held.secrecy = campaign.Secrecy{} // the players now have the same holders
		}
		return held.keep(told)
	// A day's reveals come after its bouts, so the secret is as it was the day before.
	case public && !held.Vacant() && held.secrecy.HiddenOn(t.day-1) && !held.tookPart(told):
		return held.keep(told)
	}
	won := t.beginReign(belt, told.Winners())
	won.Won, won.earned, won.Bypassed = told, b.at, !held.Vacant() && !held.tookPart(told)
	if t.GM && !public {
		won.secrecy = campaign.Secrecy{Secret: true, Revealed: b.Revealed}
	}
	return Title{Belt: belt, Before: held, After: won}
}

// keep adds a bout that leaves the belt where it is.
func (r *Reign) keep(told *Bout) Title {
	r.Bouts = append(r.Bouts, told)
	title := Title{Belt: r.Belt, Before: r, After: r, Past: r.Next != nil}
	if r.HeldBy(told.Winners()) {
		r.Defences++
		title.Defence = r.Defences
	} else {
		title.Sham = told.Outcome == campaign.Won
	}
	return title
}

// reignKept returns the reign in which a revealed bout was fought, unless its holders lost the belt there. That is
// the reign that the players knew of on the night, or one that they have learnt since had begun by then.
func (b *Belt) reignKept(told *Bout, night moment) *Reign {
	var rivals []*Reign
	for _, r := range slices.Backward(b.Lineage) {
		if r.earned < night {
			rivals = append(rivals, r)
		}
		if r.began < night {
			break
		}
	}
	slices.SortFunc(rivals, func(a, b *Reign) int { return int(b.earned - a.earned) })
	for _, r := range rivals {
		if told.Outcome != campaign.Won || r.HeldBy(told.Winners()) {
			return r
		} else if r.tookPart(told) {
			break
		}
	}
	return nil
}

// checkHolder warns of a bout for a belt that leaves out its holder. A public bout is checked against
// the holder whom the players know of, so an old champion may go on defending a belt that was lost in secret.
func (t *teller) checkHolder(b *loggedBout, told *Bout, name campaign.Name, belt *Belt) {
	everyone, withheld := told.Sides.Everyone(), b.Secret || b.Hushed
	if belt.Latest().Vacant() || t.GM && !withheld || t.campaign.Incomplete || !told.Fought() && t.unsettled(belt, everyone) {
		return
	}
	var missing []string
	for _, holder := range belt.Latest().Holders {
		if !Has(everyone, holder.Who) {
			missing = append(missing, holder.Fighter.Name.String())
		}
	}
	switch at := b.At.In("belt").Find(name.Text, 0); {
	case missing == nil:
		t.checkPartners(at, told, belt)
	case !t.GM && withheld && told.Fought():
		const message = "when this bout comes out on %s, the players have %s with %s, and it leaves out the holder"
		t.problems.Warnf(at, message, t.day.Long(), belt.Name, english.List(missing)).
			Advise("Its winner takes the belt on that day. To prevent that, reveal it sooner, or take this line out.")
	default:
		const advice = "Its winner takes the belt all the same. " +
			"If it was given up or stripped, add a [[career]] entry dated a day or more before,\nwith fighter = %s and vacates = %s."
		t.problems.Warnf(at, "this bout is for %s, and leaves out the holder, %s", belt.Name, english.List(missing)).
			Advise(advice, missing[0], belt.Name)
	}
}

// checkPartners warns where a champion, by winning with help, would have to share the belt.
func (t *teller) checkPartners(at problem.Spot, told *Bout, belt *Belt) {
	holders := belt.Latest().Holders
	if len(holders) == 1 && len(told.Winners()) > 1 && Has(told.Winners(), holders[0].Who) {
		t.problems.Warnf(at, "%s holds %s alone, and after this bout shares it with the whole side", holders[0].Fighter.Name, belt.Name).
			Advise("If it was not at stake, take this line out. If it is to be shared, have it vacated the day before.")
	}
}

// unsettled reports whether a booking may yet have the belt's holder in it: it has a place to fill, or the belt may change hands.
func (t *teller) unsettled(belt *Belt, booked []Corner) bool {
	names := func(name campaign.Name) bool { return t.belts.find(t, name) == belt }
	return len(belt.Bookings) > 0 || slices.ContainsFunc(booked, func(c Corner) bool { return c.Fighter == nil }) ||
		slices.ContainsFunc(t.later, func(f fact) bool {
			return f.bout != nil && slices.ContainsFunc(f.bout.Belts, names) ||
				f.career != nil && slices.ContainsFunc(slices.Concat(f.career.Awarded, f.career.Vacates), names)
		})
}

// party returns those in a career entry whom the audience may know of.
func (t *teller) party(c *careerEntry) (seats []seat) {
	for _, name := range c.Fighters {
		if p := t.people[name.Key]; t.GM || !p.HiddenOn(t.day) {
			seats = append(seats, seat{person: p, typed: name})
		}
	}
	return seats
}

// handOver tells what a career entry does to belts, once for all its fighters.
func (t *teller) handOver(c *careerEntry, party []seat) {
	for _, name := range c.Vacates {
		t.vacate(c, party, name)
	}
	if len(c.Awarded) == 0 {
		return
	}
	var holders []Corner
	for _, s := range party {
		if next := t.corner(s, t.now); !Has(holders, next.Who) {
			holders = append(holders, next)
		}
	}
	t.markWholeTeam(holders, t.now, t.day)
	for _, name := range c.Awarded {
		belt := t.belt(name)
		if !belt.Latest().HeldBy(holders) {
			t.checkAward(c, belt, holders[0])
			r := t.beginReign(belt, holders)
			r.Event = &CareerEvent{Kind: Awarded, Reign: r}
			t.addCareerEvent(holders[0].Fighter, r.Event)
		}
		// An award to secret fighters alone never reaches the players.
		seen := slices.ContainsFunc(party, func(s seat) bool { return !s.person.HiddenOn(t.day) })
		belt.Latest().secrecy = campaign.Secrecy{Secret: !seen}
	}
}

// checkAward warns of a belt that is awarded to a fighter who has just lost a bout for it, on the same day.
func (t *teller) checkAward(c *careerEntry, belt *Belt, to Corner) {
	last := belt.Latest()
	if t.GM || last == nil || last.From != t.day || last.Won == nil || !Has(last.Won.Losers(), to.Who) {
		return
	}
	t.problems.Warnf(c.At.In("awarded"), "this gives %s to %s, who loses a bout for it on the same day", belt.Name, to.Fighter.Name).
		Advise("A day's career entries come after its bouts. " +
			"For a champion going in, date this earlier. To overturn the result, date it later.")
}

// vacate ends a belt's reign if one of the party holds it, and warns if none does.
func (t *teller) vacate(c *careerEntry, party []seat, name campaign.Name) {
	belt := t.belts.find(t, name)
	advice := "Nobody has won it, or been awarded it, by then."
	if belt != nil && !belt.Latest().Vacant() {
		held := belt.Latest()
		named := slices.DeleteFunc(slices.Clone(held.Holders), func(holder Corner) bool {
			return !slices.ContainsFunc(party, func(s seat) bool { return t.stateOf(s.person).fighter == holder.Who.Self() })
		})
		if len(named) > 0 {
			vacancy := t.beginReign(belt, nil)
			vacancy.Event = &CareerEvent{Kind: Vacates, Reign: held}
			held.VacatedBy = named
			t.addCareerEvent(named[0].Who.Self(), vacancy.Event)
			return
		}
		advice = "Correct the date, or name the holder: fighter = " + held.Holders[0].Fighter.Name.String() + "."
		if held.From == t.day {
			advice = "A day's career entries come after its bouts. To vacate it ahead of them, date this the day before."
		}
	} else if belt != nil {
		advice = "It is vacant already."
	}
	// A secret bout may have moved the belt on purpose, so the players' edition does the checking.
	// The GM's does it only for a secret fighter, of whom the players hear nothing.
	if t.GM == party[0].person.HiddenOn(t.day) && !t.campaign.Incomplete {
		at := c.At.In("vacates").Find(name.Text, 0)
		t.problems.Warnf(at, "%s is not known to hold %s on %s, so nothing is vacated", party[0].typed, name, t.day.Long()).
			Advise("%s", advice)
	}
}
