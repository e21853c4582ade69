// Package briefing words the GM's page of secrets.
package briefing

import (
	"cmp"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/secrets"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
)

// Part is one section of it. None is what to say if it has no items.
type Part struct {
	Anchor, Title, None string
	Items               []prose.Text
}

type briefer struct {
	l     *locale.Locale
	flags tell.Flags
	*history.History
	book *secrets.Book
}

// Parts words every section, for the GM's history.
func Parts(l *locale.Locale, h *history.History, today *history.Rankings) []Part {
	book := secrets.Of(h)
	b := briefer{l, tell.NewFlags(l, book), h, book}
	return []Part{
		{"schedule", l.Say("secrets.schedule"), l.Say("secrets.no_schedule"), b.schedule()},
		{"masks", l.Say("secrets.masks"), l.Say("secrets.no_masks"), b.masks()},
		{"padding", l.Say("secrets.padding"), l.Say("secrets.no_padding"), lists.Map(book.Padded(today), b.padding)},
		{"belts", l.Say("secrets.belts"), l.Say("secrets.no_belts"), b.falseChampions()},
		{"blackmail", l.Say("secrets.hushed"), l.Say("secrets.no_hushed"), b.hushedBouts()},
		{"unseen", l.Say("secrets.bouts"), l.Say("secrets.no_bouts"), lists.Map(book.Veiled(false), b.secretBout)},
		{"fighters", l.Say("secrets.fighters"), l.Say("secrets.no_fighters"), b.secretFighters()},
		{"ahead", l.Say("secrets.ahead"), l.Say("secrets.no_ahead"), b.writtenAhead()},
		{
			"sabbaticals", l.Say("secrets.absences"), l.Say("secrets.no_absences", "n", book.SabbaticalYears()),
			lists.Map(book.Absences(), b.absence),
		},
		{"pasts", l.Say("secrets.pasts"), l.Say("secrets.no_pasts"), lists.Map(book.Pasts(), b.past)},
		{"notes", l.Say("secrets.notes"), l.Say("secrets.no_notes"), b.looseNotes()},
	}
}

func (b briefer) fighter(f *edition.Fighter) prose.Text { return tell.Fighter(b.l, f) }

func (b briefer) masks() (items []prose.Text) {
	for _, f := range b.Fighters {
		if f.Wearer == nil {
			continue
		}
		mask := prose.Say(b.l, "secrets.mask", "a", b.fighter(f), "wearer", b.fighter(f.Wearer), "n", len(b.Career(f).Entries))
		state := prose.Say(b.l, "secrets.mask_on")
		if b.book.Out(f.Unmasked) {
			state = prose.Say(b.l, "secrets.mask_off", "day", f.Unmasked)
		}
		items = append(items, prose.Join(" ", mask, state))
	}
	return items
}

func (b briefer) padding(p secrets.Padding) prose.Text {
	var differences []string
	compare := func(billed, onFile int32, more, fewer string) {
		if by := int(billed - onFile); by > 0 {
			differences = append(differences, b.l.Say(more, "n", by))
		} else if by < 0 {
			differences = append(differences, b.l.Say(fewer, "n", -by))
		}
	}
	compare(p.Billed.Wins, p.OnFile.Wins, "secrets.wins_invented", "secrets.wins_forgotten")
	compare(p.Billed.Losses, p.OnFile.Losses, "secrets.losses_invented", "secrets.losses_forgotten")
	compare(p.Billed.Draws, p.OnFile.Draws, "secrets.draws_invented", "secrets.draws_forgotten")
	claim := prose.Say(b.l, "secrets.claim", "a", b.fighter(p.Fighter), "billed", tell.Record(p.Billed), "division", p.Division.Name.Text,
		"on_file", tell.Record(p.OnFile), "differences", cmp.Or(b.l.List(differences), b.l.Say("secrets.no_difference")))
	if p.Truth == nil {
		return claim
	}
	return prose.Join(" ", claim, prose.Say(b.l, "secrets.truth", "record", tell.Record(*p.Truth)))
}

func (b briefer) falseChampions() (items []prose.Text) {
	for _, belt := range b.Belts {
		if flag := b.flags.Belt(belt); !flag.Empty() {
			holders, _ := tell.Holding(b.l, belt, b.Today)
			items = append(items, prose.Join(" ",
				prose.Say(b.l, "secrets.true_holders", "belt", tell.Profile(&belt.Profile), "holders", holders), flag))
		}
	}
	return items
}

func (b briefer) hushedBouts() []prose.Text {
	giveaways := b.book.Giveaways()
	return lists.Map(b.book.Veiled(true), func(bout *edition.Bout) prose.Text {
		winners, losers := tell.Members(b.l, bout.Sides.First()), tell.Members(b.l, bout.Sides.Rest())
		sentence := prose.Say(b.l, "secrets.could_tell", "a", winners, "b", losers, "where", tell.AtCard(b.l, bout))
		var warning prose.Text
		if billed := giveaways[bout]; billed != nil {
			key := "secrets.table_tells"
			if billed.Knockout != nil {
				key = "secrets.bracket_tells"
			}
			warning = prose.Say(b.l, key, "tournament", tell.TheTournament(b.l, bout.Tournament), "a", winners, "b", losers)
		}
		return prose.Join(" ", sentence, warning, b.flags.Bout(bout))
	})
}

func (b briefer) secretBout(bout *edition.Bout) prose.Text {
	return prose.Join(" ", tell.Bout(b.l, bout), b.flags.Bout(bout))
}

func (b briefer) secretFighters() (items []prose.Text) {
	for _, f := range b.Fighters {
		if b.book.Fighters[f].HiddenOn(b.book.Today) {
			items = append(items, prose.Join(" ", b.fighter(f), b.flags.Fighter(f)))
		}
	}
	return items
}

func (b briefer) absence(a secrets.Absence) prose.Text {
	return prose.Say(b.l, "secrets.absence", "a", b.fighter(a.Fighter), "day", a.LastSeen, "n", a.Years,
		"record", tell.Record(a.Record), "rate", figure.Of(b.l, rating.Classic, a.Record.Percent()))
}

func (b briefer) past(p secrets.Past) prose.Text {
	switch who, record := b.fighter(p.Truly), tell.Record(p.Had); p.Kind {
	case edition.Moves:
		return prose.Say(b.l, "secrets.moved", "a", who, "record", record, "division", p.From.Name.Text, "day", p.Day)
	case edition.ComesBack:
		return prose.Say(b.l, "secrets.came_back", "a", who, "record", record, "day", p.Day)
	default:
		return prose.Say(b.l, "secrets.dropped", "a", who, "manager", p.Former.Name.Text, "day", p.Day)
	}
}

func (b briefer) looseNotes() (items []prose.Text) {
	for _, p := range b.Pages {
		if p.Secret || p.Draft {
			items = append(items, tell.Page(b.l, b.flags, p))
		}
	}
	for _, note := range b.book.Notes {
		items = append(items, prose.Concat(prose.Marked(prose.Small, note.File), prose.NotesOf(note.Text, 3)))
	}
	return items
}
