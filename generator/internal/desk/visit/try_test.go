package visit

import "testing"

func TestAdviceAtTheDeskNamesNoFlagOrCommand(t *testing.T) {
	for advice, want := range map[string]string{
		"Add --secret, or --new if it is another bout.":        "It failed.",
		"Name it. If so, add --roster. If not, add --column.":  "It failed. Name it.",
		"Run: fightsheet undo --skip\nOr take it out by hand.": "It failed. Or take it out by hand.",
		"Give it a result.\nBy hand, add winner = \"Name\".":   "It failed. Give it a result.",
	} {
		if got := sentences("it failed", advice); got != want {
			t.Errorf("%q gives %q", advice, got)
		}
	}
}
