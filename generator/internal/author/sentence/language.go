package sentence

import "fightsheet/generator/internal/author/directory"

// language has the words by which a sentence is read and doubted. The parser is the same for all.
type language struct {
	verbs          []verb
	forms, openers []form
	// joint is between two names on a side. anyArticle may be before a move, a finish, or a name that the campaign knows.
	joint, anyArticle phrase
	// winsIt comes after the winner's name, and winnerIs before it.
	winsIt, winnerIs phrase
	// forStakes are the openers that put a belt at stake, and do not say who took it.
	forStakes                      phrase
	anyRound, roundAlone, finishes phrase
	// techniques are whole, and beyond doubt as a move or a finish.
	techniques            phrase
	beforeDate, dateStart phrase
	beforeName            phrase
	// counts has lists of the words for one, two and so on.
	counts    []string
	particles string
	// joins are the small words that the title of a move or an event may have, beside English ones.
	joins string
	// hints has each topic's words, beside its English ones.
	hints map[*topic]*topic
	// examples are for a refusal to show.
	examples examples
}

// examples are some words as the GM should type them.
type examples struct{ and, article, forBelt, secret, date, onDate, sides, sentences string }

var inEnglish = &language{
	verbs: verbs, forms: forms, openers: openers, joint: joint, anyArticle: article,
	winsIt: newPhrase(`won|wins?`), forStakes: newPhrase(`for`),
	anyRound: anyRound, roundAlone: roundAlone, finishes: finishes, beforeDate: beforeDate, dateStart: dateStart, beforeName: beforeName,
	counts: []string{numbers, ordinals}, particles: particles,
	examples: examples{
		and: "and", article: "a", forBelt: "for", secret: "in secret",
		date: "7 May 1994", onDate: "on 7 May 1994", sides: "A and B vs C vs D, C won",
		sentences: `"Rosa beat Teo by KO in round 2 on 12 March 1994", "Rosa and Ida drew with Teo" or, to book it, "Rosa vs Teo"`,
	},
}

func languageOf(cast *directory.Cast) *language {
	if cast.Portuguese {
		return inPortuguese
	}
	return inEnglish
}

// Advice says how to write a sentence, with examples in the campaign's language.
func Advice(cast *directory.Cast) string {
	return "Write it as in " + languageOf(cast).examples.sentences + ". Words in single quotes are taken as they are."
}
