package tell

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// Where places a ledger among so many contenders, as in "3rd of 14 in Open".
func Where(l *locale.Locale, row *history.Row, contenders int) prose.Text {
	if !row.Active {
		return prose.Say(l, "standing.inactive", "division", Profile(&row.Division.Profile))
	}
	division := prose.LinkTo(address.Paged(row.Division.Address, row.Line/address.RowsPerPage+1), row.Division.Name.Text)
	key := "standing.where"
	if row.Shared {
		key = "standing.where_shared"
	}
	return prose.Say(l, key, "place", row.Place, "n", contenders, "division", division)
}

// FreshStart tells of a fighter who has left a ledger behind, and has yet to fight in the new division.
func FreshStart(l *locale.Locale, left *history.Row) prose.Text {
	return prose.Say(l, "standing.fresh_start", "division", Profile(&left.Fighter.Home.Profile),
		"record", Record(left.Record), "former", Profile(&left.Division.Profile))
}

// Place prints a row's place, with a sign if it is shared.
func Place(l *locale.Locale, row *history.Row) string {
	if row.Shared {
		return l.Say("standing.shared_place", "n", row.Place)
	}
	return figure.Whole(l, row.Place)
}

// Summary gives a standing in a sentence or three.
func Summary(l *locale.Locale, s *history.Standing) string {
	kos := ""
	if s.Record.KOs > 0 {
		kos = KOs(l, s.Record)
	}
	summary := l.Say("standing.summary", "rank", s.Rank, "record", s.Record.String(), "kos", kos)
	return figure.Sentences(summary, figure.Remarks(l, s))
}

// KOs counts a record's knockouts.
func KOs(l *locale.Locale, r rating.Record) string { return l.Say("count.kos", "n", int(r.KOs)) }

// Climbed says how a place in a list has changed. A place of 0 is not on the list.
func Climbed(l *locale.Locale, was, now int) prose.Text {
	switch by := was - now; {
	case by == 0:
		return prose.Text{}
	case was == 0:
		return prose.Marked(prose.Up, l.Say("standing.new"))
	case by > 0:
		return prose.Marked(prose.Up, l.Say("standing.up", "n", by))
	default:
		return prose.Marked(prose.Down, l.Say("standing.down", "n", -by))
	}
}
