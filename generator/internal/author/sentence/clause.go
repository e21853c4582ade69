package sentence

import (
	"errors"
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
)

// kind is what a clause tells of a bout.
type kind uint8

const (
	noClause kind = iota
	// newFighter is never found as a clause. It is what a new name is doubted as.
	newFighter
	// These open with a word, and go on in the GM's own words, as "by armbar" does.
	by
	with
	forBelt
	atEvent
	onSomething
	// These are complete as they are found.
	date
	round
	verdict
	score
	draw
	noContest
	secret
	hushed
	exhibition
	mainEvent
	guests
	melee
	booking
	andWon
	andLost
	stage
	event
	division
	tournament
)

// clause is something that may come before the sides or after them.
type clause struct {
	kind kind
	// words are what it says, less any that only lead up to that. One that goes on in the GM's words has just its lead.
	words string
	end   int
	// bare is true if nothing leads up to it, so that it could as well be part of a name: "Ko Ito", "Secret Agent".
	bare bool
	// wary is true if its lead has many other uses, so that only words which are beyond doubt may follow.
	wary bool
}

// form is one way to word a clause. Its lead may be left out, and then the clause is bare, unless no name could have its words.
type form struct {
	kind               kind
	lead, words        phrase
	unmistakable, wary bool
}

const (
	numbers   = `one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`
	ordinals  = `first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth`
	count     = `\d{1,3}|` + numbers
	ordinal   = `\d{1,3}(?:st|nd|rd|th)|` + ordinals
	roundWord = `(?:round|rd\.?|rnd\.?)`
	aBout     = `(?: (?:bout|match|fight|duel))?`
	manySided = `(?:(?:fatal )?(?:` + count + `)[ -]way|triple[ -]threat|free[ -]for[ -]all)`
	judged    = `(?:(?:split|unanimous|majority|technical|points|judges['’]?)[ -])?`
	kept      = `(?:(?:keep|kept|mark)(?: (?:it|this))?(?: as)?|(?:it|this)(?: is| was|['’]s))(?: an?)?`
)

var (
	endedIn  = newPhrase(`(?:(?:and )?(?:it )?(?:ended|ends) (?:in|as)|fought to|was(?: ruled| declared)?|ruled|is|to|in|as)(?: an?)?|an?`)
	inA      = newPhrase(`(?:in|as)(?: an?)?|an?|` + kept)
	inAMelee = newPhrase(`(?:in|as)(?: an?| the)?|an?`)
	inThe    = newPhrase(`(?:in|as)(?: the| an?)?`)
	anyRound = newPhrase(roundWord + `[ #]*(?:` + count + `)|r\d{1,3}|(?:` + ordinal + `)[ -]` + roundWord)
	finishes = newPhrase(`t?ko|(?:t\.)?k\.o\.?|(?:technical )?knock[ -]?out|` + judged + `decision|[usm]d|submission|pin(?:fall)?|` +
		`dq|disqualification|forfeit(?:ure)?|walk[ -]?over|w/o|w\.o\.?|(?:count|ring|tap)[ -]?out|` +
		`(?:(?:doctor|ref|referee|corner)(?:['’]s)? )?stoppage`)

	// forms are tried in order, so "in a secret bout" is found before anything shorter.
	forms = []form{
		{kind: round, lead: newPhrase(`in(?: the)?|an?`), words: anyRound, unmistakable: true},
		{kind: melee, lead: inAMelee, words: newPhrase(manySided + aBout)},
		{kind: guests, lead: newPhrase(`(?:both |all )?as(?: an?)?|in an?|an?|with`), words: newPhrase(`(?:--)?guests?` + aBout)},
		{kind: draw, lead: endedIn, words: newPhrase(judged + `draw|tie|drawn|drew|tied`)},
		{kind: noContest, lead: endedIn, words: newPhrase(`no[ -]contest|n\.?c\.?|n/c`)},
		{kind: verdict, lead: newPhrase(`(?:in|on) an?|an?`), words: finishes},
		{kind: score, words: newPhrase(`\d{1,3}(?: ?[-–] ?| to )\d{1,3}|\d{1,2} ?: ?\d`)},
		{kind: secret, lead: inA, words: newPhrase(`(?:--|top[ -])?(?:secret|private|hidden)` + aBout + `(?: from the players)?`)},
		{kind: secret, lead: inA, unmistakable: true, words: newPhrase(`secretly|privately|` +
			`(?:for )?(?:the )?gm(?:['’]?s)?(?: eyes)?[ -]only|off[ -]the[ -](?:record|books)|behind closed doors`)},
		{kind: hushed, lead: inA, words: newPhrase(`(?:--)?hushed(?: up)?` + aBout)},
		{kind: exhibition, lead: inA, words: newPhrase(`(?:--)?exhibition` + aBout)},
		{kind: mainEvent, lead: inThe, words: newPhrase(`main[ -]event`)},
		{kind: stage, lead: inThe, words: newPhrase(`(?:semi|quarter)[ -]?finals?|semis|(?:grand )?finals?`)},
	}

	// openers lead to the GM's own words.
	openers = []form{
		{kind: forBelt, lead: newPhrase(`for|to (?:win|take|claim|keep|retain|defend)|winning|retaining|and (?:won|took|kept|retained)`)},
		{kind: by, lead: newPhrase(`by way of|by|via`)},
		{kind: with, lead: newPhrase(`with|w/|using`)},
		{kind: atEvent, lead: newPhrase(`at|@`)},
		{kind: onSomething, lead: newPhrase(`on`)},
	}

	roundAlone = newPhrase(`in (?:the (?:` + ordinal + `)|(?:` + count + `)(?: rounds?)?)`)
	beforeDate = newPhrase(`on|dated|(?:booked )?for`)
	beforeName = newPhrase(`in|under|of`)
	afterName  = newPhrase(`division|rules|tournament|bout|match|fight`)
)

