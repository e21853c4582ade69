package memo

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

var reactions = [...]string{
	matchmaker.Won:           "voice.won",
	matchmaker.WonByKO:       "voice.won_by_ko",
	matchmaker.WonUpset:      "voice.won_upset",
	matchmaker.WonByForfeit:  "voice.won_by_forfeit",
	matchmaker.WonHushed:     "voice.won_hushed",
	matchmaker.WonTitle:      "voice.won_title",
	matchmaker.KeptTitle:     "voice.kept_title",
	matchmaker.Drew:          "voice.drew",
	matchmaker.Lost:          "voice.lost",
	matchmaker.LostByKO:      "voice.lost_by_ko",
	matchmaker.LostUpset:     "voice.lost_upset",
	matchmaker.LostByForfeit: "voice.lost_by_forfeit",
	matchmaker.LostTitle:     "voice.lost_title",
	matchmaker.CameOut:       "voice.came_out",
}

// Opening starts a manager's own page, in the mood that the stable's last results call for.
func (w *Writer) Opening(wins, losses int) prose.Text {
	switch {
	case wins > losses:
		return w.quip("voice.opening_good")
	case wins < losses:
		return w.quip("voice.opening_bad")
	}
	return w.quip("voice.opening")
}

// Closing signs a manager's own page off.
func (w *Writer) Closing() prose.Text { return w.quip("voice.closing") }

// Reaction is what the writer makes of a fighter's last result.
func (w *Writer) Reaction(e *history.Entry) prose.Text {
	upshot, belt := matchmaker.UpshotOf(e)
	var title prose.Text
	if belt != nil {
		title = tell.The(w.l, &belt.Profile)
	}
	return w.remark(reactions[upshot], "b", tell.Side(w.l, e.Against()).Unmarked(), "belt", title)
}

// Welcome greets a fighter with nothing on the record.
func (w *Writer) Welcome() prose.Text { return w.quip("voice.welcome") }

// Farewell is for a fighter who has retired.
func (w *Writer) Farewell() prose.Text { return w.quip("voice.farewell") }

// Warning is for a fighter who is losing or idle in a ledger, and says nothing to any other.
func (w *Writer) Warning(c *history.Career, row *history.Row) prose.Text {
	if row.Away != edition.Present {
		return prose.Text{}
	}
	return sentences(w.losing(row), w.idle(c, row))
}

func (w *Writer) losing(row *history.Row) prose.Text {
	slide, losing := matchmaker.SlideOf(row)
	if !losing {
		return prose.Text{}
	}
	key, atRisk := "memo.lost_most", 0
	if slide.Losses == slide.Bouts {
		key = "memo.lost_all"
	}
	if slide.Brink {
		atRisk = row.Allowed
	}
	return sentences(w.fact(key, "n", slide.Losses, "bouts", slide.Bouts, "rank", atRisk), w.quip("voice.losing"))
}

func (w *Writer) idle(c *history.Career, row *history.Row) prose.Text {
	idle, isIdle := matchmaker.IdlenessOf(&row.Standing)
	if !isIdle {
		return prose.Text{}
	}
	var cost, nagging prose.Text
	switch {
	case idle.Drops != 0:
		cost = w.fact("memo.will_drop", "rank", row.Rank-1, "day", idle.Drops, "unlisted", idle.Unlisted)
	case idle.Unlisted != 0:
		cost = w.fact("memo.will_be_unlisted", "day", idle.Unlisted)
	case !row.Active:
		cost = w.fact("memo.unlisted")
	}
	// Nobody is nagged who has a bout booked, or has been busy in another division.
	if last := matchmaker.LastResult(c); len(c.Bookings) == 0 && (last == nil || last.Bout.Card.Date <= row.LastFought) {
		nagging = w.quip("voice.idle")
	}
	since := w.fact("memo.idle_since", "division", row.Division.Name.Text, "day", row.LastFought)
	return sentences(since, cost, nagging)
}
