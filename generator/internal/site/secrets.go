package site

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// secretsView is one part of the GM's page of secrets.
type secretsView struct {
	Anchor, Title, None string
	Items               []template.HTML
}

// planSecrets gives each part its first items on the first page, and so on.
func (w writer) planSecrets() {
	parts := []secretsView{
		{"schedule", "What comes out when", "Nothing is due to come out.", w.schedule()},
		{"masks", "Under the masks", "No mask has been seen.", w.masks()},
		{"padding", "Padded records", "Nobody is padding.", w.padding()},
		{"belts", "False champions", "Every belt is where the players think.", w.falseChampions()},
		{"blackmail", "Blackmail", "No loss is being kept quiet.", w.veiledBouts(true)},
		{"unseen", "Nobody saw it", "Every bout had witnesses.", w.veiledBouts(false)},
		{"fighters", "In the shadows", "Nobody on the circuit is a secret.", w.secretFighters()},
		{"ahead", "Written ahead", "No secret is dated after today.", w.writtenAhead()},
		{"sabbaticals", "Away long enough to start clean", "Nobody has been away for " + english.Spelt(w.RulesOn(0).SabbaticalYears, "year") + ".", w.sabbaticals()},
		{"notes", "Pages and loose notes", "There are none.", w.looseNotes()},
	}
	longest := slices.MaxFunc(parts, func(a, b secretsView) int { return len(a.Items) - len(b.Items) })
	w.addSheets(address.Secrets, len(longest.Items), rowsPerPage, func(s sheet) page {
		view := struct {
			AsOf  string
			Parts []secretsView
			Pager template.HTML
		}{Pager: w.pager(s)}
		if w.Secrets.Today != 0 {
			view.AsOf = w.Secrets.Today.Long()
		}
		for _, part := range parts {
			if part.Items = part.Items[min(s.from, len(part.Items)):min(s.to, len(part.Items))]; len(part.Items) > 0 || s.number == 1 {
				view.Parts = append(view.Parts, part)
			}
		}
		return page{Title: "Secrets", Description: "What the players do not know.", template: "secrets.html", view: view}
	})
}

func (w writer) schedule() []template.HTML {
	var due []newsView
	add := func(day campaign.Date, text template.HTML) {
		if day > w.Secrets.Today {
			due = append(due, newsView{day: day, Text: text})
		}
	}
	for _, f := range w.Fighters {
		add(w.Secrets.Fighters[f].Revealed, w.fighterLink(f)+" becomes public.")
	}
	for _, b := range w.Bouts {
		if day := w.Secrets.Bouts[b.Bout].Revealed; day != 0 {
			add(day, "The players learn that "+w.tellBout(b.Bout))
		}
	}
	for _, t := range w.CareerEvents {
		switch t.Kind {
		case edition.Unmasked:
			add(t.Day, w.fighterLink(t.Fighter)+" is unmasked as "+w.fighterLink(t.Fighter.Wearer)+".")
		case edition.EndsClaims:
			add(t.Day, "The padding on "+w.fighterLink(t.Fighter)+" ends.")
		default:
		}
	}
	for _, p := range w.Secrets.Planned {
		switch p.Kind {
		case edition.PlannedBout:
			add(p.Revealed, "The players learn that "+tellPlanned(p))
		case edition.PlannedFighter:
			add(p.Revealed, escape(p.Name)+" becomes public.")
		case edition.PlannedUnmasking, edition.PlannedEnd:
			add(p.Day, tellPlanned(p))
		default:
		}
	}
	slices.SortStableFunc(due, func(a, b newsView) int { return cmp.Compare(a.day, b.day) })
	return each(due, func(n newsView) template.HTML { return "<b>" + escape(n.day.Long()) + ".</b> " + n.Text })
}

func (w writer) masks() (items []template.HTML) {
	for _, f := range w.Fighters {
		if f.Wearer == nil {
			continue
		}
		state := template.HTML("The players do not know.")
		if w.Secrets.Out(f.Unmasked) {
			state = "Unmasked on " + escape(f.Unmasked.Long()) + "."
		}
		items = append(items, w.fighterLink(f)+" is "+w.fighterLink(f.Wearer)+", with "+escape(english.Spelt(len(w.Career(f).Entries), "bout"))+" under the mask. "+state)
	}
	return items
}

