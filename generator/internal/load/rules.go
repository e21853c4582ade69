package load

import (
	"regexp"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/rules/rating"
)

const (
	maxMonths = 1200
	maxPoints = 1000
)

// ruleReader lays the keys of a table over the rules so far.
type ruleReader struct {
	*file
	// amending is true in a rule change, where the rules so far are not known, and a few keys have no place.
	amending bool
	// given lists the keys that were there, as in "elo.c".
	given []string
}

func (f *ruleReader) take(t *tomlfile.Table, key string) tomlfile.Value {
	v := t.Take(key[strings.LastIndex(key, ".")+1:])
	if v.Given() {
		f.given = append(f.given, key)
	}
	return v
}

// readRules reads [rules], or a division.
func (f *file) readRules(t *tomlfile.Table, r *rating.Rules) { (&ruleReader{file: f}).read(t, r) }

func (f *ruleReader) read(t *tomlfile.Table, r *rating.Rules) {
	if system, ok := f.take(t, "system").Word("elo", "points", "classic", "weighted"); ok {
		r.System = rating.Systems[system]
	}
	setLadder(f.take(t, "min_fights"), &r.MinFights, maxResults, wholeSteps)
	setWhole(f.take(t, "idle_months"), &r.IdleMonths, 0, maxMonths)
	setWhole(f.take(t, "inactive_months"), &r.InactiveMonths, 0, maxMonths)
	f.readElo(t.Take("elo").Table(), &r.Elo)
	f.readPoints(t.Take("points").Table(), &r.Points)

	classic := t.Take("classic").Table()
	setLadder(f.take(classic, "classic.fights"), &r.Classic.Fights, maxResults, wholeSteps)
	percent := f.take(classic, "classic.percent")
	given := setLadder(percent, &r.Classic.Percent, 100, anySteps)
	if top := r.Classic.Percent.For(rating.Top); given && top > 0 && top <= 1 {
		percent.Errorf("percent goes from 0 to 100, and these look like fractions").Advise("Write 50 for a half.")
	}
	classic.Finish("classic", adviseOnKey)

	weighted := t.Take("weighted").Table()
	if newYear := weighted.Take("new_year"); f.amending && newYear.Given() {
		newYear.Errorf("the day that seasons start on cannot change").Advise("Set it once, under [rules].")
	} else {
		setNewYear(newYear, &r.Weighted.NewYear)
	}
	setDivisors(f.take(weighted, "weighted.divisors"), &r.Weighted.Divisors)
	weighted.Finish("weighted", adviseOnKey)
}

func (f *ruleReader) readElo(t *tomlfile.Table, r *rating.EloRules) {
	start, ranks := f.take(t, "elo.start"), f.take(t, "elo.ranks")
	setNumber(start, &r.Start, 0, maxRating)
	setC(f.take(t, "elo.c"), &r.C)
	setNumber(f.take(t, "elo.per_extra_fighter"), &r.PerExtraFighter, 0, maxRating)
	setLadder(ranks, &r.Ranks, maxRating, risingSteps)
	sound := t.Finish("elo", adviseOnKey)
	if sound && !f.amending && (start.Given() || ranks.Given()) && r.Rank(r.Start) > rating.Bottom {
		if !start.Given() {
			start = ranks
		}
		f.problems.Warnf(start.At(), "newcomers start at %v, which is rank %d already", r.Start, r.Rank(r.Start)).
			Advise(`For them to start at rank 1, keep "start" below the first of "ranks".`)
	}
}

func (f *ruleReader) readPoints(t *tomlfile.Table, r *rating.PointsRules) {
	setNumber(f.take(t, "points.stake"), &r.Stake, 0, maxPoints)
	setNumber(f.take(t, "points.reach"), &r.Reach, 0, maxPoints)
	setNumber(f.take(t, "points.equal_draw"), &r.EqualDraw, -maxPoints, maxPoints)
	setNumber(f.take(t, "points.promote_base"), &r.PromoteBase, 0, maxPoints)
	setNumber(f.take(t, "points.promote_per_rank"), &r.PromotePerRank, 0, maxPoints)
	demote := f.take(t, "points.demote_at")
	setNumber(demote, &r.DemoteAt, -maxPoints, maxPoints)
	if demote.Given() && r.DemoteAt >= 0 {
		demote.Errorf("demote_at must be below 0, where every score starts").Advise("The default is -5.")
	}
	setNumber(f.take(t, "points.per_extra_fighter"), &r.PerExtraFighter, 0, maxPoints)
	sound := t.Finish("points", adviseOnKey)
	if sound && r.Promotion(rating.Bottom) == 0 {
		f.problems.Errorf(t.At.In("promote_base"), "promotion would take no points at all").
			Advise("Raise promote_base or promote_per_rank above 0.")
	}
}

