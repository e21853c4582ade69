package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

const number = `([-−]?\d+(?:[.,]\d+)?½?|½|1/2)`

var (
	scoreLine = regexp.MustCompile(`^` + number + ` ?[-–—:x×] ?` + number + `$`)
	thousands = regexp.MustCompile(`^(\d{1,3})[,. ](\d{3})$`)
	asDecimal = strings.NewReplacer(",", ".", "½", ".5", "1/2", ".5", "−", "-")
	// forfeitMark matches the signs for a forfeit that only a score has.
	forfeitMark = regexp.MustCompile(`^(?i)(ff|f/f|ffs|forf|default|no[ -]?show|dns)\.?$`)
	// chessForfeit matches "+/-" and "1F-0F", for either side.
	chessForfeit = regexp.MustCompile(`^(?i)(?:(\+ ?[/:-]? ?[-–]|1f ?- ?0f?)|([-–] ?[/:-]? ?\+|0f? ?- ?1f))$`)
	// scoreAndWords matches a score with some words before it or after it.
	scoreAndWords = regexp.MustCompile(`^(?:(\d[\d ,:–-]*?) ?[(,]? ?(\pL[^()]*)\)?|(\pL[^()\d]*?),? ?\(?(\d[\d ,:–-]*)\)?)$`)
)

func scoreOf(text string) (float64, bool) {
	n, err := strconv.ParseFloat(asDecimal.Replace(thousands.ReplaceAllString(text, "$1$2")), 64)
	return n, err == nil && !strings.ContainsAny(text, "nN") // ParseFloat takes "NaN" and "Inf"
}

func isForfeit(text string) bool {
	return forfeitMark.MatchString(text) || campaign.NewFinish(text).Forfeit
}

// withoutForfeit takes the word for a forfeit out of a score, as in "3-0 (w/o)".
func withoutForfeit(text string) (scores string, found bool) {
	if parts := scoreAndWords.FindStringSubmatch(text); parts != nil && isForfeit(parts[2]+parts[3]) {
		return strings.Trim(parts[1]+parts[4], " ,"), true
	} else if isForfeit(text) {
		return "", true
	}
	return text, false
}

// forfeit makes a bout's finish a forfeit, and keeps what else the row says of it.
func (b *Bout) forfeit() {
	if !campaign.NewFinish(b.By).Forfeit {
		b.By = strings.TrimSuffix(b.forfeitWord+", "+b.By, ", ")
	}
}

// settleScores finds what only a whole column shows: that its numbers are the first side's points,
// and that the sheet has just one score below zero, which stands for a forfeit.
func (r *reader) settleScores() {
	for _, c := range slices.Concat(r.byRole[result], r.byRole[score]) {
		cells := r.cellsOf(c)
		has := func(points ...float64) bool {
			return slices.ContainsFunc(cells, func(text string) bool { n, ok := scoreOf(text); return ok && slices.Contains(points, n) })
		}
		onlyPoints := all(cells, func(text string) bool { n, ok := scoreOf(text); return !ok || n == 0 || n == 0.5 || n == 1 })
		// With no half, and under Winner, 0 may be a draw or the first side.
		c.points = onlyPoints && !r.winnerFirst && recognise(c.Header).role != winner &&
			(has(0.5) || r.ownResults() || r.sideOfResult(c) != "" || plain(r.byRole[first][0].Header) == "white")
		if c.points && c.Role == score && has(0, 0.5, 1) {
			c.Role = result
		}
	}
	r.groupColumns()
	negatives := map[string]bool{}
	for _, l := range r.lines {
		for _, text := range l.scores() {
			if n, ok := scoreOf(text); ok && n < 0 {
				negatives[text] = true
			}
		}
	}
	r.loneNegative = len(negatives) == 1
}

// scores returns a row's two scores, from two columns or from one.
func (l line) scores() []string {
	if len(l.byRole[firstScore]) > 0 {
		return []string{l.text(firstScore), l.text(secondScore)}
	}
	if parts := scoreLine.FindStringSubmatch(cmp.Or(l.text(score), l.text(result))); parts != nil {
		return parts[1:]
	}
	return nil
}

