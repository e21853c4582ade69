package load

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/files/markdown"
	"fightsheet/generator/internal/files/plaintext"
	"fightsheet/generator/internal/problem"
)

// CutAdded takes off an extension that an editor may have put on a name.
func CutAdded(name string) (typed, added string) {
	added = path.Ext(name)
	if !slices.Contains([]string{".txt", ".rtf", ".docx"}, strings.ToLower(added)) {
		return name, ""
	}
	return strings.TrimSuffix(name, added), added
}

// standsFor matches the name of a log or of Markdown, with more after it.
var standsFor = regexp.MustCompile(`(?i)^(.*\.(?:toml|md|markdown))[^\pL/][^/]*$`)

var (
	// pictureEndings are not worth a look inside, and a campaign may have thousands of them.
	pictureEndings = []string{".jpg", ".jpeg", ".png", ".gif", ".webp"}
	// asideEndings are given to a file so that it is not read, or to one that is made from a page.
	asideEndings = []string{
		".bak", ".backup", ".old", ".orig", ".off", ".disabled", ".example", ".sample", ".template", ".html", ".pdf",
	}
	// cloudEndings are what sync programs add to the name of a file that they have yet to download.
	cloudEndings = []string{".icloud", ".nextcloud", ".owncloud", ".cloud", ".rsls"}
)

// maxSniffed is the size of the largest file that is looked into, unless its name ends in .txt.
const maxSniffed = 1 << 20

// checkUnread warns of a file that is not read and seems meant to be. It passes
// over a spare of one of those that are read, whose paths are given in order.
func checkUnread(content fs.FS, name string, read []string, problems *problem.List) {
	isRead := func(name string) bool {
		_, found := slices.BinarySearch(read, name)
		return found
	}
	at, ending := problem.InFile(shown(name)), strings.ToLower(path.Ext(name))
	_, added := CutAdded(name)
	meant := ""
	switch match := standsFor.FindStringSubmatch(name); {
	case slices.Contains(pictureEndings, ending) || slices.Contains(asideEndings, ending):
	case isPlaceholder(path.Base(name)):
		checkPlaceholder(name, isRead, problems)
	case match != nil && (added != "" || !isRead(match[1]) || strings.Contains(ending, "conflict")):
		meant = match[1]
	case match == nil:
		meant = nameByContents(content, name)
		if ending == ".tmp" && isRead(meant) {
			meant = ""
		}
	}
	switch {
	case meant == "":
	case added != "":
		problems.Warnf(at, "this file is not read, because its name ends in %s", added).
			Advise("Save it as plain text, named %s.", path.Base(meant))
	default:
		problems.Warnf(at, "this file is not read, because its name does not end in %s", path.Ext(meant)).
			Advise("Rename it %s. If it is not meant to be read, move it out of the campaign's folder.", path.Base(meant))
	}
}

func isPlaceholder(name string) bool {
	return slices.Contains(cloudEndings, strings.ToLower(path.Ext(name))) && path.Ext(name) != name
}

// checkPlaceholder warns of what a sync program leaves in place of a log, some Markdown or a folder.
func checkPlaceholder(name string, isRead func(string) bool, problems *problem.List) {
	base := strings.TrimPrefix(strings.TrimSuffix(path.Base(name), path.Ext(name)), ".")
	absent := path.Join(path.Dir(name), base)
	if (isLog(base) || isMarkdown(base) || path.Ext(base) == "") && !Skipped(base) && !isRead(absent) {
		problems.Warnf(problem.InFile(shown(absent)), "this is not read, because it is in the cloud and not on this computer").
			Advise("Open it once to download it. Then tell your sync program to keep the whole campaign on this computer.")
	}
}

// wrongEnding matches an ending that is a slip or a program's, and not the end of a name such as "1994.04.09".
var wrongEnding = regexp.MustCompile(`(?i)\.[a-z]\w{0,7}$|[ ,_-]toml$`)

// nameByContents returns the name that a file would have if it is a log, a page or an issue, or else "".
func nameByContents(content fs.FS, name string) string {
	stem := wrongEnding.ReplaceAllString(name, "")
	_, added := CutAdded(name)
	info, err := fs.Stat(content, name)
	if err != nil || info.Size() == 0 || info.Size() > maxSniffed && !strings.EqualFold(path.Ext(name), ".txt") {
		return ""
	}
	switch text := sniff(content, name); {
	case frontMatter.MatchString(text):
		return stem + ".md"
	case looksLikeLog(stem+".toml", text) && (added != "" || startsAsLog.MatchString(text)):
		return stem + ".toml"
	}
	return ""
}

// sniff returns the text of a file in any encoding, well enough to find keys in. It is empty for a file that is not text.
func sniff(folder fs.FS, name string) string {
	data, _ := fs.ReadFile(folder, name) // a file that cannot be read is no log
	if plaintext.IsBinary(data) {
		return ""
	}
	return plaintext.LineFeeds(plaintext.Lenient(data))
}

var (
	// logLines matches the start of a table. But for a bout's, it needs a key too, since [[Team]] may be a link.
	logLines = regexp.MustCompile(`(?im)^[ \t]*(?:\[\[ *bout *\]\]|bout[ \t]*=[ \t]*\[|` +
		`\[\[? *(?:bout|fighter|career|resolve|manager|team|belt) *\]\]?[ \t\\]*(?:#.*)?\n\s*(?:#.*\n\s*)*\w+[ \t]*=)`)
	// startsAsLog tells a log from a README that quotes one.
	startsAsLog = regexp.MustCompile(`^\s*(?:#.*\n\s*)*(?:\[|\w+[ \t]*=)`)
	settingLine = regexp.MustCompile(`(?im)^[ \t]*\[?(?:` + strings.Join(settingKeys, "|") + `)[ \t]*[=.\]]`)
)

// looksLikeLog reports whether a text would be read as a log, or as the settings, if it had a name.
func looksLikeLog(name, text string) bool {
	return strings.Contains(text, "[") && logLines.MatchString(text) ||
		strings.EqualFold(name, SettingsFile) && settingLine.MatchString(text)
}

// boutInProse matches a bout that is not set off as an example.
var boutInProse = regexp.MustCompile(`(?im)^(\[\[bout\]\])[ \t]*\n\s*\w+[ \t]*=`)

// checkLogAsMarkdown warns of a log that was saved with Markdown's ending.
func (f *file) checkLogAsMarkdown() {
	if !strings.Contains(f.text, "]]") || !strings.Contains(f.text, "=") {
		return
	}
	if at := boutInProse.FindStringIndex(markdown.BlankExamples(f.text)); at != nil {
		f.problems.Warnf(f.offset(at[0]), "this bout does not count, because the file's name does not end in .toml").
			Advise("Rename the file, or move the bout to a log. If it is only an example, put a line of ``` above it and another below.")
	}
}
