package campaign

import "testing"

func TestSpellingsOfOneName(t *testing.T) {
	for why, pair := range map[string][2]string{
		"letter case":            {"Ada Quill", "ADA quill"},
		"letter case in Greek":   {"Άρης", "ΆΡΗΣ"},
		"sharp s":                {"Strauß", "STRAUSS"},
		"spaces":                 {"Ada Quill", "  Ada   Quill "},
		"other spaces":           {"Ada Quill", "Ada\u00a0\tQuill\n"},
		"Unicode form":           {"Tomás", "Toma\u0301s"},
		"full-width letters":     {"Ada", "Ａｄａ"},
		"curly apostrophe":       {"O'Dowd", "O’Dowd"},
		"accent for apostrophe":  {"O`Dowd", "O´Dowd"},
		"curly quotes":           {`Bo "Boots" Lund`, "Bo “Boots” Lund"},
		"pasted invisible marks": {"Ada Quill", "\ufeffAda\u200b Qu\u00adill\u200e"},
		"joiner between spaces":  {"Ada Quill", "Ada \u200d Quill \u200d"},
	} {
		if a, b := NewName(pair[0]), NewName(pair[1]); a.Key != b.Key || !a.Given() {
			t.Errorf("%s: keys %q and %q", why, a.Key, b.Key)
		}
	}
}

func TestDifferentNames(t *testing.T) {
	for _, pair := range [][2]string{{"Tomás", "Tomas"}, {"O'Dowd", "ODowd"}, {"Ada Quill", "AdaQuill"}, {"Thug 1", "Thug 2"}, {"🐉", "🐅"}} {
		if NewName(pair[0]).Key == NewName(pair[1]).Key {
			t.Errorf("%q and %q are taken for one name", pair[0], pair[1])
		}
	}
}

func TestANameKeepsItsSpelling(t *testing.T) {
	for typed, want := range map[string]string{
		"  o’DOWD   jr ":   "o’DOWD jr",
		"Toma\u0301s":      "Tomás",
		"Ada\x1b[2J":       "Ada [2J",
		"\u202eAda":        "Ada",
		"می\u200cخواهم":    "می\u200cخواهم",
		"<b>Bo & Sons</b>": "<b>Bo & Sons</b>",
	} {
		if got := NewName(typed).Text; got != want {
			t.Errorf("%q prints as %q, want %q", typed, got, want)
		}
	}
}

func TestBlankIsNoName(t *testing.T) {
	for _, typed := range []string{"", "  ", "\t\n", "\u200b", "\u200d", "\u200d \u200d"} {
		if name := NewName(typed); name.Given() {
			t.Errorf("%q is a name: %#v", typed, name)
		}
	}
}

func TestUnannounced(t *testing.T) {
	for _, typed := range []string{
		"TBA", " tba ", "?", "???", "？？", "TBD", "T.B.C.", "(tbd)", "To Be Announced", "opponent TBA",
		"a definir", "(a definir)", "[Adversário a confirmar]", "<oponente a anunciar>",
		"Adversário (a definir)", "alguém a definir", "a fighter to be announced",
		"Fighter TBD", "**TBA**", "To-Be-Announced", "TBA?", "(TBA.)", "an opponent to be announced", "a TBA opponent",
		"À definir", "A definir.", "A ser definido", "por definir", "a combinar", "um adversário a definir", "lutadora a confirmar",
	} {
		if !NewName(typed).Unannounced() {
			t.Errorf("%q is taken for a fighter", typed)
		}
	}
	for _, typed := range []string{
		"Tba Jones", "Who?", "T-Bone", "Tab", "The Opponent", "Alguém", "A Fighter", "Zed (a definir)", "Fighter 2", "TBN9", "TBA 2",
	} {
		if NewName(typed).Unannounced() {
			t.Errorf("%q is taken for nobody", typed)
		}
	}
}
