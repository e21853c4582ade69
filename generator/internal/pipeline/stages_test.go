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

// TestEachStageKeepsToItsJob enforces the rules in docs/architecture.md.
func TestEachStageKeepsToItsJob(t *testing.T) {
	const internal = `"fightsheet/generator/internal/`
	rules := []struct{ why, in, except, never string }{
		{
			why:   "facts have no words",
			in:    `^(rules|edition|history)/`,
			never: internal + `(locale|prose|site|publish|author)`,
		},
		{
			why:   "prose has no markup",
			in:    `^(prose|locale)/`,
			never: internal + `(site|publish|author)|"html|/html"|</\w+>`,
		},
		{
			why:    "escaping has one home",
			except: `^site/(markup|stencil)/|^files/markdown/`,
			never:  `\b(template|markup)\.(HTML|HTMLAttr|JS)\([^"]|EscapeString`,
		},
		{
			why:    "only markup reads HTML",
			except: `^site/(markup|letter)/`,
			never:  `x/net/html"`,
		},
	}
	for name, text := range code(t) {
		for _, rule := range rules {
			excepted := rule.except != "" && regexp.MustCompile(rule.except).MatchString(name)
			applies := regexp.MustCompile(rule.in).MatchString(name) && !excepted
			if found := regexp.MustCompile(rule.never).FindString(text); applies && found != "" {
				t.Errorf("%s has %s, but %s", name, found, rule.why)
			}
		}
	}
}
