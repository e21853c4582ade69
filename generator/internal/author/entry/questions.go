package entry

import (
	"cmp"
	"strconv"

	"fightsheet/generator/internal/author/sentence"
	"fightsheet/generator/internal/locale"
)

// Words returns the language that the GM is asked in.
func (c *Clerk) Words() *locale.Locale { return cmp.Or(c.Asking, locale.English()) }

// whoQuestion asks about a name that no fighter has. Why it is doubted is worded only in English, so any other language leaves that out.
func (c *Clerk) whoQuestion(typed sentence.Name, hasLikenesses bool) string {
	l, name := c.Words(), strconv.Quote(typed.Text)
	if typed.Mob {
		return l.Say("desk_ask.mob", "name", name)
	}
	doubt := ""
	if base, _ := l.Tag.Base(); base.String() == "en" && !hasLikenesses {
		doubt = typed.Doubt
	}
	return l.Say("desk_ask.who", "name", name, "doubt", doubt)
}
