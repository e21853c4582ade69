package sentence

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

// details reads clauses to the end of the sentence, and reports whether all of it makes sense.
func (p *parser) details(r Reading, at int) (Reading, bool) {
	for at = p.skipSeparators(at); at < len(p.text); at = p.skipSeparators(at) {
		end, ok := p.namedWinner(&r, at)
		if !ok {
			end, ok = p.detail(&r, at)
		}
		if !ok {
			return r, false
		}
		at = end
	}
	return r, true
}

var ofThe = newPhrase(`of`)

// namedWinner reads the last part of "Rosa vs Teo, Rosa won", or of "Rosa x Teo, vitória de Rosa".
func (p *parser) namedWinner(r *Reading, at int) (int, bool) {
	if r.Outcome != campaign.Booked {
		return at, false
	}
	from := p.after(p.winnerIs, at)
	for _, end := range slices.Backward(p.tokenEnds(from)) {
		after := p.after(p.winsIt, p.skip(end))
		if after == p.skip(end) && from == at {
			continue
		}
		readings, _ := ReadSide(p.text[from:end], p.cast) // words that are no side name no winner
		for side, names := range r.Sides.All() {
			if slices.ContainsFunc(readings, func(winners []Name) bool { return slices.Equal(p.lineup(winners), p.lineup(names)) }) {
				r.Sides, r.Outcome = r.Sides.WithFirst(side), campaign.Won
				return after, true
			}
		}
	}
	return at, false
}

func (p *parser) lineup(side []Name) []string {
	return p.cast.Lineup(lists.Map(side, func(name Name) campaign.Name {
		own, known := p.cast.Fighters.Find(name.Text)
		if !known {
			return campaign.NewName(name.Text)
		}
		return own
	}))
}

// detail reads one clause into a reading, and returns where it ends.
func (p *parser) detail(r *Reading, at int) (int, bool) {
	p.reached = at
	c := p.clauseAt(at)
	switch c.kind {
	case noClause:
		words := strconv.Quote(strings.TrimRight(p.text[at:], ".!) "))
		if why := p.topicIn(p.text[at:]); why != nil {
			return at, p.refuse("desk_unread.left_over_because", "words", words, "why", why)
		}
		return at, p.refuse("desk_unread.left_over", "words", words)
	case by, with, forBelt, atEvent, onSomething:
		return p.ownWords(r, c)
	case round:
		// "In the first round of the May Cup" is a stage, and not when the bout ended.
		if next := p.skip(c.end); ofThe.find(p.text[next:]) != "" && p.clauseAt(next).kind == tournament {
			return c.end, p.set(&r.Stage, english.Capital(c.words))
		}
	case stage:
		// "Na final da Copa do Cais". Anywhere else, "da" may be within a name.
		if next := p.after(ptOfThe, p.skip(c.end)); p.cast.Portuguese && p.clauseAt(next).kind == tournament {
			c.end = next
		}
	}
	return c.end, p.apply(r, c.kind, c.words)
}

// set fills in one of a reading's fields, unless the sentence has said something else for it.
func (p *parser) set(field *string, words string) bool {
	if *field != "" && !strings.EqualFold(*field, words) {
		return p.refuse("desk_unread.both", "one", strconv.Quote(*field), "other", strconv.Quote(words))
	}
	*field = words
	return true
}

// apply puts what a clause says into a reading, and reports whether that makes sense.
func (p *parser) apply(r *Reading, k kind, words string) bool {
	switch k {
	case secret, hushed, exhibition, mainEvent, guests:
		flags := map[kind]*bool{secret: &r.Secret, hushed: &r.Hushed, exhibition: &r.Exhibition, mainEvent: &r.MainEvent, guests: &r.Guests}
		*flags[k] = true
	case booking:
		r.booked = true
	case andWon, andLost:
		// In "Ana e Bia enfrentaram Eva e venceu", the one who won may be Eva.
		if !r.met || r.Outcome != campaign.Booked || r.plural != (ptPlural.find(words[len("e "):]) != "") {
			return p.refuse("desk_unread.of_whom", "words", strconv.Quote(words))
		}
		if r.Outcome = campaign.Won; k == andLost {
			r.Sides, r.passive = r.Sides.WithFirst(1), true
		}
	case melee:
		if r.ways != 0 && r.ways != p.waysIn(words) {
			return p.refuse("desk_unread.two_counts")
		}
		r.ways = p.waysIn(words)
	case date:
		day, err := p.parseDate(words)
		if bad, isBad := errors.AsType[*campaign.DateError](err); isBad {
			why := problem.Say("desk_unread.date", "words", strconv.Quote(words), "fault", bad.Phrase)
			return p.reject(&problem.Refusal{Reason: strconv.Quote(words) + " " + bad.Error(), Phrase: why})
		} else if r.Date != 0 {
			return p.refuse("desk_unread.two_dates")
		}
		r.Date = day
	case round:
		if r.Round != 0 && r.Round != p.roundNumber(words) {
			return p.refuse("desk_unread.two_rounds")
		}
		r.Round = p.roundNumber(words)
	case draw:
		isJudged := strings.ContainsAny(words, " -") // as a split draw is
		return p.setOutcome(r, campaign.Drawn) && (!isJudged || p.set(&r.By, words))
	case noContest:
		return p.setOutcome(r, campaign.NoContest)
	case stage:
		return p.set(&r.Stage, english.Capital(strings.TrimSuffix(strings.Replace(strings.ToLower(words), "semis", "semifinal", 1), "s")))
	default:
		fields := map[kind]*string{verdict: &r.By, score: &r.score, event: &r.Event, division: &r.Division, tournament: &r.Tournament}
		return p.set(fields[k], words)
	}
	return true
}

func (p *parser) setOutcome(r *Reading, outcome campaign.Outcome) bool {
	if r.Outcome != campaign.Booked && r.Outcome != outcome {
		return p.refuse("desk_unread.two_results")
	}
	r.Outcome = outcome
	return true
}

var digits = pattern(`\d+`)

func (l *language) roundNumber(words string) int {
	if n, err := strconv.Atoi(digits().FindString(words)); err == nil {
		return n
	}
	for _, word := range wordsOf(strings.ToLower(words)) {
		for _, list := range l.counts {
			isWord := func(count string) bool { return spelling.Skeleton(count) == spelling.Skeleton(word) }
			if n := slices.IndexFunc(strings.Split(list, "|"), isWord); n >= 0 {
				return n + 1
			}
		}
	}
	return 0
}