// readScores reads the columns of scores. Decided is true if another column has said who won.
func (l line) readScores(b *Bout, decided bool) Verdict {
	if one, other := l.text(firstScore), l.text(secondScore); !isOpen(one) || !isOpen(other) {
		return l.readTwoScores(b, one, other, decided)
	}
	if isOpen(l.text(score)) {
		return ""
	}
	text, forfeit := withoutForfeit(l.text(score))
	if forfeit {
		defer b.forfeit()
	}
	v, isScore := l.readScoreLine(b, score, text, decided)
	switch v = cmp.Or(v, verdictIn(text)); {
	case isScore:
	case decided || v != "":
		b.By = cmp.Or(b.By, text)
	case forfeit:
		l.errorf(score, "%q does not say who won", l.text(score)).Advise(`Give the winner the higher score, as in "1-0 w/o", or a column.`)
	default:
		l.errorf(score, "%q is not two scores", text).Advise("Write one pair, as in 3-1, or give the winner a column.")
	}
	return v
}

// readScoreLine reads a cell such as "3-1". Beside a named winner it may be written from either side, and so says only how.
func (l line) readScoreLine(b *Bout, role Role, text string, decided bool) (v Verdict, isScore bool) {
	if sides := chessForfeit.FindStringSubmatch(text); sides != nil {
		b.forfeit()
		return map[bool]Verdict{true: firstWon, false: secondWon}[sides[1] != ""], true
	}
	scores := scoreLine.FindStringSubmatch(text)
	if scores == nil {
		return "", false
	}
	if decided {
		b.By = cmp.Or(b.By, text)
	}
	if v = l.compare(b, role, scores[1], scores[2]); decided && (v != drawn || !l.winnerFirst) {
		return "", true
	}
	return v, true
}

// readTwoScores reads a score for each side, or a word in place of one.
func (l line) readTwoScores(b *Bout, one, other string, decided bool) Verdict {
	_, oneIsNumber := scoreOf(one)
	_, otherIsNumber := scoreOf(other)
	v := cmp.Or(verdictIn(one), verdictIn(other), pairedVerdict(one, other))
	switch oneForfeits, otherForfeits := isForfeit(one), isForfeit(other); {
	case v != "":
		return v
	case !oneForfeits && !otherForfeits && decided && strings.ContainsFunc(one+other, unicode.IsLetter):
		b.By = cmp.Or(b.By, strings.TrimSpace(one+" "+other))
		return ""
	case !oneForfeits && !otherForfeits:
		return l.compare(b, firstScore, one, other)
	case decided:
	// FF is put against whoever gave the bout up. W/O is put against either side.
	case forfeitMark.MatchString(one) && (otherIsNumber || isNothing(other)) || oneForfeits && ownWords[plain(other)] == firstWon:
		v = secondWon
	case forfeitMark.MatchString(other) && (oneIsNumber || isNothing(one)) || otherForfeits && ownWords[plain(one)] == firstWon:
		v = firstWon
	default:
		l.errorf(firstScore, "the scores, %q and %q, do not say who gave the bout up", one, other).
			Advise("Write W for the winner and FF for the other, or give the winner a column.")
	}
	b.forfeit()
	return v
}

// compare gives the bout to the higher score, and keeps the scores as how it ended.
func (l line) compare(b *Bout, role Role, texts ...string) Verdict {
	one, oneIsNumber := scoreOf(texts[0])
	other, otherIsNumber := scoreOf(texts[1])
	if !oneIsNumber || !otherIsNumber {
		l.errorf(role, "the scores, %q and %q, are not both numbers", texts[0], texts[1]).Advise("Fill in both, or neither for a booking.")
		return ""
	}
	v := [...]Verdict{secondWon, drawn, firstWon}[cmp.Compare(one, other)+1]
	if v == secondWon {
		slices.Reverse(texts)
	}
	b.score = strings.Join(texts, "–")
	switch low, high := min(one, other), max(one, other); {
	case !l.loneNegative || low >= 0 || low != -1 && high > 0:
		b.By = cmp.Or(b.By, b.score)
	case high < 0:
		l.errorf(role, "both scores are %s, which may stand for a forfeit", texts[0]).Advise("Take the row out, or write NC for both.")
	default:
		l.remark(problem.Say("desk_remark.forfeit_score", "score", texts[1]))
		b.forfeit()
	}
	return v
}
