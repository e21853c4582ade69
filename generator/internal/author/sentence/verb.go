package sentence

import (
	"strings"

	"fightsheet/generator/internal/campaign"
)

// verb is what the words between two sides say. In a passive one, such as "lost to", the winners come
// second. One in the past, such as "fought", cannot be a booking.
type verb struct {
	words         phrase
	outcome       campaign.Outcome
	by            string
	passive, past bool
	// saysHow is true if its second word leads to a finish, as in "perdeu por pontos para".
	saysHow bool
	// once is true if it cannot be one of several, as "vs" can.
	once bool
}

const (
	was      = `(?:was|were|got|is|are|gets) `
	kayoed   = `k\.?o\.?(?:['’-]?e?d|['’]?s)|kayoe[ds]`
	tkayoed  = `t\.?k\.?o\.?(?:['’-]?e?d|['’]?s)`
	defeated = `beat(?:s|en)?(?: up)?|defeat(?:s|ed)?|best(?:s|ed)|overc[ao]mes?|upsets?`
)

func wins(words, by string) verb { return verb{words: newPhrase(words), outcome: campaign.Won, by: by} }

func loses(words, by string) verb {
	return verb{words: newPhrase(words), outcome: campaign.Won, by: by, passive: true}
}

var verbs = []verb{
	wins(`(?:has |have )?(?:`+defeated+`)|def\.?|d\.|bt\.?|(?:won|wins?|triumphed) (?:against|over|vs\.?)`, ""),
	wins(`knock(?:ed|s)? out|`+kayoed, "KO"),
	wins(tkayoed, "TKO"),
	wins(`stopped`, "stoppage"),
	wins(`submit(?:s|ted)|choked out|tapped out`, "submission"),
	wins(`out-?point(?:s|ed)`, "points"),
	wins(`pinned`, "pin"),
	loses(`(?:lost|loses?) (?:to|against)|fell to|`+was+`(?:`+defeated+`) by`, ""),
	loses(was+`(?:knocked out|`+kayoed+`) by`, "KO"),
	loses(was+`(?:`+tkayoed+`) by`, "TKO"),
	loses(was+`submitted by|(?:submitted|tapped out) to`, "submission"),
	loses(was+`pinned by`, "pin"),
	loses(`forfeit(?:ed|s)? (?:to|against)`, "forfeit"),
	{words: newPhrase(`(?:drew|draws?|tied|ties?) (?:with|against)|drew|tied`), outcome: campaign.Drawn},
	{words: newPhrase(`vs?\.?|versus|against|(?:will|is to|are to|to) (?:fight|face|meet)|fights|faces|meets|takes on`)},
	{words: newPhrase(`fought`), past: true},
}

// verbAt returns the verb at some place, and its length, which is 0 if there is none.
func (p *parser) verbAt(at int) (verb, int) {
	if p.cast.Portuguese && p.isOtherX(at) {
		return verb{}, 0
	}
	return p.longestVerb(p.text[at:])
}

func (l *language) longestVerb(text string) (found verb, length int) {
	for _, v := range l.verbs {
		if words := v.words.find(text); len(words) > length {
			found, length = v, len(words)
		}
	}
	if found.saysHow {
		found.by = l.finishes.find(strings.SplitN(text, " ", 3)[2])
	}
	return found, length
}

// isVersus reports whether the verb only sets sides against each other.
func (v verb) isVersus() bool { return v.outcome == campaign.Booked && !v.past && !v.once }
