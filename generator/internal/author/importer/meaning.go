package importer

import (
	"regexp"
	"strings"
	"sync"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
)

// meaning is a set of the things that words can say of a bout, beside who won it.
type meaning uint16

const (
	keptSecret meaning = 1 << iota
	hushedUp
	unrated
	level
	voided
	unfought
	cancelled
	forfeited
	knockedOut
)

// term is some words with one meaning. Those with none say that a bout is as usual, and denied
// is what they mean after "not" or "un".
type term struct {
	words         *regexp.Regexp
	means, denied meaning
}

const denial = `(?:not|non|no|never|\w+n t|dont) (?:(?:yet|to|be|been|a|an|make) )*|un ?|in`

var terms = sync.OnceValue(func() (list []term) {
	add := func(words string, means, denied meaning) {
		list = append(list, term{regexp.MustCompile(`\b(` + denial + `|` + ptDenial + `)?(?:` + words + `)\b`), means, denied})
	}
	add(`no (?:contest|result|decision)|^n ?c|void|voided|annulled|overturned|abandoned`, voided, 0)
	add(`no ?show|forfeit\w*|walk ?over|w o|defaulted|by default`, forfeited, 0)
	add(`secre\w+|hidden|hide|private|confidential|classified|spoilers?|embargo\w*|withheld|redacted|restricted|covert|draft|`+
		`[gd]m(?: s)?(?: eyes)? only|^[gd]m$|off (?:the )?(?:record|books|screen|site)|`+
		`from (?:the )?players|players \w+(?: not|n t|not| never) (?:know|see|hear|learn|find out)`, keptSecret, 0)
	add(`hush\w*`, hushedUp, 0)
	add(`exhibitions?|exhib|friendly|friendlies|sparring|spar|practice|casual|demo|warm ?up|for fun`, unrated, 0)
	add(`draw|drawn|tie|tied|stalemate|dead heat|double (?:t?ko|knock ?out|count ?out|dq)`, level, 0)
	add(`postpon\w+|(?:re)?scheduled|booked|upcoming|pending|planned|delayed|deferred|adjourned|suspended|in progress|ppd|p p`, unfought, 0)
	add(`cancel\w*|(?:called|rained) off|scrapped|scratched|deleted|duplicate`, cancelled, 0)
	add(`public|publish\w*|visib\w+|revealed|listed|disclosed|known$|known to players|`+
		`players know|(?:shown?|tell|told|shared?|seen|for)(?: to| with| by)?(?: the)? players`,
		0, keptSecret)
	add(`rated|ranked|official|sanctioned|counts?|counted`, 0, unrated)
	add(`played|fought|happen(?:ed)?|t[ao]+ke? place|finished|completed?|done|held|started`, 0, unfought)
	for _, t := range ptTerms {
		list = append(list, term{regexp.MustCompile(`\b(` + ptDenial + `|in)?(?:` + t.words + `)\b`), t.means, t.denied})
	}
	return list
})

var (
	// asUsual matches the words that are left of a plain status, once its terms are taken out.
	asUsual = regexp.MustCompile(`\b(a|an|the|this|it|is|was|be|did|to|in|as|by|yet|do|keep|kept|top|very|only|below|` +
		`bouts?|fights?|match|matches|games?|results?|win|won|decided|ended|over|closed|final|ft|full time|` +
		`ok|valid|normal|regular|confirmed|approved|verified|reported|recorded|entered|logged|` +
		`open|all|everyone|players|for|towards?|rankings?|ratings?|records?|` +
		`lutas?|combates?|resultados?|uma?|em|foi|de|por|para|os|aos|manter|ainda|jogadores|(?:confirmad|valid)[oa])\b`)
	// ofTheTable matches words that are the GM's, and no part of the story.
	ofTheTable = regexp.MustCompile(`(?i)\b(players|[gd]m|publish\w*|` +
		`(secret|hidden) (bout|fight|match|result)|(this|it)( one)?('s| is)? secret|jogadores|(o|pro|do) mestre|public(ar|ada)|` +
		`(luta|resultado) (secret|ocult)[oa]|em segredo)\b`)
	phraseEnd = regexp.MustCompile(`[,;:.!()\[\]\n]| (?:[-–—]|due to|because|until) `)
)

// meaningOf finds what any words of a text mean. Sure is true if there is no other word, which might change that.
func meaningOf(text string) (said meaning, sure bool) {
	key := spelling.Unaccented(campaign.NewName(camelCase.ReplaceAllString(text, "$1 $2")).Key)
	rest := strings.TrimSpace(notWords.ReplaceAllString(key, " "))
	if rest == "" {
		return 0, false
	}
	for _, t := range terms() {
		for _, found := range t.words.FindAllStringSubmatch(rest, -1) {
			if found[1] == "" {
				said |= t.means
			} else {
				said |= t.denied
			}
			rest = strings.Replace(rest, found[0], "", 1)
		}
	}
	return said, strings.TrimSpace(asUsual.ReplaceAllString(rest, "")) == ""
}

// statedIn finds what a text says in so many words: "Secret bout, at night" does, and "The Secret Garden" does not.
func statedIn(text string) (said meaning) {
	for _, phrase := range phraseEnd.Split(text, -1) {
		if m, sure := meaningOf(phrase); sure {
			said |= m
		} else if ofTheTable.MatchString(phrase) {
			said |= m & (keptSecret | hushedUp)
		}
	}
	return said
}

// reading is what meaningOf and statedIn make of a text. A sheet repeats its words, so the reader keeps these.
type reading struct {
	anywhere, stated meaning
	sure             bool
}

func (r *reader) readingOf(text string) reading {
	found, ok := r.readings[text]
	if !ok && strings.ContainsFunc(text, func(r rune) bool { return r >= 'A' }) {
		found.anywhere, found.sure = meaningOf(text)
		if found.anywhere != 0 {
			found.stated = statedIn(text)
		}
		if finish := campaign.NewFinish(text); finish.KO && !strings.EqualFold(text, campaign.Knockout.String()) {
			found.anywhere |= knockedOut
		}
		r.readings[text] = found
	}
	return found
}