func setNumber(v tomlfile.Value, to *float64, low, high float64) {
	if number, ok := v.Number(low, high); ok {
		*to = number
	}
}

func setWhole(v tomlfile.Value, to *int, low, high int) {
	if number, ok := v.Whole(low, high); ok {
		*to = number
	}
}

// ladderKind says what a ladder's thresholds must be, beyond never falling.
type ladderKind uint8

const (
	anySteps ladderKind = iota
	wholeSteps
	risingSteps
)

// setLadder reads the thresholds of ranks 2 to 10, and reports whether it set them.
func setLadder(v tomlfile.Value, to *rating.Ladder, high int, kind ladderKind) bool {
	var ladder rating.Ladder
	members := v.List()
	if len(members) != len(ladder) {
		if v.Given() {
			v.Errorf("%s needs nine numbers, for ranks 2 to 10, and has %d", v.Key(), len(members)).
				Advise("List them in square brackets. Rank 1 needs none.")
		}
		return false
	}
	for i, member := range members {
		number, ok := member.Number(0, float64(high))
		if ok && kind == wholeSteps {
			_, ok = member.Whole(0, high)
		}
		if !ok {
			return false
		}
		if i > 0 && (number < ladder[i-1] || kind == risingSteps && number == ladder[i-1]) {
			member.Errorf("rank %d would take %v, when rank %d takes %v", i+2, number, i+1, ladder[i-1]).
				Advise("Put the numbers in rising order.")
			return false
		}
		ladder[i] = number
	}
	*to = ladder
	return true
}

func setC(v tomlfile.Value, to *[]rating.CPoint) {
	const advice = "Write one number, or pairs of a rating and its C, as in [[2000, 75], [2400, 25]]."
	if !v.IsList() {
		if c, ok := v.Number(1, maxPoints); ok {
			*to = []rating.CPoint{{C: c}}
		}
		return
	}
	var points []rating.CPoint
	for _, member := range v.List() {
		pair := member.List()
		if len(pair) != 2 {
			member.Errorf("this is not a pair of a rating and its C").Advise(advice)
			return
		}
		at, ratingOK := pair[0].Number(0, maxRating)
		c, cOK := pair[1].Number(1, maxPoints)
		if !ratingOK || !cOK {
			return
		}
		if len(points) > 0 && at <= points[len(points)-1].Rating {
			member.Errorf("the ratings in c must rise").Advise(advice)
			return
		}
		points = append(points, rating.CPoint{Rating: at, C: c})
	}
	if points == nil {
		v.Errorf("c is empty").Advise(advice)
		return
	}
	*to = points
}

var monthDay = regexp.MustCompile(`^(\d\d?)-(\d\d?)$`)

func setNewYear(v tomlfile.Value, to *int) {
	const commonYear = 1995 // a season cannot start on 29 February
	if !v.Given() {
		return
	}
	typed := ""
	if v.IsText() {
		typed = campaign.Tidy(v.Text())
	}
	whole := typed + " " + strconv.Itoa(commonYear)
	if monthDay.MatchString(typed) {
		whole = strconv.Itoa(commonYear) + "-" + typed
	}
	date, err := campaign.ParseDate(whole)
	if err != nil {
		v.Errorf("new_year must be a day that every year has").Advise(`Write month-day in quotes, as in "09-01", or "1 September".`)
		return
	}
	_, month, day := date.Parts()
	*to = month*100 + day
}

func setDivisors(v tomlfile.Value, to *[]float64) {
	var divisors []float64
	for _, member := range v.List() {
		divisor, ok := member.Number(1, 1e6)
		if !ok {
			return
		}
		divisors = append(divisors, divisor)
	}
	if divisors != nil {
		*to = divisors
	} else if v.Given() {
		v.Errorf("divisors is empty").Advise("List one for each age, as in [1, 1, 2, 2, 4, 4, 8].")
	}
}
