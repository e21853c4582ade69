package locale_test

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/testcampaign"
)

// sources returns the program's Go, and the theme's templates, styles and scripts, by path. A released
// template is among them, since a GM's copy of one needs its phrases still.
func sources(t *testing.T) testcampaign.Files {
	files := testcampaign.Files{}
	for _, dir := range []string{"..", "../../../templates", "../../cli/testdata/theme-2"} {
		for name, text := range testcampaign.Read(t, dir) {
			if slices.Contains([]string{".go", ".html", ".css", ".js"}, path.Ext(name)) && isProgram(name) {
				files[path.Join(dir, name)] = text
			}
		}
	}
	return files
}

func TestEveryPhraseIsUsedAndEveryKeyHasAPhrase(t *testing.T) {
	l := locale.English()
	tables := map[string]bool{}
	used := map[string]bool{}
	for _, key := range l.Keys() {
		table, _, _ := strings.Cut(key, ".")
		tables[table] = true
	}
	for name, text := range sources(t) {
		for _, found := range regexp.MustCompile(`"(([a-z_]+)\.([a-z0-9_]+))"`).FindAllStringSubmatch(text, -1) {
			key, table := found[1], found[2]
			isFile := slices.Contains([]string{"html", "toml", "css"}, found[3])
			used[key] = true
			if tables[table] && !isFile && l.Phrase(key) == nil {
				t.Errorf("%s says %s, which the phrase file lacks", name, key)
			}
		}
	}
	for _, key := range l.Keys() {
		// A report says "voice.won", and gets that phrase from the table of whichever voice is writing.
		table, name, _ := strings.Cut(key, ".")
		isVoice := slices.ContainsFunc(append(campaign.Voices, campaign.Plain), func(v campaign.Voice) bool { return v.String() == table })
		if !used[key] && (!isVoice || !used["voice."+name]) {
			t.Errorf("nothing says %s", key)
		}
	}
}

func TestEveryCallGivesItsPhraseAllItsBlanks(t *testing.T) {
	checked := 0
	for name, text := range sources(t) {
		if path.Ext(name) != ".go" {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			key, given := saying(node)
			for _, blank := range locale.English().Phrase(key).Blanks() {
				checked++
				if !slices.Contains(given, blank) {
					t.Errorf("%s says %s without {%s}", name, key, blank)
				}
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d blanks were checked", checked)
	}
}

// saying returns the literal arguments of a call that says a phrase. The first is taken for the
// phrase's key, and the names of its blanks are among the rest. Any other node gives nothing.
func saying(node ast.Node) (key string, given []string) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall || !regexp.MustCompile(`\b(Say|Tell|Small|flag|line)$`).MatchString(types.ExprString(call.Fun)) {
		return "", nil
	}
	for _, argument := range call.Args {
		if literal, ok := argument.(*ast.BasicLit); ok {
			given = append(given, strings.Trim(literal.Value, `"`))
		}
	}
	return cmp.Or(given...), given
}

func isProgram(name string) bool {
	return !strings.HasSuffix(name, "_test.go") && !strings.HasPrefix(name, "testcampaign/")
}
