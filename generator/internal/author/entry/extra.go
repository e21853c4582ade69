package entry

import (
	"slices"
	"strconv"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/author/sentence"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale/refusal"
)

// extra returns the name to log for some extras, or nothing if the words mean none. It takes note of a mystery fighter who is new.
func (c *Clerk) extra(typed sentence.Name) (string, error) {
	count, own := c.Cast.Extra(typed.Text)
	mystery, rank := c.Cast.Mystery(typed.Text)
	switch {
	case count > campaign.MostOnASide:
		return "", refusal.Say("desk_refusal.crowd", "name", strconv.Quote(typed.Text), "most", campaign.MostOnASide)
	case count > 0:
		return directory.Counted(count, own), nil
	case typed.Quoted:
		return "", nil
	case own.Given():
		return "", refusal.Say("desk_refusal.no_count", "name", strconv.Quote(typed.Text), "extra", own.Text)
	case mystery != "":
		if !c.Cast.Extras.Knows(mystery) && !c.Cast.Fighters.Knows(mystery) {
			c.Cast.Extras.Add(campaign.NewName(mystery))
			c.NewExtras = append(c.NewExtras, logbook.Extra{Name: mystery, Rank: rank})
		}
		return mystery, nil
	}
	return "", nil
}

// keepBookedMystery takes "the mystery fighter" in a result for the one who was booked, rank and all.
func (c *Clerk) keepBookedMystery(b *logbook.Bout) error {
	typed := b.Sides.Everyone() // to change this is to change the bout
	i := slices.IndexFunc(typed, directory.IsAnyMystery)
	if i < 0 || b.Outcome == campaign.Booked {
		return nil
	}
	unranked := typed[i]
	var meant []string
	for _, name := range lists.Keep(c.Cast.Extras.Names, c.Cast.IsMystery) {
		typed[i] = name.Text
		if slices.ContainsFunc(c.Bookings(b, b.Date), func(k Booking) bool { return k.certain && k.suits(b) }) {
			meant = append(meant, name.Text)
		}
	}
	typed[i] = unranked
	if len(meant) == 0 || slices.Contains(meant, unranked) {
		return nil
	}
	c.NewExtras = slices.DeleteFunc(c.NewExtras, func(e logbook.Extra) bool { return e.Name == unranked })
	chosen, err := 0, error(nil)
	if len(meant) > 1 {
		chosen, err = c.Ask(c.Words().Say("desk_ask.mystery"), meant, "Give the rank, or the day with --date.")
	}
	typed[i] = meant[chosen]
	return err
}

// differsInExtras reports whether a booking has a bout's fighters, and extras besides.
func (c *Clerk) differsInExtras(booked *campaign.Bout, b *logbook.Bout) bool {
	isFighter := func(name campaign.Name) bool { count, _ := c.Cast.Extra(name.Text); return count == 0 }
	all, typed := booked.Sides.Everyone(), directory.Read(b.Sides.Everyone())
	fighters, fought := lists.Keep(all, isFighter), lists.Keep(typed, isFighter)
	return len(fighters) < len(all) && len(fought) < len(typed) && slices.Equal(c.Cast.Lineup(fighters), c.Cast.Lineup(fought))
}

// DeclareExtras writes the extras that the last sentence brought in, and returns the log that has them, or nil if there are none.
func (c *Clerk) DeclareExtras() (*logbook.Log, error) {
	if len(c.NewExtras) == 0 {
		return nil, nil
	}
	log, err := c.logForExtras()
	if err != nil {
		return nil, err
	}
	for _, extra := range c.NewExtras {
		log.Declare(extra)
	}
	return log, nil
}

// logForExtras returns the last log that has extras and no bouts, if it can take another, or else a new one.
func (c *Clerk) logForExtras() (*logbook.Log, error) {
	for _, known := range slices.Backward(c.Campaign.Logs) {
		if len(known.Extras) == 0 || len(known.Bouts) > 0 || known.Secrecy.Secret {
			continue
		}
		if log, err := c.Desk.Open(known); err != nil || log.TakesExtras() {
			return log, err
		}
	}
	return c.Desk.Start("extras", logbook.Heading{}), nil
}
