package load

import (
	"io/fs"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/tomlfile"
)

// file is all that one file holds. It depends on the file's path and bytes alone.
type file struct {
	path, shown, text string
	// data is nil if the file could not be read.
	data []byte

	settings *campaign.Settings
	log      *campaign.Log
	page     *campaign.Page
	issue    *campaign.Issue
	images   []imageUse
	// secrecy is the heading's, which covers all that the file holds.
	secrecy campaign.Secrecy

	problems problem.List
	// partial means that errors cost the file some of its contents.
	partial bool
}

func readFile(content fs.FS, unsaved map[string][]byte, path string, cache *Cache) *file {
	var err error
	data := unsaved[path]
	if data == nil {
		data, err = fs.ReadFile(content, path)
	}
	if known := cache.file(path, data); known != nil && err == nil {
		return known
	}
	f := &file{path: path, shown: shown(path)}
	if err != nil {
		f.partial = true
		f.problems.Errorf(problem.InFile(f.shown), "this file cannot be read: %v", cause(err)).Advise("Check that you may open it.")
	} else {
		f.data = data
		f.read(data)
	}
	return f
}

func (f *file) read(data []byte) {
	switch f.text = Text(f.shown, data, &f.problems); {
	case f.problems.Failed():
		f.partial = true
	case isLog(f.path):
		f.readLog()
	default:
		f.readMarkdown()
	}
}

// Text turns a file's bytes into composed text with LF line ends. It reports
// bytes that are not text, and returns none of such a file.
func Text(shown string, data []byte, problems *problem.List) string {
	data, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	text := norm.NFC.String(strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n"))
	if err == nil && !strings.Contains(text, "\x00") && !strings.Contains(text, "\ufffd") {
		return text
	}
	bad := strings.IndexAny(text, "\x00\ufffd")
	if bad < 0 {
		bad = len(text)
	}
	problems.Errorf(tomlfile.Prose(shown, text).Offset(bad), "the next character is not UTF-8 text: the file was saved in another encoding").
		Advise("Open it in a text editor, choose Save As, and pick the encoding UTF-8. Retype the character if it is lost.")
	return ""
}
