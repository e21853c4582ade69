package recordbook

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
)

type writer struct {
	l     *locale.Locale
	flags tell.Flags
	*history.History
}

// proved gives an entry the latest of the bouts that made it.
func (w writer) proved(entry Entry, proof []*history.Entry, line func(*history.Entry) Proof) Entry {
	const most = 30
	entry.Proof = lists.Map(lists.Last(proof, most), line)
	entry.Summary = w.l.Say("record.proof", "n", len(proof))
	if len(proof) > most {
		entry.Summary = w.l.Say("record.long_proof", "shown", most, "n", len(proof))
	}
	return entry
}

func (w writer) fromCorner(e *history.Entry) Proof { return FromCorner(w.l, w.flags, e) }

func (w writer) listed(f *edition.Fighter) prose.Text { return tell.Listed(w.l, f, w.Today) }

func (w writer) holder(f records.Feat) prose.Text { return w.listed(f.Last().Who.Self()) }

// when links to the first and the last bout of a feat.
func (w writer) when(f records.Feat) prose.Text {
	first, last := f.First().Bout.Bout, f.Last().Bout.Bout
	if first.Card.Date == last.Card.Date {
		return tell.Dated(w.l, first)
	}
	return prose.Say(w.l, "date.span", "from", tell.Dated(w.l, first), "to", tell.Dated(w.l, last))
}

func (w writer) count(f records.Feat) Entry {
	detail := prose.Say(w.l, "record.when", "when", w.when(f), "alive", f.Alive)
	return w.proved(Entry{Figure: w.l.Number(len(f.Proof)), Name: w.holder(f), Detail: detail}, f.Proof, w.fromCorner)
}

func (w writer) peak(f records.Feat) Entry {
	e, key := f.Last(), "record.after_meeting"
	if e.After.Elo < e.Before.Elo {
		key = "record.before_meeting"
	}
	detail := prose.Say(w.l, key, "b", tell.Side(w.l, e.Against()), "division", tell.Profile(&e.Division().Profile), "when", w.when(f))
	return Entry{Figure: figure.Of(w.l, rating.Elo, f.Value), Name: w.holder(f), Detail: detail}
}

func (w writer) rise(f records.Feat) Entry {
	move := figure.Between(w.l, rating.Elo, f.First().Before.Elo, f.Last().After.Elo)
	detail := prose.Say(w.l, "record.rose", "before", move.Before, "after", move.After,
		"division", tell.Profile(&f.Last().Division().Profile), "when", w.when(f))
	return w.proved(Entry{Figure: move.Change, Name: w.holder(f), Detail: detail}, f.Proof, w.fromCorner)
}

func (w writer) upset(f records.Feat) Entry {
	b := f.Last().Bout
	chance := figure.Percent(w.l, 100*b.Chance(), 1)
	if chance == figure.Percent(w.l, 0, 1) {
		chance = "<" + figure.Percent(w.l, 0.1, 1)
	}
	detail := prose.Say(w.l, "record.beat", "b", tell.Side(w.l, b.Losers()), "where", tell.AtCard(w.l, b.Bout))
	return Entry{Figure: chance, Name: tell.Side(w.l, b.Winners()), Detail: prose.Join(" ", detail, w.flags.Bout(b.Bout))}
}

func (w writer) rivalry(f records.Feat) Entry {
	one, other, record := f.Last().Who.Self(), f.Last().Opponents()[0].Who.Self(), f.Record()
	key := "record.leads"
	if record.Wins == record.Losses {
		key = "record.level_at"
	}
	lead := prose.Say(w.l, key, "a", one.Name.Text, "record", tell.Record(record))
	return w.proved(Entry{
		Figure: w.l.Number(len(f.Proof)), Name: prose.List(w.l, []prose.Text{w.listed(one), w.listed(other)}),
		Detail: prose.Join(" ", lead, tell.Tape(w.l, []*edition.Fighter{one}, []*edition.Fighter{other}, nil)),
	}, f.Proof, w.fromCorner)
}

func (w writer) reign(r records.Reign) Entry {
	var proof []*history.Entry
	for _, b := range append([]*edition.Bout{r.Won}, r.Bouts...) {
		if e := w.HoldersEntry(r.Reign, b); e != nil {
			proof = append(proof, e)
		}
	}
	return w.proved(Entry{
		Figure: w.l.Number(r.Value), Name: tell.MarkedIf(w.l, r.Next == nil, tell.Holders(w.l, r.Reign)),
		Detail: prose.Join(" · ", prose.LinkTo(r.Address(), r.Belt.Name.Text), prose.Words(tell.ReignSpan(w.l, r.Reign, w.Today))),
	}, proof, w.fromCorner)
}

var endings = map[records.Ending]string{
	records.KO: "record.ko", records.TKO: "record.tko", records.Forfeit: "record.forfeit", records.Disqualification: "record.dq",
}

func (w writer) tally(t records.Tally) Entry {
	masters, wins, alone := t.Masters()
	key, name := "record.most_by", locale.Capital(t.Name)
	switch {
	case len(masters) == 0:
		key = "record.only_extras"
	case alone:
		key = "record.only_by"
	case wins == 1:
		key = "record.nobody_has_two"
	case len(masters) > 1:
		key = "record.most_by_several"
	}
	if t.Ending != records.OtherEnding {
		name = w.l.Say(endings[t.Ending])
	}
	entry := Entry{
		Figure: w.l.Number(len(t.Proof)), Name: prose.Words(name),
		Detail: prose.Say(w.l, key, "a", tell.SomeOf(w.l, masters, w.listed), "n", wins),
	}
	return w.proved(entry, t.Proof, func(e *history.Entry) Proof { return WithBothSides(w.l, e) })
}

func (w writer) style(t records.Tally) Entry {
	entry := w.tally(t)
	results := prose.Say(w.l, "record.style", "record", tell.Record(t.Results),
		"rate", figure.Of(w.l, rating.Classic, t.Results.Percent()), "kos", tell.KOs(w.l, t.Results))
	entry.Detail = prose.Join(" · ", results, entry.Detail)
	return entry
}
