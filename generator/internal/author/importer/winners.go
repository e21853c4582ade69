package importer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
)

// sideNamed reads a cell that names the winner, or the winners.
func (l line) sideNamed(b *Bout, text string) Verdict {
	named := l.keys(l.fighters(text))
	for side, v := range []Verdict{firstWon, secondWon} {
		keys := l.keys(b.Sides.Side(side))
		if len(named) > 0 && all(named, func(key string) bool { return slices.Contains(keys, key) }) {
			return v
		}
	}
	return ""
}

// resembled returns the fighter of a row whom some text could be meant for: as a slip, a part, or initials.
func resembled(text string, fighters []string) (string, bool) {
	const shortest = 2
	typed := campaign.NewName(text)
	if utf8.RuneCountInString(text) < shortest || !strings.ContainsFunc(text, unicode.IsLetter) {
		return "", false
	}
	if name, ok := spelling.Closest(text, fighters); ok {
		return name, true
	}
	for _, name := range fighters {
		words, initials := strings.Fields(campaign.NewName(name).Key), ""
		for _, word := range words {
			initials += string([]rune(word)[:1])
		}
		fits := func(part string) bool {
			_, slip := spelling.Closest(part, words)
			return len(part) >= shortest && (slip || slices.ContainsFunc(words, func(word string) bool {
				return strings.HasPrefix(word, part) || len(word) >= shortest && strings.HasPrefix(part, word)
			}))
		}
		if spelling.Skeleton(text) == initials || slices.ContainsFunc(notWords.Split(typed.Key, -1), fits) {
			return name, true
		}
	}
	return "", false
}

// stranger is what a column shows of a cell that names neither side.
type stranger struct {
	// isName is true if it resembles a fighter in most of its rows, or stands among names and goes wherever one fighter does.
	// isWord is true if it has no letters, or is in rows that have no fighter in common.
	isName, isWord bool
}

func (l line) judge(c *Column, text string) stranger {
	if s, ok := c.strangers[text]; ok {
		return s
	}
	rows, alike := l.rowsWith(c, text), 0
	common := l.keys(l.everyone())
	for _, other := range rows {
		fighters := other.everyone()
		if _, ok := resembled(text, fighters); ok {
			alike++
		}
		keys := l.keys(fighters)
		common = slices.DeleteFunc(common, func(key string) bool { return !slices.Contains(keys, key) })
	}
	if c.strangers == nil {
		c.strangers = map[string]stranger{}
		c.hasNames = slices.ContainsFunc(l.lines, func(other line) bool {
			return slices.Contains(directory.Read(other.everyone()), campaign.NewName(other.cell(c)))
		})
	}
	lettered := strings.ContainsFunc(text, unicode.IsLetter)
	amongNames := c.hasNames || recognise(c.Header).role == winner && len(rows) > 1 && len(text) > 1
	s := stranger{isName: lettered && (2*alike > len(rows) || len(text) > 1 && l.isFighter(text) || amongNames && len(common) > 0)}
	s.isWord = !s.isName && (!lettered || len(common) == 0)
	c.strangers[text] = s
	return s
}

// reportStranger reports a result that is not understood. It advises --result only for what is no name,
// since that would give all of a fighter's wins to whoever is listed first.
func (l line) reportStranger(b *Bout, c *Column, text string) {
	s := l.judge(c, text)
	p := l.errorAt(c, "the winner, %q, is neither fighter", text)
	switch name, alike := resembled(text, b.Sides.Everyone()); {
	case alike && !s.isWord:
		p.Advise("If it is %q, correct it, or give that fighter this name as an aka.", name)
	case s.isName || !s.isWord && recognise(c.Header).role == winner:
		p.Advise("Write the name as it is under %q or %q, or Draw or NC. If it is another name for a fighter, make it an aka.",
			l.byRole[l.sideRoles()[0]][0].Header, l.byRole[l.sideRoles()[1]][0].Header)
	default:
		p.Advise(`Correct it. If it is a word for a result, say which, as in --result "%s=first", `+
			`or =second, =draw, =no contest or =booked.`, text)
	}
}
