package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

var (
	// withHow matches a result that goes on to say how, as "Ann by KO" and "W (TKO)" do.
	withHow = regexp.MustCompile(`^(?i)(.+?)(?: wins| won| venceu)?(?: (?:by|via|por) (.+)| \((.+)\)|(?:,| [-–]) (.+)|` +
		` (?:wins|won) (on .+))?$`)
	saysWon  = regexp.MustCompile(`(?i) (wins|won|by|via|venceu|por)\b`)
	beat     = regexp.MustCompile(`^(?i)(.+) (?:def\.?|d\.|defeat(?:s|ed)|beats?|venceu|derrotou) (.+)$`)
	wordPair = regexp.MustCompile(`^(\pL+) ?[/:–-] ?(\pL+)$`)
	// margin matches a result as go has it: the winner's initial, and then "+R" or "+3.5".
	margin = regexp.MustCompile(`^([bw])\+[\w.,]*$`)
)

func (l line) readResult(b *Bout, c *Column) Verdict {
	text := l.cell(c)
	if text == "" {
		return ""
	}
	if l.exported() && slices.Contains(Verdicts, Verdict(text)) {
		return Verdict(text)
	}
	if v := l.mapped(text); v != "" {
		return l.checkMapped(b, c, v)
	}
	if !l.checkTwoMeanings(b, c) {
		return ""
	}
	if isNothing(text) && l.isYetToCome(text) {
		return ""
	} else if l.isYetToCome(text) || text == "*" { // as chess has it
		return booked
	}
	if v := l.whoWon(b, c, text); v != "" {
		return v
	}
	if v := verdictIn(text); v != "" {
		b.By = cmp.Or(b.By, text)
		return v
	}
	if l.readingOf(text).anywhere&(cancelled|unfought|voided) != 0 {
		l.errorAt(c, "%q is no result", text).
			Advise(`Take the row out, or say what it counts as, with --result "%s=no contest" or =booked.`, text)
		return ""
	}
	scores, forfeit := withoutForfeit(text)
	if forfeit {
		defer b.forfeit()
	}
	// Beside a winner and a loser, or a column that names the winner, a result says how.
	saysHow := l.winnerFirst || len(l.byRole[result]) > 1 && recognise(c.Header).role != winner
	if v, isScore := l.readScoreLine(b, result, scores, l.winnerFirst); isScore {
		return v
	}
	return l.readHow(b, c, saysHow)
}

// readHow reads a result that says how a bout ended, after who won it or in place of that.
func (l line) readHow(b *Bout, c *Column, saysHow bool) Verdict {
	text := l.cell(c)
	parts := withHow.FindStringSubmatch(text)
	v, how := l.whoWon(b, c, parts[1]), strings.Join(parts[2:], "")
	// "Ann (injured)" may be why she lost, unless the header or the cell says that she won.
	unsure := l.sideNamed(b, parts[1]) != "" && recognise(c.Header).role != winner && !saysWon.MatchString(text)
	switch {
	case v != "" && unsure:
		l.errorAt(c, "%q does not say who won", text).Advise(`If that is the winner, write "%s by %s".`, parts[1], how)
	case v != "" && !slices.ContainsFunc(b.Sides.Everyone(), func(name string) bool { return strings.Contains(how, name) }):
		b.By = cmp.Or(b.By, how)
		if isForfeit(how) {
			b.forfeit()
		}
		return v
	case saysHow && (b.By == "" || isForfeit(text)):
		b.By = cmp.Or(b.By, text)
	case isForfeit(text) || campaign.NewFinish(text).KO && parts[1] == text:
		l.errorAt(c, "%q does not say who won", text).Advise(`Name the winner, as in "%s by %s".`, b.Sides.First()[0], text)
	default:
		l.reportStranger(b, c, text)
	}
	return ""
}

// checkMapped holds --result to words, and lets no name go to one side wherever it stands.
func (l line) checkMapped(b *Bout, c *Column, v Verdict) Verdict {
	text := l.cell(c)
	if v != firstWon && v != secondWon || l.sideHeaded(plain(text)) != "" || !l.judge(c, text).isName {
		return v
	}
	if named := l.sideNamed(b, text); named != "" {
		return named
	}
	l.errorAt(c, "%q looks like a fighter's name, and --result would give its bouts to whoever is %s", text, v).
		Advise("Correct it in the sheet, or give the fighter this name as an aka.")
	return ""
}

