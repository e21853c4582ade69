package cli_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"fightsheet/generator/internal/testcampaign"
)

// frozen is a campaign with every key of the first release, and what was promised of it.
const frozen = "testdata/format-1"

// frozenSums has a checksum for each frozen campaign. Every later version must pass
// them as they are. What is new gets a folder of its own.
var frozenSums = map[string]string{
	frozen:                        "e4eb5c3a45090c16",
	"testdata/format-1-additions": "5849c4689b911610",
}

func TestTheFrozenCampaignsAreUntouched(t *testing.T) {
	for dir, want := range frozenSums {
		files, hash := testcampaign.Read(t, dir), sha256.New()
		for _, name := range slices.Sorted(maps.Keys(files)) {
			hash.Write([]byte(name + "\x00" + files[name] + "\x00"))
		}
		if sum := fmt.Sprintf("%x", hash.Sum(nil)[:8]); sum != want {
			t.Errorf("%s has changed (%s). Only a result that was wrong may be corrected there", dir, sum)
		}
	}
}

var (
	tomlKey     = regexp.MustCompile(`\b([a-z]\w*)(?: = |\]\]?\n)`)
	tomlExample = regexp.MustCompile("(?s)```toml\n.*?```")
	keyTable    = regexp.MustCompile(`(?m)^\| Key .*\n(?:\|.*\n)+`)
	firstCell   = regexp.MustCompile(`(?m)^\|[^|]*`)
	quotedKey   = regexp.MustCompile("`(\\w+)`")
)

// TestEveryDocumentedKeyIsFrozen goes by a key's name alone, whichever table it is in.
func TestEveryDocumentedKeyIsFrozen(t *testing.T) {
	used := map[string]bool{}
	for dir := range frozenSums {
		for _, text := range testcampaign.Read(t, dir+"/content") {
			for _, key := range tomlKey.FindAllStringSubmatch(text, -1) {
				used[key[1]] = true
			}
		}
	}
	for _, name := range []string{"reference.md", "house-rules.md", "circuit.md"} {
		page := string(docRead(t, filepath.Join(docRoot, "docs", name)).source)
		all := func(pattern *regexp.Regexp, text string) string {
			return strings.Join(pattern.FindAllString(text, -1), "\n")
		}
		keys := slices.Concat(
			tomlKey.FindAllStringSubmatch(all(tomlExample, page), -1),
			quotedKey.FindAllStringSubmatch(all(firstCell, all(keyTable, page)), -1),
		)
		if len(keys) == 0 {
			t.Errorf("found no keys in %s", name)
		}
		for _, key := range keys {
			if !used[key[1]] {
				t.Errorf("%s has the key %s, which no frozen campaign uses", name, key[1])
			}
		}
	}
}

// TestPromises runs the frozen scripts, which have two more commands than TestScripts gives:
//
//	holds WANT [FILE]     the JSON printed, or in a file, has all that WANT has
//	addresses DIR LIST    the folder has every file in the list
func TestPromises(t *testing.T) {
	skipIfShort(t)
	for dir := range frozenSums {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			testscript.Run(t, testscript.Params{
				Dir:   dir,
				Setup: func(env *testscript.Env) error { return os.CopyFS(env.WorkDir, os.DirFS(dir)) },
				Cmds: map[string]func(*testscript.TestScript, bool, []string){
					"exits": scriptExits, "json": scriptJSON, "holds": scriptHolds, "addresses": scriptAddresses,
				},
			})
		})
	}
}

func scriptAddresses(ts *testscript.TestScript, _ bool, args []string) {
	for address := range strings.FieldsSeq(ts.ReadFile(args[1])) {
		_, err := os.Stat(ts.MkAbs(args[0] + "/" + address))
		ts.Check(err)
	}
}

func scriptHolds(ts *testscript.TestScript, _ bool, args []string) {
	var want, got any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &want))
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(append(args, "stdout")[1])), &got))
	ts.Check(holds(want, got))
}

// holds lets objects gain fields, and processors differ in the last digits. "…" stands for any value.
func holds(want, got any) error {
	switch want := want.(type) {
	case map[string]any:
		return holdsMembers(got, maps.All(want))
	case []any:
		if list, _ := got.([]any); list != nil && len(list) == len(want) {
			return holdsMembers(got, slices.All(want))
		}
	case float64:
		if number, ok := got.(float64); ok && math.Abs(number-want) < 1e-9 {
			return nil
		}
	default:
		if want == got || want == "…" {
			return nil
		}
	}
	return fmt.Errorf("it is %v, want %v", got, want)
}

func holdsMembers[K any](got any, want iter.Seq2[K, any]) error {
	for step, wanted := range want {
		member, there := jsonMember(got, fmt.Sprint(step))
		if !there {
			return fmt.Errorf("%v is missing", step)
		}
		if err := holds(wanted, member); err != nil {
			return fmt.Errorf("%v: %w", step, err)
		}
	}
	return nil
}
