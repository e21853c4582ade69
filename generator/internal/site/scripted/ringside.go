package scripted

import (
	"html/template"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/houserules"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

type ringsideView struct {
	Root  string
	Sheet template.JS
}

// ringsideSheet is all that the ringside page knows of the campaign. It is the Sheet of
// templates/assets/ringside/sheet.js.
type ringsideSheet struct {
	Title     string            `json:"title"`
	Edition   string            `json:"edition"`
	Today     string            `json:"today"`
	House     *houserules.Rules `json:"house"`
	Story     string            `json:"story"`
	Stories   []string          `json:"stories"`
	Divisions []string          `json:"divisions"`
	Roster    []ringsideFighter `json:"roster"`
	Extras    []ringsideFighter `json:"extras"`
	Spent     []ringsidePool    `json:"spent"`
	Bookings  []ringsideBooking `json:"bookings"`
	// Open is the default division, if the site's language has its own word for it.
	Open string `json:"open,omitempty"`
	// Taken has, for each day, how many hundreds of "order" its results have used up. Most days have none.
	Taken map[string]int `json:"taken"`
	// Veils are the ways to withhold a bout, which only the GM's edition offers.
	Veils []ringsideVeil `json:"veils,omitempty"`
	// Unseen are those whom a bout may not show to the players. Only the GM's edition has them.
	Unseen []ringsideUnseen `json:"unseen,omitempty"`
}

type ringsideFighter struct {
	Name string   `json:"name"`
	Aka  []string `json:"aka,omitempty"`
	Home string   `json:"home,omitempty"`
	// Hero is true of one who has Heroic Resolve, and Team is whose it is.
	Hero bool   `json:"hero,omitempty"`
	Team string `json:"team,omitempty"`
	// Wearer is who is known to be under a mask.
	Wearer    string   `json:"wearer,omitempty"`
	Maneuvers []string `json:"maneuvers,omitempty"`
}

type ringsidePool struct {
	Team  string `json:"team"`
	Story string `json:"story"`
	// Uses are oldest first. One that is off the record is nil.
	Uses []*ringsideUse `json:"uses"`
}

type ringsideUse struct {
	Date    string `json:"date"`
	Fighter string `json:"fighter"`
	Dice    []int  `json:"dice"`
}

type ringsideUnseen struct {
	Name string `json:"name"`
	// Until is the day of the reveal, or is empty. Fault is what the page says of a bout that would show the fighter.
	Until string `json:"until"`
	Fault string `json:"fault"`
}

type ringsideVeil struct {
	Label       string `json:"label"`
	Mark        string `json:"mark"`
	Key         string `json:"key"`
	NeedsWinner bool   `json:"needsWinner"`
}

func planRingside(s *page.Site) {
	s.AddPage(address.Ringside, func() page.Page {
		v := &ringsideView{s.Root, markup.JSON(newRingsideSheet(s))}
		return page.Page{Title: s.Say("ring.title"), Description: s.Say("ring.description"), Template: "ringside.html", View: v}
	})
}

func newRingsideSheet(s *page.Site) *ringsideSheet {
	roster := s.Roster()
	sheet := &ringsideSheet{
		Title: s.Title, Edition: s.Name(), House: &s.House, Story: s.Story.Name.Text, Stories: []string{}, Spent: spent(s.Edition),
		Divisions: lists.Map(s.Divisions, func(d *edition.Division) string { return d.Name.Text }),
		Roster:    lists.Map(roster, func(f *edition.Fighter) ringsideFighter { return newRingsideFighter(s.History, f) }),
		Extras:    extras(s.Edition), Bookings: bookings(s), Taken: taken(s.Edition),
	}
	if s.Today != 0 {
		sheet.Today = s.Today.String()
	}
	for _, d := range s.Divisions {
		if d.Name.Key == edition.OpenDivision.Key && campaign.NewName(d.Name.Text).Key != d.Name.Key {
			sheet.Open = d.Name.Text
		}
	}
	for _, story := range slices.Backward(s.Stories) {
		if story.Name.Given() {
			sheet.Stories = append(sheet.Stories, story.Name.Text)
		}
	}
	if s.Secrets != nil {
		sheet.Veils = []ringsideVeil{
			{s.Say("gm.veil_secret"), s.Say("gm.secret", "day", ""), "secret", false},
			{s.Say("gm.veil_hushed"), s.Say("gm.hushed", "day", ""), "hushed", true},
		}
		sheet.Unseen = unseen(s)
	}
	return sheet
}

func spent(e *edition.Edition) []ringsidePool {
	pools := []ringsidePool{}
	for _, team := range e.PlayersTeams() {
		for _, pool := range e.Pools(team) {
			pools = append(pools, ringsidePool{edition.NameOf(team).Text, pool.Story.Name.Text, lists.Map(pool.Uses, newRingsideUse)})
		}
	}
	return pools
}

func newRingsideUse(r *edition.Resolve) *ringsideUse {
	if r == nil {
		return nil
	}
	return &ringsideUse{r.Day.String(), r.Fighter.Self().Name.Text, r.Dice}
}

// orderStep is how far apart the page puts the orders of its logs.
const orderStep = 100

func taken(e *edition.Edition) map[string]int {
	days := map[string]int{}
	for _, card := range e.Cards {
		for _, b := range card.Bouts {
			if b.Order >= orderStep && b.Fought() {
				days[card.Date.String()] = max(days[card.Date.String()], b.Order/orderStep)
			}
		}
	}
	return days
}

// extras lists those that the players have seen, or for the GM all that are declared.
func extras(e *edition.Edition) []ringsideFighter {
	if e.Secrets == nil {
		return lists.Map(e.Extras, func(f *edition.Fighter) ringsideFighter { return ringsideFighter{Name: f.Name.Text, Aka: f.Akas()} })
	}
	declared := lists.Keep(e.Secrets.Declared, func(f *campaign.Fighter) bool { return f.Extra })
	return lists.Map(declared, func(f *campaign.Fighter) ringsideFighter {
		return ringsideFighter{Name: f.Name.Text, Aka: lists.Map(f.Aka, func(aka campaign.Name) string { return aka.Text })}
	})
}

func unseen(s *page.Site) (list []ringsideUnseen) {
	for _, f := range lists.Keep(s.Secrets.Declared, func(f *campaign.Fighter) bool { return f.Secret }) {
		for _, name := range f.Names() {
			next := ringsideUnseen{Name: name.Text, Fault: s.Say("gm.ringside_unseen", "a", name.Text)}
			if f.Revealed != 0 {
				next.Until = f.Revealed.String()
			}
			list = append(list, next)
		}
	}
	return list
}

func newRingsideFighter(h *history.History, f *edition.Fighter) ringsideFighter {
	v := ringsideFighter{Name: f.Name.Text, Aka: f.Akas(), Maneuvers: specials(h, f)}
	if f.Home != nil {
		v.Home = f.Home.Name.Text
	}
	if f.Wearer != nil {
		v.Wearer = f.Self().Name.Text
	}
	for hero := f; hero != nil && !v.Hero; hero = hero.Wearer {
		if hero.Played() {
			v.Hero, v.Team = true, edition.NameOf(hero.Team).Text
		}
	}
	return v
}

// specials lists the maneuvers that a fighter has been seen to use of late.
func specials(h *history.History, f *edition.Fighter) (names []string) {
	const most, lately = 4, 8
	add := func(name string) {
		if name != "" && len(names) < most && !slices.Contains(names, name) && !h.House.IsBasic(name) {
			names = append(names, name)
		}
	}
	for _, e := range slices.Backward(lists.Last(h.Career(f).Entries, lately)) {
		if e.Won() && len(e.Own()) == 1 {
			add(e.Bout.Finish.Move)
		}
		for _, turn := range e.Bout.Turns {
			for _, m := range turn.Moves {
				if turn.Cast[m.Fighter] == e.Fighter {
					add(m.Maneuver)
				}
			}
		}
	}
	return names
}
