package sentence

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
)

var (
	article = newPhrase(`an?`)
	noShow  = newPhrase(`default|no[ -]?show`)
	// aside is what may follow a finish to explain it, as in "TKO (cuts)".
	aside = pattern(`^(?i: ?\(([^()]+)\)| due to (\pL+(?: \pL+){0,2}?)(?:$|[,.;!]| (?:in|on|at|with|for) ))`)
)

// ownWords reads a clause that goes on in the GM's own words, and returns where it ends.
func (p *parser) ownWords(r *Reading, c clause) (int, bool) {
	from := c.end
	if from == len(p.text) {
		return from, p.refuse("desk_unread.stops_short")
	}
	if c.kind == by || c.kind == with {
		from = p.afterArticle(c)
		if end, ok := p.knownFinish(r, from); end > from {
			return end, ok
		}
	}
	if c.kind == forBelt && r.passive && p.forStakes.find(c.words) != c.words {
		return from, p.refuse("desk_unread.belt_to_loser", "words", strconv.Quote(c.words), "example", strconv.Quote(p.examples.forBelt))
	}
	end := p.ownWordsEnd(c.kind, from)
	if named := p.clauseAt(from); c.kind == atEvent && named.kind == tournament && named.end >= end {
		return named.end, p.set(&r.Tournament, named.words) && p.set(&r.Event, named.words)
	}
	words, isQuoted := unquote(p.text[from:end])
	if words == "" {
		return end, p.refuse("desk_unread.stops_short")
	}
	if next := p.adjectiveAt(end); c.wary && !isQuoted && next != "" {
		return end, p.refuse("desk_unread.describes_either", "word", strconv.Quote(next), "words", strconv.Quote(words))
	}
	why := p.doubtOwnWords(c.kind, words, from > c.end)
	if c.wary {
		why = cmp.Or(p.topicIn(words, secrecy, uncounted, when), p.doubtAfterWary(c.kind, words, p.text[c.end:from]), why)
	}
	if why != nil && !isQuoted && (c.kind == atEvent || !p.isKnownMove(c, words)) {
		return end, p.refuse("desk_unread.says_more", "words", strconv.Quote(words), "why", why)
	}
	return p.setOwnWords(r, c.kind, words, end)
}

// adjectiveAt returns any word about the bout that comes straight after some place. In Portuguese an adjective
// follows its noun, so "com um Golpe Secreto" need not be a secret bout.
func (p *parser) adjectiveAt(end int) string {
	next := p.clauseAt(p.skip(end))
	if p.atBreak(end) || !next.bare || !slices.Contains([]kind{secret, hushed, exhibition, stage}, next.kind) {
		return ""
	}
	return next.words
}

// isKnownMove reports whether the words after a wary lead are a move of the campaign's, or a usual technique.
func (p *parser) isKnownMove(c clause, words string) bool {
	return c.wary && (c.kind == with && p.cast.Moves.Knows(words) || p.techniques.find(words) == words)
}

// afterArticle passes over any article that follows a clause's lead.
func (p *parser) afterArticle(c clause) int {
	if c.wary {
		return p.after(p.anyArticle, c.end)
	}
	return p.after(article, c.end)
}

// setOwnWords puts the GM's words, which end at some place, into a reading. It returns where their clause ends.
func (p *parser) setOwnWords(r *Reading, k kind, words string, end int) (int, bool) {
	switch k {
	case by:
		return p.finish(r, words, end)
	case with:
		return end, p.set(&r.Move, words)
	case forBelt:
		if own, known := p.find(&p.cast.Belts, words); known && p.cast.Portuguese {
			words = own.Text
		} else if own, known := p.find(&p.cast.Tournaments, words); known && p.portuguese { // "pela Copa do Cais"
			return end, p.set(&r.Tournament, own.Text)
		}
		return end, p.set(&r.Belt, words)
	case atEvent:
		return end, p.set(&r.Event, words)
	}
	if !strings.EqualFold(words, "points") {
		return end, p.refuse("desk_unread.no_date", "words", strconv.Quote(words), "example", p.examples.date)
	}
	return end, p.set(&r.By, words)
}

// knownFinish reads a finish that is one of the usual ones, with any round in front: "first-round
// knockout". It returns where that ends, or the place that it was given if there is none.
func (p *parser) knownFinish(r *Reading, at int) (int, bool) {
	inRound := p.anyRound.find(p.text[at:])
	from := p.skip(at + len(inRound))
	words := p.finishes.find(p.text[from:])
	end := from + len(words)
	if words == "" || !p.atBreak(end) && p.clauseAt(p.skip(end)).kind == noClause && !aside().MatchString(p.text[end:]) {
		return at, false
	}
	if inRound != "" && !p.apply(r, round, inRound) {
		return end, false
	}
	return p.finish(r, words, end)
}

// finish sets how the bout ended, with any aside that follows, and returns where that ends.
func (p *parser) finish(r *Reading, words string, end int) (int, bool) {
	if outcome, said := campaign.OutcomeIn(words); said && outcome != r.Outcome {
		return end, p.refuse("desk_unread.two_results")
	}
	if noShow.find(words) == words {
		words = "forfeit (" + words + ")"
	}
	if found := aside().FindStringSubmatchIndex(p.text[end:]); found != nil {
		from, to := end+max(found[2], found[4]), end+max(found[3], found[5])
		if p.explainsFinish(p.text[from:to]) {
			words, end = words+" ("+p.text[from:to]+")", to
		}
	}
	if r.By != "" && p.finishes.find(words) == "" && p.explainsFinish(words) { // as in "submitted Teo by armbar"
		r.By += " (" + words + ")"
		return end, true
	}
	return end, p.set(&r.By, words)
}

// explainsFinish reports whether some words are beyond doubt a technique or a finish. Brackets can hold any afterthought.
func (p *parser) explainsFinish(text string) bool {
	words := wordsOf(text)
	if p.cast.Moves.Knows(text) || p.finishes.find(text) == text || noShow.find(text) == text || p.techniques.find(text) == text {
		return true
	}
	return len(words) > 0 && isRingWord(words[len(words)-1]) && p.doubtOwnWords(by, text, true) == nil
}

// ownWordsEnd returns where a clause's own words end: with a name that the campaign knows, if
// that makes sense, and otherwise at punctuation or the next clause.
func (p *parser) ownWordsEnd(k kind, from int) int {
	if names := p.namesFor(k); names != nil {
		end := p.longestKnown(names, from)
		if next := p.skip(end); end > from && (p.atBreak(end) || p.clauseAt(next).kind != noClause || p.startsBout(next)) {
			return end
		}
	}
	if end := from + len(p.techniques.find(p.text[from:])); end > from && (k == by || k == with) && p.endsOwnWords("", p.skip(end)) {
		return end
	}
	end := from
	for next := from; !p.atBreak(end); next = p.skip(end) {
		token := firstToken(p.text[next:])
		end = next + len(token)
		// "By majority draw" and "by flash KO" are each all one.
		following := p.clauseAt(p.skip(end))
		goesOn := k == by && following.bare && (following.kind == verdict || following.kind == draw)
		if _, isQuoted := unquote(token); isQuoted && next == from || !goesOn && p.endsOwnWords(token, p.skip(end)) {
			break
		}
	}
	return end
}
