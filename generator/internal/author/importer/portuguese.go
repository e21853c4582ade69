package importer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"fightsheet/generator/internal/campaign/spelling"
)

// inEnglish has Portuguese headers and results, without their accents, by the English words that stand for them.
var inEnglish = map[string]string{
	"day":      `data(?: d[ao] (?:luta|combate|evento))?`,
	"winner":   `vencedor(?:a|es|as)?(?: a)?|ganhador(?:a|es)?|quem (?:venceu|ganhou)`,
	"loser":    `perdedor(?:a|es|as)?(?: a)?|derrotad[oa]s?|quem perdeu`,
	"won":      `venceu|ganhou`,
	"lost":     `perdeu`,
	"win":      `vitoria`,
	"loss":     `derrota`,
	"draw":     `empate|empatou`,
	"fighter":  `lutadora?|personagem|atleta`,
	"player":   `jogadora?`,
	"opponent": `oponentes?|adversari[oa]s?`,
	"side":     `lado|dupla`,
	"team":     `equipe`,
	"partner":  `parceir[oa]`,
	"red":      `(?:(?:canto|corner) )?vermelho`,
	"blue":     `(?:(?:canto|corner) )?azul`,
	"bout":     `luta|combate|confronto|lutadores`,
	"result":   `resultado`,
	"score":    `placar`,
	"points":   `pontos`,
	"status":   `situacao|visibilidade`,
	"method":   `metodo(?: d[ae] vitoria)?|(?:tipo|forma) de vitoria|como(?: terminou)?|desfecho`,
	"finisher": `golpe(?: final)?|manobra`,
	"rd":       `assalto`,
	"card":     `evento`,
	"where":    `local`,
	"class":    `divisao|categoria`,
	"belts":    `cinturao|cinturoes`,
	"title":    `titulo|(?:valendo|vale|disputa de) (?:titulo|cinturao)`,
	"stage":    `fase`,
	"note":     `(?:notas|observacoes) publicas`,
	"gm notes": `(?:notas?|observacoes|obs|anotacoes) (?:do mestre|secret[ao]s|privad[ao]s)`,
	"secret":   `(?:luta )?secret[oa]`,
	"hushed":   `abafad[oa]`,
	"revealed": `revelad[oa] em`,
	"booked":   `(?:luta )?(?:marcad|agendad)[oa]`,

	"tournament": `torneio`,
	"exhibition": `exibicao|amistos[oa]`,
	"no contest": `sem resultado`,
}

// translations match those words, with any number or letter after them, as in "Lutador 2".
var translations = sync.OnceValue(func() map[string]*regexp.Regexp {
	compiled := map[string]*regexp.Regexp{}
	for english, words := range inEnglish {
		compiled[english] = regexp.MustCompile(`^(?:` + words + `)((?: \d+| [ab])?)$`)
	}
	return compiled
})

