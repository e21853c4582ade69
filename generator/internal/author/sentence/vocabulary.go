package sentence

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/problem"
)

// topic is a kind of word that tells something of a bout, and so must not pass for part of a name.
type topic struct {
	// about is the key of the phrase which says that a word may be about it.
	about string
	words func() *regexp.Regexp
	// misspelt has the words that matter too much to be lost to a slip of the finger.
	misspelt []string
}

func newTopic(about, words string, misspelt ...string) *topic {
	return &topic{about, pattern(`(?i)(?:^|[^\pL\pN])(` + words + `)(?:$|[^\pL\pN])`), misspelt}
}

const weekdays = `(?:mon|tues|wednes|thurs|fri|satur|sun)day`

const months = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|` +
	`nov(?:ember)?|dec(?:ember)?)`

var (
	secrecy = newTopic("desk_doubt.about_secret", `\pL*secre\pL*|(?:un)?(?:hush|conceal|confiden|covert|clandestin|privat|`+
		`reveal|publi[cs]|disclos|spoil|leak|embargo|withheld|withhold|redact|witness|classif|discreet|quiet)\pL*|hid(?:e|es|den|ing)?|`+
		`un(?:listed|reported|recorded|announced|known|seen|told|official\pL*|beknown\pL*|dercover)|incognito|sh+|psst|wraps|`+
		`gm|dm|storyteller|players?|pcs|nobody|no[ -]one|draft|closed[ -]doors?|eyes[ -]only|down[ -]?low|`+
		`off[ -]?(?:the[ -])?(?:record|books?|screen|camera|stage|sheet|site)`, "secret", "secretly", "hushed", "private")
	uncounted = newTopic("desk_doubt.about_counting", `exh?ib\pL*|exh|friendly|spar(?:ring)?|un(?:rated|ranked|sanctioned|counted)|`+
		`non[ -]?\pL*(?:title|ranked|ranking|rated)`, "exhibition")
	// English has the words for this among its grammar.
	denial = &topic{about: "desk_doubt.about_happening"}
	when   = newTopic("desk_doubt.about_date",
		`yesterday|today|tonight|tomorrow|ago|(?:last|next|this|that) (?:night|week|month|year|session)|`+
			weekdays+`(?: night)?$|`+months+`\.? \d+(?:st|nd|rd|th)?|\d\pL* (?:of )?`+months+`|in (?:\d{4}|`+months+`)|`+
			`\d+[/:]\d+|\d+ ?[ap]m|seconds?$|\d+ seconds|minutes?`)
	ending = newTopic("desk_doubt.about_ending", `t?kos?|k\.o|knock[ -]?outs?|knocked|decision|[us]d|submission|dq|disqualif\pL*|`+
		`forfeit\pL*|walk[ -]?over|stoppage`)
	result = newTopic("desk_doubt.about_result",
		`draw[ns]?|drew|tied?|won|wins?|winners?|lost|loses?|loss|losers?|victory|beats?|defeat\pL*|vs?|nc|`+
			`no[ -]contest|cancel\pL*|postpon\pL*|void\pL*|overturn\pL*|abandon\pL*`)
	standing = newTopic("desk_doubt.about_bout", `rounds?|rd|r\d|titles?|belts?|champ(?:ion|ionship)?s?|division|tournament|\pL*finals?|`+
		`bout|match|rematch|booked|booking|scheduled|result|update|note|newcomer|rookie|veteran|challenger|debut\pL*|referee[ds]|`+
		`practi[cs]e|training|demo(?:nstration)?|charity|showcase|warm[ -]?up|annul\pL*|`+
		`guests?|(?:\d+|`+numbers+`)[ -]?way|triple[ -]?threat|free[ -]?for[ -]?all|ffa|`+
		`defending|reigning|former|\pL+weight|(?:19|20)\d\d|`+weekdays+`|won|lost|cancel\pL*|postpon\pL*|overturn\pL*`)

	allTopics = []*topic{secrecy, uncounted, denial, when, ending, result, standing}
)

// topicIn reports the first word of a text that is about one of some topics, or about any if none is named.
func (l *language) topicIn(text string, topics ...*topic) *problem.Phrase {
	if topics == nil {
		topics = allTopics
	}
	for _, t := range topics {
		if word := cmp.Or(t.wordIn(text), l.hints[t].wordIn(text)); word != "" {
			return problem.Say(t.about, "word", strconv.Quote(word),
				"secret", strconv.Quote(l.examples.secret), "date", strconv.Quote(l.examples.onDate))
		}
	}
	return nil
}

// wordIn returns the first word of a text that is about the topic, if there is one.
func (t *topic) wordIn(text string) string {
	if t == nil || t.words == nil {
		return ""
	}
	if found := t.words().FindStringSubmatch(text); found != nil {
		return found[1]
	}
	for _, word := range wordsOf(strings.ToLower(text)) {
		if slices.ContainsFunc(t.misspelt, func(meant string) bool { return spelling.IsSlip(word, meant) }) {
			return word
		}
	}
	return ""
}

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

// adverb matches "easily", "finally" and "dont", and not "Kelly" or "Emily".
var adverb = pattern(`^(?i)(\pL{2,}(ing|ed|al|ous|ful|ent|ant|ive|ss|[^aeiou]e|are|ow|ck|ft|ct|st|nd|ar|en)ly|` +
	`\pL{3,}[^m]ily|[bs]adly|\pL+n['’]t|(do|does|did|ca|wo|is|was|were|has|should|could|would)nt)$`)

func isOneOf(word, list string) bool {
	return slices.Contains(strings.Fields(list), strings.ToLower(word))
}

func (l *language) isGrammar(word string) bool {
	if l == inPortuguese && (isOneOf(spelling.Skeleton(word), ptGrammar) || ptAdverb().MatchString(word)) {
		return true
	}
	return isOneOf(word, grammar) || adverb().MatchString(word)
}

func (l *language) isParticle(word string) bool { return isOneOf(word, l.particles) }

// ringWord matches the words for a technique, or for where it lands. They vouch for a finish or a move that ends in one.
var ringWord = pattern(`^(?i:\pL*(?:bar|lock|kick|punch|choke|hold|hook|fist|slam|driver|bomb|cut|butt|plex)|takedown|` +
	`kimura|guillotine|triangle|sleeper|clutch|crank|jab|cross|haymaker|knee|elbow|strike|blow|shot|throw|sweep|stomp|splash|combo|` +
	`pound|chop|claw|palm|toss|tackle|tap(?:out)?|head|body|face|jaw|chin|liver|leg|arm|rib|eye|nose|hand|ankle|shoulder|neck|gut|` +
	`injury|injuries|towel|retirement|exhaustion|foul|weapon|interference)(?i:e?s)?$`)

func isRingWord(word string) bool { return ringWord().MatchString(word) }
