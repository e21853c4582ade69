package pipeline_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/newsletter"
	"fightsheet/generator/internal/testcampaign"
)

// saga makes a campaign from lines, a fortnight apart. "Ann>Bob" is a win and "Ann=Bob" a draw, and "@Ann" a career
// entry. Keys may follow, each after a semicolon, where LATER is three weeks on.
// A count before a line repeats it, with "#" as the round. An issue comes out at each "ISSUE" and at the end.
func saga(people string, lines ...string) testcampaign.Files {
	files, log := testcampaign.Files{"people.toml": people}, ""
	day, _ := campaign.NewDate(1994, 1, 1)
	for _, line := range append(lines, "ISSUE") {
		times := 1
		if counted := regexp.MustCompile(`^(\d+) `).FindString(line); counted != "" {
			_, _ = fmt.Sscan(counted, &times)
			line = line[len(counted):]
		}
		for round := range times {
			day = day.DaysOn(14)
			what, keys, _ := strings.Cut(strings.NewReplacer("#", fmt.Sprint(round), "LATER", day.DaysOn(21).String()).Replace(line), ";")
			if what == "ISSUE" {
				files["issues/"+day.String()+".md"] = fmt.Sprintf("+++\ndate = %s\n%s\n+++\n", day, strings.ReplaceAll(keys, ";", "\n"))
			} else {
				log += fmt.Sprintf("%s\ndate = %s\n%s\n", sagaTable(what), day, strings.ReplaceAll(keys, ";", "\n"))
			}
		}
	}
	files["log.toml"] = log
	return files
}

func sagaTable(what string) string {
	side := func(names string) string { return "['" + strings.ReplaceAll(names, "+", "', '") + "']" }
	if a, b, won := strings.Cut(what, ">"); won {
		return fmt.Sprintf("[[bout]]\nwinner = %s\nloser = %s", side(a), side(b))
	} else if a, b, drawn := strings.Cut(what, "="); drawn {
		return fmt.Sprintf("[[bout]]\nbetween = [%s, %s]\nresult = 'draw'", side(a), side(b))
	}
	return fmt.Sprintf("[[career]]\nfighter = %q", what[1:])
}

// lastIssue words the last issue of a campaign, under some number.
func lastIssue(t *testing.T, content testcampaign.Files, number int) (written *newsletter.Issue, text string) {
	t.Helper()
	return lastIssueIn(locale.English(), run(t, content, pipeline.Options{}).History, number)
}

func lastIssueIn(l *locale.Locale, h *history.History, number int) (written *newsletter.Issue, text string) {
	issue := *h.Issues[len(h.Issues)-1]
	issue.Number = number
	written = newsletter.NewEditor(l, h).Write(&issue)
	return written, strings.Join(written.Document(l).Paragraphs(), "\n")
}

func kindsInLead(written *newsletter.Issue) (kinds []string) {
	if written.Lead.Story != nil {
		for _, fact := range written.Lead.Story.Facts {
			kinds = append(kinds, strings.TrimPrefix(fmt.Sprintf("%T", fact), "stories."))
		}
	}
	return kinds
}

const (
	cup     = ";tournament = 'Cup'"
	belt    = ";belt = 'Strap'"
	managed = "[[fighter]]\nname = 'Ann'\nmanager = 'Lou'\n"
	masked  = "[[fighter]]\nname = 'Ann'\nrecord = '20-3'\n[[fighter]]\nname = 'Moth'\nmask_of = 'Ann'\n"
	mighty  = "[[fighter]]\nname = 'Ann'\nrating = 2595\nrecord = '60-1'\n[[fighter]]\nname = 'Bob'\nrating = 2590\nrecord = '60-2'\n"
)

type lines = []string

