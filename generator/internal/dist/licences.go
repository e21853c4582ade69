package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const preface = `fightsheet includes the works below, each under its own licence. The source of a Go module
is unchanged, and is at https://pkg.go.dev/ followed by its name, an @ and its version.
`

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)|-licence\.txt$`)

// licences gathers the licence of every work in the target's binary. A work with none is an error.
func (t target) licences() ([]byte, error) {
	const eachModule = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	modules, err := t.goCommand("list", "-deps", "-f", eachModule, program)
	if err != nil {
		return nil, err
	}
	// Homebrew and Linux distributions move Go's licence out of GOROOT. The Go project's modules carry the same one.
	goProject, err := t.goCommand("list", "-m", "-f", "{{.Dir}}", "golang.org/x/text")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go and its standard library": goProject, "Fonts: Courier Prime and Oswald": "templates/assets/fonts"}
	for line := range strings.Lines(modules) {
		if work, dir, found := strings.Cut(strings.TrimSpace(line), "\t"); found {
			folders[work] = dir
		}
	}
	text := []byte(preface)
	for _, work := range slices.Sorted(maps.Keys(folders)) {
		terms, err := licencesIn(folders[work])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", work, err)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%[1]s\n%[3]s", strings.Repeat("=", 80), work, terms)
	}
	return text, nil
}

func licencesIn(dir string) (terms []byte, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			terms = append(append(terms, '\n'), text...)
		}
	}
	if terms == nil {
		return nil, fmt.Errorf("there is no licence in %s", dir)
	}
	return terms, nil
}
