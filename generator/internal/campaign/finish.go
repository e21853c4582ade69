package campaign

import (
	"regexp"
	"slices"
	"strings"
)

// Finish is how and when a bout ended.
type Finish struct {
	By, Move    string
	Round       int // 0: not logged
	KO, Forfeit bool
}

// telltales are letters of which every word for a knockout or a forfeit has some, and "decision" has none.
var telltales = []string{"k", "f", "w", "noca", "aus", "comparec"}

// NewFinish reads the free text of "by", in English or Portuguese.
func NewFinish(by string) Finish {
	text := NewName(by).Key
	if !slices.ContainsFunc(telltales, func(letters string) bool { return strings.Contains(text, letters) }) {
		return Finish{By: by}
	}
	return Finish{By: by, KO: knockout.isMeantBy(text), Forfeit: forfeit.isMeantBy(text)}
}

// finishWord finds one kind of finish in free text.
type finishWord struct {
	// opening finds it as the first word. closing finds it as the last of the
	// first phrase, and captures the words before it.
	opening, closing *regexp.Regexp
}

func newFinishWord(words string) finishWord {
	return finishWord{
		regexp.MustCompile(`^(` + words + `)($|[^\pL])`),
		regexp.MustCompile(`^([^,;(]*?)(?:[ -]| \()(` + words + `)` +
			`($|\d| ?[,;:()!.–—-]| (in|at|with|from|after|on|due|via|by|win|victory|stoppage)\b|` +
			` (n[oa] (\d|round|assalto|turno|primeir|segund|terceir|[uú]ltim)|(em|com|por|aos|t[eé]cnico)\b))`),
	}
}

var (
	knockout = newFinishWord(`t?ko|(t\.)?k\.o\.?|t?k/o|kayo|(technical )?knock[ -]?out|knocked out|` +
		`noca[ul]te?|nocaute(ou|ad[oa]s?|s)|nocauta[cç]o`)
	forfeit = newFinishWord(`forfeit(ed|ure|s)?|walk[ -]?over|w/o|w\.o\.?|wo|w ?x ?o|w\. o\.?|` +
		`aus[eê]ncia|n[aã]o[ -]comparec(imento|eu|eram)`)

	// lack is "ausência" where it is of something other than the opponent, as in "ausência de defesa".
	lack = regexp.MustCompile(`aus[eê]ncia de (defesa|guarda|rea[cç]|resposta|combat|luta|a[cç][aã]o|golpes|nocaute)`)

	// without is "w/o" where it stands for that word, as in "w/o a scratch".
	without = regexp.MustCompile(`\bw/o (a|an|the|any|\pL+ing)\b`)
	// hedge finds words after which a finish is one that did not happen, or not here: "nearly a KO", "refusing to forfeit".
	hedge = regexp.MustCompile(`\b(no|not|non|never|near|nearly|almost|without|w/o|failed|missed|attempted|would|fake|faked|staged|` +
		`overturned|(avoid|escap|surviv|refus)\pL+|decision|after|before|despite|than|but|or|then)\b|\b(to|of|for|from)( an?)?$|` +
		`(^|[^\pL])(n[aã]o|sem|nem|nunca|quase|fals[oa]|tent\pL+|(evit|escap)(ou|ando)|sobreviv\pL+|recus(ou|ando)|anulad[oa]|` +
		`decis[aã]o|pontos|ap[oó]s|depois|antes|apesar|mas|ou)($|[^\pL])|(^| )(de|do|ao|pro)( um)?$`)
)

// isMeantBy reports whether text starts with the word, or describes it, as "first-round knockout" does.
func (w finishWord) isMeantBy(text string) bool {
	text = lack.ReplaceAllString(without.ReplaceAllString(text, "without"), "lack")
	if w.opening.MatchString(text) {
		return true
	}
	found := w.closing.FindStringSubmatch(text)
	return found != nil && !hedge.MatchString(found[1])
}

var (
	drawWords      = regexp.MustCompile(`(?i)\b(draw|drawn|tied|empate|empat(ou|aram|ad[oa]s?))\b|^(a )?tie$`)
	noContestWords = regexp.MustCompile(`(?i)\b(no[ -]contest|sem resultado)\b|^nc\b`)
)

// OutcomeIn reports whether free text, such as "majority draw", says that nobody won.
func OutcomeIn(text string) (Outcome, bool) {
	if noContestWords.MatchString(text) {
		return NoContest, true
	}
	return Drawn, drawWords.MatchString(text)
}
