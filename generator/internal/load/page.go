package load

import (
	"cmp"
	"path"
	"regexp"
	"strings"
	"unicode"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/markdown"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
)

var (
	frontMatter = regexp.MustCompile(`(?s)^(\s*)\+\+\+[ \t]*(\n.*?)??\n[ \t]*\+\+\+[ \t]*(\n|$)`)
	// strayFence finds front matter that is of the wrong kind, or out of place.
	strayFence = regexp.MustCompile(`\A\s*(---)[ \t]*\n|(?m)^[ \t]*(\+\+\+)`)
	// strayKey finds a line that was meant to hide something, and is only text.
	strayKey = regexp.MustCompile(`(?im)^[ \t]*((secret|draft)[ \t]*[=:][ \t]*["']?(true|yes)\b|gm_notes[ \t]*[=:])`)
)

func (f *file) readMarkdown() {
	folder, name, nested := strings.Cut(f.path, "/")
	switch {
	case nested && strings.EqualFold(folder, "pages"):
		f.page = f.readPage(name)
		if !f.page.Secret && !f.page.Draft {
			f.checkStrayKeys(f.page.Notes.Public)
		}
	case nested && strings.EqualFold(folder, IssueFolder):
		f.issue = f.readIssue()
	default:
		f.page = f.readPage(f.path)
		f.page.Secret = true
	}
}

func (f *file) readPage(name string) *campaign.Page {
	page := &campaign.Page{Name: strings.TrimSuffix(name, path.Ext(name)), At: problem.InFile(f.shown)}
	front, body := f.splitFrontMatter()
	if front != nil {
		page.Title = readLine(front.Take("title"))
		page.Draft = front.Take("draft").Bool()
		page.Secret = front.Take("secret").Bool()
		page.Notes.GM = f.readGMNotes(front)
		front.Finish("a page", func(string) string { return "" })
	}
	page.Title = cmp.Or(f.readBody(body, page.Title, &page.Notes), titleFromName(page.Name))
	return page
}

// readBody reads a file's Markdown into notes, and returns its title: the one
// given, or else its first heading.
func (f *file) readBody(body, title string, notes *campaign.Notes) string {
	at := problem.Spot{Source: tomlfile.Prose(f.shown, body)}
	f.checkClash(body, at)
	public, whole := f.hide(body, at)
	if heading, rest := markdown.SplitTitle(public); heading != "" && (title == "" || strings.EqualFold(title, heading)) {
		title = cmp.Or(title, heading)
		public = rest
		if same, rest := markdown.SplitTitle(whole); same == heading {
			whole = rest
		}
	}
	notes.Public = f.readText(public, at)
	notes.Whole = f.readText(whole, at)
	return title
}

// splitFrontMatter returns the table between the +++ lines, if there is one, and
// the text with blank lines in its place, so that line numbers hold.
func (f *file) splitFrontMatter() (front *tomlfile.Table, body string) {
	body = f.text
	if match := frontMatter.FindStringSubmatch(body); match != nil {
		parsed := tomlfile.Parse(f.shown, match[1]+match[2], &tomlfile.Dialect{}, &f.problems)
		return parsed.Root, strings.Repeat("\n", strings.Count(match[0], "\n")) + body[len(match[0]):]
	}
	switch fence := strayFence.FindStringSubmatchIndex(body); {
	case fence == nil:
	case fence[2] >= 0:
		f.problems.Errorf(tomlfile.Prose(f.shown, body).Offset(fence[2]), "front matter goes between +++ lines, not ---").
			Advise(`Change both lines to +++, and write each key as in title = "The Title".`)
	default:
		f.problems.Errorf(tomlfile.Prose(f.shown, body).Offset(fence[4]), "this front matter is not closed, or is not at the top").
			Advise("Start the file with a line of +++, and put another after the last key.")
	}
	return nil, body
}

func (f *file) checkStrayKeys(public *campaign.Text) {
	if public == nil || f.problems.Failed() {
		return
	}
	if line := strayKey.FindStringSubmatch(public.Markdown); line != nil {
		f.problems.Errorf(public.At.Find(line[1], 0), "this line is outside the front matter, so it would hide nothing").
			Advise("Move it to the very top of the file, with a line of +++ above it and another below.")
	}
}

func titleFromName(name string) string {
	title := []rune(campaign.Tidy(strings.NewReplacer("-", " ", "_", " ").Replace(path.Base(name))))
	if len(title) == 0 {
		return name
	}
	title[0] = unicode.ToTitle(title[0])
	return string(title)
}
