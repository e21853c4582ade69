package cli_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/net/html"

	"fightsheet/generator/cli"
)

var updateScripts = flag.Bool("update", false, "rewrite the files that cmp expects in testdata")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"fightsheet": func() { os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr)) },
	})
}

// TestScripts runs each archive in testdata: a script, then the campaign that it
// works on. To testscript's own commands it adds:
//
//	exits N PROGRAM ARG...   run a program, which must end with status N
//	words PAGE               print a page's text, a line for each block or table row
//	json FILE PATH...        print the value at each path, such as standings.0.name
//
// All three leave their output for stdout, stderr and cmp to check.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata", UpdateScripts: *updateScripts, RequireUniqueNames: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": scriptExits, "words": scriptWords, "json": scriptJSON},
	})
}

func scriptExits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits N PROGRAM ARG...")
	}
	status := 0
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", status, args[0])
	}
}

var blockTag = regexp.MustCompile(`^(p|h\d|tr|li|dt|div|section|article|header|footer|nav|main|summary|caption|title)$`)

func scriptWords(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 1 {
		ts.Fatalf("usage: words PAGE")
	}
	var whole, text strings.Builder // whole has the end tags that the page leaves implied
	page, err := html.Parse(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	ts.Check(html.Render(&whole, page))
	tokens := html.NewTokenizer(strings.NewReader(whole.String()))
	for tokens.Next() != html.ErrorToken {
		switch token := tokens.Token(); {
		case token.Type == html.TextToken:
			text.WriteString(strings.ReplaceAll(token.Data, "\n", " "))
		case blockTag.MatchString(token.Data):
			text.WriteString("\n")
		case token.Type == html.EndTagToken && (token.Data == "td" || token.Data == "th"):
			text.WriteString(" | ")
		}
	}
	for line := range strings.Lines(text.String()) {
		if words := strings.Fields(line); len(words) > 0 {
			_, err := fmt.Fprintln(ts.Stdout(), strings.TrimSuffix(strings.Join(words, " "), " |"))
			ts.Check(err)
		}
	}
}

func scriptJSON(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: json FILE PATH...")
	}
	var document any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &document))
	var found []string
	for _, path := range args[1:] {
		value := document
		for step := range strings.SplitSeq(path, ".") {
			var there bool
			value, there = jsonMember(value, step)
			if !there {
				ts.Fatalf("%s has nothing at %s", args[0], path)
			}
		}
		spelt, err := json.Marshal(value)
		ts.Check(err)
		found = append(found, string(spelt))
	}
	_, err := fmt.Fprintln(ts.Stdout(), strings.Join(found, " "))
	ts.Check(err)
}

// jsonMember takes one step into an object or a list. The step "#" is a list's length.
func jsonMember(value any, step string) (any, bool) {
	switch value := value.(type) {
	case map[string]any:
		member, there := value[step]
		return member, there
	case []any:
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(value) {
			return value[i], true
		}
		return len(value), step == "#"
	}
	return nil, false
}