// storyCases has, for each kind of story, a past that makes it true, what every telling must say, and pasts that fall just short.
var storyCases = []struct {
	kind, people string
	told         lines
	says         string
	nearly       []lines
}{
	{
		"TournamentWon", "", lines{"Ann>Bob" + cup, "Cy>Di" + cup, "ISSUE", "Ann>Cy" + cup + ";stage = 'Final'"}, `(?i)Cup.*Bob|four.*Bob`,
		[]lines{
			{"Ann>Bob" + cup, "Cy>Di" + cup, "ISSUE", "Ann=Cy" + cup + ";stage = 'Final'"},
			{"Ann>Bob" + cup, "ISSUE", "Cy>Di" + cup + ";stage = 'Semifinal'"},
			{"Ann>Bob" + cup, "Cy>Di" + cup, "Ann>Cy" + cup + ";stage = 'Final'", "ISSUE", "Bob>Di" + cup + ";stage = 'Third place'"},
		},
	},
	{
		"TournamentWon", "", lines{"Ann>Bob" + cup, "Ann>Cy" + cup, "ISSUE", "Bob>Cy" + cup},
		`Ann, (at|who went) 2-0-0|Ann\. A card of 2-0-0`,
		[]lines{{"Ann>Bob" + cup, "Cy>Ann" + cup, "ISSUE", "Bob>Cy" + cup}},
	},
	{
		"TitleWon", "", lines{"Bob>Cy" + belt, "Bob>Di" + belt, "ISSUE", "Ann>Bob" + belt}, `42 days.*one defence|one defence.*42 days`,
		[]lines{{"Bob>Cy" + belt, "ISSUE", "Ann>Bob"}, {"Bob>Cy" + belt, "ISSUE", "Ann=Bob" + belt}},
	},
	{"TitleWon", "", lines{"Ann>Bob" + belt}, `Strap`, []lines{{"Ann>Bob" + belt + ";secret = true", "Cy>Di"}}},
	{"TitleWon", "", lines{"Bob>Cy" + belt, "ISSUE", "Ann>Di" + belt}, `Bob.*28 days`, nil},
	{
		"TitleKept", "", lines{"Bob>Cy" + belt, "ISSUE", "Bob>Di" + belt}, `15 January 1994.* one| one.*15 January 1994`,
		[]lines{{"Bob>Cy" + belt, "ISSUE", "Bob>Di"}},
	},
	{"BeltMoved", "", lines{"Bob>Cy" + belt, "ISSUE", "@Bob;vacates = 'Strap'"}, `28 days|15 January 1994`, nil},
	{"BeltMoved", "", lines{"Bob>Cy" + belt, "ISSUE", "@Ann;awarded = 'Strap'"}, `Bob`, nil},
	{
		"StreakEnded", "", lines{"4 Bob>Foe#", "ISSUE", "Ann>Bob"}, `four.*Ann beat Bob`,
		[]lines{
			{"3 Bob>Foe#", "ISSUE", "Ann>Bob"},
			{"4 Bob>Foe#", "Bob=Cy", "ISSUE", "Ann>Bob"},
			{"2 Bob>Foe#", "Cy>Bob;secret = true;revealed = LATER", "2 Bob>Pug#", "ISSUE", "Ann>Bob"},
		},
	},
	{
		"SlideEnded", "", lines{"4 Foe#>Ann", "ISSUE", "Ann>Bob"}, `four`,
		[]lines{{"3 Foe#>Ann", "ISSUE", "Ann>Bob"}, {"4 Foe#>Ann", "ISSUE", "Ann=Bob"}},
	},
	{
		"Revenge", "", lines{"Bob>Ann", "ISSUE", "Ann>Bob"}, `15 January 1994.*Ann beat Bob`,
		[]lines{
			{"Ann>Bob", "ISSUE", "Ann>Bob"}, {"Bob>Ann", "Ann=Bob", "ISSUE", "Ann>Bob"}, {"Bob+Cy>Ann", "ISSUE", "Ann>Bob"},
			{"Bob>Ann;hushed = true", "ISSUE", "Ann>Bob"}, {"Bob>Ann;by = 'forfeit'", "ISSUE", "Ann>Bob"},
			{"Bob>Ann;exhibition = true", "ISSUE", "Ann>Bob"},
		},
	},
	{"Revenge", "", lines{"Bob+Di>Ann+Cy", "ISSUE", "Cy+Ann>Bob+Di"}, `Bob and Di`, []lines{{"Bob+Di>Ann+Cy", "ISSUE", "Ann+Ed>Bob+Di"}}},
	{"Revenge", masked, lines{"Bob>Moth", "@Moth;unmasked = true", "ISSUE", "Ann>Bob"}, `Bob`, []lines{{"Bob>Moth", "ISSUE", "Ann>Bob"}}},
	{
		"RubberMatch", "", lines{"Ann>Bob", "Bob>Ann", "ISSUE", "Ann>Bob"}, `15 January 1994.*29 January 1994`,
		[]lines{{"2 Bob>Ann", "ISSUE", "Ann>Bob"}, {"Ann>Bob", "Bob>Ann", "ISSUE", "Ann=Bob"}},
	},
	{
		"Rivalry", "", lines{"2 Bob>Ann", "Ann>Bob", "ISSUE", "Bob>Ann"}, `four.*three wins to one for Bob`,
		[]lines{{"3 Bob>Ann", "ISSUE", "Bob>Ann"}, {"Bob>Ann", "Ann>Bob", "ISSUE", "Bob>Ann"}},
	},
	{
		"RecordBroken", "", lines{"5 Bob>Foe#;by = 'KO'", "9 Cy#=Di#", "5 Ann>Pug#;by = 'KO'", "ISSUE", "Ann>Ed;by = 'KO'"}, `Bob.* 5.* 6`,
		[]lines{{"5 Bob>Foe#", "9 Cy#=Di#", "4 Ann>Pug#", "ISSUE", "Ann>Ed"}, {"5 Bob>Foe#", "9 Cy#=Di#", "ISSUE", "Bob>Ed"}},
	},
	{
		"WorldWarrior", mighty, lines{"Ann>Bob"}, `World Warrior`,
		[]lines{{"Ann=Bob"}, {"Ann>Bob", "ISSUE", "Ann>Bob"}, {"Ann>Bob", "2 Bob>Ann;exhibition = true", "Cy>Ann"}},
	},
	{"WorldWarrior", mighty, lines{"Cy>Di", "ISSUE", "@Ann;rank = 9"}, `World Warrior`, []lines{{"Cy>Di", "ISSUE", "@Ann;rank = 8"}}},
	{
		"Newcomer", masked, lines{"3 Moth>Foe#"}, `Moth.*\?`,
		[]lines{
			{"2 Moth>Foe#"}, {"3 Ann>Foe#"}, {"Moth=Bob", "3 Moth>Foe#"},
			{"3 Moth>Foe#", "ISSUE", "Moth>Bob"}, {"3 Moth>Foe#", "Bob>Moth"},
		},
	},
	{"Unmasking", masked, lines{"2 Moth>Foe#", "ISSUE", "@Moth;unmasked = true"}, `20-3-0.*2-0-0|2-0-0.*20-3-0`, []lines{{"2 Moth>Foe#"}}},
	{"Hushed", "", lines{"Ann>Bob;hushed = true"}, `\?`, []lines{{"Ann>Bob;hushed = true;revealed = LATER", "Cy=Di"}}},
	{
		"Reveal", "", lines{"3 Bob>Foe#", "Ann>Bob;hushed = true;revealed = LATER", "ISSUE"}, `21 days.*unbeaten`,
		[]lines{{"Ann>Bob;secret = true", "Cy>Di"}},
	},
	{"Reveal", "", lines{"Cy>Bob", "3 Bob>Foe#", "Ann>Bob;secret = true;revealed = LATER", "Bob>Di"}, `four (straight wins|in a row)`, nil},
	{
		"Dropped", managed, lines{"2 Foe#>Ann", "ISSUE", "@Ann;manager = ''"}, `0-2-0.*\?`,
		[]lines{{"2 Foe#>Ann", "ISSUE", "@Ann;manager = 'Sid'"}, {"2 Foe#>Ann", "ISSUE", "@Ann;manager = ''", "@Ann;manager = 'Sid'"}},
	},
	{
		"Retirement", masked, lines{"Ann>Bob" + belt, "ISSUE", "@Ann;retires = true"}, `21-3-0.*Strap|Strap.*21-3-0`,
		[]lines{{"@Ann;retires = true", "Ann>Bob"}},
	},
	{"Upset", mighty, lines{"Cy>Ann"}, `1%|99%`, []lines{{"Bob>Ann"}}},
}

