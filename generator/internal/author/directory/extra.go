package directory

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
)

var numberWords = strings.Fields(`one two three four five six seven eight nine ten eleven twelve
	thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`)

var portugueseNumbers = strings.Fields(`um dois tres quatro cinco seis sete oito nove dez onze doze
	treze catorze quinze dezesseis dezessete dezoito dezenove vinte`)

// Number reads a count, in figures or as a word of the campaign's language or of English. It is 0 for anything else.
func (cast *Cast) Number(word string) int {
	if n := number(word); n != 0 || !cast.Portuguese {
		return n
	}
	word = spelling.Skeleton(word)
	return max(slices.Index(portugueseNumbers, word)+1, map[string]int{"uma": 1, "duas": 2, "quatorze": 14}[word])
}

func number(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return slices.Index(numberWords, strings.ToLower(word)) + 1
}

var countInFront, countBehind = regexp.MustCompile(`^(\d+|\pL+)(?: ?x | ?× ?| )(.+)$`), regexp.MustCompile(`^(.+) [x×] ?(\d+)$`)

// SplitCount reads "3 Dock Hands", "three Dock Hands", "3 x Dock Hand" or "Dock Hand x3", whoever that may be.
// It returns the key of the name. The count is 0 if there is none.
func (cast *Cast) SplitCount(text string) (count int, key string) {
	key = campaign.NewName(text).Key
	if parts := countInFront.FindStringSubmatch(key); parts != nil && cast.Number(parts[1]) > 0 {
		return cast.Number(parts[1]), parts[2]
	}
	if parts := countBehind.FindStringSubmatch(key); parts != nil {
		return cast.Number(parts[2]), parts[1]
	}
	return 0, key
}

// Extra returns the extra that some words mean, and how many of them. The count is 0 if they mean none.
func (cast *Cast) Extra(text string) (count int, own campaign.Name) {
	if len(cast.Extras.Names) == 0 || cast.Fighters.Knows(text) {
		return 0, own
	}
	if own, known := cast.oneExtra(campaign.NewName(text).Key); known {
		return 1, own
	}
	count, key := cast.SplitCount(text)
	for _, ending := range [][2]string{{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}, {"men", "man"}, {"ves", "f"}} {
		if stem, fits := strings.CutSuffix(key, ending[0]); fits {
			if own, known := cast.oneExtra(stem + ending[1]); known {
				return count, own
			}
		}
	}
	for _, name := range cast.Extras.Names {
		if cast.Portuguese && slices.EqualFunc(words(name), words(campaign.NewName(key)), isPortuguesePlural) {
			own, _ = cast.Extras.Own(name)
			return count, own
		}
	}
	return 0, own
}

// isPortuguesePlural reports whether a word is another, or its plural. Neither has accents. Any word of a name may be plural.
func isPortuguesePlural(one, several string) bool {
	endings := [][2]string{{"", ""}, {"", "s"}, {"", "es"}, {"ao", "oes"}, {"ao", "aes"}, {"m", "ns"}, {"l", "is"}, {"l", "s"}}
	return slices.ContainsFunc(endings, func(ending [2]string) bool {
		stem, fits := strings.CutSuffix(one, ending[0])
		return fits && stem+ending[1] == several
	})
}

// oneExtra finds an extra, whose name may gain or lose an article.
func (cast *Cast) oneExtra(key string) (campaign.Name, bool) {
	for _, form := range []string{key, strings.TrimPrefix(key, "a "), strings.TrimPrefix(key, "an "), "a " + key, "an " + key} {
		if own, known := cast.Extras.Find(form); known {
			return own, true
		}
	}
	return campaign.Name{}, false
}

// Counted writes some number of an extra as a log has it.
func Counted(count int, extra campaign.Name) string {
	if count == 1 {
		return extra.Text
	}
	return strconv.Itoa(count) + " x " + extra.Text
}

// Lineup identifies a side, whatever its order, its counts and the names that it goes by. It has a key for each fighter.
func (cast *Cast) Lineup(side []campaign.Name) (keys []string) {
	for _, name := range side {
		own, _ := cast.Fighters.Own(name)
		count := 1
		if n, extra := cast.Extra(name.Text); n > 0 {
			count, own = min(n, campaign.MostOnASide), extra
		}
		keys = append(keys, slices.Repeat([]string{own.Key}, count)...)
	}
	slices.Sort(keys)
	return keys
}
