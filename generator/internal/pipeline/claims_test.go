package pipeline_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/history/stories"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/testcampaign"
)

func factsOfLastIssue(t *testing.T, content testcampaign.Files) (kinds []string) {
	t.Helper()
	h := run(t, content, pipeline.Options{}).History
	for _, s := range stories.NewFinder(h).Find(h.Issues[len(h.Issues)-1]).All() {
		kinds = append(kinds, lists.Map(s.Facts, func(f stories.Fact) string { return fmt.Sprintf("%T", f) })...)
	}
	return kinds
}

// withIssues gives a campaign so many issues in place of its own, evenly spaced, with the last on its today.
func withIssues(t testing.TB, content testcampaign.Files, count, daysApart int) testcampaign.Files {
	t.Helper()
	today := run(t, content, pipeline.Options{}).History.Today
	maps.DeleteFunc(content, func(name, _ string) bool { return strings.HasPrefix(name, "issues/") })
	for n := range count {
		content[fmt.Sprintf("issues/%d.md", n)] = fmt.Sprintf("+++\ndate = %s\n+++\n", today.DaysOn(-n*daysApart))
	}
	return content
}

func populated(t testing.TB, seed uint64, fighters, years int) testcampaign.Files {
	t.Helper()
	content, _ := populate(t, testcampaign.Files{"campaign.toml": "today = 1994-01-01\n"}, seed, fighters, years)
	return content
}

// witness checks stories against a campaign as it was read on an issue's day, by going through its events.
type witness struct{ *history.History }

// results spells a fighter's counted bouts in the order fought, as W, L and D. One bout is marked by brackets.
func (w witness) results(f *edition.Fighter, marked *edition.Bout, wanted func(*edition.Bout) bool) (letters string) {
	bouts := lists.Keep(w.Bouts, func(b *history.Bout) bool {
		return b.Counts() && edition.Has(b.Sides.Everyone(), f) && (wanted == nil || wanted(b.Bout))
	})
	told := func(b *history.Bout) int {
		if b.Prequel != nil {
			return b.Prequel.Index
		}
		return b.Index
	}
	slices.SortFunc(bouts, func(a, b *history.Bout) int { return (int(a.Card.Date-b.Card.Date))<<24 + told(a) - told(b) })
	for _, b := range bouts {
		letter := "L"
		if b.Outcome == campaign.Drawn {
			letter = "D"
		} else if edition.Has(b.Winners(), f) {
			letter = "W"
		}
		if b.Bout == marked {
			letter = "<" + letter + ">"
		}
		letters += letter
	}
	return letters
}

// series is results, for the meetings of a bout's two sides.
func (w witness) series(b *history.Bout) string {
	key := func(b *edition.Bout) string {
		sides := lists.Map(b.Sides.List(), func(side []edition.Corner) string {
			return fmt.Sprint(slices.Sorted(slices.Values(lists.Map(side, func(c edition.Corner) string { return c.Who.Self().Name.Key }))))
		})
		return fmt.Sprint(slices.Sorted(slices.Values(sides)))
	}
	return w.results(b.Lead().Who, b.Bout, func(other *edition.Bout) bool { return key(other) == key(b.Bout) })
}

func matches(text, pattern string, args ...any) bool {
	return regexp.MustCompile(fmt.Sprintf(pattern, args...)).MatchString(text)
}

func spelt(r rating.Record, letters string) bool {
	count := func(letter string) int32 { return int32(strings.Count(letters, letter)) }
	return r.Wins == count("W") && r.Losses == count("L") && r.Draws == count("D")
}

func (w witness) bearsOut(s *stories.Story, fact stories.Fact) bool {
	if s.Event != nil {
		return w.bearsOutEvent(s.Event, fact)
	}
	b := s.Bout
	switch f := fact.(type) {
	case stories.StreakEnded:
		return matches(w.results(f.Loser.Who, b.Bout, nil), `(^|[LD])W{%d}<L>`, len(f.Wins))
	case stories.SlideEnded:
		return matches(w.results(f.Winner.Who, b.Bout, nil), `(^|[WD])L{%d}<W>`, len(f.Losses))
	case stories.Revenge:
		return matches(w.series(b), `(^|[WD])L{%d}<W>`, len(f.Losses))
	case stories.RubberMatch:
		return matches(w.series(b), `^(WL|LW)<W>`) &&
			edition.Has(f.Won.Winners(), b.Lead().Who) && edition.Has(f.Lost.Losers(), b.Lead().Who)
	case stories.Rivalry:
		soFar, _, _ := strings.Cut(w.series(b), ">")
		return spelt(f.Meetings.Record(), soFar) && len(f.Meetings) >= 4 && matches(soFar, `W.*L|L.*W`)
	case stories.Newcomer:
		return matches(w.results(f.Fighter, b.Bout, nil), `^W{%d}<W>$`, len(f.Wins)-1) && f.Fighter.Player == "" && f.Fighter.Wearer == nil
	case stories.Hushed:
		return matches(w.results(b.Lead().Who, b.Bout, (*edition.Bout).Hushed), `^W{%d}<W>`, f.Times-1)
	case stories.Reveal:
		return b.Revealed != 0 && (!f.Unbeaten || matches(w.results(f.Loser.Who, b.Bout, nil), `^[WD]*<L>[WD]*$`)) &&
			(f.Streak == 0 || matches(strings.Replace(w.results(f.Loser.Who, b.Bout, nil), "W<L>W", "W!W", 1), `[W!]{%d}`, f.Streak+1))
	case stories.Upset:
		return b.Outcome == campaign.Won && b.Chances()[0] < 0.35
	}
	return w.bearsOutPrize(b, fact)
}

