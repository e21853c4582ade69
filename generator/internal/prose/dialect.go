package prose

import (
	"regexp"
	"strings"
)

// Dialect is one way to write prose as lines of text.
type Dialect struct {
	// escape keeps words from being read as marks. It is told if they are from the GM's Markdown.
	escape func(words string, typed bool) string
	// marks go on both sides of a kind's words.
	marks map[Kind]string
	link  func(label, to string) string
}

// PlainText has no marks, and puts an address after its link.
var PlainText = Dialect{
	escape: func(words string, _ bool) string { return words },
	link: func(label, to string) string {
		if label == to {
			return to
		}
		return label + " <" + to + ">"
	},
}

// Chat is Discord's Markdown. No name or note in it can mention anyone, or start a mark.
var Chat = Dialect{
	escape: escapeForChat,
	marks:  map[Kind]string{Strong: "**", Emphasis: "*", Deleted: "~~"},
	link:   linkForChat,
}

// Escape writes plain words in the dialect.
func (d Dialect) Escape(words string) string { return d.escape(words, false) }

// ChatAddress writes a web address so that a chat finds all of it, and nothing else in it.
func ChatAddress(address string) string { return addressEscapes.Replace(address) }

var (
	// Discord finds a mention in the raw text, where a backslash does not stop it. A space of no width does.
	chatEscapes = strings.NewReplacer(
		`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`, "[", `\[`, "]", `\]`, ">", `\>`,
		"<", "\\<\u200b", "@", "@\u200b", "#", "\\#\u200b",
	)
	addressEscapes = strings.NewReplacer("@", "%40", "<", "%3C", ">", "%3E", " ", "%20", "(", "%28", ")", "%29")
	// tightColon would start an emoji, or make a link of a name.
	tightColon = regexp.MustCompile(`:(\S)`)
	// unfitLabel matches what Discord does not take as a link's words. There it shows a backslash, and an
	// address, a mention or an emoji can undo the link.
	unfitLabel = regexp.MustCompile(`[\\<@\p{So}]`)
	webAddress = regexp.MustCompile(`https?://(\([^\s<>()]*\)|[^\s<>()])*(\([^\s<>()]*\)|[^\s<>().,;:!?'"])`)
)

// linkForChat puts the address after any words that cannot stand for it.
func linkForChat(label, to string) string {
	address := "<" + ChatAddress(to) + ">"
	switch {
	case !strings.HasPrefix(to, "http") || label == address:
		return label
	case unfitLabel.MatchString(label):
		return label + " (" + address + ")"
	}
	return "[" + label + "](" + address + ")"
}

// escapeForChat keeps a web address working only where the GM typed it in notes.
func escapeForChat(words string, typed bool) string {
	if at := webAddress.FindStringIndex(words); typed && at != nil {
		return escapeForChat(words[:at[0]], false) + "<" + ChatAddress(words[at[0]:at[1]]) + ">" + escapeForChat(words[at[1]:], true)
	}
	return tightColon.ReplaceAllString(chatEscapes.Replace(words), `\:$1`)
}
