package sentence

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
)

// clause is something that may follow the sides.
type clause uint8

// The order matters. Those before round are followed by words of the GM's own, as in "by KO".
const (
	by clause = iota
	with
	forBelt
	on
	atEvent
	round
	draw
	noContest
	// These count only where nothing but another clause follows.
	verdict
	secret
	hushed
	exhibition
)

// ended is what may lead up to a result, as in "ended in a draw".
const ended = `(?:(?:ended|ends) in |was |is |to |in |as )?(?:an? )?`

var (
	ordinals = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth")
	numbers  = strings.Fields("one two three four five six seven eight nine ten eleven twelve")

	clauseWords = [...]*regexp.Regexp{
		by: start(`by|via`), with: start(`with`), forBelt: start(`for`), on: start(`on`), atEvent: start(`at`),
		round: start(`(?:in )?(?:round|rd\.?) ?(\d{1,3}|` + strings.Join(numbers, "|") + `)|(?:in )?r(\d{1,3})|` +
			`in the (\d{1,3}(?:st|nd|rd|th)|` + strings.Join(ordinals, "|") + `)(?: round)?`),
		draw: start(ended + `(?:draw|tie)|drew|tied`), noContest: start(ended + `no[ -]contest`),
		verdict: start(`\(?(?:t?ko|knockout|(?:split |unanimous |majority )?decision|submission|` +
			`pin|dq|disqualification|forfeit|walkover|\d+ ?[-–:] ?\d+)\)?`),
		secret: start(`\(?(?:--|in )?secret(?:ly)?\)?`), hushed: start(`\(?(?:--)?hushed(?: up)?\)?`),
		exhibition: start(`\(?(?:--|(?:in|as) an )?exhibition\)?`),
	}
)

// clauseAt returns the clause that text starts with, and the length of its opening words.
func clauseAt(text string) (clause, int) {
	for kind, words := range clauseWords {
		if found := words.FindString(text); found != "" && (clause(kind) < verdict || standsAlone(found, text[len(found):])) {
			return clause(kind), len(found)
		}
	}
	return 0, 0
}

// standsAlone reports whether some words are followed by punctuation, another clause or nothing.
func standsAlone(words, rest string) bool {
	return !strings.HasSuffix(words, " ") || slices.ContainsFunc(clauseWords[:], func(next *regexp.Regexp) bool {
		return next.MatchString(rest)
	})
}

// refuse notes why a reading is rejected, and returns false.
func (p *parser) refuse(format string, args ...any) bool {
	if p.fault == nil {
		p.fault = fmt.Errorf(format, args...)
	}
	return false
}

// clauses reads to the end of the sentence, and reports whether that makes sense.
func (p *parser) clauses(r Reading, at int) (Reading, bool) {
	for {
		rest := strings.TrimLeft(p.text[at:], " ,;")
		rest = strings.TrimPrefix(rest, dash.FindString(rest))
		if isStop(rest) {
			return r, true
		}
		kind, length := clauseAt(rest)
		if length == 0 {
			return r, false
		}
		words := rest[:length]
		at = len(p.text) - len(rest) + length
		if kind < round {
			words, at = p.ownWords(at, kind)
			inner, quoted := unquote(words)
			words = inner
			if !quoted && kind != forBelt && runsOn(words) && (kind != atEvent || strayWords.MatchString(words)) {
				return r, p.refuse("%q says more than can be logged there", words)
			}
		}
		if !p.apply(&r, kind, words) {
			return r, false
		}
	}
}

// ownWords returns the GM's own words in a clause, which run up to the next one, and where they end.
func (p *parser) ownWords(from int, within clause) (string, int) {
	at := p.skip(from)
	for first := true; !isStop(p.text[at:]); first = false {
		// "By majority draw" and "with a Rolling Pin" are each all one.
		kind, length := clauseAt(p.text[at:])
		ownWord := kind == verdict || kind == draw && within == by
		if length > 0 && !first && (!ownWord || strings.HasSuffix(p.text[:at], ", ")) {
			break
		}
		at = p.skip(at + len(firstToken(p.text[at:])))
	}
	return strings.Trim(p.text[from:at], " ,;"), at
}

// strayWords are those that say more than a verdict, a move or a name can.
var strayWords = regexp.MustCompile(`(?i)(^| )--\w|^\d+:\d\d|\b(yesterday|last night|to (win|take|keep|retain)|` +
	`hidden|private|privately)\b| (won|lost)$|\bin \d{4}$`)

// runsOn reports whether a clause's own words go on to something else, such as another bout.
func runsOn(words string) bool {
	for i := range len(words) {
		if i > 0 && words[i-1] == ' ' && isVerb(words[i:]) && strings.Contains(words[i:], " ") {
			return true
		}
	}
	return strayWords.MatchString(words)
}

var (
	article  = regexp.MustCompile(`^(?i)an? `)
	partners = regexp.MustCompile(`(?i) and | ?[,&+] ?`)
)

// apply puts what a clause says into a reading, and reports whether that makes sense.
func (p *parser) apply(r *Reading, kind clause, words string) bool {
	set := func(field *string, words string) bool {
		if *field != "" && !strings.EqualFold(*field, words) {
			return p.refuse("this says both %q and %q", *field, words)
		}
		*field = words
		return words != "" || p.refuse("this stops short")
	}
	switch kind {
	case verdict:
		return set(&r.By, strings.Trim(words, "() ,.;!"))
	case secret:
		r.Secret = true
	case exhibition:
		r.Exhibition = true
	case hushed:
		r.Hushed = true
	case by:
		if outcome, said := campaign.OutcomeIn(words); said && outcome != r.Outcome {
			return p.refuse("this gives the bout two results")
		}
		return set(&r.By, article.ReplaceAllString(words, ""))
	case with:
		if parts := partners.Split(words, -1); p.known(words) || slices.ContainsFunc(parts, p.known) {
			return p.refuse(`"with" is for the finishing move, and %q names a fighter. Join partners with "and"`, words)
		}
		return set(&r.Move, article.ReplaceAllString(words, ""))
	case forBelt:
		return set(&r.Belt, words)
	case atEvent:
		return set(&r.Event, words)
	case on:
		if strings.EqualFold(words, "points") {
			return set(&r.By, words)
		}
		if r.Date != 0 {
			return p.refuse("this gives the bout two dates")
		}
		var err error
		r.Date, err = campaign.ParseDate(words)
		return err == nil || p.refuse("%q %v", words, err)
	case round:
		r.Round = roundNumber(words)
	default:
		outcome := [...]campaign.Outcome{campaign.Drawn, campaign.NoContest}[kind-draw]
		if r.Outcome != campaign.Booked && r.Outcome != outcome {
			return p.refuse("this gives the bout two results")
		}
		r.Outcome = outcome
	}
	return true
}

func roundNumber(words string) int {
	number := strings.ToLower(strings.Join(clauseWords[round].FindStringSubmatch(words)[1:], ""))
	if n, err := strconv.Atoi(strings.TrimRight(number, "stndrh")); err == nil {
		return n
	}
	return 1 + max(slices.Index(ordinals, number), slices.Index(numbers, number))
}
