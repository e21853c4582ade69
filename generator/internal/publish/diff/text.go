package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history/standings"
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
	{inventory.Reveal, "Secrets"},
	{inventory.Fighter, "Fighters"},
	{inventory.Page, "Pages"},
	{inventory.Text, "Words"},
	{inventory.Picture, "Pictures"},
	{inventory.Issue, "Issues"},
	{inventory.Title, "Title changes"},
	{inventory.Career, "Careers"},
	{inventory.Resolve, "Heroic Resolve"},
	{inventory.Group, "Managers, teams, belts and divisions"},
	{inventory.Booking, "Bookings"},
	{inventory.Result, "Results"},
}

// Text words the report for a terminal. The divisions say which figure is official.
func (r *Report) Text(divisions []*edition.Division, today campaign.Date) string {
	var b strings.Builder
	section := func(title, body string) {
		if body != "" {
			b.WriteString(title + "\n" + body + "\n")
		}
	}
	var moved, rewritten []string
	for _, m := range r.Standings {
		system := rating.Elo
		if i := slices.IndexFunc(divisions, func(d *edition.Division) bool { return d.Name.Text == m.Division }); i >= 0 {
			system = divisions[i].RulesOn(today).System
		}
		if change := m.tell(system); change != "" {
			moved = append(moved, m.Name+", in "+m.Division+": "+change)
		}
	}
	for _, issue := range r.Issues {
		rewritten = append(rewritten, issue.tell())
	}
	if r.Edition == edition.GM {
		section("NEW IN THE GM'S EDITION", r.tellFacts(r.Public))
	} else {
		section("BECOMES PUBLIC", r.tellFacts(r.Public))
	}
	section("TAKEN OFF THE SITE", r.tellFacts(r.Withdrawn))
	section("STANDINGS THAT MOVE", list("  ", moved, 2*listed))
	section("BACK ISSUES THAT GET REWRITTEN", list("  ", rewritten, listed))
	if !r.Changed {
		return b.String() + "A build would change nothing.\n"
	}
	if len(r.Public) == 0 {
		b.WriteString("No new result, name or words become public.\n")
	}
	fmt.Fprintf(&b, "A build would add %s, change %s and remove %s.\n",
		english.Count(r.Files.Added, "file"), english.Number(r.Files.Changed), english.Number(r.Files.Removed))
	return b.String()
}

func list(margin string, items []string, most int) string {
	var b strings.Builder
	for _, item := range items[:min(len(items), most)] {
		for line := range strings.SplitSeq(item, "\n") {
			b.WriteString(margin + problem.Printable(line) + "\n")
		}
	}
	if len(items) > most {
		b.WriteString(margin + "and " + english.Number(len(items)-most) + " more, which --json lists\n")
	}
	return b.String()
}

// tellFacts lists facts under their headings. It cuts short only what is plainly new: the facts of a
// first build, reveals aside, and results dated after the built site. Any other may have been a secret.
func (r *Report) tellFacts(facts []Fact) (text string) {
	for _, h := range factHeadings {
		var lines, plainlyNew []string
		for _, fact := range facts {
			switch line := strings.TrimSpace(fact.Date + "  " + fact.Text); {
			case fact.Kind != h.kind:
			case fact.Kind != inventory.Reveal && (!r.Built || fact.Kind == inventory.Result && fact.Date > r.builtAsOf):
				plainlyNew = append(plainlyNew, line)
			default:
				lines = append(lines, line)
			}
		}
		if lines != nil || plainlyNew != nil {
			text += "  " + h.heading + "\n" + list("    ", append(lines, plainlyNew...), len(lines)+listed)
		}
	}
	return text
}

// The places in what shownFigures returns.
const (
	rankPlace = iota
	recordPlace
	officialPlace
	kosPlace
	activePlace
)

// shownFigures words what players see of a standing, in a division that goes by a system.
func shownFigures(e *standings.Entry, system rating.System) []string {
	en := locale.English()
	bySystem := [...]float64{
		rating.Elo:      e.Elo.Rating,
		rating.Points:   e.Points.Score,
		rating.Classic:  e.Classic.Percent,
		rating.Weighted: e.Weighted.Percent,
	}
	status := "inactive"
	if e.Active {
		status = "active"
	}
	return []string{
		rankPlace:     figure.Rank(en, e.Rank),
		recordPlace:   rating.Record{Wins: e.Wins, Losses: e.Losses, Draws: e.Draws}.String(),
		officialPlace: strings.ToLower(figure.Label(en, system)) + " " + figure.Of(en, system, bySystem[system]),
		kosPlace:      english.Count(int(e.KOs), "KO"),
		activePlace:   status,
	}
}

// tell gives what players would see move, or "" if nothing. It mentions KOs only if the
// rank, the record and the official figure all stay as they are.
func (m Move) tell(system rating.System) string {
	switch {
	case m.After == nil:
		return "leaves the list"
	case m.Before == nil:
		return "new, at " + strings.Join(shownFigures(m.After, system)[:kosPlace], ", ")
	}
	var changes []string
	now := shownFigures(m.After, system)
	for place, before := range shownFigures(m.Before, system) {
		after := now[place]
		if before == after || place == kosPlace && changes != nil {
			continue
		}
		if place <= officialPlace {
			after = after[strings.LastIndex(after, " ")+1:] // the label is said once, as in "rank 3 → 4"
		}
		changes = append(changes, before+" → "+after)
	}
	changes = append(changes,
		scoreChange(renown.Glory, m.Before.Glory, m.After.Glory), scoreChange(renown.Honor, m.Before.Honor, m.After.Honor))
	return joined(", ", changes...)
}

func scoreChange(kind renown.Kind, before, after renown.Score) string {
	if before == after {
		return ""
	}
	en := locale.English()
	return tell.NamedScore(en, kind, before) + " → " + tell.NamedScore(en, kind, after)
}

func (r Rewrite) tell() string {
	changed := max(len(r.Before), len(r.After))
	if changed == 0 {
		return fmt.Sprintf("No. %d: the same lines, in another order", r.Number)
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
	heading := fmt.Sprintf("No. %d, in %s, such as:", r.Number, english.Count(changed, "line"))
	return heading + "\n  was: " + excerpt(was, shared) + "\n  now: " + excerpt(now, shared)
}

// excerpt gives the few words on each side of a place in a line.
func excerpt(words []string, at int) string {
	const around = 7
	from, to := max(at-around, 0), min(at+around, len(words))
	text := cmp.Or(strings.Join(words[from:to], " "), "(nothing)")
	if from > 0 {
		text = "… " + text
	}
	if to < len(words) {
		text += " …"
	}
	return text
}
