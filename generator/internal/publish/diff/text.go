package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/standings"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
	"fightsheet/generator/internal/site/inventory"
)

// listed is how many items a list prints before it is cut short. Facts that may have been secrets are never cut.
const listed = 20

// factHeadings are in order of what a GM would least like to miss.
var factHeadings = []struct {
	kind    inventory.Kind
	heading string
}{
	{inventory.Reveal, "desk_diff.secrets"},
	{inventory.Fighter, "desk_diff.fighters"},
	{inventory.Page, "desk_diff.pages"},
	{inventory.Text, "desk_diff.words"},
	{inventory.Picture, "desk_diff.pictures"},
	{inventory.Issue, "desk_diff.issues"},
	{inventory.Title, "desk_diff.titles"},
	{inventory.Career, "desk_diff.careers"},
	{inventory.Resolve, "desk_diff.resolve"},
	{inventory.Group, "desk_diff.groups"},
	{inventory.Booking, "desk_diff.bookings"},
	{inventory.Result, "desk_diff.results"},
}

// Topic is what a part of a report is about.
type Topic string

// The topics, in the order told.
const (
	Public    Topic = "public"
	Withdrawn Topic = "withdrawn"
	Moved     Topic = "moved"
	Rewritten Topic = "rewritten"
)

// Part is a part of a report, in words. It has at least one list.
type Part struct {
	Topic Topic
	Lists []List
}

// List has some changes of one kind. Its Heading may be empty, and an item may have several lines.
type List struct {
	Heading string
	// Items must be shown. More are the rest of a long list, which may be left out.
	Items, More []string
}

func cutList(heading string, items []string, most int) []List {
	if len(items) == 0 {
		return nil
	}
	most = min(most, len(items))
	return []List{{heading, items[:most], items[most:]}}
}

// Parts words the report in a language. The history is that of the new site.
func (r *Report) Parts(l *locale.Locale, h *history.History) []Part {
	return r.parts(newTeller(l, h), h.Divisions, h.Today)
}

// parts takes the divisions to say which figure is official.
func (r *Report) parts(t teller, divisions []*edition.Division, today campaign.Date) []Part {
	var moved []string
	for _, m := range r.Standings {
		system := rating.Elo
		if i := slices.IndexFunc(divisions, func(d *edition.Division) bool { return d.Logged() == m.Division }); i >= 0 {
			system = divisions[i].RulesOn(today).System
		}
		if change := t.move(m, system); change != "" {
			moved = append(moved, t.Say("desk_diff.moved", "a", m.Name, "division", t.show(m.Division), "change", change))
		}
	}
	return lists.Keep([]Part{
		{Public, r.listFacts(t, r.Public, t.fact)},
		{Withdrawn, r.listFacts(t, r.Withdrawn, t.withdrawn)},
		{Moved, cutList("", moved, 2*listed)},
		{Rewritten, cutList("", lists.Map(r.Issues, t.rewrite), listed)},
	}, func(p Part) bool { return p.Lists != nil })
}

// listFacts lists facts under their headings. It cuts short only what is plainly new: the facts of a
// first build, reveals aside, and results dated after the built site. Any other may have been a secret.
func (r *Report) listFacts(t teller, facts []Fact, word func(*inventory.Fact) string) (all []List) {
	for _, h := range factHeadings {
		var lines, plainlyNew []string
		for _, fact := range lists.Keep(facts, func(f Fact) bool { return f.Kind == h.kind }) {
			switch line := strings.TrimSpace(fact.Date + "  " + word(fact.source)); {
			case fact.Kind != inventory.Reveal && (!r.Built || fact.Kind == inventory.Result && fact.Date > r.builtAsOf):
				plainlyNew = append(plainlyNew, line)
			default:
				lines = append(lines, line)
			}
		}
		all = append(all, cutList(t.Say(h.heading), append(lines, plainlyNew...), len(lines)+listed)...)
	}
	return all
}

// Wording suits a report's text to the command that prints it.
type Wording struct {
	// Subject is what would make the changes, as in "A build".
	Subject string
	// WholeFlag is the flag that lists everything. If it is empty, no list is cut short.
	WholeFlag string
}

// Text sets out the report for a terminal.
func (r *Report) Text(divisions []*edition.Division, today campaign.Date, w Wording) string {
	titles := map[Topic]string{
		Public: "BECOMES PUBLIC", Withdrawn: "TAKEN OFF THE SITE",
		Moved: "STANDINGS THAT MOVE", Rewritten: "BACK ISSUES THAT GET REWRITTEN",
	}
	if r.Edition == edition.GM {
		titles[Public] = "NEW IN THE GM'S EDITION"
	}
	var b strings.Builder
	for _, part := range r.parts(inEnglish(), divisions, today) {
		b.WriteString(titles[part.Topic] + "\n")
		for _, list := range part.Lists {
			list.write(&b, w.WholeFlag)
		}
		b.WriteString("\n")
	}
	if !r.Changed {
		return b.String() + w.Subject + " would change nothing.\n"
	}
	if len(r.Public) == 0 {
		b.WriteString("No new result, name or words become public.\n")
	}
	fmt.Fprintf(&b, "%s would add %s, change %s and remove %s.\n",
		w.Subject, english.Count(r.Files.Added, "file"), english.Number(r.Files.Changed), english.Number(r.Files.Removed))
	return b.String()
}

