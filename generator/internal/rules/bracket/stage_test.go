package bracket

import (
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
)

// meaning is all that the package makes of a stage's words, in any format.
func meaning(words string) [7]any {
	b := Bout{Sides: [2]int{Nobody, Nobody}, Stage: campaign.NewName(words)}
	tie := newTie(&b)
	tie.height = 1
	return [...]any{
		tie.stage, tie.endsBracket(), tie.numbered() && !earlyWords.MatchString(b.Stage.Key), new(RoundRobin).isPlayOff(&b),
		new(Double).partFor(&b), (&Double{Grand: tie}).partFor(&b), IsFinal(words),
	}
}

func TestPortugueseStagesMeanWhatTheEnglishDo(t *testing.T) {
	for english, portuguese := range map[string]string{
		"Round of 64":       "32 avos de final; Rodada de 64",
		"Round of 32":       "16 avos de final; 16-avos; Dezesseis avos de final; Fase de 32",
		"Round of 16":       "Oitavas; Oitavas de final; oitava-de-final 3; Rodada de 16",
		"Quarterfinal":      "Quartas; QUARTAS DE FINAL; Quarta de final 2; Quartas-de-final",
		"Semifinal":         "Semifinais; Semi-finais; 1ª semifinal; Meia-final",
		"Final":             "A final; Grande final; Finais; Finalíssima; Luta final; Decisão; Final (revanche)",
		"Final round":       "Rodada final",
		"Third place":       "Terceiro lugar; 3º lugar; 3° lugar; 3.º lugar; Decisão do terceiro; Disputa de 3º e 4º; Consolação",
		"Round 3":           "Rodada 3; Terceira rodada; 3ª rodada; Quarta rodada; Oitava rodada; Segunda fase; Última rodada",
		"Heat":              "Grupo A; Fase de grupos; Eliminatórias; Classificatória; Preliminares; Bateria 2; Chave B; 64 avos de final",
		"Showdown":          "Acerto de contas; Quarta-feira de Cinzas; Final da Taça do Cais; Final da Seletiva",
		"Winners' round 2":  "Chave dos vencedores, rodada 2; Chave superior 2",
		"Losers' round 2":   "Chave dos perdedores, rodada 2; Chave inferior 2",
		"Losers' heat":      "Repescagem",
		"Winners' final":    "Final dos vencedores; Final das vencedoras",
		"Losers' final":     "Final dos perdedores",
		"Decider (reset)":   "Final de desempate; Grande final (desempate); Desempate da final",
		"Bout if necessary": "Luta se necessário",
	} {
		for words := range strings.SplitSeq(portuguese, "; ") {
			if got, want := meaning(words), meaning(english); got != want {
				t.Errorf("%q means %v, and %q means %v", words, got, english, want)
			}
		}
	}
}

func TestADesempateIsAPlayOffOrTheGrandFinalsRematch(t *testing.T) {
	want := meaning("Decider")
	want[5] = inReset
	if got := meaning("Desempate"); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
