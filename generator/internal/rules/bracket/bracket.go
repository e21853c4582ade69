// Package bracket works out the shape of a tournament from its bouts alone. It is
// pure: entrants and bouts are numbers, and bouts come in the order fought.
package bracket

import (
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
)

// Nobody stands for an entrant who is not known yet.
const Nobody = -1

// Bout is a bout between two entrants, with the winner first if it has one.
type Bout struct {
	// Number identifies the bout to the caller, and Unplaced refers to bouts by it. It is also the bout's
	// place in the draw, which does not depend on which results are in.
	Number  int
	Sides   [2]int
	Outcome campaign.Outcome
	Stage   campaign.Name
}

func (b *Bout) winner() int {
	if b.Outcome == campaign.Won {
		return b.Sides[0]
	}
	return Nobody
}

// pair returns the two entrants, the lower first, so that it is the same whichever side won.
func (b *Bout) pair() [2]int { return [2]int{min(b.Sides[0], b.Sides[1]), max(b.Sides[0], b.Sides[1])} }

// Unplaced is a bout that the format has no place for.
type Unplaced struct {
	Bout int
	Why  Reason
	// Entrant is whom the reason is about, or Nobody. Earlier is the number of the bout that it conflicts with.
	Entrant, Earlier int
}

// Reason is why a bout does not fit.
type Reason uint8

// The reasons.
const (
	// KnockedOut means that the entrant did not get past the earlier bout.
	KnockedOut Reason = iota
	// StillBooked means that the entrant fights on while the earlier bout is only booked.
	StillBooked
	// AfterTheFinal means that the earlier bout was the final.
	AfterTheFinal
	// SecondThirdPlace means that the earlier bout was for third place too.
	SecondThirdPlace
	// MetAlready means that the pair has had all its meetings in a round robin.
	MetAlready
	// HasLost means that the entrant is in the winners' bracket after a loss, and HasNotLost in the losers' with none.
	HasLost
	HasNotLost
)

// stage is what the words for a round are taken to mean. From roundOf64 to final, they are in the order fought.
type stage uint8

const (
	unnamed stage = iota
	roundOf64
	roundOf32
	roundOf16
	quarterfinal
	semifinal
	final
	thirdPlace
)

// fieldSize is how many a round may start with. It is even, unlike the number in "best of 3", and smaller than that in "Final of 94".
const fieldSize = `([1-5][02468]|6[024]?|8|128|256|sixteen|thirty|sixty)`

var (
	stageWords = []struct {
		stage stage
		words *regexp.Regexp
	}{
		{thirdPlace, regexp.MustCompile(`\b(third|3rd)\b.*\b(place|fourth|4th)|(^|for )(third|3rd)$|consolation|` +
			`bronze(\W*$|\W(medal|final|match|bout|fight))`)},
		{roundOf64, regexp.MustCompile(`^(the )?(last|round of) 64$`)},
		{roundOf32, regexp.MustCompile(`^(the )?(last|round of) 32$`)},
		{roundOf16, regexp.MustCompile(`^(the )?(last|round of) (16|sixteen)$`)},
		{quarterfinal, regexp.MustCompile(`\bquarter|^qf\b|(last|final|round of) (8|eight)$`)},
		{semifinal, regexp.MustCompile(`\bsemi(s?\b|final|\d)|^sf\b|(last|final|round of) (4|four)$`)},
		{final, regexp.MustCompile(`^(the )?(grand )?(final[es]?|championship)` +
			`( round| bout| match| fight|\W+(replay|rematch|again)\W?)?$`)},
	}
	// earlyWords say that a round is not the last, and countingWords leave that open.
	earlyWords = regexp.MustCompile(`prelim|qualif|\b(heat|opening|group|pool)s?(\b|\d)|` +
		`\b(of|last|top|final) ` + fieldSize + `\b|\b1/(2|4|8|16|32|64)\b`)
	countingWords = regexp.MustCompile(`\bround|\blast\b|\d`)
	finalWord     = regexp.MustCompile(`\bfinal[es]?\b`)
	year          = regexp.MustCompile(`[ ,:(–—-]*(\b\d{4}|'\d\d)\b[ ,:)–—-]*`)
	playOffWords  = regexp.MustCompile(`play.?off|tie.?break|decider`)
)

// IsFinal reports whether the name of a stage means the final.
func IsFinal(stage string) bool { return stageOf(campaign.NewName(stage)) == final }

// SameStage reports whether two names are given, and mean one stage, as "Semi-final" and "semis" do.
func SameStage(a, b string) bool {
	first, second := campaign.NewName(a), campaign.NewName(b)
	return first.Given() && (first.Key == second.Key || stageOf(first) != unnamed && stageOf(first) == stageOf(second))
}

// undateFinal takes the year out of a stage such as "Final 1994", so that it is read as the final.
// It leaves the words alone if several pairs have them, as when "Finals 1994" names the whole night.
func undateFinal(bouts []Bout) {
	undated := func(b *Bout) campaign.Name { return campaign.NewName(year.ReplaceAllString(b.Stage.Key, " ")) }
	var finals []*Bout
	for i := range bouts {
		if b := &bouts[i]; strings.Contains(b.Stage.Key, "final") && stageOf(undated(b)) == final {
			finals = append(finals, b)
		}
	}
	if slices.ContainsFunc(finals, func(b *Bout) bool { return b.pair() != finals[0].pair() }) {
		return
	}
	for _, b := range finals {
		b.Stage.Key = undated(b).Key
	}
}

func stageOf(name campaign.Name) stage {
	for _, known := range stageWords {
		if name.Given() && known.words.MatchString(name.Key) {
			return known.stage
		}
	}
	return unnamed
}
