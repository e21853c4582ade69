package cli_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"fightsheet/generator/internal/testcampaign"
)

// frozen is a campaign with every key of format 1, and what was promised of it. Every
// later version must pass it as it is. What is new gets a folder of its own.
const (
	frozen    = "testdata/format-1"
	frozenSum = "e4eb5c3a45090c16"
)

func TestTheFrozenCampaignIsUntouched(t *testing.T) {
	files, hash := testcampaign.Read(t, frozen), sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		hash.Write([]byte(name + "\x00" + files[name] + "\x00"))
	}
	if sum := fmt.Sprintf("%x", hash.Sum(nil)[:8]); sum != frozenSum {
		t.Errorf("%s has changed (%s). Only a result that was wrong may be corrected there", frozen, sum)
	}
}

// TestPromises runs the frozen script, which has two more commands than TestScripts gives:
//
//	holds WANT [FILE]     the JSON printed, or in a file, has all that WANT has
//	addresses DIR LIST    the folder has every file in the list
func TestPromises(t *testing.T) {
	skipIfShort(t)
	testscript.Run(t, testscript.Params{
		Dir:   frozen,
		Setup: func(env *testscript.Env) error { return os.CopyFS(env.WorkDir, os.DirFS(frozen)) },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": scriptExits, "json": scriptJSON, "holds": scriptHolds, "addresses": scriptAddresses,
		},
	})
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
