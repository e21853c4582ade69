package export

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf16"

	"golang.org/x/net/html/atom"

	"fightsheet/generator/internal/site"
)

// messageLimit is Discord's, in characters. They are counted here as UTF-16 has
// them, which is never fewer.
const messageLimit = 2000

// Discord finds a mention in the raw text, where a backslash does not stop it. A
// space of no width does.
var discordEscapes = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`, "[", `\[`, "]", `\]`, ">", `\>`,
	"<", "\\<\u200b", "@", "@\u200b", "#", "\\#\u200b",
)

var (
	// tightColon would start an emoji, or make a link of a name.
	tightColon = regexp.MustCompile(`:(\S)`)
	webAddress = regexp.MustCompile(`https?://(\([^\s<>()]*\)|[^\s<>()])*(\([^\s<>()]*\)|[^\s<>().,;:!?'"])`)
	// listStart would turn a line into an item.
	listStart      = regexp.MustCompile(`^(\d*)([-.+] |-\\#)`)
	addressEscapes = strings.NewReplacer("@", "%40", "<", "%3C", ">", "%3E", " ", "%20", "(", "%28", ")", "%29")
)

func escapeForDiscord(words string, prose bool) string {
	if at := webAddress.FindStringIndex(words); prose && at != nil {
		return escapeForDiscord(words[:at[0]], false) + "<" + addressEscapes.Replace(words[at[0]:at[1]]) + ">" + escapeForDiscord(words[at[1]:], true)
	}
	return tightColon.ReplaceAllString(discordEscapes.Replace(words), `\:$1`)
}

var discord = dialect{
	escape: escapeForDiscord,
	marks:  map[atom.Atom]string{atom.Strong: "**", atom.Em: "*", atom.Del: "~~"},
	link: func(label, to string) string {
		if !strings.HasPrefix(to, "http") || strings.HasPrefix(label, "<http") {
			return label
		}
		return "[" + label + "](<" + addressEscapes.Replace(to) + ">)"
	},
}

// Discord is the issue as messages to paste, each under a line that numbers it.
func Discord(l *site.Letter) ([]byte, error) {
	messages, err := DiscordMessages(l)
	var text []byte
	for i, message := range messages {
		text = fmt.Appendf(text, "-------- message %d of %d --------\n%s\n\n", i+1, len(messages), message)
	}
	return text, err
}

// DiscordMessages splits the issue between its sections where it can, and else
// between its items.
func DiscordMessages(l *site.Letter) ([]string, error) {
	d, err := newDraft(l)
	if err != nil {
		return nil, err
	}
	blocks := d.blocks(discord)
	if len(blocks) > 0 {
		name := escapeForDiscord(l.Site, false) + " · "
		blocks[0].text, blocks[0].bare = name+blocks[0].text, name+blocks[0].bare
	}
	if online := d.online(); online != "" {
		link := "Read it online: " + addressEscapes.Replace(online)
		blocks = append(blocks, block{text: link, bare: link})
	}
	p := packer{messages: []string{""}}
	for _, section := range sections(blocks) {
		if whole := strings.Join(section, ""); length(whole) <= messageLimit {
			section = []string{whole}
		}
		for _, piece := range section {
			p.add(piece)
		}
	}
	return p.messages, nil
}

// sections gives each heading's lines as pieces that fit a message. A piece starts
// with its line break, and a heading is of a piece with what follows it.
func sections(blocks []block) (all [][]string) {
	glued := false
	for _, b := range blocks {
		if all == nil || b.level > 0 && !glued {
			all = append(all, nil)
		}
		section := &all[len(all)-1]
		above := ""
		if last := len(*section) - 1; glued && length((*section)[last]) < messageLimit*3/4 {
			above, *section = (*section)[last], (*section)[:last]
		}
		*section = append(*section, b.forDiscord(above)...)
		glued = b.level > 0 || glued && b.tight && b.lead == ""
	}
	return all
}

// forDiscord puts the block under its heading, if that is given, in as many pieces as it takes.
func (b block) forDiscord(above string) (pieces []string) {
	start := "\n\n" + b.lead
	if b.level > 0 {
		start = "\n" + strings.Repeat("#", b.level) + " "
	} else if b.tight || above != "" {
		start = start[1:]
	}
	start = above + start
	line := func(text string) string { return start + listStart.ReplaceAllString(text, `$1\$2`) }
	if length(line(b.text)) <= messageLimit {
		return []string{line(b.text)}
	}
	for rest := b.bare; rest != ""; start = "\n" {
		cut := cutAt(rest, messageLimit-length(start)-1)
		pieces, rest = append(pieces, line(rest[:cut])), strings.TrimLeft(rest[cut:], " ")
	}
	return pieces
}

// cutAt returns where to end a text so that it fits: after a sentence, or else a word.
func cutAt(text string, room int) int {
	end := len(text)
	for i, r := range text {
		if room -= utf16.RuneLen(r); room < 0 {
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

type packer struct{ messages []string }

func (p *packer) add(piece string) {
	if last := &p.messages[len(p.messages)-1]; *last == "" || length(*last+piece) <= messageLimit {
		*last = strings.TrimLeft(*last+piece, "\n")
	} else {
		p.messages = append(p.messages, strings.TrimLeft(piece, "\n"))
	}
}
