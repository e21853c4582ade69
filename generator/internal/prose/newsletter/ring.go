package newsletter

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/history/stories"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
)

// boutTelling has the phrases for each fact that a bout can have.
func (w writer) boutTelling(b *history.Bout, fact stories.Fact) telling {
	switch f := fact.(type) {
	case stories.TournamentWon:
		t := w.tournamentWon(f)
		if b.Card.Name.Key == f.Tournament.Name.Key { // the card's name would only say it again, so this "where" comes first
			t.blanks = append(t.blanks, "where", w.Say("lead.on_day", "card", tell.Day(w.l, b.Bout, "")))
		}
		return t
	case stories.TitleWon:
		return w.titleWon(b, f)
	case stories.TitleKept:
		blanks := locale.Blanks{"belt", tell.The(w.l, &f.Belt.Profile), "n", f.Defence, "since", f.Before.From}
		return telling{"headline.title_kept", "story.title_kept", "aside.title_kept", blanks, titleBout{b, f.Belt}}
	case stories.StreakEnded:
		return telling{"headline.streak", "story.streak", "aside.streak", w.inARow(f.Loser, f.Wins), nil}
	case stories.SlideEnded:
		return telling{"headline.slide", "story.slide", "aside.slide", w.inARow(f.Winner, f.Losses), nil}
	case stories.Revenge:
		last := f.Losses[len(f.Losses)-1].Bout
		blanks := locale.Blanks{"then", w.where(last), "ko", last.Finish.KO, "times", several(len(f.Losses))}
		return telling{"headline.revenge", "story.revenge", "aside.revenge", blanks, nil}
	case stories.RubberMatch:
		blanks := locale.Blanks{"won", w.where(f.Won), "lost", w.where(f.Lost)}
		return telling{"headline.rubber", "story.rubber", "aside.rubber", blanks, nil}
	case stories.Rivalry:
		blanks := locale.Blanks{"n", len(f.Meetings), "first", w.where(f.Meetings[0].Bout), "score", w.score(b, f.Meetings.Record())}
		return telling{"headline.rivalry", "story.rivalry", "aside.rivalry", blanks, nil}
	case stories.RecordBroken:
		return w.recordBroken(f)
	case stories.WorldWarrior:
		return w.worldWarrior(f, "story.warrior")
	case stories.Newcomer:
		blanks := append(w.inARow(b.Lead(), f.Wins), "kos", several(int(f.Wins.Record().KOs)))
		return telling{"headline.newcomer", "story.newcomer", "aside.newcomer", blanks, streak{f.Fighter}}
	case stories.Hushed:
		return telling{"headline.hushed", "story.hushed", "aside.hushed", locale.Blanks{"times", several(f.Times)}, nil}
	case stories.Reveal:
		return w.reveal(b, f)
	case stories.Upset:
		chance, against := figure.Chances(w.l, b.Chance())
		return telling{"headline.upset", "story.upset", "aside.upset", append(goingIn(b), "chance", chance, "against", against), upset{b}}
	}
	return routine(b)
}

// several is 0 for one, so that a phrase leaves out its part about how many.
func several(n int) int {
	if n > 1 {
		return n
	}
	return 0
}

// fought says nothing of a record with no fights in it.
func fought(r rating.Record) prose.Text {
	if r.Fights() == 0 {
		return prose.Text{}
	}
	return tell.Record(r)
}

// inARow gives the blanks for a fighter's like results.
func (w writer) inARow(e *history.Entry, bouts history.Past) locale.Blanks {
	return locale.Blanks{"who", tell.Fighter(w.l, e.Fighter), "n", len(bouts), "since", tell.Day(w.l, bouts[0].Bout.Bout, "")}
}

// score is a clause that says who leads a series. The record is the first side's.
func (w writer) score(b *history.Bout, r rating.Record) prose.Text {
	key, leaders := "story.series_led", b.Sides.First()
	if r.Wins == r.Losses {
		key = "story.series_level"
	} else if r.Wins < r.Losses {
		leaders = b.Sides.Rest()
	}
	return w.Say(key, "a", w.plain(leaders),
		"most", int(max(r.Wins, r.Losses)), "fewest", int(min(r.Wins, r.Losses)), "draws", int(r.Draws))
}

