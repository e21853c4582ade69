package pipeline_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/testcampaign"
)

type circuitJob func(*author.Transaction, author.CircuitRequest) (*author.CircuitProposal, error)

// live runs a job on a campaign, and returns the campaign with the run in it.
func live(
	t testing.TB, content testcampaign.Files, job circuitJob, request author.CircuitRequest,
) (testcampaign.Files, *author.CircuitProposal) {
	t.Helper()
	dir := t.TempDir()
	content.Write(t, filepath.Join(dir, "content"))
	transaction, err := author.Begin(t.Context(), dir, author.Options{Reading: pipeline.Options{GM: true}})
	if err != nil {
		t.Fatal(err)
	}
	defer transaction.Close()
	request.Progress = func(int) {}
	p, err := job(transaction, request)
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range p.Problems {
		if strings.Contains(problem.File, "/circuit/") || p.Problems.Failed() {
			t.Fatalf("%s:%d: %s", problem.File, problem.Line, problem.Message)
		}
	}
	if err := p.Save(); err != nil {
		t.Fatal(err)
	}
	after := testcampaign.Read(t, filepath.Join(dir, "content"))
	maps.DeleteFunc(after, func(name, _ string) bool { return strings.HasPrefix(name, ".") })
	return after, p
}

func populate(t testing.TB, content testcampaign.Files, seed uint64, fighters, years int) (testcampaign.Files, *author.CircuitProposal) {
	t.Helper()
	return live(t, content, (*author.Transaction).ProposePopulation, author.CircuitRequest{Seed: seed, Fighters: fighters, Years: years})
}

func advance(t testing.TB, content testcampaign.Files, seed uint64, words string) (testcampaign.Files, *author.CircuitProposal) {
	t.Helper()
	span, _ := campaign.ParseSpan(words)
	return live(t, content, (*author.Transaction).ProposeAdvance, author.CircuitRequest{Seed: seed, Until: span.After})
}

func mustKeepFigures(t *testing.T, was, now *history.History) {
	t.Helper()
	for _, f := range was.Fighters {
		i := slices.IndexFunc(now.Fighters, func(other *edition.Fighter) bool { return other.Name == f.Name })
		for n, l := range was.Career(f).Ledgers {
			if got := now.Career(now.Fighters[i]).Ledgers[n].Until(was.Today); len(got) != len(l.Steps) ||
				got[len(got)-1].State.Elo != l.Latest().Elo {
				t.Errorf("the figures of %s have changed", f.Name)
			}
		}
	}
}

// TestTheCircuitLeavesTheCampaignAsItWas adds a circuit to campaigns that are full of secrets, and fights it on.
func TestTheCircuitLeavesTheCampaignAsItWas(t *testing.T) {
	backIssue := regexp.MustCompile(`^issues/\d|\.discord$`)
	for seed := range seeds(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			content := testcampaign.Intrigue{Seed: seed, Secrets: 1, Nights: 6 + int(seed)}.Files()
			populated, p := populate(t, content, seed, 24, 2)
			mustKeepFigures(t, p.Before.History.Billed, p.After.History.Billed)
			advanced, _ := advance(t, populated, seed, "a year")
			earlier, later, knowsOne := handedOut(t, content), handedOut(t, advanced), false
			for address, text := range earlier {
				knowsOne = knowsOne || strings.Contains(text, testcampaign.Telltale)
				if backIssue.MatchString(address) && !slices.Equal(mainText(text), mainText(later[address])) {
					t.Errorf("%s is rewritten", address)
				}
			}
			for name, text := range advanced {
				if strings.HasPrefix(name, "circuit/") && strings.Contains(text, testcampaign.Telltale) && !knowsOne {
					t.Errorf("%s has a secret", name)
				}
			}
		})
	}
}

