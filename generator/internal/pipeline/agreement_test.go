package pipeline_test

import (
	"regexp"
	"strings"
	"testing"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/testcampaign"
)

func TestAPortugueseVerbAgreesWithTheSideAsItIsNamed(t *testing.T) {
	content := testcampaign.Files{"campaign.toml": "language = 'pt-BR'\ntoday = 1994-04-01", "a.toml": `event = "Cais"
fighter = [
  { name = "Ana", team = "Maré Alta" }, { name = "Bia", team = "Maré Alta" },
  { name = "Caio", team = "Os Siris" }, { name = "Davi", team = "Os Siris" },
]
bout = [
  { date = 1994-03-12, winner = ["Ana", "Bia"], loser = "Edu" },
  { date = 1994-03-12, winner = ["Caio", "Davi"], loser = "Fábio" },
  { date = 1994-03-12, winner = ["Edu", "Fábio"], loser = "Gil" },
  { date = 1994-05-01, winner = ["Gil", "Edu"], loser = "Caio", secret = true },
]`}
	pages := withExports(t, run(t, content, pipeline.Options{GM: true}))
	tags := regexp.MustCompile(`<[^>]*>`)
	for page, wanted := range map[string][]string{
		"cards/1994-03-12-cais.html": {"Maré Alta Ana e Bia venceu Edu", "Os Siris Caio e Davi venceram Fábio", "Edu e Fábio venceram Gil"},
		"secrets/index.html":         {"Gil e Edu venceram Caio"},
	} {
		text := strings.Join(strings.Fields(tags.ReplaceAllString(pages[page], " ")), " ")
		for _, want := range wanted {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %q:\n%s", page, want, text)
			}
		}
	}
}
