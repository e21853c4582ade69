package theme

import (
	"path"
	"strings"
)

// The built-in files are written in full, for the GM who copies one, and published without what a browser
// has no use for. The GM's own files are published as they are.

// implied is the markup that HTML takes for granted: the end of a cell, a row or an item, and that a
// heading in a table's first row is its column's.
var implied = strings.NewReplacer(
	"</td>", "", "</th>", "", "</tr>", "", "</thead>", "", "</tbody>", "", "</tfoot>", "",
	"</li>", "", "</dt>", "", "</dd>", "", ` scope="col"`, "",
)

// trimTemplate drops a template's indentation and implied markup. An issue keeps its end tags, because mail
// programs and feed readers show it too.
func trimTemplate(name, source string) string {
	var text strings.Builder
	for line := range strings.Lines(source) {
		text.WriteString(strings.TrimLeft(line, " \t"))
	}
	if name == "issue.html" {
		return text.String()
	}
	return implied.Replace(text.String())
}

// trimAsset drops the indentation and the empty lines of a style sheet or a script, and each comment that has its
// lines to itself. No built-in script has a string that runs over several lines.
func trimAsset(name string, source []byte) []byte {
	if kind := path.Ext(name); kind != ".css" && kind != ".js" {
		return source
	}
	var text []byte
	inComment := false
	for line := range strings.Lines(string(source)) {
		line = strings.TrimSpace(line)
		_, after, closed := strings.Cut(line, "*/")
		switch {
		case inComment, strings.HasPrefix(line, "/*"):
			inComment, line = !closed, strings.TrimSpace(after)
		case strings.HasPrefix(line, "//"):
			line = ""
		}
		if line != "" {
			text = append(append(text, line...), '\n')
		}
	}
	return text
}
