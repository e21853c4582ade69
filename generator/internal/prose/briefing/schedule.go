package briefing

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

// dated is a sentence with its day.
type dated struct {
	day  campaign.Date
	text prose.Text
}

func (b briefer) underDay(d dated) prose.Text {
	return prose.Join(" ", prose.Marked(prose.Keyword, b.l.Say("secrets.day", "day", d.day)), d.text)
}

// schedule lists all that is due to come out, soonest first.
func (b briefer) schedule() []prose.Text {
	var due []dated
	add := func(day campaign.Date, key string, blanks ...any) {
		if day > b.book.Today {
			due = append(due, dated{day, prose.Say(b.l, key, blanks...)})
		}
	}
	for _, f := range b.Fighters {
		add(b.book.Fighters[f].Revealed, "secrets.becomes_public", "a", b.fighter(f))
	}
	for _, bout := range b.Bouts {
		if day := b.book.Bouts[bout.Bout].Revealed; day != 0 {
			add(day, "secrets.players_learn", "sentence", tell.Bout(b.l, bout.Bout))
		}
	}
	for _, c := range b.CareerEvents {
		switch c.Kind {
		case edition.Unmasked:
			add(c.Day, "secrets.is_unmasked", "a", b.fighter(c.Fighter), "wearer", b.fighter(c.Fighter.Wearer))
		case edition.EndsClaims:
			add(c.Day, "secrets.padding_ends", "a", b.fighter(c.Fighter))
		default:
		}
	}
	for _, p := range b.book.Planned {
		switch p.Kind {
		case edition.PlannedBout:
			add(p.Revealed, "secrets.players_learn", "sentence", b.plannedBout(p))
		case edition.PlannedFighter:
			add(p.Revealed, "secrets.becomes_public", "a", p.Name)
		case edition.PlannedUnmasking:
			add(p.Day, "secrets.is_unmasked", "a", p.Name, "wearer", p.Wearer)
		case edition.PlannedEnd:
			add(p.Day, "secrets.padding_ends", "a", p.Name)
		default:
		}
	}
	slices.SortStableFunc(due, func(a, b dated) int { return cmp.Compare(a.day, b.day) })
	return lists.Map(due, b.underDay)
}

// plannedBout has no links, since its fighters may have no page yet.
func (b briefer) plannedBout(p edition.Planned) prose.Text {
	side := func(names []string) prose.Text { return prose.List(b.l, lists.Map(names, prose.Words)) }
	return prose.Say(b.l, "bout.sentence", "result", tell.Past(b.l, p.Outcome, side(p.Sides.First()), side(p.Sides.Rest()), prose.Text{}))
}

// writtenAhead lists the secrets that are dated after today. Their ends are in the schedule.
func (b briefer) writtenAhead() (items []prose.Text) {
	for _, p := range b.book.Planned {
		var text prose.Text
		switch p.Kind {
		case edition.PlannedBout:
			text = prose.Join(" ", b.plannedBout(p), b.flags.Veil(p.Veil))
		case edition.PlannedFighter:
			text = prose.Join(" ", prose.Say(b.l, "secrets.debuts", "a", p.Name), b.flags.Veil(p.Veil))
		case edition.PlannedMask:
			text = prose.Say(b.l, "secrets.mask_debuts", "a", p.Name, "wearer", p.Wearer)
		case edition.PlannedClaim:
			text = prose.Say(b.l, "secrets.will_claim", "a", p.Name, "record", p.Claim.String())
		default:
			continue
		}
		items = append(items, b.underDay(dated{p.Day, text}))
	}
	return items
}
