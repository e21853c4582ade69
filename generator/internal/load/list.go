package load

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/problem"
)

// Skipped reports whether a file or folder is hidden, an editor's leftover, or the system's own.
func Skipped(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#") || disk.IsClutter(name)
}

func isLog(name string) bool { return strings.EqualFold(path.Ext(name), ".toml") }

func isMarkdown(name string) bool {
	return strings.EqualFold(path.Ext(name), ".md") || strings.EqualFold(path.Ext(name), ".markdown")
}

// List returns the paths of the logs and the Markdown, in order.
func List(content fs.FS, problems *problem.List) []string {
	var paths, unread []string
	_ = fs.WalkDir(content, ".", func(name string, entry fs.DirEntry, err error) error { // reports its own errors
		switch {
		case err != nil:
			problems.Errorf(problem.InFile(shown(name)), "this folder cannot be read: %v", disk.Cause(err)).
				Advise("Check that you may open it.")
		case name != "." && Skipped(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && Skipped(entry.Name()) && isPlaceholder(entry.Name()):
			unread = append(unread, name)
		case Skipped(entry.Name()) || entry.IsDir():
		case !entry.Type().IsRegular() && !leadsToFile(content, name, problems):
		case isLog(name) || isMarkdown(name):
			paths = append(paths, name)
		default:
			unread = append(unread, name)
		}
		return nil
	})
	slices.Sort(paths)
	for _, name := range unread {
		checkUnread(content, name, paths, problems)
	}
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

// shown returns a path under the content folder as problems print it.
func shown(name string) string { return path.Join(Folder, name) }