func TestEachStoryIsToldWhenTrueAndNotWhenNearlyTrue(t *testing.T) {
	for n, c := range storyCases {
		t.Run(fmt.Sprint(n, c.kind), func(t *testing.T) {
			const mostWays = 5
			for number := range mostWays {
				written, text := lastIssue(t, saga(c.people, c.told...), number)
				if kinds := kindsInLead(written); len(kinds) == 0 || kinds[0] != c.kind {
					t.Fatalf("the lead is of %v:\n%s", kinds, text)
				}
				if !regexp.MustCompile(c.says).MatchString(written.Lead.Paragraphs[0].Plain()) || strings.ContainsAny(text, "{}[]") {
					t.Errorf("the story should match %s, and have no blank left:\n%s", c.says, text)
				}
			}
			for _, nearly := range c.nearly {
				if facts := factsOfLastIssue(t, saga(c.people, nearly...)); slices.Contains(facts, "stories."+c.kind) {
					t.Errorf("it is told of %q", nearly)
				}
			}
		})
	}
}

// slips finds a blank that is left or came out empty, and a preposition that has not joined its article.
var slips = regexp.MustCompile(`[{}\[\]]|\pL  |\pL [,.:?]|,[,.]|(^|\PL)([Dd]e|[Ee]m|[Pp]or|a) [oa] (título|torneio|Taça)`)

