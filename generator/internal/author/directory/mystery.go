package directory

import (
	"regexp"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
)

// mysteryWording is how a language speaks of a fighter who is yet to turn up.
type mysteryWording struct {
	// typed has a group for each place where the rank may be.
	typed *regexp.Regexp
	// These are names for the extra. A # stands for the rank.
	unranked, ranked string
}

var (
	englishMystery = mysteryWording{
		regexp.MustCompile(`^(?:an? |the )?(?:rank[ -](\w+) )?(?:mystery|unknown) (?:rank[ -](\w+) )?` +
			`(?:fighter|opponent|challenger)(?: of rank (\w+))?$`),
		"A mystery fighter", "A mystery rank # fighter",
	}
	portugueseMystery = mysteryWording{
		regexp.MustCompile(spelling.AccentsOptional(`^(?:uma? |[oa] )?(?:oponente|adversári[oa]|lutadora?|desafiante)` +
			`(?: de posto (\pL+|\d+))?[ -](?:surpresa|misterios[oa]|desconhecid[oa])(?: de posto (\pL+|\d+))?$`)),
		"Oponente surpresa", "Oponente surpresa de posto #",
	}
)

// Mystery reads "a mystery rank 2 fighter" and the like. It returns the name for such an extra, in the
// language that it was typed in, or nothing. The rank is 0 if none is given.
func (cast *Cast) Mystery(text string) (name string, rank int) {
	key, wording := campaign.NewName(text).Key, englishMystery
	if cast.Portuguese && portugueseMystery.typed.MatchString(key) {
		wording = portugueseMystery
	}
	parts := wording.typed.FindStringSubmatch(key)
	if parts == nil {
		return "", 0
	}
	said := strings.TrimSpace(strings.Join(parts[1:], " "))
	if said == "" {
		return wording.unranked, 0
	} else if rank = cast.Number(said); rank == 0 {
		return "", 0
	}
	return strings.Replace(wording.ranked, "#", strconv.Itoa(rank), 1), rank
}

// IsAnyMystery reports whether a name is the one that Mystery gives where there is no rank.
func IsAnyMystery(name string) bool {
	return name == englishMystery.unranked || name == portugueseMystery.unranked
}

// IsMystery reports whether a name is that of an extra who stands in for someone yet to turn up.
func (cast *Cast) IsMystery(name campaign.Name) bool {
	own, known := cast.Extras.Own(name)
	return known && own.SaysMystery()
}
