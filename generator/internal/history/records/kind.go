package records

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"fightsheet/generator/internal/campaign"
)

// spelling is the same for words that differ only in case, spaces and punctuation, as "time-out" and "Time out" do.
func spelling(text string) string {
	key := campaign.NewName(text).Key
	letters := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPunct(r) {
			return -1
		}
		return r
	}, key)
	return cmp.Or(letters, key)
}

// Ending is a way to win that has many names.
type Ending uint8

// The endings. Any other goes by its own words.
const (
	OtherEnding Ending = iota
	KO
	TKO
	Forfeit
	Disqualification
)

var (
	technical    = regexp.MustCompile(`\bt\.? ?k[./]?o|technical|t[eé]cnico`)
	disqualified = regexp.MustCompile(`(?i)^((by|on|via|por) )?(d[./]?s?q\b|d[ie]squalifi|desclassifi)`)
)

func endingOf(by string) Ending {
	switch finish := campaign.NewFinish(by); {
	case finish.Forfeit:
		return Forfeit
	case finish.KO && technical.MatchString(strings.ToLower(by)):
		return TKO
	case finish.KO:
		return KO
	case disqualified.MatchString(by):
		return Disqualification
	}
	return OtherEnding
}

// kind is what the wins of one tally have in common: an ending, or else a spelling.
type kind struct {
	ending   Ending
	spelling string
}

func bySpelling(text string) kind { return kind{spelling: spelling(text)} }

var leadIn = regexp.MustCompile(`(?i)^(by|on|via|por) `)

func byEnding(by string) kind {
	if ending := endingOf(by); ending != OtherEnding {
		return kind{ending: ending}
	}
	return bySpelling(leadIn.ReplaceAllString(by, ""))
}
