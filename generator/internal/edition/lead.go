package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/problem"
)

// Wants reports whether the GM has chosen a lead, and an event has all its names in it.
func (i *Issue) Wants(event Event) bool {
	if i.Lead == nil {
		return false
	}
	names := namesIn(event)
	return !slices.ContainsFunc(i.Lead, func(wanted campaign.Name) bool {
		return !slices.ContainsFunc(names, func(name campaign.Name) bool { return name.Key == wanted.Key })
	})
}

// namesIn lists the names of whoever and whatever a piece of news is about. A claim is no news.
func namesIn(event Event) (names []campaign.Name) {
	add := func(p *Profile) { names = append(append(names, p.Name), p.Aka...) }
	addGroups := func(groups ...*Group) {
		for _, g := range groups {
			if g != nil {
				add(&g.Profile)
			}
		}
	}
	addSide := func(side []Corner) {
		for _, c := range side {
			add(&c.Fighter.Profile)
			add(&c.Who.Profile)
			addGroups(c.Team)
		}
	}
	switch event := event.(type) {
	case *Bout:
		addSide(event.Sides.Everyone())
		for _, title := range event.Titles {
			add(&title.Belt.Profile)
		}
		if event.Tournament != nil {
			add(&event.Tournament.Profile)
		}
	case *CareerEvent:
		if event.Kind == Claims || event.Kind == EndsClaims {
			return nil
		}
		add(&event.Fighter.Profile)
		addGroups(event.Group, event.Former)
		if event.Kind == Unmasked {
			add(&event.Fighter.Wearer.Profile)
		}
		if event.Reign != nil {
			add(&event.Reign.Belt.Profile)
			addSide(event.Party())
		}
	}
	return names
}

// checkLead warns of a chosen lead that the players' issue has no story for.
func (t *teller) checkLead(issue *Issue, at problem.Spot) {
	if t.GM || issue.Lead == nil || t.campaign.Incomplete || issue.Date > t.edition.Today {
		return
	}
	covered := t.edition.Covered(issue)
	if slices.ContainsFunc(covered, issue.Wants) {
		return
	}
	var known []string
	for _, event := range covered {
		for _, name := range namesIn(event) {
			known = append(known, name.Text)
		}
	}
	for _, wanted := range issue.Lead {
		if slices.ContainsFunc(known, func(name string) bool { return campaign.NewName(name).Key == wanted.Key }) {
			continue
		}
		p := t.problems.Warnf(at, "the players have no news of %s in this issue, so it keeps its usual lead", wanted)
		if meant, found := spelling.Closest(wanted.Text, known); found {
			p.Advise("Did you mean %q?", meant)
		} else {
			p.Advise("Name a fighter, a team, a belt or a tournament that is in it. For a headline of your own, use title.")
		}
		return
	}
	t.problems.Warnf(at, "no one story in this issue has all these names in it, so it keeps its usual lead").
		Advise("Give one name, or both sides of one bout.")
}
