package pipeline_test

import (
	"maps"
	"path"
	"regexp"
	"strings"
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

// code returns the source of the internal packages, by path, without their tests.
func code(t *testing.T) testcampaign.Files {
	files := testcampaign.Read(t, "..")
	maps.DeleteFunc(files, func(name, _ string) bool { return path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") })
	return files
}

// TestEachStageKeepsToItsJob holds the rules in docs/architecture.md.
func TestEachStageKeepsToItsJob(t *testing.T) {
	const internal = `"fightsheet/generator/internal/`
	rules := []struct{ why, in, except, never string }{
		{"facts have no words", `^(rules|edition|history)/`, "", internal + `(locale|prose|site|publish|author)`},
		{"prose has no markup", `^(prose|locale)/`, "", internal + `(site|publish|author)|"html|/html"|</\w+>`},
		{"escaping has one home", ``, `^site/(markup|stencil)/|^files/markdown/`, `\b(template|markup)\.(HTML|HTMLAttr|JS)\([^"]|EscapeString`},
		{"only markup reads HTML", ``, `^site/(markup|letter)/`, `x/net/html"`},
	}
	for name, text := range code(t) {
		for _, rule := range rules {
			applies := regexp.MustCompile(rule.in).MatchString(name) && (rule.except == "" || !regexp.MustCompile(rule.except).MatchString(name))
			if found := regexp.MustCompile(rule.never).FindString(text); applies && found != "" {
				t.Errorf("%s has %s, but %s", name, found, rule.why)
			}
		}
	}
}
