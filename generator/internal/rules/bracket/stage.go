package bracket

import (
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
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

// either finds words in English or in Portuguese, whatever the campaign's language. In a name's key, "3º" is "3o".
func either(english, portuguese string) *regexp.Regexp {
	return regexp.MustCompile(english + "|" + portuguese)
}

var (
	stageWords = []struct {
		stage stage
		words *regexp.Regexp
	}{
		{thirdPlace, either(
			`\b(third|3rd)\b.*\b(place|fourth|4th)|(^|for )(third|3rd)$|consolation|bronze(\W*$|\W(medal|final|match|bout|fight))`,
			`\b(terceir[oa]|3\.?[oa°]?)( e (quarto|4\.?[o°]?))? (lugar|coloca|posi[cç])|`+
				`(^|(d[eo]|pelo) )(terceiro|3[o°])( e (quarto|4[o°]))?$|consola[cç][aã]o`)},
		{roundOf64, either(`^(the )?(last|round of) 64$`, `^(32|trinta[ -]e[ -]dois)[ -]?avos\b|^(rodada|fase) d(e|os) 64$`)},
		{roundOf32, either(`^(the )?(last|round of) 32$`, `^(16|dezesseis)[ -]?avos\b|^(rodada|fase) d(e|os) 32$`)},
		{roundOf16, either(`^(the )?(last|round of) (16|sixteen)$`, `\boitavas\b|\boitav(a|os)[ -]de[ -]fina|^(rodada|fase) d(e|os) 16$`)},
		{quarterfinal, either(`\bquarter|^qf\b|(last|final|round of) (8|eight)$`, `\bquartas\b|\bquart(a|os)[ -]de[ -]fina`)},
		{semifinal, either(`\bsemi(s?\b|final|\d)|^sf\b|(last|final|round of) (4|four)$`, `\bsemifinais|\bmeias?[ -]fina[il]`)},
		{final, either(
			`^(the )?(grand )?(final[es]?|championship)( round| bout| match| fight|\W+(replay|rematch|again)\W?)?$`,
			`^(a )?(grande |luta |rodada )?(final|finais|final[ií]ssima|decis[aã]o)(\W+revanche\W?)?$`)},
	}
	// earlyWords say that a round is not the last, and countingWords leave that open.
	earlyWords = either(
		`prelim|qualif|\b(heat|opening|group|pool)s?(\b|\d)|\b(of|last|top|final) `+fieldSize+`\b|\b1/(2|4|8|16|32|64)\b`,
		`classificat[oó]ri|^(fase |rodada )?(eliminat[oó]ria|seletiva)|\b(grupo|bateria|abertura|repescagem)s?(\b|\d)|^chave \w$|`+
			`(\b|\d)avos\b|\b(rodada|fase) d(e|os) `+fieldSize+`\b`)
	countingWords = either(`\bround|\blast\b|\d`, `\b(rodada|fase|etapa)\b|[uú]ltim[oa]`)
	finalWord     = either(`\bfinal[es]?\b`, `\bfinais\b`)
	year          = regexp.MustCompile(`[ ,:(–—-]*(\b\d{4}|'\d\d)\b[ ,:)–—-]*`)

	// In a round robin, these come after the table, and those may be its last round.
	playOffWords    = either(`play.?off|tie.?break|decider`, `desempate`)
	tableRoundWords = either(`round$`, `^(a )?rodada final`)

	// These are the parts of a double elimination.
	winnersWords = either(`\b(winners?|upper|wb)\b`, `\b(vencedor|ganhador)[ea]s\b|\b(chave|final) (superior|principal)`)
	losersWords  = either(`\b(losers?|lower|lb|repechage)\b`, `\b(perdedor[ea]s|repescagem)\b|\b(chave|final) inferior`)
	resetWords   = either(`\breset\b|\bif (necessary|needed)\b`,
		`^(grande )?final\W+((de )?desempate|extra)|^desempate da (grande )?final$|\bse (for )?(necess[aá]ri|preciso)`)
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
		if b := &bouts[i]; strings.Contains(b.Stage.Key, "fina") && stageOf(undated(b)) == final {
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
