package markdown

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestHiddenTextLeavesNoTrace(t *testing.T) {
	for typed, want := range map[string]string{
		"One %% x %% two":                       "One two",
		"One%%x%%two":                           "Onetwo",
		"One %% x %%. Two":                      "One. Two",
		"One %% x %% <!-- y --> two":            "One two",
		"%% x %% One":                           "One",
		"One %% x %%\nTwo":                      "One\nTwo",
		"One %% x %%  \nTwo":                    "One  \nTwo",
		"One\n%% x %%\nTwo":                     "One\nTwo",
		"One\n  %%\n# x\n\n%% y %%\n%% \nTwo":   "One\nTwo",
		"- One\n- %% x %%\n- Two":               "- One\n- Two",
		"## <!-- x -->\nOne":                    "One",
		"One <!-- x\n\ny --> two":               "One two",
		"`a %% x %% b`\n```\n<!-- y -->\n```":   "`a b`\n```\n```",
		"a %% x <!-- y %% z --> b":              "a b",
		"a <!-- %% --> x <!-- %% --> b":         "a b",
		"50% and 5 --> 6, <!DOCTYPE> \ufdd0one": "50% and 5 --> 6, <!DOCTYPE> one",
	} {
		if got, _, errs := Hide(typed); got != want || errs != nil {
			t.Errorf("%q gives %q and %v, want %q", typed, got, errs, want)
		}
	}
}

func TestUnclearMarkersHideEverything(t *testing.T) {
	for typed, marker := range map[string]string{
		"One %% x\ny %% two":       "%%",
		"%%\nx":                    "%%",
		"%%\nx %%\ny\n%%":          "%%",
		"%% odds 50%%% x":          "%%%",
		"One <!-- x":               "<!--",
		"One <!--> x":              "<!--",
		"<!-- x <!-- y --> z -->":  "<!--",
		"One <!— x —>":             "<!—",
		"One <!- x -> and %% y %%": "<!-",
	} {
		if public, _, errs := Hide(typed); public != "" || errs == nil || errs[0].Marker != marker {
			t.Errorf("%q gives %q and %v, want an error at %s", typed, public, errs, marker)
		}
	}
}

func TestTheGMSeesHiddenTextMarked(t *testing.T) {
	for typed, want := range map[string]string{
		"One %% *x* [[Ada Quill]] %% two": "<p>One <em><mark>x</mark></em> <a href=\"ada.html\"><mark>Ada Quill</mark></a> two</p>\n",
		"One\n%%\n- x\n%%\nTwo":           "<p>One</p>\n<ul>\n<li><mark>x</mark></li>\n</ul>\n<p>Two</p>\n",
		"<!-- <b> -->":                    "<p><mark>&lt;b&gt;</mark></p>\n",
	} {
		if _, whole, _ := Hide(typed); Render(whole, setting()) != want {
			t.Errorf("%q gives %q, want %q", typed, Render(whole, setting()), want)
		}
	}
}

func TestWhatIsBetweenMarkersIsNeverPublic(t *testing.T) {
	pieces := []string{
		"%%", "%", "<!--", "-->", "\n", "\n\n", " ", "`", "```\n", "word", "\\", "- ",
		"%% SECRET %%", "<!-- SECRET -->", "\n%%\nSECRET\n%%\n",
	}
	random, checked := rand.New(rand.NewPCG(3, 4)), 0
	for range 20000 {
		var typed strings.Builder
		for range 1 + random.IntN(8) {
			// A stray %% would pair with the next, so that the secret was never between two.
			typed.WriteString(pieces[2+random.IntN(len(pieces)-2)])
		}
		public, whole, errs := Hide(typed.String())
		if strings.Contains(public, "SECRET") || errs == nil && strings.Count(whole, "SECRET") != strings.Count(typed.String(), "SECRET") {
			t.Fatalf("%q gives %q and %q", typed.String(), public, whole)
		}
		if whole != "" {
			checked++
		}
	}
	if checked < 5000 {
		t.Errorf("only %d texts had anything hidden", checked)
	}
}

// FuzzHide puts a secret between two texts. Unless the markers are refused, it must not show.
func FuzzHide(f *testing.F) {
	for _, seed := range [][2]string{{"a ", " b"}, {"%% a %% ", "\n"}, {"<!-- a\n", "-->"}, {"%%\n", "\n%%"}, {"- `", "`\n"}} {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, before, after string) {
		const secret = "\ue000"
		for _, span := range []string{"<!-- " + secret + " -->", "\n%% " + secret + " %%\n"} {
			public, whole, errs := Hide(before + span + after)
			leaked := strings.Contains(public, secret)
			lost := errs == nil && !strings.Contains(whole, secret)
			if !strings.Contains(before+after, secret[:1]) && (leaked || lost) {
				t.Errorf("%q gives %q, and the GM %q", before+span+after, public, whole)
			}
		}
	})
}