func (l List) write(b *strings.Builder, wholeFlag string) {
	margin := "  "
	if l.Heading != "" {
		b.WriteString(margin + l.Heading + "\n")
		margin += "  "
	}
	rest := l.More
	if wholeFlag != "" && len(rest) > 0 {
		rest = []string{"and " + english.Number(len(rest)) + " more, which " + wholeFlag + " lists"}
	}
	for _, item := range slices.Concat(l.Items, rest) {
		for line := range strings.SplitSeq(item, "\n") {
			b.WriteString(margin + problem.Printable(line) + "\n")
		}
	}
}

// The places in what shownFigures returns.
const (
	rankPlace = iota
	recordPlace
	officialPlace
	kosPlace
	activePlace
)

// shownFigure is one figure of a standing, with its label and without.
type shownFigure struct{ labelled, bare string }

// shownFigures words what players see of a standing, in a division that goes by a system.
func (t teller) shownFigures(e *standings.Entry, system rating.System) []shownFigure {
	bySystem := [...]float64{
		rating.Elo:      e.Elo.Rating,
		rating.Points:   e.Points.Score,
		rating.Classic:  e.Classic.Percent,
		rating.Weighted: e.Weighted.Percent,
	}
	status := t.Say("desk_diff.inactive")
	if e.Active {
		status = t.Say("desk_diff.active")
	}
	record := rating.Record{Wins: e.Wins, Losses: e.Losses, Draws: e.Draws}.String()
	official := figure.Of(t.Locale, system, bySystem[system])
	kos := t.Say("count.kos", "n", int(e.KOs))
	return []shownFigure{
		rankPlace:     {figure.Rank(t.Locale, e.Rank), t.Number(e.Rank)},
		recordPlace:   {record, record},
		officialPlace: {strings.ToLower(figure.Label(t.Locale, system)) + " " + official, official},
		kosPlace:      {kos, kos},
		activePlace:   {status, status},
	}
}

// move gives what players would see move, or "" if nothing. It mentions KOs only if the
// rank, the record and the official figure all stay as they are.
func (t teller) move(m Move, system rating.System) string {
	if m.After == nil {
		return t.Say("desk_diff.leaves")
	}
	now := t.shownFigures(m.After, system)
	if m.Before == nil {
		return t.Say("desk_diff.enters", "figures", t.Series(lists.Map(now[:kosPlace], func(f shownFigure) string { return f.labelled })))
	}
	var changes []string
	for place, before := range t.shownFigures(m.Before, system) {
		if before != now[place] && (place != kosPlace || changes == nil) {
			changes = append(changes, before.labelled+" → "+now[place].bare)
		}
	}
	return t.Series(append(changes,
		t.scoreChange(renown.Glory, m.Before.Glory, m.After.Glory), t.scoreChange(renown.Honor, m.Before.Honor, m.After.Honor)))
}

func (t teller) scoreChange(kind renown.Kind, before, after renown.Score) string {
	if before == after {
		return ""
	}
	return tell.NamedScore(t.Locale, kind, before) + " → " + tell.NamedScore(t.Locale, kind, after)
}

func (t teller) rewrite(r Rewrite) string {
	changed := max(len(r.Before), len(r.After))
	if changed == 0 {
		return t.Say("desk_diff.reordered", "n", r.Number)
	}
	// The example is the first old line, and the new one that shares the most opening words with it.
	was := strings.Fields(cmp.Or(r.Before...))
	now := strings.Fields(cmp.Or(r.After...))
	shared := 0
	for _, line := range r.After {
		words := strings.Fields(line)
		n := 0
		for n < min(len(was), len(words)) && was[n] == words[n] {
			n++
		}
		if n > shared {
			now, shared = words, n
		}
	}
	return t.Say("desk_diff.rewritten", "issue", r.Number, "n", changed) +
		"\n  " + t.Say("desk_diff.was", "text", t.excerpt(was, shared)) + "\n  " + t.Say("desk_diff.now", "text", t.excerpt(now, shared))
}

// excerpt gives the few words on each side of a place in a line.
func (t teller) excerpt(words []string, at int) string {
	const around = 7
	from, to := max(at-around, 0), min(at+around, len(words))
	text := cmp.Or(strings.Join(words[from:to], " "), t.Say("desk_diff.nothing"))
	if from > 0 {
		text = "… " + text
	}
	if to < len(words) {
		text += " …"
	}
	return text
}
