package importer

import (
	"strconv"

	"fightsheet/generator/internal/problem"
)

// words returns what a cell says. In a column of ticks, that is its header, or the opposite.
// Under a header such as Forfeit, whatever only some rows have is a tick.
func (l line) words(c *Column) string {
	yes, ok := yesOrNo(l.cell(c))
	switch header := l.readingOf(c.Header); {
	case c.sparse && !ok && header.sure && header.anywhere != 0 && !isNothing(l.cell(c)):
		return c.Header
	case !c.ticks:
		return l.cell(c)
	case yes:
		return c.Header
	case header.sure && (ok || !c.crosses):
		return "not " + headerWords(c)
	}
	return l.cell(c)
}

// readStatus reads the columns that say whether a bout was fought, counts, or is secret.
func (l line) readStatus() (said meaning) {
	for _, c := range l.byRole[status] {
		text := l.words(c)
		found := l.readingOf(text)
		switch v := l.mapped(text); {
		case v != "":
			said |= map[Verdict]meaning{drawn: level, noContest: voided, booked: unfought}[v]
		case isNothing(text):
		case isOpen(text):
			said |= unfought
		case found.sure || found.anywhere == found.stated && found.stated != 0:
			said |= found.anywhere
		case found.anywhere != 0 || l.marksNilAll(c) || !c.named && len(l.rowsWith(c, text)) < len(l.lines):
			remedy := map[bool]Role{true: status, false: ignore}[found.anywhere == 0 && !c.named]
			l.errorAt(c, "there is no telling what %q, under %q, means for the bout", text, c.Header).
				Advise(`Write played, postponed, cancelled, draw, exhibition or secret. Or say what it means, as in --result "%s=booked". `+
					`If it means nothing, use --column "%s=%s".`, text, c.Header, remedy)
		default:
			l.remark(problem.Say("desk_remark.idle_status", "cell", strconv.Quote(text)))
		}
	}
	return said
}
