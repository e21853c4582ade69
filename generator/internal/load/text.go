package load

import (
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/markdown"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
)

func (f *file) readNotes(t *tomlfile.Table) (notes campaign.Notes) {
	if typed := t.Take("notes"); typed.Given() {
		public, whole := f.hide(f.readLong(typed, t), typed.At())
		notes.Public = f.readText(dedent(public), typed.At())
		notes.Whole = f.readText(dedent(whole), typed.At())
	}
	notes.Secrecy = f.secrecy
	notes.GM = f.readGMNotes(t)
	return notes
}

func (f *file) readGMNotes(t *tomlfile.Table) *campaign.Text {
	if typed := t.Take("gm_notes"); typed.Given() {
		return f.readText(dedent(f.readLong(typed, t)), typed.At())
	}
	return nil
}

// readLong reads the Markdown of a table, and looks in it for lines that were never meant as text.
func (f *file) readLong(v tomlfile.Value, t *tomlfile.Table) string {
	text := v.Text()
	f.checkClash(text, v.At())
	f.caught = append(f.caught, keysIn(v, text, t.At)...)
	return text
}

// hide returns what the players may read of a text, and the whole text if some of it is hidden.
func (f *file) hide(typed string, at problem.Spot) (public, whole string) {
	if f.tooLong(typed, at) {
		return "", ""
	}
	public, whole, errs := markdown.Hide(typed)
	for _, err := range errs {
		f.problems.Errorf(at.Find(err.Marker, err.Earlier), "%s", err.Message).Advise("%s", err.Advice)
	}
	return public, whole
}

func (f *file) tooLong(text string, at problem.Spot) bool {
	if len(text) > markdown.MaxText {
		f.problems.Errorf(at, "this text is too long: the limit is %d MB", markdown.MaxText>>20).Advise("Split it into several pages.")
	}
	return len(text) > markdown.MaxText
}

// dedent removes the margin of notes that were indented to line up with their
// key, which Markdown would take for code.
func dedent(text string) string {
	margin := len(text)
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			margin = min(margin, len(line)-len(strings.TrimLeft(line, " \t")))
		}
	}
	var b strings.Builder
	for line := range strings.Lines(text) {
		b.WriteString(line[min(margin, len(line)-len(strings.TrimLeft(line, " \t"))):])
	}
	return b.String()
}

// readText checks Markdown, and returns nil if there is none.
func (f *file) readText(source string, at problem.Spot) *campaign.Text {
	if strings.TrimSpace(source) == "" {
		return nil
	}
	if f.tooLong(source, at) {
		return nil
	}
	if line, found := markdown.LongParagraph(source); found {
		f.problems.Errorf(at.Find(line, 0), "this paragraph is too long: the limit is %d KB", markdown.MaxParagraph>>10).
			Advise("Break it up with blank lines.")
		return nil
	}
	refs := markdown.Inspect(source)
	text := &campaign.Text{Markdown: source, Links: refs.Names, Paths: refs.Paths, At: at}
	for _, path := range refs.Images {
		if path == "" {
			f.problems.Errorf(at.Find("![", 0), "this picture names no file").Advise("Write it as in ![What it shows](picture.jpg).")
			continue
		}
		text.Images = append(text.Images, f.useImage(path, false, at.Find(path, 0)))
	}
	for _, address := range refs.RemoteImages {
		f.problems.Warnf(at.Find(address, 0), "this picture is on another site, so it becomes a link").
			Advise("To show it, save a copy in %s and give its file name instead.", Folder)
	}
	return text
}