func (w witness) bearsOutPrize(b *history.Bout, fact stories.Fact) bool {
	switch f := fact.(type) {
	case stories.TournamentWon:
		inIt := func(b *edition.Bout) bool { return b.Tournament == f.Tournament }
		return edition.Has(f.Tournament.Winner(), f.Winners[0].Who) && f.Field == len(f.Tournament.Entrants) &&
			(f.Winners[0].IsExtra() || spelt(f.Record, w.results(f.Winners[0].Who, nil, inIt)))
	case stories.TitleWon:
		return f.After.Won == b.Bout && f.Lasts == (f.Belt.Latest() == f.After) && w.bearsOutReign(f.Ended)
	case stories.TitleKept:
		return f.Before.HeldBy(b.Winners()) && f.Defence <= f.Before.Defences
	case stories.WorldWarrior:
		return w.isWarrior(f)
	case stories.RecordBroken:
		book := records.Compile(w.History)
		list := [...][]records.Feat{book.Ratings, book.WinningStreaks, book.Wins, book.KOs}[f.Mark]
		best := func(who *edition.Fighter) int {
			return int(list[slices.IndexFunc(list, func(feat records.Feat) bool { return feat.Last().Who.Self() == who.Self() })].Value)
		}
		earlier := func(feat records.Feat) bool { return feat.Last().Bout.Index < b.Index && int(feat.Value) > f.Old }
		return f.Value > f.Old && best(f.By.Who) >= f.Value && best(f.Former) >= f.Old && !slices.ContainsFunc(list, earlier)
	}
	return false
}

func (w witness) isWarrior(f stories.WorldWarrior) bool {
	l := w.Career(f.Fighter.Self()).Ledger(f.Division)
	now, _ := l.On(w.Today)
	return f.Rank >= rating.WorldWarrior && now.Allowed >= rating.WorldWarrior
}

func (w witness) bearsOutReign(r stories.Reign) bool {
	return r.Reign == nil || r.Days == r.Next.From.DaysSince(r.From) && r.Defences == r.Reign.Defences
}

func (w witness) bearsOutEvent(c *edition.CareerEvent, fact stories.Fact) bool {
	until := func(b *edition.Bout) bool { return b.Card.Date <= c.Day }
	switch f := fact.(type) {
	case stories.BeltMoved:
		return w.bearsOutReign(f.Ended)
	case stories.WorldWarrior:
		return w.isWarrior(f)
	case stories.Unmasking:
		return f.Mask.Wearer == f.Wearer && spelt(f.Masked.Record(), w.results(f.Wearer, nil, func(b *edition.Bout) bool {
			return until(b) && slices.ContainsFunc(b.Sides.Everyone(), func(c edition.Corner) bool { return c.Fighter == f.Mask })
		}))
	case stories.Dropped:
		return c.Who.Manager == nil && matches(w.results(c.Who, nil, until), `(^|[WD])L{%d}$`, f.Losses)
	case stories.Retirement:
		var total rating.Record
		for _, l := range w.Career(c.Who).LedgersBy(w.Today) {
			total = total.Plus(l.Latest().Book().Record)
		}
		return total == f.Record && w.results(c.Who, nil, until) == w.results(c.Who, nil, nil) &&
			(f.Belts == nil) == (c.Who.Reigns(c.Day) == nil)
	}
	return false
}

// check tries every fact of an issue, and counts them by kind.
func (w witness) check(t *testing.T, issue *edition.Issue, kinds map[string]int) {
	t.Helper()
	for _, s := range stories.NewFinder(w.History).Find(issue).All() {
		for _, fact := range s.Facts {
			kinds[fmt.Sprintf("%T", fact)]++
			if !w.bearsOut(s, fact) {
				t.Errorf("on %s, the events do not bear out %T%+[2]v", issue.Date, fact)
			}
		}
	}
}

// TestEveryStorysClaimIsBorneOut reads each campaign as of each issue's day, where the totals of today are those of the story.
// It also holds the issue to its words in the campaign read whole.
func TestEveryStorysClaimIsBorneOut(t *testing.T) {
	kinds := map[string]int{}
	for seed := range seeds(3) {
		intrigue := withIssues(t, testcampaign.Intrigue{Seed: seed, Secrets: 1, Nights: 30}.Files(), 14, 90)
		for _, content := range []testcampaign.Files{intrigue, withIssues(t, populated(t, seed+1, 40, 5), 14, 120)} {
			whole := run(t, content, pipeline.Options{}).History
			for n, issue := range whole.Issues {
				then := run(t, content, pipeline.Options{Options: edition.Options{AsOf: issue.Date}}).History
				if was, is := wordsOf(then, n), wordsOf(whole, n); was != is {
					t.Errorf("seed %d: later events rewrite an issue:\n%s", seed, built{"": was}.difference(built{"": is}))
				}
				witness{then}.check(t, then.Issues[n], kinds)
			}
		}
	}
	if len(kinds) < 15 && !testing.Short() {
		t.Errorf("too few kinds of story came up: %v", kinds)
	}
}
