package fighters

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

// entryView is a bout in a fighter's list.
type entryView struct{ Mark, Opponent, Finish, After, Card markup.HTML }

func entry(s *page.Site, c *history.Career, e *history.Entry) entryView {
	b, mention := e.Bout.Bout, s.MentionBout(e.Bout.Bout)
	v := entryView{Mark: parts.Letter(s, e), Opponent: opposition(s, e)}
	v.Card = `<a href="` + mention.Href + `">` + mention.Card.Title + "</a>" + s.HTML(tell.CameOut(s.L, b))
	v.Finish = markup.Join(" ", markup.Escape(mention.Finish), s.HTML(s.Flags.Bout(b)))
	v.Finish += markup.Small(s.HTML(tell.TitleResults(s.L, e)))
	if e.Fighter != c.Fighter {
		v.Opponent += markup.Small(s.Tell("fighter.fighting_as", "mask", tell.Fighter(s.L, e.Fighter)))
	}
	if len(c.Ledgers) > 1 {
		v.Card += markup.Small(markup.Escape(e.Division().Name.Text))
	}
	if !b.Counts() {
		v.After = markup.Small(s.Tell("fighter.not_counted"))
		return v
	}
	before, after := e.Standings()
	change, trend := figure.Change(s.L, &e.Change, &before, &after)
	v.After = parts.Trend(trend, change) + " <small>" + markup.Escape(figure.WithUnit(s.L, &after)) + "</small>" +
		parts.NewRank(s, &before, &after)
	return v
}

// opposition names the other side, each with their standing that night, and then any allies.
func opposition(s *page.Site, e *history.Entry) markup.HTML {
	const most = 4
	others, items := e.Opponents(), make([]markup.HTML, 0, most+2)
	if e.Bout.Hushed() {
		items = append(items, s.HTML(tell.Members(s.L, nil)))
	}
	mobs := edition.Mobs(e.Against())
	for _, m := range lists.First(mobs, most) {
		name := s.MentionCorner(m.Corner)
		if m.Count > 1 {
			name = s.HTML(tell.Mob(s.L, m))
		}
		items = append(items, name+" <small>"+markup.Escape(figure.Going(s.L, &others[m.Place]))+"</small>")
	}
	if len(mobs) > most {
		items = append(items, s.Link(e.Bout.Address(), s.Say("fighter.more_opponents", "n", len(mobs)-most)))
	}
	if own := e.Own(); len(own) > 1 {
		allies := lists.Keep(own, func(c edition.Corner) bool { return c.Fighter != e.Fighter })
		items = append(items, markup.Small(s.Tell("fighter.alongside", "allies", tell.Side(s.L, allies))))
	}
	return markup.Join(" ", items...)
}
