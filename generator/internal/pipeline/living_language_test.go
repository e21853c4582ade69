package pipeline_test

import (
	"regexp"
	"strings"
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

// circuitWords returns the words in a long circuit's logs, but for people's names, their home towns and the format's own terms.
func circuitWords(t *testing.T, code string) map[string]bool {
	t.Helper()
	content := testcampaign.Files{"campaign.toml": "language = \"" + code + "\"\n[circuit]\ndirt = 1\n[divisions.A]\n[divisions.B]\n"}
	content, _ = populate(t, content, 1, 80, 8)
	content, _ = advance(t, content, 2, "2 years")
	worded := regexp.MustCompile(`(?m)^(event|venue|belt|tournament|stage|team|nickname|style|signature|by|move|vacates|notes) = (.*)|` +
		`^from = "(?:.*, )?(.*)|^name = (.*)\nmask_of|#(.*)`)
	word, words := regexp.MustCompile(`\pL{2,}`), map[string]bool{}
	for _, text := range content {
		for _, found := range worded.FindAllStringSubmatch(text, -1) {
			for _, w := range word.FindAllString(strings.ToLower(strings.Join(found[2:], " ")), -1) {
				words[w] = true
			}
		}
	}
	return words
}

func TestAPortugueseCircuitHasNoEnglishWord(t *testing.T) {
	// These are the same in both languages, or happen to be spelt alike.
	const shared = `argentina armada avalanche canal capoeira casablanca chidaoba china choy cuba de derajat eclipse final fu fut greco
		hapkido hong kalaripayattu kickboxing kong kung kushti kyokushin laamb li libre livre lua lucha luta martelo meia muay no pencak
		rasteira rio sambo samoa sanda savate semifinal senegal silat taekwondo tarung thai tremor vovinam yan yaw zero`
	english, portuguese := circuitWords(t, "en"), circuitWords(t, "pt-BR")
	for word := range strings.FieldsSeq(shared) {
		delete(english, word)
	}
	for word := range english {
		if portuguese[word] {
			t.Errorf("%q is English", word)
		}
	}
	for _, word := range []string{"nocaute", "técnico", "quartas", "brasil"} {
		if !portuguese[word] {
			t.Errorf("no log has %q", word)
		}
	}
}
