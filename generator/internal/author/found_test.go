package author_test

import (
	"strings"
	"testing"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/testcampaign"
)

func TestAFoundingInPortugueseIsInPortugueseThroughout(t *testing.T) {
	dir := t.TempDir()
	must(t, author.Found(t.Context(), dir, author.Options{}, author.Founding{
		Title: "Porão", FirstDay: 1994_03_12, Characters: []author.Character{{Name: "Ana", Player: "Bia"}},
		Language: language.BrazilianPortuguese, Circuit: true,
	}))
	files := testcampaign.Read(t, dir)
	for name, want := range map[string][]string{
		"campaign.toml":                    {"\ntitle = \"Porão\"\n", "\nlanguage = \"pt-BR\"\n", "ou edição.\nfirst_day = 1994-03-12\n"},
		"fighters.toml":                    {"# Os lutadores", "\nname = \"Ana\"\n"},
		"circuit/001-populate/people.toml": {", Brasil\"\n"},
	} {
		for _, text := range want {
			if !strings.Contains(files["content/"+name], text) {
				t.Errorf("%s lacks %q", name, text)
			}
		}
	}
}