func TestEveryWayOfEachStoryIsWholeInPortuguese(t *testing.T) {
	const mostWays = 9
	l, figure := locale.Portuguese(), regexp.MustCompile(`Ann|Bob|Cy|Di\b|Moth|Lou|Strap|Cup|\d+-\d+-\d+|\d+%`)
	for _, c := range storyCases {
		h := run(t, saga(c.people, c.told...), pipeline.Options{}).History
		for number := range mostWays {
			portuguese, text := lastIssueIn(l, h, number)
			if slip := slips.FindString(text); slip != "" {
				t.Errorf("%s has %q:\n%s", c.kind, slip, text)
			}
			english, _ := lastIssueIn(locale.English(), h, number)
			story := portuguese.Lead.Paragraphs[0].Plain()
			for _, fact := range figure.FindAllString(english.Lead.Paragraphs[0].Plain(), -1) {
				if !strings.Contains(story, fact) {
					t.Errorf("%s has %s only in English: %s", c.kind, fact, story)
				}
			}
		}
	}
}

func TestPortugueseStoriesAgreeWithWhomTheyName(t *testing.T) {
	const (
		hawks = "[[fighter]]\nname = 'Ann'\nteam = 'Os Gaviões'\n"
		hers  = "[[fighter]]\nname = 'Ann'\npronouns = 'ela/dela'\n"
	)
	for _, c := range []struct{ people, line, says string }{
		{"", "Ann>Bob" + belt, "Ann abocanha o título Strap"},
		{"", "Ann+Cy>Bob+Di;belt = 'Taça Azul'", "Ann e Cy abocanham a Taça Azul"},
		{hers, "Ann>Bob" + belt, "É campeã! Ann"},
		{"", "Ann>Bob" + belt, "Noite de gala! Ann"},
		{hawks, "@Cy;team = 'Os Gaviões'", "Os Gaviões fisgam Cy"},
		{"", "Ann>Bob;event = 'Noite do Aluguel'", "na Noite do Aluguel em 12 de fevereiro"},
		{"", "Ann>Bob;event = 'A Noite Longa'", "no evento A Noite Longa"},
	} {
		h, all := run(t, saga(c.people, "Cy>Di", "ISSUE", c.line), pipeline.Options{}).History, ""
		for number := range 5 {
			_, text := lastIssueIn(locale.Portuguese(), h, number)
			all += text
		}
		if !strings.Contains(all, c.says) {
			t.Errorf("no issue says %q:\n%s", c.says, all)
		}
	}
}

func TestASectionIsDroppedByItsHeadingInEitherLanguage(t *testing.T) {
	for section, key := range [len(campaign.SectionNames)]string{
		"resolve.title", "column.stories", "column.rule_changes", "column.belts", "column.tournaments", "ours.title", "column.street",
		"column.results", "coming.title", "column.upsets", "column.promotions", "column.demotions", "renown.title", "column.streaks",
		"column.debuts", "column.top_ten",
	} {
		drop := fmt.Sprintf("ISSUE;drop = [%q, %q]", locale.English().Say(key), locale.Portuguese().Say(key))
		dropped := run(t, saga("", "Ann>Bob", drop), pipeline.Options{}).History.Issues[0].Dropped
		if want := campaign.Section(section); !slices.Equal(dropped, []campaign.Section{want, want}) {
			t.Errorf("%s drops %v", drop, dropped)
		}
	}
}

func TestRevengeAndAnUnmaskingLeadOverAPlayersRoutineBout(t *testing.T) {
	const star = "[[fighter]]\nname = 'Star'\nplayer = 'Sam'\nrank = 10\nrecord = '90-0'\n"
	for kind, last := range map[string]string{"Revenge": "Moth>Bob", "Unmasking": "@Moth;unmasked = true"} {
		written, text := lastIssue(t, saga(masked+star, "Bob>Moth", "ISSUE", last, "Star>Cy;by = 'KO'"), 1)
		if !slices.Contains(kindsInLead(written), kind) {
			t.Errorf("%s is not the lead:\n%s", kind, text)
		}
	}
}

func TestRelatedFactsAreToldOnceAndTogether(t *testing.T) {
	final := "Cy>Ann" + belt + cup + ";stage = 'Final'"
	written, text := lastIssue(t, saga(mighty, "Ann>Cy"+belt, "2 Ann>Foe#", "Ann>Bob"+cup, "Cy>Di"+cup, "ISSUE", final), 1)
	if kinds := strings.Join(kindsInLead(written), " "); kinds != "TitleWon TournamentWon StreakEnded Revenge Upset" {
		t.Errorf("the lead is of %s", kinds)
	}
	if again := regexp.MustCompile(`(?m)^(The belts|Silverware|Against the odds|More stories)$`).FindString(text); again != "" {
		t.Errorf("%s tells it again:\n%s", again, text)
	}
}

