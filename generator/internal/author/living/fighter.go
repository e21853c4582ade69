package living

import (
	"crypto/sha256"
	"encoding/binary"
	"math"

	"fightsheet/generator/internal/author/invent"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
)

const daysInYear = 365.25

// fighter is someone who may be given bouts.
type fighter struct {
	invent.Person
	// self is the key of whoever is under the name, which for a mask is its wearer's.
	self, wearer string
	generated    bool
	// mayUnmask is true of a mask whose wearer is generated too.
	mayUnmask     bool
	division      *division
	manager, team string
	// peak is the hidden strength: at its best for a generated fighter, and always for any other.
	peak  float64
	debut campaign.Date
	// elder is true of one who came with a rating, and so is some years into a career.
	elder bool

	// sheet is the ledger as the sheets have it, and rank the rank that it gave when last looked at.
	sheet *history.State
	rank  int
	// streak counts the latest wins, or the latest losses below zero.
	streak, kos int
	lastFought  campaign.Date
	// lostTitleBout is the day of the last one lost.
	lostTitleBout campaign.Date
	lastMet       *fighter
	// free is the first day for another bout.
	free campaign.Date
	// resting is true of one who has gone to ground, and startedOver of one who has had a second chance.
	resting, startedOver bool

	// declared is how a recruit of this run came in.
	declared declaration
}

// trait is a number from 0 to 1 that is always the same for one name and one question.
func (f *fighter) trait(question string) float64 { return traitOf(f.Name, question) }

func traitOf(name, question string) float64 {
	sum := sha256.Sum256([]byte(question + " " + name))
	return float64(binary.BigEndian.Uint32(sum[:])) / (math.MaxUint32 + 1)
}

// age is how many years of a career lie behind the fighter.
func (f *fighter) age(day campaign.Date) float64 {
	years := float64(day.DaysSince(f.debut)) / daysInYear
	if f.elder {
		years += 4 + 4*f.trait("years before")
	}
	return years
}

// fadesAt is the age at which the decline sets in.
func (f *fighter) fadesAt() float64 { return 7 + 6*f.trait("prime") }

// strength is what results go by. A generated fighter starts a third of the way down to
// a novice, and reaches the peak in one to four years. One year is a prodigy's.
func (f *fighter) strength(day campaign.Date, novice float64) float64 {
	const fadePerYear = 90
	if !f.generated {
		return f.peak
	}
	age := f.age(day)
	green := max(1-age/(1+3*f.trait("rise")), 0)
	return f.peak - green*max(f.peak-novice, 0)/3 - fadePerYear*max(age-f.fadesAt(), 0)
}

// isSpent reports whether the fighter is too old to go on.
func (f *fighter) isSpent(day campaign.Date) bool {
	return f.age(day) > f.fadesAt()+3+3*f.trait("stubbornness")
}

// isWashedUp reports whether the record is so bad that the fighter has had enough. Some take far more of it than others.
func (f *fighter) isWashedUp() bool {
	record, patience := f.sheet.Book().Record, f.trait("patience")
	return float64(record.Fights()) >= 4+16*patience*patience && float64(record.Wins) < 0.38*float64(record.Fights())
}

// The ways out of a bad record.
type wayOut int

const (
	quit wayOut = iota
	move
	sabbatical
	mask
)

func (f *fighter) wayOut(dirt float64) wayOut {
	switch n := f.trait("way out"); {
	case f.startedOver || f.wearer != "":
		return quit
	case n < 0.08:
		return sabbatical
	case n < 0.2:
		return move
	case n < 0.2+dirt/4:
		return mask
	}
	return quit
}
