package main

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

var here = target{runtime.GOOS, runtime.GOARCH}

func TestGosLicenceIsFoundWhereGOROOTHasNone(t *testing.T) {
	t.Chdir("../../..")
	root, err := here.goCommand("env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	stripped := t.TempDir()
	for _, name := range []string{"bin", "go.env", "lib", "pkg", "src", "VERSION"} {
		if err := os.Symlink(filepath.Join(root, name), filepath.Join(stripped, name)); err != nil {
			t.Skip("no links can be made here:", err)
		}
	}
	t.Setenv("GOROOT", stripped)
	text, err := here.licences()
	if err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile(`Go and its standard library\n=+\s+Copyright .* The Go Authors`).Match(text) {
		t.Errorf("Go's licence is not in:\n%.2000s", text)
	}
}

func TestTheDocsAskForTheGoThatTheModuleNeeds(t *testing.T) {
	t.Chdir("../../..")
	version, err := here.goCommand("list", "-m", "-f", "{{.GoVersion}}")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"README.md", "docs/install.md"} {
		text, err := os.ReadFile(name)
		if want := " " + strings.TrimSuffix(version, ".0") + " or later"; err != nil || !strings.Contains(string(text), want) {
			t.Errorf("%s does not say%s: %v", name, want, err)
		}
	}
}
