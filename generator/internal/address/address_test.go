package address

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestSlug(t *testing.T) {
	for name, want := range map[string]string{
		"Ada Quill":                     "ada-quill",
		"Tomás Muñoz":                   "tomas-munoz",
		"Иван":                          "ivan",
		"Salt & Pepper":                 "salt-and-pepper",
		"Dr. No?":                       "dr-no",
		"../../up":                      "up",
		`C:\ring\side`:                  "c-ring-side",
		"<b>Bold</b>":                   "b-bold-b",
		strings.Repeat("a", 200):        strings.Repeat("a", 80),
		strings.Repeat("a", 79) + " bo": strings.Repeat("a", 79),
	} {
		if got := Slug(name); got != want {
			t.Errorf("Slug(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestNamesWithNoLettersGetSlugsOfTheirOwn(t *testing.T) {
	seen := map[string]string{}
	for _, name := range []string{"???", "!!!", "...", "🐉", "🐅"} {
		slug := Slug(name)
		if slug == "" || seen[slug] != "" {
			t.Errorf("%q has the slug %q, as %q does", name, slug, seen[slug])
		}
		seen[slug] = name
	}
}

func TestClaim(t *testing.T) {
	for _, c := range []struct {
		name        string
		asked, want []string
	}{
		{"the first keeps it", []string{"kid", "kid", "kid"}, []string{"kid", "kid-2", "kid-3"}},
		{"a number that is taken is passed over", []string{"kid-2", "kid", "kid"}, []string{"kid-2", "kid", "kid-3"}},
		{"a number that was handed out stays", []string{"kid", "kid", "kid-2"}, []string{"kid", "kid-2", "kid-2-2"}},
		{"the folder's list", []string{"index", "index"}, []string{"index-2", "index-3"}},
		{
			"Windows devices",
			[]string{"con", "prn", "aux", "nul", "com1", "lpt9"},
			[]string{"con-2", "prn-2", "aux-2", "nul-2", "com1-2", "lpt9-2"},
		},
		{"nearly devices", []string{"conn", "com", "com10", "icon"}, []string{"conn", "com", "com10", "icon"}},
	} {
		book := Book{}
		for i, stem := range c.asked {
			if got, want := book.Claim("fighters", stem), "fighters/"+c.want[i]+".html"; got != want {
				t.Errorf("%s: got %s, want %s", c.name, got, want)
			}
		}
	}
}

func TestClaimIfFree(t *testing.T) {
	book := Book{}
	book.Claim("fighters", "kid")
	for _, stem := range []string{"kid", "index"} {
		if got, ok := book.ClaimIfFree("fighters", stem); ok {
			t.Errorf("%s was handed out", got)
		}
	}
	if got, _ := book.ClaimIfFree("teams", "kid"); got != "teams/kid.html" {
		t.Errorf("another folder gives %q", got)
	}
}

func TestPaged(t *testing.T) {
	if first, third := Paged(Cards, 1), Paged(Cards, 3); first != Cards || third != "cards/index.3.html" {
		t.Errorf("pages 1 and 3 are %s and %s", first, third)
	}
}

func TestAnyNameGetsASafeAddressOfItsOwn(t *testing.T) {
	pieces := []string{
		"a", "B", "2", " ", "-", "_", ".", "/", `\`, ":", "*", "#", "%", "'",
		"é", "ß", "İ", "龍", "ж", "ش", "🐉", "\u0301", "index", "CON",
	}
	safe := regexp.MustCompile(`^fighters/[a-z0-9][a-z0-9_-]*\.html$`)
	random := rand.New(rand.NewPCG(3, 4))
	book := Book{}
	taken := map[string]bool{}
	for range 5000 {
		var name strings.Builder
		for range 1 + random.IntN(4) {
			name.WriteString(pieces[random.IntN(len(pieces))])
		}
		got := book.Claim("fighters", Slug(name.String()))
		if !safe.MatchString(got) || taken[got] || slices.Contains(Fixed, got) || got == "fighters/con.html" {
			t.Fatalf("%q is given %s", name.String(), got)
		}
		taken[got] = true
	}
}