var sideWords = map[Role]string{first: "desk_remark.first_side", second: "desk_remark.second_side"}

// whoWon reads a name, a side's header, a word for a result, or the first side's points.
func (l line) whoWon(b *Bout, c *Column, text string) Verdict {
	if n, ok := scoreOf(text); ok && c.points {
		side, v := cmp.Or(l.sideOfResult(c), first), map[float64]Verdict{1: firstWon, 0.5: drawn, 0: secondWon}[n]
		l.remark(problem.Say("desk_remark.points", "header", strconv.Quote(c.Header), "side", problem.Say(sideWords[side])))
		return map[Role]Verdict{first: v, second: v.opposite()}[side]
	}
	if text == "=" && c.points {
		return drawn
	}
	if v := l.sideNamed(b, text); v != "" {
		return v
	}
	if sides := beat.FindStringSubmatch(text); sides != nil && l.sideNamed(b, sides[1]) == l.sideNamed(b, sides[2]).opposite() {
		return l.sideNamed(b, sides[1])
	}
	if words := wordPair.FindStringSubmatch(text); words != nil && pairedVerdict(words[1], words[2]) != "" {
		return pairedVerdict(words[1], words[2])
	}
	if won := margin.FindStringSubmatch(strings.ToLower(text)); won != nil {
		if strings.HasPrefix(won[0][2:], "f") {
			b.forfeit()
		}
		return l.sideHeaded(map[string]string{"b": "black", "w": "white"}[won[1]])
	}
	if hint.MatchString(text) { // plain would drop the "(KO/TKO)" of a win
		return ""
	}
	text = c.spelledOut(text)
	return cmp.Or(verdictWords[plain(text)], l.ownResult(c, text), l.sideHeaded(plain(text)))
}

// ownResult reads W, L, yes or no. They mean something only beside an opponent, or under a header such as "Red won".
func (l line) ownResult(c *Column, text string) Verdict {
	v, header := ownWords[plain(text)], plain(c.Header)
	asksIfWon := strings.HasSuffix(header, "won") || strings.HasSuffix(header, "win")
	if yes, ok := yesOrNo(text); ok && asksIfWon && (c.ticks || len(plain(text)) > 1) {
		v = map[bool]Verdict{true: firstWon, false: secondWon}[yes]
	}
	switch side := l.sideOfResult(c); {
	case side == second:
		return v.opposite()
	case side == first, l.ownResults() && (recognise(c.Header).role != winner || header == "won"):
		return v
	case l.winnerFirst:
		return v
	}
	return ""
}

var ownHeader = regexp.MustCompile(`^(.+) (?:won|win|result|outcome)$`)

// sideOfResult returns the side whose own results a column has, if its header says.
func (r *reader) sideOfResult(c *Column) Role {
	if parts := ownHeader.FindStringSubmatch(headerWords(c)); parts != nil && !r.winnerFirst {
		for _, side := range r.sideColumns() {
			if headerWords(side) == parts[1] || recognise(parts[1]).role == side.Role {
				return side.Role
			}
		}
	}
	return ""
}

// sideHeaded reads a cell that gives the winner by its header, as "Player 2", "2" or "Red" does.
func (l line) sideHeaded(words string) Verdict {
	words = strings.TrimSuffix(strings.TrimSuffix(words, " wins"), " won")
	v, _ := ParseVerdict(words)
	// The header may have the cell's last word, or its initial, as "R fighter" has for Red.
	matches := func(word string) bool {
		return word == words || strings.HasSuffix(words, " "+word) || len(word) == 1 && strings.HasPrefix(words, word)
	}
	for side, role := range l.sideRoles() {
		c := l.byRole[role][0]
		header := headerWords(c)
		whole := c.half == 0 && (header == words || plain(c.Header) == words)
		if whole || v == Verdicts[side] && ownWords[words] == "" && slices.ContainsFunc(strings.Fields(header), matches) {
			return Verdicts[side]
		}
	}
	return ""
}