func (w writer) tournamentWon(f stories.TournamentWon) telling {
	t := telling{"headline.tournament", "story.table", "aside.tournament", locale.Blanks{
		"cup", tell.TheTournament(w.l, f.Tournament), "winners", w.plain(f.Winners), "field", f.Field, "record", tell.Record(f.Record),
		"beaten", tell.SomeOf(w.l, f.Beaten, w.plain),
	}, f.Tournament}
	if f.InFinal {
		t.body = "story.final"
	}
	return t
}

func (w writer) titleWon(b *history.Bout, f stories.TitleWon) telling {
	t := telling{"headline.title", "story.title_taken", "aside.title_won", w.reign(f.Ended, b.Winners()), titleBout{b, f.Belt}}
	t.blanks = append(t.blanks, "belt", tell.The(w.l, &f.Belt.Profile), "regained", f.Regained, "held", !f.Before.Vacant(),
		"first", f.After.Number == 1, "ousted", f.Ousted)
	switch {
	case f.Before.Vacant():
		t.body = "story.title_filled"
	case f.After.Bypassed:
		t.body = "story.title_bypassed"
	}
	if !f.Lasts {
		t.headline = "headline.title_briefly"
	}
	return t
}

// reign gives the blanks for one that has ended, or none if there was none.
func (w writer) reign(r stories.Reign, successors []edition.Corner) locale.Blanks {
	if r.Reign == nil {
		return nil
	}
	blanks := locale.Blanks{
		"from", tell.Besides(w.l, r.Holders, successors), "since", r.From, "until", r.Next.From, "days", tell.Days(w.l, r.Days),
	}
	if r.Defences > 0 {
		blanks = append(blanks, "defences", w.l.Say("count.defences_in_words", "n", r.Defences))
	}
	return blanks
}

func (w writer) recordBroken(f stories.RecordBroken) telling {
	mark := [...]string{
		records.HighestRating: "story.mark_rating", records.LongestStreak: "story.mark_streak",
		records.MostWins: "story.mark_wins", records.MostKOs: "story.mark_kos",
	}[f.Mark]
	t := telling{"headline.record", "story.record", "aside.record", locale.Blanks{
		"mark", w.Say(mark), "who", tell.Fighter(w.l, f.By.Fighter), "value", f.Value,
		"former", tell.Fighter(w.l, f.Former), "old", f.Old, "since", f.Since,
	}, nil}
	if f.Mark == records.LongestStreak {
		t.covers = streak{f.By.Who}
	}
	return t
}

func (w writer) worldWarrior(f stories.WorldWarrior, body string) telling {
	return telling{"headline.warrior", body, "aside.warrior", locale.Blanks{
		"who", tell.Fighter(w.l, f.Fighter), "division", tell.Profile(&f.Division.Profile), "rank", f.Rank, "record", tell.Record(f.Record),
	}, move{f.Fighter, f.Division, f.Rank}}
}

func (w writer) reveal(b *history.Bout, f stories.Reveal) telling {
	t := telling{headline: "headline.came_out", body: "story.came_out"}
	if namesALoser(b) && b.Card.Date <= w.issue.Since() { // an earlier issue had the win
		t.headline, t.body = "headline.loser_named", "story.loser_named"
	}
	t.blanks = locale.Blanks{"kept", tell.Days(w.l, b.Revealed.DaysSince(b.Card.Date))}
	var key string
	switch {
	case f.Unbeaten:
		key = "story.overturns_unbeaten"
	case f.Streak > 0:
		key = "story.overturns_streak"
	case f.Rank > 0:
		key = "story.overturns_rank"
	default:
		return t
	}
	t.blanks = append(t.blanks, "overturned", w.Same(key, "who", tell.Fighter(w.l, f.Loser.Fighter), "n", f.Streak, "rank", f.Rank))
	return t
}

// namesALoser reports whether a reveal is of a plain win that was hushed.
func namesALoser(b *history.Bout) bool { return b.Prequel != nil && b.Counts() && !b.Finish.Forfeit }