// clauseAt returns the clause that starts at some place, if one does. A bare one counts only if
// punctuation or another clause follows it, or else a verb or a name that the campaign knows.
func (p *parser) clauseAt(at int) clause {
	c, seen := p.found[at]
	if !seen {
		c = p.findClause(at)
		if next := p.skip(c.end); c.bare && !p.atBreak(next) && p.clauseAt(next).kind == noClause && !p.startsBout(next) {
			c = clause{}
		}
		p.found[at] = c
	}
	return c
}

func (p *parser) startsBout(at int) bool {
	_, length := p.verbAt(at)
	return length > 0 || p.longestKnown(&p.cast.Fighters, at) > at
}

func (p *parser) findClause(at int) clause {
	if c := p.dateAt(at); c.kind != noClause {
		return c
	}
	if c := p.knownNameAt(at); c.kind != noClause {
		return c
	}
	for _, f := range p.forms {
		for _, from := range []int{p.after(f.lead, at), at} {
			if words := f.words.find(p.text[from:]); words != "" {
				return clause{kind: f.kind, words: words, end: from + len(words), bare: from == at && !f.unmistakable}
			}
		}
	}
	if words := p.roundAlone.find(p.text[at:]); words != "" {
		return clause{kind: round, words: words, end: at + len(words)}
	}
	for _, f := range p.openers {
		if from := p.after(f.lead, at); from > at {
			return clause{kind: f.kind, words: f.lead.find(p.text[at:]), end: from, wary: f.wary}
		}
	}
	return clause{}
}

// after passes over some words, if they come next.
func (p *parser) after(words phrase, at int) int {
	if words == nil {
		return at
	}
	return p.skip(at + len(words.find(p.text[at:])))
}

var (
	dateStart = newPrefix(`(?i:\d|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\pL+day\b)`)
	dateEnd   = pattern(`(?i)\d ?(st|nd|rd|th|[ap]\.?m\.?|h)?$`)
)

// dateAt finds the longest date that starts at some place, with "on" or without. One that
// is wrong, such as 31 April, is found too, so that it is refused and not taken for a name.
func (p *parser) dateAt(at int) (found clause) {
	from := p.after(p.beforeDate, at)
	if from == at && p.dateStart.find(p.text[at:]) == "" {
		return found
	}
	for _, end := range slices.Backward(p.tokenEnds(from)) {
		words := p.text[from:end]
		if !dateEnd().MatchString(words) || strings.ContainsAny(words, "()[];") {
			continue
		}
		if _, err := p.parseDate(words); err == nil {
			return clause{kind: date, words: words, end: end}
		} else if !errors.Is(err, campaign.ErrNotADate) && found.kind == noClause && looksLikeDate(words) {
			found = clause{kind: date, words: words, end: end}
		}
	}
	return found
}

func (p *parser) parseDate(words string) (campaign.Date, error) {
	if p.cast.Portuguese {
		return campaign.ParseDayFirst(words)
	}
	return campaign.ParseDate(words)
}

// looksLikeDate tells "7 May 94" and "7/5/94" from three numbers that only stand together, as in "Thug 2, 3-1".
func looksLikeDate(words string) bool {
	return caseOf(words) != uncased || !strings.Contains(words, " ")
}

// knownNameAt finds a division, a tournament or an event of the campaign's.
func (p *parser) knownNameAt(at int) (found clause) {
	from := p.after(p.beforeName, at)
	for _, list := range []struct {
		kind  kind
		names *directory.Directory
	}{{tournament, &p.cast.Tournaments}, {division, &p.cast.Divisions}, {event, &p.cast.Events}} {
		if end := p.longestKnown(list.names, from); end > max(from, found.end) {
			own, _ := p.find(list.names, p.text[from:end])
			found = clause{kind: list.kind, words: own.Text, end: end, bare: from == at}
		}
	}
	if found.kind == noClause {
		return found
	}
	if noun := afterName.find(p.text[p.skip(found.end):]); noun != "" {
		found.end = p.skip(found.end) + len(noun)
	}
	return found
}

// longestKnown returns the end of the longest known name that starts at some place, or else that place.
func (p *parser) longestKnown(names *directory.Directory, at int) int {
	for _, end := range slices.Backward(p.tokenEnds(at)) {
		if _, known := p.find(names, p.text[at:end]); known {
			return end
		}
	}
	return at
}

// endsOwnWords reports whether the GM's own words, or a name that is new, stop at some place. A bare clause
// stops them only if its letter case sets it apart: "Bob Ray KO" has a finish, and "Johnny Knockout" may not.
func (p *parser) endsOwnWords(lastWord string, at int) bool {
	c := p.clauseAt(at)
	if p.atBreak(at) || c.kind != noClause && !c.bare {
		return true
	}
	return c.kind != noClause && (c.kind == score || caseOf(firstToken(p.text[at:])) != caseOf(lastWord))
}