func (w writer) padding() (items []template.HTML) {
	for _, f := range w.Fighters {
		w.billedStandings(f, func(d *edition.Division, s *history.Standing) {
			onFile, padded := s.Padded()
			if !padded {
				return
			}
			item := w.fighterLink(f) + " is billed at " + whole(s.Record.String()) + " in " + escape(d.Name.Text) + ", and is " + whole(onFile.String()) +
				" on file: " + escape(tellPadding(s.Record, onFile)) + "."
			for _, row := range w.rowsOf(f.Self()) {
				if row.Division.Name.Key == d.Name.Key && row.Record.String() != onFile.String() {
					item += " The truth is " + whole(row.Record.String()) + "."
				}
			}
			items = append(items, item)
		})
	}
	return items
}

func (w writer) falseChampions() (items []template.HTML) {
	for _, belt := range w.Belts {
		if now := w.holding(belt); now.Flag != "" {
			items = append(items, now.Belt+": "+now.Holders+". "+now.Flag)
		}
	}
	return items
}

func tellPadding(billed, onFile rating.Record) string {
	var parts []string
	for i, by := range []int32{billed.Wins - onFile.Wins, billed.Losses - onFile.Losses, billed.Draws - onFile.Draws} {
		if noun := [...]string{"win", "loss", "draw"}[i]; by > 0 {
			parts = append(parts, english.Count(int(by), noun)+" invented")
		} else if by < 0 {
			parts = append(parts, english.Count(int(-by), noun)+" forgotten")
		}
	}
	return cmp.Or(english.List(parts), "no difference at present")
}

func (w writer) veiledBouts(hushed bool) (items []template.HTML) {
	for _, b := range slices.Backward(slices.Concat(each(w.Bouts, func(b *history.Bout) *edition.Bout { return b.Bout }), w.Bookings)) {
		veil, veiled := w.Secrets.Bouts[b]
		if !veiled || veil.Hushed != hushed || w.Secrets.Out(veil.Revealed) {
			continue
		}
		item := w.tellBout(b)
		if hushed {
			item = w.members(b.Sides.First()) + " could tell on " + w.members(b.Sides.Rest()) + ", who lost " + w.atCard(b) + "."
		}
		items = append(items, item+" "+w.boutFlag(b))
	}
	return items
}

func (w writer) secretFighters() (items []template.HTML) {
	for _, f := range w.Fighters {
		if w.Secrets.Fighters[f].HiddenOn(w.Secrets.Today) {
			items = append(items, w.fighterLink(f)+" "+w.fighterFlag(f))
		}
	}
	return items
}

// sabbaticals goes by what the sheets know, and skips those with nothing to wipe.
func (w writer) sabbaticals() (items []template.HTML) {
	for _, f := range w.Fighters {
		known := w.billedFighter(f)
		if known == nil {
			continue
		}
		last := known.Debut
		var record rating.Record
		for _, e := range w.Billed.Career(known).Entries {
			last = max(last, e.Bout.Card.Date)
		}
		w.billedStandings(f, func(_ *edition.Division, s *history.Standing) { record = record.Plus(s.Record) })
		if last != 0 && last.YearsOn(w.RulesOn(0).SabbaticalYears) <= w.Secrets.Today && record.Fights() > 0 {
			items = append(items, w.fighterLink(f)+" was last seen on "+escape(last.Long())+", "+escape(strconv.Itoa(w.Secrets.Today.MonthsSince(last)/12))+
				" years ago, and would wipe out "+whole(record.String())+" ("+escape(figure.Of(rating.Classic, record.Percent()))+").")
		}
	}
	return items
}

func (w writer) looseNotes() (items []template.HTML) {
	for _, p := range w.Pages {
		if p.Secret || p.Draft {
			items = append(items, w.pageLink(p))
		}
	}
	for _, note := range w.Secrets.Notes {
		items = append(items, small(escape(note.File))+w.prose(note.Text, 3))
	}
	return items
}
