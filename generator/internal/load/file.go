package load

import (
	"errors"
	"io/fs"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/files/plaintext"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
)

// file is all that one file holds. It depends on the file's path and bytes alone.
type file struct {
	// path is under the content folder, and shown is the path as problems print it.
	path, shown, text string
	// data is nil if the file could not be read.
	data []byte

	settings *campaign.Settings
	log      *campaign.Log
	page     *campaign.Page
	issue    *campaign.Issue
	images   []imageUse
	// secrecy is set at the top of the file, and covers all that it holds.
	secrecy campaign.Secrecy
	// hasSettings is true even of a file that may not hold them.
	hasSettings bool
	// caught waits until the whole file is read, and it is known what is secret anyway.
	caught []caughtKey

	problems problem.List
	// partial means that some of the file's contents are missing, because of errors.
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
	f := &file{path: path, shown: shown(path), partial: err != nil}
	switch {
	case errors.Is(err, disk.ErrTooLarge):
		f.problems.Errorf(problem.InFile(f.shown), "%v", plaintext.ErrTooLarge).Advise(splitItUp)
	case err != nil:
		f.problems.Errorf(problem.InFile(f.shown), "this file cannot be read: %v", disk.Cause(err)).Advise("Check that you may open it.")
	default:
		f.data = data
		f.read(data)
	}
	return f
}

func (f *file) read(data []byte) {
	f.text = Text(f.shown, data, &f.problems)
	switch {
	case f.problems.Failed():
		f.partial = true
	case isLog(f.path):
		f.readLog()
		f.checkKeysAboveHeaders()
	default:
		f.readMarkdown()
		f.checkLogAsMarkdown()
	}
	f.checkCaughtKeys()
	if f.problems.Swamped() {
		f.partial = true
		f.problems.GiveUp(problem.InFile(f.shown))
	}
}

// offset returns the spot of a byte of the file's text.
func (f *file) offset(at int) problem.Spot { return tomlfile.Prose(f.shown, f.text).Offset(at) }

// Text decodes a file. If it is not plain text, or is past a limit, Text reports that and returns "".
func Text(shown string, data []byte, problems *problem.List) string {
	text, at, err := plaintext.Decode(data, nil)
	switch {
	case strings.HasPrefix(text, `{\rtf`):
		problems.Errorf(tomlfile.Prose(shown, text).Offset(0), "this file was saved as rich text").
			Advise("Save it as plain text. In TextEdit: Format, Make Plain Text.")
	case err == nil:
		return text
	case errors.Is(err, plaintext.ErrEncoding):
		const message = "the next character is not UTF-8 text: the file was saved in another encoding"
		problems.Errorf(tomlfile.Prose(shown, text).Offset(at), message).
			Advise("Open it in a text editor, choose Save As, and pick the encoding UTF-8. Retype the character if it is lost.")
	default:
		problems.Errorf(tomlfile.Prose(shown, text).Offset(at), "%v", err).Advise(splitItUp)
	}
	return ""
}

const splitItUp = "Split it up. If it is not a file that you typed, move it out of this folder."
