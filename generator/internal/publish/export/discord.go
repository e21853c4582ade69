package export

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf16"

	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/site/letter"
)

// messageLimit is the most characters that Discord takes in a message. They are counted here
// in UTF-16 units, which errs on the safe side.
const messageLimit = 2000

// listStart matches the start of a line that Discord would take for a list item or for small print.
var listStart = regexp.MustCompile(`^(\d*)([-.+] |-\\#)`)

// Discord is the issue as messages to paste, each under a line that numbers it.
func Discord(l *letter.Letter) ([]byte, error) {
	var text []byte
	messages := DiscordMessages(l)
	for i, message := range messages {
		number := l.Locale.Say("letter.message", "n", i+1, "total", len(messages))
		text = fmt.Appendf(text, "-------- %s --------\n%s\n\n", number, message)
	}
	return text, nil
}

// DiscordMessages splits the issue between its sections where it can, and else between its items.
func DiscordMessages(l *letter.Letter) []string {
	lines := l.Lines(prose.Chat)
	if len(lines) > 0 {
		name := prose.Chat.Escape(l.Site) + " · "
		lines[0].Text = name + lines[0].Text
		lines[0].Bare = name + lines[0].Bare
	}
	if l.Online() != "" {
		const blank = "\x00" // the phrase is escaped, and the address is not
		link := strings.ReplaceAll(prose.Chat.Escape(readOnline(l, blank)), blank, prose.ChatAddress(l.Online()))
		lines = append(lines, prose.Line{Text: link, Bare: link})
	}
	p := packer{messages: []string{""}}
	for _, section := range sections(lines) {
		if whole := strings.Join(section, ""); length(whole) <= messageLimit {
			section = []string{whole}
		}
		for _, piece := range section {
			p.add(piece)
		}
	}
	return p.messages
}

// sections groups lines by heading, as pieces that each fit a message. A piece starts with its
// line break. A heading shares a piece with what follows it, so that no message ends on one.
func sections(lines []prose.Line) (all [][]string) {
	// glued is whether the next line must stay with the last piece.
	glued := false
	for _, line := range lines {
		if all == nil || line.Level > 0 && !glued {
			all = append(all, nil)
		}
		section := &all[len(all)-1]
		above := ""
		if last := len(*section) - 1; glued && length((*section)[last]) < messageLimit*3/4 {
			above = (*section)[last]
			*section = (*section)[:last]
		}
		*section = append(*section, pieces(line, above)...)
		glued = line.Level > 0 || glued && line.Tight && line.Lead == ""
	}
	return all
}

// pieces splits a line into pieces that each fit a message. The first starts with above, which is
// a heading or empty. A line that has to be split loses its formatting.
func pieces(line prose.Line, above string) (pieces []string) {
	start := "\n\n" + line.Lead
	if line.Level > 0 {
		start = "\n" + strings.Repeat("#", line.Level) + " "
	} else if line.Tight || above != "" {
		start = start[1:]
	}
	start = above + start
	whole := func(text string) string { return start + listStart.ReplaceAllString(text, `$1\$2`) }
	if length(whole(line.Text)) <= messageLimit {
		return []string{whole(line.Text)}
	}
	for rest := line.Bare; rest != ""; {
		cut := cutAt(rest, messageLimit-length(start)-1)
		pieces = append(pieces, whole(rest[:cut]))
		rest = strings.TrimLeft(rest[cut:], " ")
		start = "\n"
	}
	return pieces
}

// cutAt returns where to end a text so that it fits: after a sentence, or else a word.
func cutAt(text string, room int) int {
	end := len(text)
	for i, r := range text {
		room -= utf16.RuneLen(r)
		if room < 0 {
			end = i
			break
		}
	}
	if end == len(text) {
		return end
	}
	for _, gap := range []string{". ", " "} {
		if i := strings.LastIndex(text[:end], gap); i > end/2 {
			return i + len(gap) - 1
		}
	}
	// A backslash stays with what it escapes.
	return end - (end-len(strings.TrimRight(text[:end], `\`)))%2
}

func length(text string) int { return len(utf16.Encode([]rune(text))) }

// packer fills each message with as many pieces as fit.
type packer struct{ messages []string }

func (p *packer) add(piece string) {
	if last := &p.messages[len(p.messages)-1]; *last == "" || length(*last+piece) <= messageLimit {
		*last = strings.TrimLeft(*last+piece, "\n")
	} else {
		p.messages = append(p.messages, strings.TrimLeft(piece, "\n"))
	}
}
