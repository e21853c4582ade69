package newsletter

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
)

// ourOwn is the column of the player characters.
func (c columnist) ourOwn() Column {
	ours := c.rankings.Ours(c.issue)
	column := Column{Title: c.l.Say("ours.title"), Class: "ours", Lists: lists.Map(ours.Climbers, c.climber)}
	rest := said(c.roll("ours.others", ours.Others), c.roll("ours.unranked", ours.Unranked), c.roll("ours.inactive", ours.Inactive))
	if rest != nil {
		column.Lists = append(column.Lists, List{Heading: prose.Say(c.l, "ours.rest"), Items: rest})
	}
	return column
}

// labelled says a phrase that is a label for some names, unless there are none.
func (c columnist) labelled(key string, names prose.Text) prose.Text {
	if names.Empty() {
		return names
	}
	return prose.Say(c.l, key, "names", names)
}

func (c columnist) roll(key string, fighters []*edition.Fighter) prose.Text {
	return c.labelled(key, tell.SomeOf(c.l, fighters, func(f *edition.Fighter) prose.Text { return tell.Fighter(c.l, f) }))
}

// climber gives one who has not fought a single line, and another only for a change of places.
func (c columnist) climber(who *news.Climber) List {
	main, fought := who.Ladders[0], who.Results != nil
	list := List{Heading: tell.Listed(c.l, who.Fighter, c.issue.Date), Dateline: c.place(main)}
	if fought {
		list.Dateline = prose.Join(" · ", list.Dateline, prose.Words(figure.Brief(c.l, &main.Standing)))
	}
	switch {
	case !main.Active:
		list.Items = said(c.deeds(who.Results), prose.Words(figure.Status(c.l, &main.Standing)))
	case fought:
		list.Items = said(c.deeds(who.Results), c.passing(main), c.neighbours(main, true), c.nextRank(main))
	default:
		list.Items = said(c.passing(main), prose.Join(" · ", c.neighbours(main, false), c.nextRank(main)))
	}
	for _, other := range who.Ladders[1:] {
		line := c.place(other)
		if slices.ContainsFunc(who.Results, func(e *history.Entry) bool { return e.Division() == other.Division }) {
			line = prose.Join(" · ", line, c.labelled("ours.passed", c.rivals(other.Passed)),
				c.labelled("ours.passed_by", c.rivals(other.PassedBy)), c.neighbours(other, false), c.nextRank(other))
		}
		if fought || other.Was != other.Place {
			list.Items = append(list.Items, prose.Say(c.l, "ours.elsewhere", "place", line))
		}
	}
	return list
}

func (c columnist) place(l *news.Ladder) prose.Text {
	where := tell.Where(c.l, &l.Row, l.Contenders)
	if l.Was == 0 {
		return where
	}
	return prose.Join(" ", where, tell.Climbed(c.l, l.Was, l.Place))
}

func (c columnist) deeds(results []*history.Entry) prose.Text {
	against := func(key string, result rating.Result) prose.Text {
		return c.labelled(key, c.opponents(lists.Keep(results, func(e *history.Entry) bool { return e.Result == result })))
	}
	return prose.Join(" · ", against("ours.beat", rating.Win), against("ours.drew", rating.Draw), against("ours.lost", rating.Loss))
}

// opponents names those of the first few bouts, each once, and counts the other bouts.
func (c columnist) opponents(bouts []*history.Entry) prose.Text {
	const most = 4
	var names []prose.Text
	times := map[string]int{}
	for _, e := range lists.First(bouts, most) {
		name := tell.Side(c.l, edition.Unmarked(e.Against()))
		if times[name.Plain()]++; times[name.Plain()] == 1 {
			names = append(names, name)
		}
	}
	for i, name := range names {
		names[i] = prose.Say(c.l, "ours.times", "b", name, "n", times[name.Plain()])
	}
	if rest := len(bouts) - most; rest > 0 {
		names = append(names, prose.Say(c.l, "list.more", "n", rest))
	}
	return prose.Join(c.l.Say("ours.between_bouts"), names...)
}

// passing tells of changed places in sentences, for as long as the phrases have ways to spare, and then under labels.
func (c columnist) passing(l *news.Ladder) prose.Text {
	const climbs, slips = "ours.climbs", "ours.slips"
	passed, passedBy := c.rivals(l.Passed), c.rivals(l.PassedBy)
	switch own := tell.Fighter(c.l, l.Fighter); {
	case passedBy.Empty() && !passed.Empty() && c.Room(climbs) > 0:
		return c.Say(climbs, "a", own, "b", passed)
	case passed.Empty() && !passedBy.Empty() && c.Room(slips) > 0:
		return c.Say(slips, "a", own, "b", passedBy)
	}
	return prose.Join(" · ", c.labelled("ours.passed", passed), c.labelled("ours.passed_by", passedBy))
}

func (c columnist) rivals(r news.Rivals) prose.Text {
	names := lists.Map(r.First, func(f *edition.Fighter) prose.Text { return tell.Fighter(c.l, f) })
	if rest := r.Count - len(names); rest > 0 {
		names = append(names, prose.Say(c.l, "list.more", "n", rest))
	}
	return prose.List(c.l, names)
}

func (c columnist) neighbours(l *news.Ladder, withFigures bool) prose.Text {
	name := func(row *history.Row) prose.Text {
		if row == nil {
			return prose.Text{}
		} else if !withFigures {
			return tell.Fighter(c.l, row.Fighter)
		}
		detail := figure.WithUnit(c.l, &row.Standing)
		if row.Rank != l.Rank && row.Rules.System != rating.Elo { // the figure alone may seem to be on the wrong side
			detail = figure.Rank(c.l, row.Rank)
		}
		return prose.Say(c.l, "ours.neighbour", "a", tell.Fighter(c.l, row.Fighter), "figure", prose.Marked(prose.Whole, detail))
	}
	return prose.Join(" · ",
		c.labelled("ours.above", name(l.Above)), c.labelled("ours.level", c.rivals(l.Level)), c.labelled("ours.below", name(l.Below)))
}

func (c columnist) nextRank(l *news.Ladder) prose.Text {
	if l.Rank == rating.Top {
		return prose.Say(c.l, "ours.top")
	}
	return prose.Say(c.l, "ours.next", "needs", figure.Next(c.l, &l.Standing))
}
