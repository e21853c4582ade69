package refusal_test

import (
	"testing"

	"fightsheet/generator/internal/locale/refusal"
)

func TestOnlyThePhrasesOwnMarkStartsTheAdvice(t *testing.T) {
	const name = `"Rosa ¶ {name} Quill"`
	for _, want := range []struct{ key, reason, advice string }{
		{"desk_refusal.entered_twice", name + " is entered twice", "A fighter can be in only one entrant."},
		{"desk_refusal.named_twice", name + " is named twice", ""},
	} {
		if got := refusal.Say(want.key, "name", name); got.Reason != want.reason || got.Advice != want.advice {
			t.Errorf("%s gives the reason %q and the advice %q", want.key, got.Reason, got.Advice)
		}
	}
}
