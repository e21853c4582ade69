package sentence

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign/spelling"
)

// load is a kind of word that tells something of a bout, and so must not pass for part of a name.
type load struct {
	// about completes "this word may be about".
	about string
	words func() *regexp.Regexp
}

func newLoad(about, words string) *load {
	return &load{about, pattern(`(?i)(?:^|[^\pL\pN])(` + words + `)(?:$|[^\pL\pN])`)}
}

const weekdays = `(?:mon|tues|wednes|thurs|fri|satur|sun)day`

const months = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|` +
	`nov(?:ember)?|dec(?:ember)?)`

var (
	secrecy = newLoad(`a secret. For that, say "in secret"`, `\pL*secre\pL*|(?:un)?(?:hush|conceal|confiden|covert|clandestin|privat|`+
		`reveal|publi[cs]|disclos|spoil|leak|embargo|withheld|withhold|redact|witness|classif|discreet|quiet)\pL*|hid(?:e|es|den|ing)?|`+
		`un(?:listed|reported|recorded|announced|known|seen|told|official\pL*|beknown\pL*|dercover)|incognito|sh+|psst|wraps|`+
		`gm|dm|storyteller|players?|pcs|nobody|no[ -]one|draft|closed[ -]doors?|eyes[ -]only|down[ -]?low|`+
		`off[ -]?(?:the[ -])?(?:record|books?|screen|camera|stage|sheet|site)`)
	uncounted = newLoad("whether the bout counts", `exh?ib\pL*|exh|friendly|spar(?:ring)?|un(?:rated|ranked|sanctioned|counted)|`+
		`non[ -]?\pL*(?:title|ranked|ranking|rated)|practi[cs]e|training|demo(?:nstration)?|charity|showcase|warm[ -]?up`)
	when = newLoad("a date or a time", `yesterday|today|tonight|tomorrow|ago|(?:last|next|this|that) (?:night|week|month|year|session)|`+
		weekdays+`(?: night)?$|`+months+`\.? \d+(?:st|nd|rd|th)?|\d\pL* (?:of )?`+months+`|in (?:\d{4}|`+months+`)|`+
		`\d+[/:]\d+|\d+ ?[ap]m|seconds?$|\d+ seconds|minutes?`)
	ending = newLoad("how the bout ended", `t?kos?|k\.o|knock[ -]?outs?|knocked|decision|[us]d|submission|dq|disqualif\pL*|`+
		`forfeit\pL*|walk[ -]?over|stoppage`)
	result = newLoad("the result", `draw[ns]?|drew|tied?|won|wins?|winners?|lost|loses?|loss|losers?|victory|beats?|defeat\pL*|vs?|nc|`+
		`no[ -]contest|cancel\pL*|postpon\pL*|void\pL*|overturn\pL*|abandon\pL*`)
	standing = newLoad("the bout and not a name", `rounds?|rd|r\d|titles?|belts?|champ(?:ion|ionship)?s?|division|tournament|\pL*finals?|`+
		`bout|match|rematch|booked|booking|scheduled|result|update|note|newcomer|rookie|veteran|challenger|debut\pL*|referee[ds]|`+
		`defending|reigning|former|\pL+weight|(?:19|20)\d\d|`+weekdays+`|won|lost|cancel\pL*|postpon\pL*|overturn\pL*`)

	allLoads = []*load{secrecy, uncounted, when, ending, result, standing}
)

// loadOf reports the first word of a text that has one of some loads, or of any if none is named.
func loadOf(text string, loads ...*load) string {
	if loads == nil {
		loads = allLoads
	}
	for _, l := range loads {
		if found := l.words().FindStringSubmatch(text); found != nil {
			return fmt.Sprintf("%q may be about %s", found[1], l.about)
		}
		for _, word := range wordsOf(strings.ToLower(text)) {
			if slices.ContainsFunc(misspelt[l], func(meant string) bool { return spelling.IsSlip(word, meant) }) {
				return fmt.Sprintf("%q may be about %s", word, l.about)
			}
		}
	}
	return ""
}

// misspelt has the words that matter too much to be lost to a slip of the finger.
var misspelt = map[*load][]string{secrecy: {"secret", "secretly", "hushed", "private"}, uncounted: {"exhibition"}}

// English has a fixed stock of the words that hold a sentence together, so this is all of a kind, and not a list of samples.
const (
	pronouns = `i me my we us our you your he him his she her it its they them their this that these those who whom whose which what ` +
		`someone somebody anyone everyone everybody himself herself themselves both either neither each all some any none other another`
	grammar = pronouns + ` a an the and or but nor so yet if unless though although because while when whenever where as than then ` +
		`about above across after against along amid among around at before behind below beside between beyond by despite down during ` +
		`except for from in inside into near of off on onto outside over past per plus since through throughout till to toward towards ` +
		`under until upon via with within without ` +
		`am is are was were be been being has have had do does did will would shall should can could must might not never no ` +
		`again also almost already just only even still very too quite maybe perhaps once twice thrice here there now later earlier ` +
		`soon next last meanwhile afterwards anyway however somehow instead please ok okay`
	particles = `a an the of de del della da di do dos du la le el al van von der den ter bin ibn y`
)

// adverb matches "easily" and "finally", and not "Kelly" or "Emily".
var adverb = pattern(`^(?i)(\pL{2,}(ing|ed|al|ous|ful|ent|ant|ive|ss|[^aeiou]e|are|ow|ck|ft|ct|st|nd|ar|an|en)ly|` +
	`\pL{3,}[^m]ily|\pL+n['’]t)$`)

func isOneOf(word, list string) bool {
	return slices.Contains(strings.Fields(list), strings.ToLower(word))
}

func isGrammar(word string) bool { return isOneOf(word, grammar) || adverb().MatchString(word) }

func isParticle(word string) bool { return isOneOf(word, particles) }
