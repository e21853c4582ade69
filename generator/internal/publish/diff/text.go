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
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/inventory"
)

// listed is how many lines a list prints, where the rest can be no surprise.
const listed = 20

// factHeadings are in order of what a GM would least like to miss.
var factHeadings = []struct {
	kind    inventory.Kind
	heading string
}{
	{inventory.Reveal, "Secrets"}, {inventory.Fighter, "Fighters"}, {inventory.Page, "Pages"}, {inventory.Text, "Words"}, {inventory.Picture, "Pictures"},
	{inventory.Issue, "Issues"}, {inventory.Title, "Title changes"}, {inventory.Career, "Careers"}, {inventory.Resolve, "Heroic Resolve"},
	{inventory.Group, "Managers, teams, belts and divisions"}, {inventory.Booking, "Bookings"}, {inventory.Result, "Results"},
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
	return b.String() + fmt.Sprintf("A build would add %s, change %s and remove %s.\n", english.Count(r.Files.Added, "file"), english.Number(r.Files.Changed), english.Number(r.Files.Removed))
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

// tellFacts cuts short only what is plainly new. Anything else may once have been a secret.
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

// tell gives what players would see move, if anything.
func (m Move) tell(system rating.System) string {
	parts := func(e *standings.Entry) []string {
		official := [...]float64{rating.Elo: e.Elo.Rating, rating.Points: e.Points.Score, rating.Classic: e.Classic.Percent, rating.Weighted: e.Weighted.Percent}[system]
		return []string{
			figure.Rank(locale.English(), e.Rank), rating.Record{Wins: e.Wins, Losses: e.Losses, Draws: e.Draws}.String(), strings.ToLower(figure.Label(locale.English(), system)) + " " + figure.Of(locale.English(), system, official),
			english.Count(int(e.KOs), "KO"), map[bool]string{true: "active", false: "inactive"}[e.Active],
		}
	}
	const always = 3
	switch {
	case m.After == nil:
		return "leaves the list"
	case m.Before == nil:
		return "new, at " + strings.Join(parts(m.After)[:always], ", ")
	}
	var changes []string
	for i, before := range parts(m.Before) {
		after := parts(m.After)[i]
		if before == after || i == always && changes != nil {
			continue
		}
		if i < always {
			after = after[strings.LastIndex(after, " ")+1:]
		}
		changes = append(changes, before+" → "+after)
	}
	return strings.Join(changes, ", ")
}

func (r Rewrite) tell() string {
	changed := max(len(r.Before), len(r.After))
	if changed == 0 {
		return fmt.Sprintf("No. %d: the same lines, in another order", r.Number)
	}
	// The example is an old line and the new one that starts most like it, from where they part.
	was, now, shared := strings.Fields(cmp.Or(r.Before...)), strings.Fields(cmp.Or(r.After...)), 0
	for _, line := range r.After {
		words, n := strings.Fields(line), 0
		for n < min(len(was), len(words)) && was[n] == words[n] {
			n++
		}
		if n > shared {
			now, shared = words, n
		}
	}
	return fmt.Sprintf("No. %d, in %s, such as:\n  was: %s\n  now: %s", r.Number, english.Count(changed, "line"), excerpt(was, shared), excerpt(now, shared))
}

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