func TestTheCircuitsKeysNeverReachThePlayers(t *testing.T) {
	content, _ := populate(t, testcampaign.Files{"campaign.toml": "[circuit]\ndirt = 1"}, 1, 24, 4)
	if again, _ := populate(t, testcampaign.Files{"campaign.toml": "[circuit]\ndirt = 1"}, 1, 24, 4); !maps.Equal(content, again) {
		t.Error("the same seed gives other files")
	}
	const people = "circuit/001-populate/people.toml"
	bare := maps.Clone(content)
	bare[people] = regexp.MustCompile(`generated = true\nstrength = \d+`).ReplaceAllString(bare[people], "protected = true")
	if d := handedOut(t, content).difference(handedOut(t, bare)); d != "" || bare[people] == content[people] {
		t.Errorf("the keys show, or there are none:\n%s", d)
	}
}

const touchy = `
fighter = [
  { name = "Player", player = "Sam", rating = 1500 }, { name = "Moth", mask_of = "Player", rating = 1500 },
  { name = "Ward", protected = true, rating = 1500 }, { name = "Heron", mask_of = "Ward", rating = 1500 },
  { name = "Shade", secret = true, rating = 1500 }, { name = "Pensioner", rating = 1500 },
  { name = "Signed", aka = "Inked", rating = 1500 }, { name = "Regular", rating = 1500, strength = 1900 },
  { name = "Shy", rating = 1500 }, { name = "Owl", mask_of = "Shy", protected = true, rating = 1500 },
  { name = "Host", rating = 1500 },
  { name = "Red Heron", mask_of = "Host", generated = true, division = "Open", debut = 1994-09-01, strength = 500 },
]
career = [{ date = 1994-01-01, fighter = "Pensioner", retires = true }, { date = 1994-01-01, fighter = "Player", awarded = "The Sash" }]
bout = [{ date = 1994-03-12, winner = "Player", loser = "Regular" }, { date = 1995-06-01, between = ["Player", "Inked"] }]
`

func TestTheCircuitTouchesOnlyWhomItMay(t *testing.T) {
	for seed := range seeds(6) {
		content, _ := populate(t, testcampaign.Files{"campaign.toml": "[circuit]\ndirt = 1", "own.toml": touchy}, seed, 20, 2)
		var p *author.CircuitProposal
		for _, span := range []string{"5 weeks", "a year", "3 years"} {
			content, p = advance(t, content, seed, span)
		}
		h := p.After.History
		for _, f := range h.Fighters {
			career := h.Career(f)
			fought := slices.DeleteFunc(slices.Clone(career.Entries), func(e *history.Entry) bool { return e.Bout.Card.Date <= 1994_03_12 })
			switch f.Name.Text {
			case "Player", "Moth", "Ward", "Heron", "Shade", "Pensioner", "Shy", "Owl":
				if len(fought) > 0 || len(career.CareerEvents) > 1 {
					t.Errorf("seed %d: %s was touched", seed, f.Name)
				}
			case "Signed", "Regular", "Host":
				if len(fought) == 0 || len(career.CareerEvents) > 0 || f.Name.Text == "Signed" && fought[0].Bout.Card.Date <= 1995_06_01 {
					t.Errorf("seed %d: %s has no bout, or one too soon, or a career", seed, f.Name)
				}
			}
		}
		if i := slices.IndexFunc(h.Belts, func(b *edition.Belt) bool { return b.Name.Text == "The Sash" }); len(h.Belts[i].Lineage) != 1 {
			t.Errorf("seed %d: a player character's belt was at stake", seed)
		}
	}
}

func TestShortRunsKeepThePaceAndTheSize(t *testing.T) {
	content, _ := populate(t, testcampaign.Files{"campaign.toml": ""}, 7, 60, 1)
	const people = "circuit/001-populate/people.toml"
	content[people] = strings.Replace(content[people], "debut = 1993", "debut = 1992", 1)
	_, whole := advance(t, content, 1, "26 weeks")
	bouts := 0
	for week := range uint64(26) {
		var p *author.CircuitProposal
		content, p = advance(t, content, week, "a week")
		bouts += p.Bouts
	}
	if bouts < whole.Bouts*4/5 || bouts > whole.Bouts*6/5 {
		t.Errorf("week by week there are %d bouts, and in one run %d", bouts, whole.Bouts)
	}
	if _, p := advance(t, content, 1, "10 years"); p.After.History.Billed.Tables()[0].Contenders < 50 {
		t.Error("the roster has dwindled")
	}
}
