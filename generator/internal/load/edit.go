package load

import (
	"strings"

	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
)

// Dialect returns the way that logs are read, which an edit to one must keep to.
func Dialect() *tomlfile.Dialect { return &dialect }

// FindFrontMatter returns where the lines between the +++ lines start and end, and where the text below them starts.
// The file must have LF line ends.
func FindFrontMatter(text string) (start, end, body int, found bool) {
	match := frontMatter.FindStringSubmatchIndex(text)
	if match == nil {
		return 0, 0, 0, false
	}
	start = match[3] + strings.IndexByte(text[match[3]:], '\n') + 1
	return start, max(start, match[5]+1), match[1], true
}

// TypedNotes returns the Markdown at a spot as the GM typed it, with the marks around its hidden parts.
func TypedNotes(at problem.Spot) string { return strings.TrimSpace(dedent(tomlfile.TextAt(at))) }
