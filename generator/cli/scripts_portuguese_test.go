package cli_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

const inPortuguese = "language = 'pt-BR'\n"

func TestABoutInPortugueseGoesFromRingsideToTheCard(t *testing.T) {
	r := openRingsideOf(t, testcampaign.Files{"campaign.toml": inPortuguese, "a.toml": `date = 1994-03-12
fighter = [{ name = "Conceição", player = "Lu" }, { name = "Tião", division = "Rua" }]
bout = [{ winner = "Conceição", loser = "Zé" }, { winner = "Tião", loser = "Bia", division = "Rua" }]
`})
	r.awaitText("12/03/1994")
	r.tap("+ Conceição")
	r.fill("Do elenco", "Tião")
	r.fill("Data", "1994-04-02")
	r.fill("Divisão", "Aberta")
	r.tap("Soar o gongo", "Dados reais", "5", "7", "2", "3", "Anunciar")
	r.tap("Interromper: Tião", "9", "4", "Anunciar", "Virar as cartas", "Bloqueio")
	r.awaitText("Bloqueio, +1 de Absorção. Interrompe a tempo: Velocidade 9 + dado 4, contra 12 de Conceição.")
	r.tap("Apresamento", "KO: Conceição", "A equipe topa", "8", "9", "Contar os dados")
	r.awaitText("2 níveis de Saúde")
	r.tap("Continuar")
	r.awaitText("Apresamento, +1 de Absorção.")
	r.tap("Próximo turno", "6", "9", "2", "7", "Anunciar", "Virar as cartas")

	// The build gives Soak to a basic maneuver by its English name too, so the page must.
	r.fill("Ou digite uma", "Grab")
	r.awaitText("Grab, +1 de Absorção.")
	r.tap("KO: Tião", "Encerrar a luta", "Conceição venceu")
	r.fill("Por", "nocaute técnico")
	if log := call[string](r.tab, `() => document.querySelector(".log").value`); !strings.Contains(log, `division = "Open"`) {
		t.Errorf("the log does not name the default division as English does:\n%s", log)
	}

	card := r.publishBy("Baixar", "1994-04-02-01-conceicao-v-tiao.toml")
	card.awaitText("Nocaute técnico, Grab")
	card.awaitText("Tião vai a nocaute.")
	soaked := call[[]bool](card, `() => [...document.querySelectorAll(".plays li")].map((move) => move.textContent.includes("Absorção"))`)
	if !slices.Equal(soaked, []bool{true, true, true, false}) {
		t.Errorf("the moves with Soak are %v", soaked)
	}

	tape := r.visit("public/tape/index.html?a=conceicao&b=tiao&in=open")
	tape.awaitText("Vitória de Conceição sobre Tião")
	tape.awaitText("Cartel")
	tape.await(`[...document.querySelectorAll(".versus tr")].some((row) => row.textContent === "1Nocautes0")`)
}

func TestSortingAndSearchFollowPortuguese(t *testing.T) {
	site := buildOnDisk(t, testcampaign.Files{"campaign.toml": inPortuguese, "a.toml": `date = 1994-03-12
event = "Noite do Caçador"
bout = [{ winner = "Zé", loser = "Érica" }, { winner = "Fábio", loser = "Ângela" }]
`})
	page := site.visit("public/rankings/open.html")
	sortBy := func(heading, cells string, want ...string) {
		t.Helper()
		page.tap(heading)
		got := call[[]string](page, `(cells) => [...document.querySelectorAll(cells)].map((cell) => cell.textContent)`, cells)
		if !slices.Equal(got, want) {
			t.Errorf("by %s, the order is %q", heading, got)
		}
	}
	sortBy("Nome", "tbody th > a", "Ângela", "Érica", "Fábio", "Zé")
	page.awaitText("Em ordem de nome, de A a Z.")

	// Only a vast campaign has a figure with its thousands marked, so these are written in.
	const ratings = "tbody td:nth-child(4)"
	call[bool](page, `(cells, figures) => [...document.querySelectorAll(cells)].every((cell, i) => (cell.textContent = figures[i]))`,
		ratings, []string{"62,25", "−0,5", "1.200", "62,5"})
	sortBy("Rating", ratings, "1.200", "62,5", "62,25", "−0,5")

	page.tap("Buscar")
	for typed, want := range map[string]string{
		"angela": "Ângela", "ÉRICA": "Érica", "cacador": "Noite do Caçador",
		"noite março": "Noite do Caçador", "noite marco": "Noite do Caçador",
	} {
		page.fill("Nome, equipe", "")
		page.await(`document.querySelector("[role=option]") === null`)
		page.fill("Nome, equipe", typed)
		page.await(fmt.Sprintf(`document.querySelector("[role=option] b")?.textContent === %q`, want))
	}
}
