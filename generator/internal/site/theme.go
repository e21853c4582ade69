package site

import (
	"bytes"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/disk"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/spelling"
	"fightsheet/generator/internal/stencil"
	"fightsheet/templates"
)

// ThemeFolder is the folder whose files replace the built-in theme's.
const ThemeFolder = "templates"

const assetFolder = "assets/"

// Theme is the templates, and the files that are published as they are.
type Theme struct {
	parsed    *template.Template
	templates *stencil.Set
	assets    []asset
	// custom holds the GM's own templates, by name.
	custom map[string]string
}

type asset struct {
	name string
	data []byte
}

// Try renders every file and keeps none, if any template is the GM's, so that a
// fault in one is found before anything is written.
func (t *Theme) Try(files []File, problems *problem.List) {
	if len(t.custom) == 0 {
		return
	}
	if err := RenderAll(files, func(string, []byte) error { return nil }); err != nil {
		t.Explain(err, problems)
	}
}

// SameTemplates reports whether there is another theme, and it differs only in its assets.
func (t *Theme) SameTemplates(other *Theme) bool {
	return other != nil && maps.Equal(t.custom, other.custom)
}

// LoadTheme lays the GM's files, if there are any, over the built-in theme.
func LoadTheme(overrides fs.FS, problems *problem.List) *Theme {
	t := &Theme{parsed: template.New(""), custom: map[string]string{}}
	builtIn := readTheme(templates.FS, problems)
	files := maps.Clone(builtIn)
	for name, data := range readTheme(overrides, problems) {
		if isTemplate(name) && !bytes.Equal(data, builtIn[name]) {
			t.custom[name] = load.Text(path.Join(ThemeFolder, name), data, problems)
		}
		if builtIn[name] == nil && !strings.HasPrefix(name, assetFolder) && !strings.Contains(t.custom[name], "define") {
			warnOfStray(name, builtIn, problems)
		}
		files[name] = data
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if _, custom := t.custom[name]; isTemplate(name) && !custom {
			t.parse(name, string(files[name]), problems)
		} else if strings.HasPrefix(name, assetFolder) {
			t.assets = append(t.assets, asset{name, files[name]})
		}
	}
	// The GM's come last, so that what they define wins.
	for _, name := range slices.Sorted(maps.Keys(t.custom)) {
		t.parse(name, t.custom[name], problems)
	}
	t.templates = stencil.New(t.parsed)
	return t
}

func isTemplate(name string) bool {
	return path.Ext(name) == ".html" && !strings.HasPrefix(name, assetFolder)
}

func readTheme(folder fs.FS, problems *problem.List) map[string][]byte {
	files := map[string][]byte{}
	if folder == nil {
		return files
	}
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error { // reports its own errors
		switch {
		case err != nil:
		case name != "." && load.Skipped(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !load.Skipped(entry.Name()) && !slices.Contains([]string{".go", ".md"}, path.Ext(name)):
			files[name], err = fs.ReadFile(folder, name)
		}
		if err != nil {
			problems.Errorf(problem.InFile(path.Join(ThemeFolder, name)), "this cannot be read: %v", disk.Cause(err)).
				Advise("Check that you may open it, and that it is no link out of %s.", ThemeFolder)
		}
		return nil
	})
	return files
}

func warnOfStray(name string, builtIn map[string][]byte, problems *problem.List) {
	p := problems.Warnf(problem.InFile(path.Join(ThemeFolder, name)), "the theme has no file of this name, so this one is not used")
	if meant, ok := spelling.Closest(name, slices.Sorted(maps.Keys(builtIn))); ok {
		p.Advise("Did you mean %s?", path.Join(ThemeFolder, meant))
	} else {
		p.Advise("A file to publish as it is goes in %s.", path.Join(ThemeFolder, assetFolder))
	}
}

// indentation is the white space that only lays out a built-in template's source.
var indentation = regexp.MustCompile(`\n[ \t]+`)

func (t *Theme) parse(name, text string, problems *problem.List) {
	if _, custom := t.custom[name]; !custom {
		text = indentation.ReplaceAllString(text, "\n")
	}
	if _, err := t.parsed.New(name).Parse(text); err != nil {
		t.Explain(err, problems)
	}
}

var templateError = regexp.MustCompile(`(?s)^(?:html/)?template: ?([^:\s]+)(?::(\d+))?(?::(\d+))?: (?:executing "[^"]*" )?(.*)`)

// Explain reports an error in a template at its place.
func (t *Theme) Explain(err error, problems *problem.List) {
	at, reason := problem.Position{File: ThemeFolder}, err.Error()
	if parts := templateError.FindStringSubmatch(reason); parts != nil {
		line, _ := strconv.Atoi(parts[2])   // none is 0
		column, _ := strconv.Atoi(parts[3]) // from 0
		at, reason = problem.Position{File: path.Join(ThemeFolder, parts[1]), Line: max(line, 1), Column: column + 1}, parts[4]
		if lines := strings.Split(t.custom[parts[1]], "\n"); at.Line <= len(lines) {
			at.Typed = lines[at.Line-1]
		}
	}
	problems.Errorf(problem.At(at), "this template cannot be used: %s", reason).Advise("Mend it, or remove the file to go back to the built-in one.")
}
