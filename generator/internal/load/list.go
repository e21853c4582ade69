package load

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"fightsheet/generator/internal/disk"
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

// list returns the paths of the logs and the Markdown.
func list(content fs.FS, problems *problem.List) []string {
	var paths []string
	_ = fs.WalkDir(content, ".", func(name string, entry fs.DirEntry, err error) error { // reports its own errors
		switch {
		case err != nil:
			problems.Errorf(problem.InFile(shown(name)), "this folder cannot be read: %v", disk.Cause(err)).Advise("Check that you may open it.")
		case name != "." && Skipped(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case Skipped(entry.Name()) || entry.IsDir():
		case !entry.Type().IsRegular() && !leadsToFile(content, name, problems):
		case isLog(name) || isMarkdown(name):
			paths = append(paths, name)
		default:
			checkExtension(name, problems)
		}
		return nil
	})
	return paths
}

// leadsToFile follows a link. One to a folder inside content needs no following:
// that folder is read where it is.
func leadsToFile(content fs.FS, name string, problems *problem.List) bool {
	info, err := fs.Stat(content, name)
	if err != nil {
		problems.Errorf(problem.InFile(shown(name)), "this link leads out of %s, or nowhere", Folder).Advise("Put the file itself here instead.")
	}
	return err == nil && info.Mode().IsRegular()
}

// checkExtension warns of a file whose editor added an extension of its own.
func checkExtension(name string, problems *problem.List) {
	added := path.Ext(name)
	meant := strings.TrimSuffix(name, added)
	if slices.Contains([]string{".txt", ".rtf", ".docx"}, strings.ToLower(added)) && (isLog(meant) || isMarkdown(meant)) {
		problems.Warnf(problem.InFile(shown(name)), "this file is not read, because its name ends in %s", added).
			Advise("Save it as plain text, named %s.", path.Base(meant))
	}
}

func shown(name string) string { return path.Join(Folder, name) }