var anyTranslation = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:` + strings.Join(slices.Collect(maps.Values(inEnglish)), "|") + `)(?: \d+| [ab])?$`)
})

// translate gives the English for a header or a result that is wholly Portuguese, and leaves any other as it is. No words fit two patterns.
func translate(words string) string {
	if bare := spelling.Unaccented(words); anyTranslation().MatchString(bare) {
		for english, pattern := range translations() {
			if found := pattern.FindStringSubmatch(bare); found != nil {
				return english + found[1]
			}
		}
	}
	return words
}

func isTranslated(text string) bool { return plain(text) != untranslated(text) }

// settleLanguage takes a sheet for Portuguese if the campaign is, or if the header of a side is.
func (r *reader) settleLanguage() {
	r.mayBePortuguese = r.Portuguese || slices.ContainsFunc(r.sideColumns(), func(c *Column) bool { return isTranslated(c.Header) })
}

// mayBePartners is true of "Costa e Silva", unless the campaign has that fighter.
func (r *reader) mayBePartners(name string) bool {
	return strings.Contains(name, " e ") && !r.known.Knows(name)
}

// letters is the language of the letters in a column of results. D is a draw in English, and a derrota, or loss, in Portuguese.
type letters uint8

const (
	englishLetters letters = 1 << iota
	portugueseLetters
)

// firstWord returns the result in a cell such as "D (KO)".
func firstWord(text string) string {
	if parts := withHow.FindStringSubmatch(text); parts != nil {
		return untranslated(parts[1])
	}
	return ""
}

// lettersIn goes by a column's other results. It gives neither language, or both, if they do not settle it.
func lettersIn(cells []string) (found letters) {
	for _, text := range cells {
		switch word := firstWord(text); {
		case word == "v" || word == "e" || translate(word) == "draw" && word != "draw":
			found |= portugueseLetters
		case ownWords[word] != "" || word == "draw":
			found |= englishLetters
		}
	}
	return found
}

// spelledOut gives the English for a V, a D or an E that is surely Portuguese. Any other text is left as it is.
func (c *Column) spelledOut(text string) string {
	if c.letters == portugueseLetters {
		return cmp.Or(map[string]string{"v": "win", "d": "loss", "e": "draw"}[plain(text)], text)
	}
	return text
}

// checkTwoMeanings reports a result that means one thing in Portuguese, and another in English or as a name.
func (l line) checkTwoMeanings(b *Bout, c *Column) (ok bool) {
	text := l.cell(c)
	switch word := firstWord(text); {
	case word == "d" && l.mayBePortuguese && c.letters != englishLetters && c.letters != portugueseLetters && l.sideNamed(b, word) == "":
		l.errorAt(c, "%q could be a draw, or a derrota, which is a loss", text).
			Advise(`Write the word in full, or say which, with --result "%s=draw" or =second.`, text)
	case translate(word) == "win" && l.ownResults() && recognise(c.Header).role != winner &&
		l.sideNamed(b, withHow.FindStringSubmatch(text)[1]) == secondWon:
		l.errorAt(c, "%q could be a win, or the name of the opponent who won", text).Advise("Write V or D in this cell.")
	default:
		return true
	}
	return false
}

// ptDenial turns the words that follow it around. The English "no" is not here, since "no sigilo" means in secret.
const ptDenial = `(?:not|nao|nunca|sem) (?:(?:e|foi|esta|ser|deve|pode|para|pra) )*`

// ptTerms have no accents.
var ptTerms = []struct {
	words         string
	means, denied meaning
}{
	{`sem resultado|anulad[oa]`, voided, 0},
	{`ausencia|wo|wxo|nao compareceu`, forfeited, 0},
	{`(?:no )?(?:segredos?|sigilo)|sigilos[oa]s?|(?:as )?escondid[oa]s?|esconder|ocult(?:[oa]s?|ar)|privad[oa]s?|reservad[oa]s?|` +
		`confidencia(?:l|is)|rascunho|em off|(?:so|somente|apenas)(?: para| pro)?(?: o)? (?:mestre|narrador)|^mestre$|portas fechadas|` +
		`na (?:surdina|moita)|baixo dos panos|dos jogadores|(?:jogadores nao|ninguem)(?: \w+)? ` +
		`(?:sab|ver|viu|viram|descobr)\w*`, keptSecret, 0},
	{`abafad[oa]s?|abafar`, hushedUp, 0},
	{`exibic(?:ao|oes)|amistos[oa]s?|treinos?|demonstracao`, unrated, 0},
	{`empat(?:e|es|ad[oa]|ou|aram)`, level, 0},
	{`(?:adiad|(?:re)?marcad|agendad|suspens|previst)[oa]s?|pendentes?|em andamento|a realizar`, unfought, 0},
	{`(?:cancelad|desmarcad|excluid|duplicad)[oa]s?`, cancelled, 0},
	{`public(?:[oa]s?|ar|ad[oa]s?)|(?:revel|divulg)(?:ar|ad[oa]s?)|visivel|mostrar|contar (?:a|aos|para os|pros) jogadores`, 0, keptSecret},
	{`oficial|vale|valeu|valendo|conta|ranquead[oa]`, 0, unrated},
	{`(?:realizad|disputad|concluid|encerrad)[oa]s?|aconteceu|ocorreu`, 0, unfought},
}
