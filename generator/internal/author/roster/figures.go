package roster

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
)

const dash = ` ?[-‐‑–—−/] ?`

var (
	whole = regexp.MustCompile(`^\+?(\d{1,5})(?:[.,]00?)?$`)
	// A record has no leading zeros, and no number as long as a year: a spreadsheet has made a date of one that does.
	record = regexp.MustCompile(`^(0|[1-9]\d{0,2})` + dash + `(0|[1-9]\d{0,2})(?:` + dash + `(0|[1-9]\d{0,2}))?` +
		`(?:,? \(?(\d{1,3}) ?(?i:kos?)\)?)?$`)
	threeNumbers = regexp.MustCompile(`^(\d+)` + dash + `(\d+)` + dash + `(\d+)`)
	rankWord     = regexp.MustCompile(`^(?i)(rank|posto)[ _]?`)
	thousands    = regexp.MustCompile(`^(\d)[., '’](\d{3})\b`)
	decimal      = regexp.MustCompile(`^\d{3,4}(\.\d+)?$`)
)

func wholeNumber(text string) (int, bool) {
	found := whole.FindStringSubmatch(text)
	if found == nil {
		return 0, false
	}
	n, err := strconv.Atoi(found[1])
	return n, err == nil
}

// readRank gives 0 for a fighter who has none yet.
func readRank(text string) (int, bool) {
	if strings.EqualFold(text, "unranked") {
		return 0, true
	}
	n, ok := wholeNumber(rankWord.ReplaceAllString(text, ""))
	return n, ok && n <= rating.Top
}

// checkFigures leaves a fighter with no figure that is 0, since a newcomer's entry has none.
func (r *Roster) checkFigures(f *Fighter) {
	r.checkRecord(f)
	if f.Has(Rank) {
		n, ok := readRank(f.Values[Rank])
		if !ok {
			r.errorf(f, Rank, "the rank %q is not a number from 1 to 10", f.Values[Rank]).
				Advise(`If the column has places in a table, leave it out with --column "Its Header=ignore".`)
			n = 0
		}
		f.setNumber(Rank, n)
	}
	if typed := f.Values[Rating]; typed != "" {
		number := strings.ReplaceAll(thousands.ReplaceAllString(typed, "$1$2"), ",", ".")
		value, err := strconv.ParseFloat(number, 64)
		if err != nil || !decimal.MatchString(number) {
			r.errorf(f, Rating, "the rating %q is not a number from 100 to 9999", typed).
				Advise(`A newcomer's is 1200. Leave out a column on another scale, with --column "Its Header=ignore".`)
		}
		f.Values[Rating] = strconv.FormatFloat(value, 'f', -1, 64)
	}
	for _, role := range []Role{GloryLevel, GloryPoints, HonorLevel, HonorPoints} {
		n := r.count(f, role)
		if (role == GloryLevel || role == HonorLevel) && n > renown.TopLevel {
			r.errorf(f, role, "%s is %d, and the highest is %d", role, n, renown.TopLevel).
				Advise("Correct it. Points go apart from the level.")
		}
		f.setNumber(role, n)
	}
}

// checkRecord makes one record of a Record, or of wins, losses and draws. A sheet with both must agree with itself.
func (r *Roster) checkRecord(f *Fighter) {
	roles := []Role{Wins, Losses, Draws, KOs}
	counts := map[Role]int{}
	for _, role := range roles {
		counts[role] = r.count(f, role)
	}
	typed := f.Values[Record]
	found := record.FindStringSubmatch(typed)
	if typed != "" && found == nil {
		r.errorf(f, Record, "%q is not a record", typed).
			Advise("Write wins, losses and draws, as in 12-4-1. If the spreadsheet makes a date of that, type '12-4-1.")
		return
	}
	for i, role := range roles {
		if found == nil || found[i+1] == "" {
			continue
		}
		n, _ := wholeNumber(found[i+1]) // the pattern allows only digits
		if f.Has(role) && n != counts[role] {
			r.errorf(f, role, "the record is %s, and the column of %s has %d", typed, role, counts[role]).
				Advise(`Correct one, or leave a column out with --column "Its Header=ignore".`)
		}
		counts[role] = n
	}
	if counts[KOs] > counts[Wins] {
		r.errorf(f, KOs, "%d KOs are more than the %d wins", counts[KOs], counts[Wins]).Advise("KOs count the wins that were knockouts.")
	}
	delete(f.Values, Record)
	if counts[Wins]+counts[Losses]+counts[Draws] > 0 {
		f.Values[Record] = fmt.Sprintf("%d-%d-%d", counts[Wins], counts[Losses], counts[Draws])
	}
	f.setNumber(KOs, counts[KOs])
}

// count reads a whole number. One that was left empty is 0.
func (r *Roster) count(f *Fighter, role Role) int {
	n, ok := wholeNumber(cmp.Or(f.Values[role], "0"))
	if !ok {
		r.errorf(f, role, "%s cannot be %q", role, f.Values[role]).Advise("Write a whole number, from 0 up.")
	}
	return n
}

func (f *Fighter) setNumber(role Role, n int) {
	if f.Values[role] = strconv.Itoa(n); n == 0 {
		delete(f.Values, role)
	}
}
