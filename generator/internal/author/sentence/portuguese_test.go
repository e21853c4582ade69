package sentence_test

import (
	"strings"
	"testing"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
)

var brazilian = func() *directory.Cast {
	cast := &directory.Cast{Portuguese: true}
	for list, names := range map[*directory.Directory][]string{
		&cast.Fighters:    {"Ana", "Beto", "Caio", "Dora", "Sal e Pimenta", "O Açougueiro", "Zé do Porto", "Mister X"},
		&cast.Belts:       {"O Cinturão de Ferro", "Big Strap"},
		&cast.Extras:      {"Capanga", "Ladrão de Rua"},
		&cast.Divisions:   {"Peso Livre"},
		&cast.Events:      {"Noite no Cais"},
		&cast.Tournaments: {"Copa de Maio"},
	} {
		for _, name := range names {
			list.Add(campaign.NewName(name))
		}
	}
	return cast
}()

func TestReadInPortuguese(t *testing.T) {
	for text, want := range map[string]string{
		"Ana venceu Beto por nocaute no round 2":                "'Ana' beat 'Beto' by nocaute in round 2",
		"a Ana venceu o Beto por nocaute tecnico no 3º assalto": "'Ana' beat 'Beto' by nocaute tecnico in round 3",
		"A Ana ganhou do Beto nos pontos":                       "'Ana' beat 'Beto' by pontos",
		"ana perdeu pro beto por decisão unânime":               "'beto' beat 'ana' by decisão unânime",
		"Ana perdeu por W.O. para o Beto":                       "'Beto' beat 'Ana' by W.O.",
		"Ana ganhou de WO do Beto":                              "'Ana' beat 'Beto' by WO",
		"Ana foi vencida por Beto":                              "'Beto' beat 'Ana'",
		"Ana foi nocauteada pelo Beto no segundo round":         "'Beto' beat 'Ana' by nocaute in round 2",
		"Ana finalizou Beto com um mata-leão":                   "'Ana' beat 'Beto' by finalização with mata-leão",
		"Ana venceu Beto com um chute giratório na cabeça":      "'Ana' beat 'Beto' with chute giratório na cabeça",
		"Ana venceu Beto com um Soco do Trovão":                 "'Ana' beat 'Beto' with Soco do Trovão",
		"Ana venceu Beto por 2 x 1":                             "'Ana' beat 'Beto' by 2 x 1",
		"Ana e Beto venceram Caio, Dora e Eva":                  "'Ana' and 'Beto' beat 'Caio', 'Dora' and 'Eva'",
		"Ana empatou com Beto":                                  "'Ana' drew with 'Beto'",
		"Ana e Beto empataram":                                  "'Ana' drew with 'Beto'",
		"Ana vs Beto terminou em empate":                        "'Ana' drew with 'Beto'",
		"Ana x Beto, sem resultado":                             "'Ana' vs 'Beto', no contest",
		"Ana x Beto, vitória do Beto por KO":                    "'Beto' beat 'Ana' by KO",
		"Ana e Caio x Beto, Ana e Caio venceram":                "'Ana' and 'Caio' beat 'Beto'",
		"Ana enfrenta Beto no dia 7/5/1994":                     "'Ana' vs 'Beto' on 7 May 1994",
		"Luta marcada: Ana contra o Beto em 1º de maio de 1994": "'Ana' vs 'Beto' on 1 May 1994",
		"Ana x a definir":                                       "'Ana' vs 'a definir'",
		"Ana x 3 x Capanga":                                     "'Ana' vs '3 x Capanga'",
		"3 x Capanga x Ana":                                     "'3 x Capanga' vs 'Ana'",
		"Ana venceu três Ladrões de Rua":                        "'Ana' beat 'três Ladrões de Rua'",
		"Mister X x Ana":                                        "'Mister X' vs 'Ana'",
		"Doutor X venceu Ana":                                   "'Doutor X' beat 'Ana'",
		"Sal e Pimenta venceu o Açougueiro":                     "'Sal e Pimenta' beat 'o Açougueiro'",
		"Maria das Dores venceu o João da Silva":                "'Maria das Dores' beat 'João da Silva'",
		"Ana venceu Costa e Silva":                              "'Ana' beat 'Costa' and 'Silva' | 'Ana' beat 'Costa e Silva'",
		"Costa e Silva x Ana":                                   "'Costa' and 'Silva' vs 'Ana' | 'Costa e Silva' vs 'Ana'",
		"Costa e Silva venceu Ana":                              "'Costa' and 'Silva' beat 'Ana' | 'Costa e Silva' beat 'Ana'",
		"Ana e Beto enfrentaram Eva e perderam":                 "'Eva' beat 'Ana' and 'Beto'",
		"Costa e Silva venceram Ana":                            "'Costa' and 'Silva' beat 'Ana'",

		"Costa e Silva venceu Ana e Beto": "'Costa' and 'Silva' beat 'Ana' and 'Beto' | 'Costa e Silva' beat 'Ana' and 'Beto'",
		"Ana e Beto x Ivo Sá e Melo":      "'Ana' and 'Beto' vs 'Ivo Sá' and 'Melo' | 'Ana' and 'Beto' vs 'Ivo Sá e Melo'",

		"Ana e Sá e Reis x Beto":                                  "'Ana', 'Sá' and 'Reis' vs 'Beto' | 'Ana' and 'Sá e Reis' vs 'Beto'",
		"Eva e Ivo x Gil e Lia":                                   "'Eva' and 'Ivo' vs 'Gil' and 'Lia'",
		"Ana venceu Eva, Ivo e Gil":                               "'Ana' beat 'Eva', 'Ivo' and 'Gil'",
		"Ana venceu Eva e Ivo, todos contra todos":                "'Ana' vs 'Eva' vs 'Ivo', 'Ana' won",
		"Eva e Ivo empataram":                                     "'Eva' drew with 'Ivo'",
		"Vitória de Ana sobre Beto por nocaute":                   "'Ana' beat 'Beto' by nocaute",
		"Vitória da Eva em cima do Ivo, em segredo":               "'Eva' beat 'Ivo', secret",
		"Vitória da Eva sobre o Ivo":                              "'Eva' beat 'Ivo'",
		"Vitória do Beto contra a Ana":                            "'Beto' beat 'Ana'",
		"Ana enfrentou Beto e venceu no round 2":                  "'Ana' beat 'Beto' in round 2",
		"Ana enfrentou Eva e perdeu por pontos":                   "'Eva' beat 'Ana' by pontos",
		"Ana desafia Beto pelo Cinturão de Ferro":                 "'Ana' vs 'Beto' for O Cinturão de Ferro",
		"Ana x um oponente misterioso de posto 2":                 "'Ana' vs 'um oponente misterioso de posto 2'",
		"Ana venceu De Souza":                                     "'Ana' beat 'De Souza'",
		"O Tanque venceu Ana":                                     "'O Tanque' beat 'Ana' | 'Tanque' beat 'Ana'",
		"Ana venceu Beto e Caio numa luta de três lados":          "'Ana' vs 'Beto' vs 'Caio', 'Ana' won",
		"Ana venceu Beto pelo Cinturão de Ferro":                  "'Ana' beat 'Beto' for O Cinturão de Ferro",
		"Ana x Beto valendo o título Big Strap":                   "'Ana' vs 'Beto' for Big Strap",
		"Ana venceu Beto na Noite no Cais, na divisão Peso Livre": "'Ana' beat 'Beto' at Noite no Cais in Peso Livre",
		"Ana venceu Beto no evento Festa do Porão":                "'Ana' beat 'Beto' at Festa do Porão",
		"Ana venceu Beto na final da Copa de Maio":                "'Ana' beat 'Beto' in Copa de Maio in the Final",
		"Ana venceu Beto numa exibicao":                           "'Ana' beat 'Beto', exhibition",
		"Luta secreta: Ana venceu Beto":                           "'Ana' beat 'Beto', secret",
		"Ana secretamente venceu Beto":                            "'Ana' beat 'Beto', secret",
		"Ana venceu Beto, abafada":                                "'Ana' beat 'Beto', hushed",
		"Ana beat Dr. No by KO in round 2 on 7 May 1994":          "'Ana' beat 'Dr. No' by KO in round 2 on 7 May 1994",
	} {
		if got := readWith(brazilian, text); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func isStopped(got string) bool {
	return strings.HasPrefix(got, "refused: ") || strings.HasPrefix(got, "doubted: ")
}

func TestPortugueseIsNotGuessedAt(t *testing.T) {
	for _, text := range []string{
		"Eva não venceu Ivo", "Eva Nao Venceu Ivo", "eva quase venceu ivo", "Talvez Eva venceu Ivo", "Eva venceu Ivo?",
		"Eva teria vencido Ivo",
		"Eva venceu Ivo ontem", "eva venceu ivo de lavada", "Eva ganhou de virada", "Eva venceu Ivo por sorte", "Eva venceu Ivo na raça",
		"Eva venceu Ivo com a Bia", "Eva venceu Ivo com ajuda", "Eva venceu Ivo por quase nocaute", "Eva venceu Ivo sem nocaute",
		"Ana luta com Beto contra Caio", "ana venceu beto e fugiu", "Ana ganhou de Lavada",
		"Eva 2 x 0 Ivo", "Eva enfrentou Ivo", "Eva x Ivo por nocaute", "Eva foi derrotada por nocaute", "Eva venceu Ivo em 12 de março",
		"Ana x Beto e venceu", "Ana venceu Beto e perdeu", "Ana enfrentou Beto e perdeu o Cinturão de Ferro", "Vitória de Ana",
		"Ana enfrentou Beto e quase venceu", "Ana enfrentou Beto e ganhou o Cinturão de Ferro", "Vitória de Ana sobre Beto, empate",
		"Ana e Beto enfrentaram Eva e venceu", "Ana enfrentou Beto e Eva e perderam",
		"Eva venceu uns bandidos", "Eva x 3 x Bandido",
		"Eva venceu dois Ninjas", "Eva perdeu de Goleada",
		"Ana venceu Beto com um Golpe Secreto", "Ana venceu Beto com um soco abafado", "Ana venceu Beto com um Chute Amistoso",
		"Ana venceu Beto com o golpe final", "Ana venceu Beto com um Chute Lunar secreto",
		"Eva perdeu para Ivo e ganhou o Cinturão de Ferro", "Luta marcada: Eva venceu Ivo", "Eva venceu Ivo, não é secreta",
	} {
		if got := readWith(brazilian, text); !isStopped(got) {
			t.Errorf("%s was read as %s", text, got)
		}
	}
}

func TestAPortugueseHintOfSecrecyNeverGoesUnheard(t *testing.T) {
	places := []string{
		"%: Eva venceu Ana", "% Eva venceu Ana", "Eva % venceu Ana", "Ana venceu Eva %", "Ana venceu Eva, %", "Ana venceu Beto (%)",
		"Ana venceu Beto por nocaute %", "Ana venceu Beto por nocaute (%)", "Ana venceu Beto com um Jab %", "Ana beat Beto by armbar %",
		"Ana venceu Beto no evento Festa %", "Ana x Beto em 7 de maio de 1994 %", "ana venceu eva %", "Ana vs Eva %",
	}
	for _, hint := range []string{
		"em segredo", "Em Segredo", "SEGREDO", "segerdo", "luta secreta", "secreto", "no sigilo", "Sigilosa", "às escondidas", "escondido",
		"na moita", "na surdina", "em off", "só o mestre sabe", "Só Mestre", "ninguém viu", "não publicar", "oculta", "por baixo dos panos",
		"sem os jogadores saberem", "a portas fechadas", "Reservada", "não divulgar", "in secret",
	} {
		for _, place := range places {
			text := strings.Replace(place, "%", hint, 1)
			if got := readWith(brazilian, text); !strings.HasSuffix(got, ", secret") && !isStopped(got) {
				t.Errorf("%s is public, as %s", text, got)
			}
		}
	}
}

func TestAnEnglishCampaignReadsNoPortuguese(t *testing.T) {
	if got := read("Ana venceu Beto"); !isStopped(got) {
		t.Errorf("got %s", got)
	}
	if got, want := read("Dez Costa e Silva beat Mister X"), `doubted: Dez Costa e Silva: "e" has no capital`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAPortugueseDateWithNoYearIsToldHowOneLooks(t *testing.T) {
	if got := readWith(brazilian, "Ana venceu Beto em 12 de março"); !strings.Contains(got, "7 de maio de 1994") {
		t.Errorf("got %s", got)
	}
}
