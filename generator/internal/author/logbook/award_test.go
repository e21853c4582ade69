package logbook

import "testing"

func TestAwardsOnOneLine(t *testing.T) {
	for typed, want := range map[string]string{
		"Ada Kern +2; Bo -1":    "Ada Kern +2; Bo -1",
		" Ada = 2,Bo: − 1; ":    "Ada +2; Bo -1",
		"Unit 7 +2, R-2 -3":     "Unit 7 +2; R-2 -3",
		"Kern, Ada +2":          "Kern, Ada +2",
		"Ada +2; Ada -3":        "Ada -1",
		"Ada 2":                 "",
		"+2":                    "",
		"Ada +1.5":              "",
		"Ada +2 for the speech": "",
	} {
		var a Awards
		if err := a.Set(typed); (err != nil) != (want == "") || err == nil && a.String() != want {
			t.Errorf("%q gives %q and %v, want %q", typed, a.String(), err, want)
		}
	}
}
