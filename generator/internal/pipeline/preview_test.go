package pipeline_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/testcampaign"
)

// columnsOf returns the markup of one column in each issue that has it.
func columnsOf(site built, class string) built {
	columns, section := built{}, regexp.MustCompile(`(?s)<section class="`+class+`">.*?</section>`)
	for address, page := range site {
		if found := section.FindString(page); found != "" && strings.HasPrefix(address, "issues/") {
			columns[address] = found
		}
	}
	return columns
}

// TestSettlingLeavesPreviewsAlone has results that are held back for the even seeds, and that move today for the odd.
func TestSettlingLeavesPreviewsAlone(t *testing.T) {
	for seed := range seeds(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			previews := func(settled, gm bool) built {
				content := testcampaign.Intrigue{Seed: seed, Nights: 2 + int(seed), Settled: settled}.Files()
				today := run(t, testcampaign.Intrigue{Seed: seed, Nights: 2 + int(seed)}.Files(), pipeline.Options{}).Today
				content["issues/99.md"] = "+++\ndate = " + today.String() + "\n+++"
				return columnsOf(build(t, content, pipeline.Options{GM: gm}), "coming")
			}
			for _, gm := range []bool{false, true} {
				booked := previews(false, gm)
				if all := strings.Join(slices.Collect(maps.Values(booked)), ""); !strings.Contains(all, fmt.Sprint("Prospect ", 2+seed)) {
					t.Fatal("no issue previews the card that is booked")
				}
				if d := booked.difference(previews(true, gm)); d != "" {
					t.Errorf("results rewrite a preview:\n%s", d)
				}
			}
		})
	}
}

func TestALadderAgreesWithTheTables(t *testing.T) {
	circuit := testcampaign.Circuit(600)
	maps.Copy(circuit, testcampaign.Issues(12))
	passes := 0
	for _, content := range []testcampaign.Files{circuit, testcampaign.Intrigue{Seed: 1, Secrets: 1, Nights: 24}.Files()} {
		h := run(t, content, pipeline.Options{}).History
		rankings := &news.Rankings{History: h}
		for _, issue := range h.Issues[1:] {
			for _, climber := range rankings.Ours(issue).Climbers {
				for _, l := range climber.Ladders {
					checkLadder(t, l, h.Table(l.Division, issue.Date), h.Table(l.Division, issue.Since()))
					passes += l.Passed.Count
				}
			}
		}
	}
	if passes == 0 {
		t.Error("nobody passed anybody")
	}
}

func checkLadder(t *testing.T, l *news.Ladder, now, before history.Table) {
	t.Helper()
	if !l.Active {
		return
	}
	was := map[*history.Ledger]int{}
	for _, row := range before.Rows {
		was[row.Ledger] = row.Place
	}
	rows := now.Rows[:now.Contenders]
	own := rows[slices.IndexFunc(rows, func(row history.Row) bool { return row.Ledger == l.Ledger })]
	type summary struct {
		place, was, level, passed, passedBy int
		above, below                        *history.Ledger
	}
	want := summary{place: own.Place, was: was[own.Ledger], level: -1}
	for _, row := range rows {
		switch {
		case row.Place == own.Place:
			want.level++
		case row.Place < own.Place:
			want.above = row.Ledger
			if want.was != 0 && was[row.Ledger] > want.was {
				want.passedBy++
			}
		default:
			if want.below == nil {
				want.below = row.Ledger
			}
			if was[row.Ledger] != 0 && was[row.Ledger] < want.was {
				want.passed++
			}
		}
	}
	got := summary{place: l.Place, was: l.Was, level: l.Level.Count, passed: l.Passed.Count, passedBy: l.PassedBy.Count}
	if l.Above != nil {
		got.above = l.Above.Ledger
	}
	if l.Below != nil {
		got.below = l.Below.Ledger
	}
	if got != want {
		t.Errorf("%s on %s has %+v, want %+v", l.Fighter.Name, now.Day, got, want)
	}
}
