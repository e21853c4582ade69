package cli_test

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/site/theme"
	"fightsheet/generator/internal/testcampaign"
	"fightsheet/templates"
)

var (
	dataRow   = regexp.MustCompile("(?m)^\\| [`*]([a-z. ]+)[`*] \\| (.*) \\|$")
	dataField = regexp.MustCompile("(?:`(\\w+)`|The dot itself)‡?(?: \\((list)?(?: of )?(?:\\*([a-z ]+)\\*)?\\))?")
)

// themeOf makes templates that print every field in the tables of docs/themes.md. Each
// row's also prints its mark.
func themeOf(tables string) (files testcampaign.Files, marks []string) {
	files = testcampaign.Files{}
	for _, row := range dataRow.FindAllStringSubmatch(tables, -1) {
		text := "[row " + row[1] + "]"
		marks = append(marks, text)
		for _, field := range dataField.FindAllStringSubmatch(row[2], -1) {
			name, action, inner := "."+field[1], "with", "{{.}}"
			if field[2] != "" {
				action = "range"
			}
			if field[3] != "" {
				inner = fmt.Sprintf("{{template %q .}}", "row "+field[3])
			}
			text += fmt.Sprintf("{{%s %s}}%s{{end}}", action, name, inner)
		}
		if strings.HasSuffix(row[1], ".html") {
			files[row[1]] = text
		} else {
			files["rows.html"] += fmt.Sprintf("{{define %q}}%s{{end}}", "row "+row[1], text)
		}
	}
	return files, marks
}

func TestTemplatesAreGivenWhatIsDocumented(t *testing.T) {
	skipIfShort(t)
	for _, doc := range []string{"../../docs/themes.md", frozen + "/want/template-data.md"} {
		tables, err := os.ReadFile(doc)
		if err != nil {
			t.Fatal(err)
		}
		dir, printed := t.TempDir(), ""
		files, marks := themeOf(string(tables))
		files.Write(t, filepath.Join(dir, "templates"))
		testcampaign.Read(t, frozen+"/content").Write(t, filepath.Join(dir, "content"))
		testcampaign.Files{"content/renown.toml": "fighter = [{ name = 'Quintus', player = 'Sam', glory = 3 }]"}.Write(t, dir)
		for _, edition := range []string{"--gm=false", "--gm"} {
			out := t.TempDir()
			mustRun(t, "-C", dir, "build", "--strict", edition, "--out", out)
			printed += strings.Join(slices.Collect(maps.Values(testcampaign.Read(t, out))), "")
		}
		unseen := slices.DeleteFunc(slices.Clone(marks), func(mark string) bool { return strings.Contains(printed, mark) })
		if len(unseen) > 0 || len(marks) < 80 {
			t.Errorf("%s has %d rows, and no page tried %q", doc, len(marks), unseen)
		}
	}
}

func TestTheCatalogueHasTheWholeTheme(t *testing.T) {
	listed := map[string][]byte{}
	for _, item := range theme.Catalogue {
		files, err := item.Files(language.English)
		if err != nil {
			t.Fatal(err)
		}
		maps.Copy(listed, files)
	}
	err := fs.WalkDir(templates.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && listed[name] == nil {
			t.Errorf("%s is not listed", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheColourSheetStartsAsTheSiteLooks(t *testing.T) {
	variables := func(name string) []string {
		sheet, err := templates.FS.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		onScreen, _, _ := strings.Cut(string(sheet), "@media print")
		return slices.Sorted(slices.Values(regexp.MustCompile(`(?m)--[a-z]+: [#"A-Z][^;]+;`).FindAllString(onScreen, -1)))
	}
	if own, site := variables(theme.ColourSheet), variables(theme.MainSheet); !slices.Equal(own, site) || len(own) == 0 {
		t.Errorf("the colour sheet has\n%q\nand the site has\n%q", own, site)
	}
}

func TestAnExportTakesColoursSavedAsUTF16(t *testing.T) {
	dir := t.TempDir()
	sheet, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(":root { --red: navy }")
	if err != nil {
		t.Fatal(err)
	}
	testcampaign.Files{"content/issues/1.md": "+++\ndate = 1994-03-12\n+++\n", "templates/assets/colours.css": sheet}.Write(t, dir)
	if page := mustRun(t, "-C", dir, "newsletter", "export", "--format", "html"); !strings.Contains(page, "\n:root { --red: navy }") {
		t.Error("the export has the built-in colours")
	}
}