func TestNoStorySaysMoreThanTheLog(t *testing.T) {
	const double = cup + ";format = 'double elimination'"
	for never, log := range map[string]lines{
		`too good|came (for|to)|blows`: {"Ann>Bob" + belt, "ISSUE", "Ann>Cy;by = 'forfeit'" + belt},
		`dethroned`:                    {"Ann+Bob>Cy+Di" + belt, "ISSUE", "Ann+Ed>Cy+Di" + belt},
		`no defences|(?m)^the Strap`:   {"Ann>Bob" + belt, "ISSUE", "Cy>Ann" + belt},
		`chance|Bob (at|came|down)`:    {"Ann>Bob" + cup, "Ann>Cy" + cup, "ISSUE", "Bob>Cy" + cup},
		`been asking|Remember|gap`:     {"Ann>Bob;hushed = true;revealed = LATER", "Cy=Di"},
		`15 January`:                   {"Ann>Bob", "Ann>Cy;exhibition = true", "ISSUE", "@Ann;retires = true"},
		`Bob and Cy`: {
			"Ann>Bob" + double, "Cy>Di" + double, "Ann>Cy" + double, "Bob>Di" + double, "Cy>Bob" + double, "ISSUE", "Ann>Cy" + double,
		},
	} {
		for number := range 5 {
			written, _ := lastIssue(t, saga("", log...), number)
			if lead := written.Title + "\n" + prose.Join(" ", written.Lead.Paragraphs...).Plain(); matches(lead, "%s", never) {
				t.Errorf("%q gives: %s", log, lead)
			}
		}
	}
}

func TestARetirementIsNotAlsoToldAsLeavingAManager(t *testing.T) {
	_, text := lastIssue(t, saga(managed, "Ann>Bob", "ISSUE", "@Ann;retires = true;manager = ''"), 1)
	if strings.Contains(text, "Lou") || !strings.Contains(text, "retire") {
		t.Error(text)
	}
}

func TestEveryTournamentsWinnerIsAnnounced(t *testing.T) {
	_, text := lastIssue(t, saga("", "4 Ace#>Bob#;tournament = 'Cup #';stage = 'Final';format = 'knockout'"), 1)
	for n := range 4 {
		if !regexp.MustCompile(fmt.Sprintf(`(?m)^.*(Cup %d[^·]*Ace%[1]d|Ace%[1]d won[^·]*Cup %[1]d)`, n)).MatchString(text) {
			t.Errorf("Cup %d has no winner:\n%s", n, text)
		}
	}
}

func TestTheGMChoosesTheLeadAndDropsSections(t *testing.T) {
	issue := func(keys string) testcampaign.Files {
		files := saga("", "Bob>Ann", "Cy>Di", "Cy>Ed", "Ann>Bob"+belt, "Fay>Cy;secret = true", "ISSUE;"+keys)
		delete(files, "issues/1994-04-09.md")
		return files
	}
	for keys, want := range map[string]string{"": "Ann", "lead = 'cy'": "Ed", "lead = ['Di', 'Cy']": "Di", "lead = 'Strap'": "Ann"} {
		if written, _ := lastIssue(t, issue(keys), 1); !strings.Contains(written.Lead.Paragraphs[0].Plain(), want) {
			t.Errorf("with %s, the lead is %s", keys, written.Title)
		}
	}
	for keys, want := range map[string]string{
		"lead = 'Fay'": `no news of "Fay"`, "lead = 'Strop'": `Did you mean "Strap"`, "lead = ['Di', 'Ed']": "no one story",
		"drop = 'gosip'": `Did you mean "gossip"`,
	} {
		problems := pipeline.Run(pipeline.Source{Content: issue(keys).FS()}, pipeline.Options{}).Problems
		if !strings.Contains(problems.String(), want) {
			t.Errorf("with %s, the problems are %s", keys, problems)
		}
	}
	_, whole := lastIssue(t, issue(""), 1)
	_, cut := lastIssue(t, issue("drop = ['Top_Ten', 'New faces']"), 1)
	for _, heading := range []string{"The top ten", "New faces"} {
		if !strings.Contains(whole, heading) || strings.Contains(cut, heading) || !strings.Contains(cut, "Results") {
			t.Errorf("%s is not dropped alone:\n%s", heading, cut)
		}
	}
}
