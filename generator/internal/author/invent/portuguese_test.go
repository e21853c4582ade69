package invent

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
)

func inPortuguese() *Inventor {
	return New(rand.New(rand.NewPCG(1, 0)), nil, campaign.Circuit{}, language.BrazilianPortuguese)
}

func TestPortugueseBeltsAndTournamentsTakeTheRightArticle(t *testing.T) {
	feminine := strings.Fields("Corrente Coroa Faixa Fivela Manopla Medalha Taça Copa")
	i := inPortuguese()
	for range 50 {
		for _, name := range []string{i.Belt(), i.Tournament() + " 1994"} {
			want := locale.He
			if slices.Contains(feminine, strings.Fields(name)[0]) {
				want = locale.She
			}
			if got := locale.Portuguese().TraitsOf(campaign.NewName(name)); got != want {
				t.Errorf("%s has the traits %b, want %b", name, got, want)
			}
		}
	}
}

func TestAboutAThirdOfAPortugueseCircuitIsBrazilian(t *testing.T) {
	i, brazilians := inPortuguese(), 0
	for range 600 {
		if strings.HasSuffix(i.Fighter().From, ", Brasil") {
			brazilians++
		}
	}
	if brazilians < 180 || brazilians > 220 {
		t.Errorf("%d in 600 are", brazilians)
	}
}

func TestPortugueseNamesNeverRunOut(t *testing.T) {
	i := inPortuguese()
	for range 3000 {
		for _, name := range []string{i.Fighter().Name, i.Fighter().Name, i.Team(), i.Mask().Name} {
			if strings.ContainsAny(name, "0123456789") || strings.Contains(name, " e ") || !readsAsOneName(campaign.NewName(name)) {
				t.Errorf("%q is a poor name", name)
			}
		}
	}
}

func TestEveryCountryHasItsPortugueseName(t *testing.T) {
	same := []string{"Senegal", "China", "Cuba", "Argentina"}
	for n, r := range english().Regions {
		for m, town := range r.Towns {
			_, country, has := strings.Cut(town, ", ")
			if has && !slices.Contains(same, country) && strings.HasSuffix(portuguese().Regions[n].Towns[m], ", "+country) {
				t.Errorf("%s has none", country)
			}
		}
	}
}

func TestNoPortugueseNicknameOrMaskHasAnArticle(t *testing.T) {
	all, article := portuguese(), regexp.MustCompile(`^[OA]s? `)
	for _, name := range slices.Concat(all.People.Nicknames, all.People.ManagerNicknames, all.Masks.Last) {
		if article.MatchString(name) {
			t.Errorf("%q gives its bearer a gender", name)
		}
	}
}

func TestTheLogReadsEveryFinishRightly(t *testing.T) {
	for _, f := range []Finishes{english().Finishes, portuguese().Finishes} {
		for by, isKO := range map[string]bool{f.KO: true, f.TKO: true, f.Submission: false, f.Decision: false} {
			if got := campaign.NewFinish(by); by == "" || got.KO != isKO || got.Forfeit {
				t.Errorf("%q is read as %+v", by, got)
			}
		}
	}
}
