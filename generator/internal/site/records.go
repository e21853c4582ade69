package site

import (
	"html/template"
	"strconv"
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// How many entries a list has in the book and on its own page, and how many bouts one lists.
const (
	bookEntries = 3
	listEntries = 25
	proofBouts  = 30
)

// chapter is one list of the record book.
type chapter struct {
	slug, title, rule string
	entries           func(w writer, book *records.Book, most int) []recordView
}

var chapters = []chapter{
	{"rating", "Highest rating", "Each fighter's best Elo rating, going into a bout or coming out.", func(w writer, b *records.Book, n int) []recordView { return placed(b.Ratings, n, w.peakRecord) }},
	{"winning-streak", "Longest winning streak", "Wins in a row, in any division. A draw ends it.", func(w writer, b *records.Book, n int) []recordView { return placed(b.WinningStreaks, n, w.countRecord) }},
	{"kos", "Most knockouts", "Wins by KO or TKO.", func(w writer, b *records.Book, n int) []recordView { return placed(b.KOs, n, w.countRecord) }},
	{"upsets", "Biggest upsets", "The winner's chance beforehand.", func(w writer, b *records.Book, n int) []recordView { return placed(b.Upsets, n, w.upsetRecord) }},
	{"rise", "Fastest rise", "The most Elo rating gained within a year, in one division.", func(w writer, b *records.Book, n int) []recordView { return placed(b.Rises, n, w.riseRecord) }},
	{"reign", "Longest reign", "Days with one belt, unbroken.", func(w writer, b *records.Book, n int) []recordView { return placed(b.Reigns, n, w.reignRecord) }},
	{"defences", "Most defences", "Wins for the belt in one reign.", func(w writer, b *records.Book, n int) []recordView { return placed(b.Defences, n, w.reignRecord) }},
	{"rivalries", "Busiest rivalries", "Meetings, one against one.", func(w writer, b *records.Book, n int) []recordView { return placed(b.Rivalries, n, w.rivalryRecord) }},
	{"wins", "Most wins", "In any division, alone or on a side.", func(w writer, b *records.Book, n int) []recordView { return placed(b.Wins, n, w.countRecord) }},
	{"losing-streak", "Longest losing streak", "Losses in a row, in any division.", func(w writer, b *records.Book, n int) []recordView { return placed(b.LosingStreaks, n, w.countRecord) }},
	{"moves", "Finishing moves", "Bouts won with each.", func(w writer, b *records.Book, n int) []recordView { return placed(b.Moves, n, w.moveRecord) }},
	{"styles", "Styles", "Wins by the fighters of each. Everyone on a side counts.", func(w writer, b *records.Book, n int) []recordView { return placed(b.Styles, n, w.styleRecord) }},
	{"endings", "How bouts end", "Bouts won in each way.", func(w writer, b *records.Book, n int) []recordView { return placed(b.Verdicts, n, w.moveRecord) }},
}

func (c chapter) address() string { return "records/" + c.slug + ".html" }

type chapterView struct {
	Anchor, Title, Rule string
	Entries             []recordView
	All                 template.HTML
}

// recordView is one entry. Those with the same figure share a place.
type recordView struct {
	Place, Figure string
	Name, Detail  template.HTML
	// Proof lists the bouts, under Summary, if Detail does not link to them all.
	Summary string
	Proof   []template.HTML
	// Level says how many more have the last entry's figure.
	Level string
}

func (w writer) planRecords() {
	book := sync.OnceValue(func() *records.Book { return records.Compile(w.History) })
	w.addPage(address.Records, func() page {
		var views []chapterView
		for _, c := range chapters {
			if entries := c.entries(w, book(), bookEntries); entries != nil {
				views = append(views, chapterView{c.slug, c.title, c.rule, entries, w.link(c.address(), c.title+": the longer list")})
			}
		}
		return page{Title: "The record book", Description: "The highest, the longest and the least likely.", template: "records.html", view: views}
	})
	for _, c := range chapters {
		w.addPage(c.address(), func() page {
			view := chapterView{c.slug, c.title, c.rule, c.entries(w, book(), listEntries), w.link(address.Records, "The whole record book")}
			return page{Title: c.title, Description: c.rule, template: "record.html", view: view}
		})
	}
}

func placed[T interface{ Worth() float64 }](list []T, most int, view func(T) recordView) (views []recordView) {
	for i, item := range list[:min(len(list), most)] {
		v := view(item)
		if v.Place = strconv.Itoa(i + 1); i > 0 && item.Worth() == list[i-1].Worth() {
			v.Place = views[i-1].Place
		}
		views = append(views, v)
	}
	level := 0
	for most+level < len(list) && list[most+level].Worth() == list[most-1].Worth() {
		level++
	}
	if level > 0 {
		views[most-1].Level = "Level with " + english.Spelt(level, "other") + "."
	}
	return views
}

// proofLine is a bout from one fighter's corner.
func (w writer) proofLine(e *history.Entry) template.HTML {
	b := e.Bout.Bout
	return w.mark(e) + " <span>" + join(" ", w.sideName(b.Sides.Opponents(e.Side))+small(join(" · ", w.dated(b), escape(figure.Finish(b)))), w.boutFlag(b)) + "</span>"
}

func (v recordView) proved(proof []*history.Entry, line func(*history.Entry) template.HTML) recordView {
	v.Proof = each(proof[max(len(proof)-proofBouts, 0):], line)
	if v.Summary = "The " + english.Spelt(len(proof), "bout"); len(proof) == 1 {
		v.Summary = "The bout"
	} else if len(proof) > proofBouts {
		v.Summary = "The last " + strconv.Itoa(proofBouts) + " of " + english.Count(len(proof), "bout")
	}
	return v
}

// dated links to a bout by its day, and adds the day that it counts from, if that is another.
func (w writer) dated(b *edition.Bout) template.HTML {
	if b.Revealed != 0 {
		return w.link(w.boutAddress(b), b.Card.Date.Short()) + escape(" (came out "+b.Revealed.Short()+")")
	}
	return w.link(w.boutAddress(b), b.Card.Date.Short())
}

// between links to the first and the last bout of a feat.
func (w writer) between(f records.Feat) template.HTML {
	if f.First().Bout.Card.Date == f.Last().Bout.Card.Date {
		return w.dated(f.First().Bout.Bout)
	}
	return w.dated(f.First().Bout.Bout) + " to " + w.dated(f.Last().Bout.Bout)
}

func (w writer) holderOf(f records.Feat) template.HTML { return w.listed(f.Last().Who.Self()) }

func (w writer) countRecord(f records.Feat) recordView {
	v := recordView{Figure: english.Number(len(f.Proof)), Name: w.holderOf(f), Detail: w.between(f)}
	if f.Alive {
		v.Detail += ", and not yet ended"
	}
	return v.proved(f.Proof, w.proofLine)
}

func (w writer) peakRecord(f records.Feat) recordView {
	e, when := f.Last(), template.HTML("After meeting ")
	if e.After.Elo < e.Before.Elo {
		when = "Before meeting "
	}
	return recordView{Figure: figure.Of(rating.Elo, f.Value), Name: w.holderOf(f), Detail: when + w.sideName(e.Against()) + " in " + w.linkTo(&e.Bout.Division.Profile) + ", " + w.between(f)}
}

func (w writer) riseRecord(f records.Feat) recordView {
	move := figure.Between(rating.Elo, f.First().Before.Elo, f.Last().After.Elo)
	detail := escape(move.Before+" to "+move.After+" in ") + w.linkTo(&f.Last().Bout.Division.Profile) + ", " + w.between(f)
	return recordView{Figure: move.Change, Name: w.holderOf(f), Detail: detail}.proved(f.Proof, w.proofLine)
}

func (w writer) upsetRecord(f records.Feat) recordView {
	b := f.Last().Bout
	chance := figure.Decimal(100*b.Chance(), 1) + "%"
	if chance == "0%" {
		chance = "<0.1%"
	}
	return recordView{Figure: chance, Name: w.sideName(b.Sides.First()), Detail: join(" ", "Beat "+w.sideName(b.Sides.Rest())+" "+w.atCard(b.Bout), w.boutFlag(b.Bout))}
}

func (w writer) rivalryRecord(f records.Feat) recordView {
	one, other, record := f.Last().Who.Self(), f.Last().Opponents()[0].Who.Self(), f.Record()
	lead := escape(one.Name.Text+" leads, ") + whole(record.String())
	if record.Wins == record.Losses {
		lead = "Level at " + whole(record.String())
	}
	detail := lead + ". " + w.tapeLink([]*edition.Fighter{one}, []*edition.Fighter{other}, nil)
	return recordView{Figure: english.Number(len(f.Proof)), Name: w.listed(one) + " and " + w.listed(other), Detail: detail}.proved(f.Proof, w.proofLine)
}

func (w writer) reignRecord(r records.Reign) recordView {
	v := recordView{Figure: english.Number(r.Value), Name: w.holders(r.Reign) + markIf(r.Next == nil), Detail: w.link(reignAddress(r.Reign), r.Belt.Name.Text) + escape(" · "+w.reignSpan(r.Reign))}
	var proof []*history.Entry
	for _, b := range append([]*edition.Bout{r.Won}, r.Bouts...) {
		if e := w.holdersEntry(r.Reign, b); e != nil {
			proof = append(proof, e)
		}
	}
	return v.proved(proof, w.proofLine)
}

// wholeLine names both sides.
func (w writer) wholeLine(e *history.Entry) template.HTML {
	return w.mark(e) + " <span>" + w.tellBout(e.Bout.Bout) + "</span>"
}

func (w writer) tallyRecord(t records.Tally, detail template.HTML) recordView {
	master, wins, alone := t.Master()
	by := "Most by " + w.listed(master) + escape(", with "+english.Word(wins))
	if alone {
		by = "Only by " + w.listed(master)
	} else if wins == 1 {
		by = "Nobody has two"
	}
	return recordView{Figure: english.Number(len(t.Proof)), Name: escape(english.Capital(t.Name)), Detail: join(" · ", detail, by)}.proved(t.Proof, w.wholeLine)
}

func (w writer) moveRecord(t records.Tally) recordView { return w.tallyRecord(t, "") }

func (w writer) styleRecord(t records.Tally) recordView {
	return w.tallyRecord(t, whole(t.Results.String())+escape(" ("+figure.Of(rating.Classic, t.Results.Percent())+"), "+english.Count(int(t.Results.KOs), "KO")))
}
