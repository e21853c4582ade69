package author_test

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/testcampaign"
)

func proposeBout(t *testing.T, dir, sentence string) *author.BoutProposal {
	t.Helper()
	p, err := begin(t, dir).ProposeBout(author.BoutRequest{Sentence: sentence})
	must(t, err)
	return p
}

func TestABoutJoinsTodaysCard(t *testing.T) {
	dir := newCampaign(t, testcampaign.Files{"content/night.toml": night, "content/issues/1.md": "+++\ndate = 1994-03-12\n+++\n"})
	p := proposeBout(t, dir, "Cyrus beat Ann")
	if p.Path != "content/night.toml" || !p.DateAssumed || p.HeldBack || !slices.Equal(p.Newcomers, []string{"Cyrus"}) {
		t.Errorf("the proposal is %+v", p)
	}
	if logged := p.Logged; logged.Bout != p.After.History.Bouts[1] || logged.Repeated || logged.CoveredBy.Number != 1 {
		t.Errorf("it is found as %+v", logged)
	}
}

func TestAResultSettlesItsBookingAndABookingIsNotMadeTwice(t *testing.T) {
	const booked = "date = 1994-04-01\n[[bout]]\nbetween = ['Ann', 'Bo']\n"
	files := testcampaign.Files{"content/campaign.toml": "today = 1994-03-12", "content/next.toml": booked}
	if again := proposeBout(t, newCampaign(t, files), "Bo vs Ann"); again.Proposal != nil || again.Booking == nil {
		t.Errorf("booking it again gives %+v", again)
	}
	dir := newCampaign(t, files)
	p := proposeBout(t, dir, "Bo beat Ann")
	if p.Booking == nil || !p.HeldBack || p.Logged.Bout == nil || len(p.After.History.Bouts) != 0 {
		t.Errorf("a result after today gives %+v", p)
	}
	must(t, p.Save())
	files["content/next.toml"] += "winner = \"Bo\"\n"
	wantOnly(t, dir, files)
}

func TestAnImportWithOneBadRowCannotBeSaved(t *testing.T) {
	const sheet = "date,winner,loser\n1994-03-12,Ann,Bo\n1995-01-01,Ann,Cy\n"
	for _, badRow := range []string{"someday,Ann,Bo\n", "1995-01-01,Ann,Ann\n"} {
		dir := newCampaign(t, mixed)
		p, err := begin(t, dir).ProposeImport("club.csv", []byte(sheet+badRow), importer.Options{})
		must(t, err)
		err = p.Save()
		if !errors.Is(err, author.ErrNewErrors) || p.Problems[0].File != "club.csv" || p.Problems[0].Line != 4 || p.Skipped != 1 {
			t.Errorf("%s gives %v, with %d skipped:\n%s", badRow, err, p.Skipped, p.Problems)
		}
		wantOnly(t, dir, mixed)
	}
}

func TestAnIssueThatWouldBreakTheCampaignIsRefused(t *testing.T) {
	dir := newCampaign(t, mixed)
	p, err := begin(t, dir).ProposeIssue("In\ufffds", false, time.Now())
	must(t, err)
	if err := p.Save(); !errors.Is(err, author.ErrNewErrors) {
		t.Errorf("the error is %v", err)
	}
	wantOnly(t, dir, mixed)
}

func TestOnlyTheThemeCanBeCopiedIntoABrokenCampaign(t *testing.T) {
	dir := newCampaign(t, testcampaign.Files{"content/broken.toml": "[[bout"})
	transaction := begin(t, dir)
	_, boutErr := transaction.ProposeBout(author.BoutRequest{Sentence: "Ann beat Bo"})
	_, importErr := transaction.ProposeImport("club.csv", nil, importer.Options{})
	_, issueErr := transaction.ProposeIssue("", false, time.Now())
	for job, err := range map[string]error{"a bout": boutErr, "an import": importErr, "an issue": issueErr} {
		if !errors.Is(err, author.ErrBroken) {
			t.Errorf("%s gives %v", job, err)
		}
	}
	items, err := author.FindThemeItems([]string{"card"})
	must(t, err)
	p, err := transaction.ProposeThemeCopies(items)
	must(t, err)
	must(t, p.Save())
	if testcampaign.Read(t, dir)["templates/card.html"] == "" {
		t.Error("the template was not copied")
	}
}

func TestStartWritesTheWholeStarterAndKnowsItAgain(t *testing.T) {
	for _, tag := range author.StarterLanguages() {
		hidden := testcampaign.Files{"content/.DS_Store": "Mine."}
		dir, want := newCampaign(t, hidden), maps.Clone(hidden)
		must(t, author.Start(t.Context(), dir, author.Options{}, tag))
		for name, text := range testcampaign.Read(t, "starter/"+tag.String()) {
			want["content/"+name] = text
		}
		delete(want, "content/no-fighters.toml")
		wantOnly(t, dir, want)
		testcampaign.Files{"content/fighters.toml": "# Typed over."}.Write(t, dir)
		if left := author.StarterExamples(dir); !slices.Equal(left, []string{"content/" + author.StarterNight(tag)}) {
			t.Errorf("the examples left are %q", left)
		}
	}
}
