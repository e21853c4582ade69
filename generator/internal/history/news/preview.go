package news

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
)

const (
	// An issue previews the top of the bill, and as many again of the player characters' bouts from further down.
	topOfTheBill = 5
	mostBills    = 3
	formLength   = 5
)

// Bill is what had been announced of a card by an issue's day.
type Bill struct {
	Card *edition.Card
	// Previews has the main event first, and More counts the bouts that there is no room for.
	Previews []*Preview
	More     int
}

// Preview is a bout to come, as it looked on an issue's day. Its favourites are billed first.
type Preview struct {
	*edition.Bout
	// Contenders has one for each side, in the same order.
	Contenders []Contender
	// Meetings are the counted bouts between these very sides, oldest first.
	Meetings []*history.Bout
	Draws    int
	// Strangers is true if nobody in it is known to have faced any of their opponents. It is never so with an extra.
	Strangers bool
}

// Contender is one side of a Preview.
type Contender struct {
	Side   []edition.Corner
	Chance float64
	// Wins counts those in the meetings, and WonLast is true if the last of them is one.
	Wins    int
	WonLast bool
	// Rank and Form are set only for a side of one. Rank is 0 for a fighter with no ledger, and Form is oldest first.
	Rank int
	Form []*history.Entry
}

// HasPlayer reports whether a player character is known to be in the bout.
func (p *Preview) HasPlayer() bool {
	return slices.ContainsFunc(p.Sides.Everyone(), func(c edition.Corner) bool { return c.Who.Player != "" })
}

// Coming previews the next card after an issue, or those that share the next day.
func Coming(h *history.History, issue *edition.Issue) []Bill {
	then := hindsight{h, min(issue.Date, h.Today)}
	bills := lists.Map(h.Previews(issue), func(card *edition.Card) Bill {
		bill := Bill{Card: card}
		for _, b := range slices.Backward(card.Bouts) {
			p := &Preview{Bout: b}
			if n := len(bill.Previews); n < topOfTheBill || n < 2*topOfTheBill && p.HasPlayer() {
				bill.Previews = append(bill.Previews, p)
			}
		}
		bill.More = len(card.Bouts) - len(bill.Previews)
		return bill
	})
	bills = lists.First(lists.Ahead(bills, func(b Bill) bool { return slices.ContainsFunc(b.Previews, (*Preview).HasPlayer) }), mostBills)
	for _, bill := range bills {
		for _, p := range bill.Previews {
			then.weighUp(p)
			then.recallMeetings(p)
		}
	}
	return bills
}

// hindsight reads a history as it stood at the end of a day.
type hindsight struct {
	*history.History
	day campaign.Date
}

// weighUp gives a preview its contenders, and bills them by their chances.
func (then hindsight) weighUp(p *Preview) {
	states := campaign.MapSides(p.Sides, func(_ int, c *edition.Corner) *history.State {
		state, _ := then.figures(c.Who, p.DivisionOf(c))
		return state
	})
	for n, side := range p.Sides.All() {
		c := Contender{Side: side, Chance: history.NewMatchup(p.Division.RulesOn(then.day), states, n).Chance()}
		if len(side) == 1 {
			_, c.Rank = then.figures(side[0].Who, p.DivisionOf(&side[0]))
			c.Form = then.form(side[0].Who)
		}
		p.Contenders = append(p.Contenders, c)
	}
	slices.SortStableFunc(p.Contenders, func(a, b Contender) int { return cmp.Compare(b.Chance, a.Chance) })
	billed := *p.Bout
	billed.Sides = campaign.SidesOf(lists.Map(p.Contenders, func(c Contender) []edition.Corner { return c.Side }))
	p.Bout = &billed
}

// figures returns what a fighter would have brought to a bout in a division, and their rank if they had one.
func (then hindsight) figures(f *edition.Fighter, d *edition.Division) (state *history.State, rank int) {
	rules := d.RulesOn(then.day)
	if f.Extra != nil {
		state = history.Opening(rules, *f.Extra)
		return state, state.Rung.Rank
	}
	if f.KnownBy(then.day) {
		for _, l := range then.Career(f).LedgersBy(then.day) {
			if standing, open := l.On(then.day); open && l.Division == d {
				return standing.State, standing.Rank
			}
		}
	}
	return history.Opening(rules, campaign.Figures{}), 0
}

// form returns a fighter's last few counted results, since any comeback.
func (then hindsight) form(f *edition.Fighter) []*history.Entry {
	if !f.KnownBy(then.day) {
		return nil
	}
	var fresh campaign.Date
	for _, event := range then.Career(f).CareerEvents {
		if event.Kind == edition.ComesBack && event.Who != nil && event.Day <= then.day {
			fresh = event.Day
		}
	}
	counted := lists.Keep(then.Past(f, then.day), func(e *history.Entry) bool { return e.Bout.Card.Date >= fresh })
	return lists.Last(counted, formLength)
}

// recallMeetings finds what had passed between a preview's sides.
func (then hindsight) recallMeetings(p *Preview) {
	if slices.ContainsFunc(p.Sides.Everyone(), edition.Corner.IsExtra) {
		return
	}
	for _, e := range then.Past(p.Sides.First()[0].Who, then.day) {
		if b := e.Bout; then.sameSides(b.Bout, p.Bout) {
			p.Meetings = append(p.Meetings, b)
			if b.Outcome == campaign.Drawn {
				p.Draws++
			}
			for i := range p.Contenders {
				c := &p.Contenders[i]
				if c.WonLast = then.has(b.Winners(), c.Side[0].Who); c.WonLast {
					c.Wins++
				}
			}
		}
	}
	p.Strangers = p.Meetings == nil && !then.haveFaced(p)
}

// haveFaced reports whether any two opponents in a preview had been on different sides of any bout.
func (then hindsight) haveFaced(p *Preview) bool {
	for n, side := range p.Sides.All() {
		for _, c := range side {
			for _, e := range then.Fought(c.Who, then.day) {
				faced := e.Bout.Sides.Opponents(e.Side)
				if slices.ContainsFunc(p.Sides.Opponents(n), func(other edition.Corner) bool { return then.has(faced, other.Who) }) {
					return true
				}
			}
		}
	}
	return false
}

func (then hindsight) sameSides(fought, booked *edition.Bout) bool {
	if fought.Sides.Count() != booked.Sides.Count() {
		return false
	}
	for _, side := range booked.Sides.All() {
		same := func(other []edition.Corner) bool {
			return len(other) == len(side) && !slices.ContainsFunc(side, func(c edition.Corner) bool { return !then.has(other, c.Who) })
		}
		if !slices.ContainsFunc(fought.Sides.List(), same) {
			return false
		}
	}
	return true
}

// has is edition.Has, but sees through no mask that was still on.
func (then hindsight) has(side []edition.Corner, f *edition.Fighter) bool {
	return slices.ContainsFunc(side, func(c edition.Corner) bool { return c.Who.SelfOn(then.day) == f })
}
