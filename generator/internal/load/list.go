package load

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/files/plaintext"
	"fightsheet/generator/internal/problem"
)

// Skipped reports whether a file or folder is hidden, or an editor's leftover.
func Skipped(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#")
}

func isLog(name string) bool { return strings.EqualFold(path.Ext(name), ".toml") }

func isMarkdown(name string) bool {
	return strings.EqualFold(path.Ext(name), ".md") || strings.EqualFold(path.Ext(name), ".markdown")
}

// listFiles returns the paths of the logs and the Markdown.
func listFiles(content fs.FS, problems *problem.List) []string {
	var paths []string
	_ = fs.WalkDir(content, ".", func(name string, entry fs.DirEntry, err error) error { // reports its own errors
		switch {
		case err != nil:
			problems.Errorf(problem.InFile(shown(name)), "this folder cannot be read: %v", disk.Cause(err)).
				Advise("Check that you may open it.")
		case name != "." && Skipped(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case Skipped(entry.Name()) || entry.IsDir():
		case !entry.Type().IsRegular() && !leadsToFile(content, name, problems):
		case isLog(name) || isMarkdown(name):
			paths = append(paths, name)
		default:
			checkExtension(content, name, problems)
		}
		return nil
	})
	return paths
}

// leadsToFile reports whether a link leads to a regular file, and adds an error if it leads out
// of content or nowhere. A link to a folder is not followed: that folder is read where it is.
func leadsToFile(content fs.FS, name string, problems *problem.List) bool {
	info, err := fs.Stat(content, name)
	if err != nil {
		problems.Errorf(problem.InFile(shown(name)), "this link leads out of %s, or nowhere", Folder).
			Advise("Put the file itself here instead.")
	}
	return err == nil && info.Mode().IsRegular()
}

// CutAdded takes off an extension that an editor may have put on a name.
func CutAdded(name string) (typed, added string) {
	added = path.Ext(name)
	if !slices.Contains([]string{".txt", ".rtf", ".docx"}, strings.ToLower(added)) {
		return name, ""
	}
	return strings.TrimSuffix(name, added), added
}

var boutHeader = regexp.MustCompile(`(?im)^\s*\[\[bout\]\]`)

// checkExtension warns of a file whose editor added an extension of its own.
func checkExtension(content fs.FS, name string, problems *problem.List) {
	meant, added := CutAdded(name)
	if strings.EqualFold(added, ".txt") && path.Ext(meant) == "" {
		data, _ := fs.ReadFile(content, name) // a file that cannot be read as text is not a log
		if text, _, _ := plaintext.Decode(data, nil); boutHeader.MatchString(text) {
			meant += ".toml"
		}
	}
	if added != "" && (isLog(meant) || isMarkdown(meant)) {
		problems.Warnf(problem.InFile(shown(name)), "this file is not read, because its name ends in %s", added).
			Advise("Save it as plain text, named %s.", path.Base(meant))
	}
}

// shown returns a path under the content folder as problems print it.
func shown(name string) string { return path.Join(Folder, name) }
