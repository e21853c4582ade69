package theme

import (
	"strings"
	"testing"

	"fightsheet/generator/internal/locale"
)

func filledScript(script string) string { return string(fillScript(locale.English(), []byte(script))) }

func TestAScriptThatNamesNoPhraseIsUntouched(t *testing.T) {
	const script = `"use strict"; function say(file) {} say("notes.txt"); sayList([]);`
	if got := filledScript(script); got != script {
		t.Errorf("it became %s", got)
	}
}

func TestFixedWordsNeedNoFunctions(t *testing.T) {
	if got := filledScript(`label(say("search.close"));`); got != `label("Close");` {
		t.Errorf("it became %s", got)
	}
}

func TestOnlySayItselfIsReplaced(t *testing.T) {
	const script = `essay("search.close"); own.say("search.close");`
	if got := filledScript(script); !strings.HasSuffix(got, script) {
		t.Errorf("it became %s", got)
	}
}

func TestAScriptGetsOnlyWhatItUsesAndKeepsItsLineNumbers(t *testing.T) {
	got := filledScript("// Counts.\n\"use strict\";\nsay(\"search.found\", { n });\n")
	for part, wanted := range map[string]bool{
		"Nothing by that name.": true, "function sayNumber(": true,
		"search.too_many": false, "list.and": false, "twelve": false, "function sayList(": false, "@param": false,
	} {
		if strings.Contains(got, part) != wanted {
			t.Errorf("whether it has %q should be %t", part, wanted)
		}
	}
	if lines := strings.Split(got, "\n"); len(lines) != 4 || !strings.HasPrefix(lines[1], `"use strict";`) {
		t.Errorf("it became %s", got)
	}
}
