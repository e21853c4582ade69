package invent

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load"
)

func seeded(seed uint64, own campaign.Circuit, taken ...string) *Inventor {
	var names []campaign.Name
	for _, name := range taken {
		names = append(names, campaign.NewName(name))
	}
	return New(rand.New(rand.NewPCG(seed, 0)), names, own, language.English)
}

func oneOfEach(i *Inventor) []string {
	return []string{i.Fighter().Name, i.Manager().Name, i.Mask().Name, i.Team(), i.Belt(), i.Tournament()}
}

func TestTheSeedDecides(t *testing.T) {
	sample := func(seed uint64) (all []any) {
		i := seeded(seed, campaign.Circuit{})
		for range 50 {
			all = append(all, i.Fighter(), i.Manager(), i.Mask(), i.Team(), i.Belt(), i.Tournament(), i.Venue(), i.Event(), i.Move("Judo"))
		}
		return all
	}
	if first := sample(1); !slices.Equal(first, sample(1)) || slices.Equal(first, sample(2)) {
		t.Error("the same seed must give the same names, and another seed others")
	}
}

func TestNamesNeverRunOut(t *testing.T) {
	i := seeded(1, campaign.Circuit{})
	var names []string
	for range 40_000 {
		names = append(names, i.Fighter().Name)
	}
	for range 2000 {
		names = append(names, i.Manager().Name, i.Team(), i.Mask().Name)
	}
	for _, name := range names {
		if strings.ContainsAny(name, "0123456789") || !readsAsOneName(campaign.NewName(name)) {
			t.Errorf("%q is a poor name", name)
		}
	}
	checkApart(t, "names", names)
}

func TestANumberIsTheLastResort(t *testing.T) {
	r := newRegister(nil)
	for _, want := range []string{"Lantern", "Lantern 2", "Lantern 3"} {
		if got := r.fresh(func(bool) string { return "Lantern" }); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTakenNamesAndTheirSlipsAreAvoided(t *testing.T) {
	for label, spoil := range map[string]func(string) string{
		"as it is":    strings.ToUpper,
		"a slip":      func(name string) string { return name + "s" },
		"with a year": func(name string) string { return name + " 1993" },
		"without the": func(name string) string { return strings.TrimPrefix(name, "The ") },
	} {
		for n, name := range oneOfEach(seeded(3, campaign.Circuit{})) {
			if oneOfEach(seeded(3, campaign.Circuit{}, spoil(name)))[n] == name {
				t.Errorf("%s: %q was given out", label, name)
			}
		}
	}
}

// The loader is hardest on names that are not declared.
func TestTheLoaderFindsNoFault(t *testing.T) {
	i := seeded(4, campaign.Circuit{})
	var log strings.Builder
	log.WriteString("date = 1994-03-12\n")
	for range 300 {
		winner := i.Fighter().Name
		fmt.Fprintf(&log, "[[bout]]\nwinner = %q\nloser = %q\nbelt = %q\ntournament = %q\nvenue = %q\nevent = %q\n",
			winner, i.Mask().Name, i.Belt(), i.Tournament()+" 1994", i.Venue(), i.Event())
		fmt.Fprintf(&log, "[[career]]\nfighter = %q\nmanager = %q\nteam = %q\n", winner, i.Manager().Name, i.Team())
	}
	content := fstest.MapFS{"log.toml": {Data: []byte(log.String())}}
	if _, problems := load.Campaign(content, fstest.MapFS{}, nil, &load.Cache{}, func(int) {}); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestARosterIsVaried(t *testing.T) {
	for seed := range uint64(10) {
		i := seeded(seed, campaign.Circuit{})
		seen := map[string]bool{}
		var repeats, nicknames int
		for range 100 {
			p := i.Fighter()
			for word := range strings.FieldsSeq(p.Name) {
				if seen[word] {
					repeats++
				}
				seen[word] = true
			}
			if p.Nickname != "" {
				nicknames++
			}
			if p.Signature == "" {
				t.Errorf("%+v has no signature", p)
			}
		}
		if repeats > 3 || nicknames < 35 || nicknames > 65 {
			t.Errorf("seed %d: %d repeats and %d nicknames", seed, repeats, nicknames)
		}
	}
}

func TestNameTownAndStyleBelongTogether(t *testing.T) {
	i := seeded(5, campaign.Circuit{})
	for range 500 {
		p := i.Fighter()
		fits := func(r region) bool {
			return slices.Contains(r.Towns, p.From) && slices.Contains(slices.Concat(r.Styles, i.lists.Styles.Common), p.Style) &&
				slices.ContainsFunc(slices.Concat(r.Women, r.Men), func(given string) bool {
					return r.FamilyFirst && strings.HasSuffix(p.Name, " "+given) || !r.FamilyFirst && strings.HasPrefix(p.Name, given+" ")
				})
		}
		if !slices.ContainsFunc(i.lists.Regions, fits) {
			t.Errorf("%+v fits no region", p)
		}
	}
}

func TestAWomanHasHerFormOfTheSurname(t *testing.T) {
	r := region{Women: words{"Zoya"}, Men: words{"Gleb"}, Surnames: words{"Rzhanov"}, Feminine: [][2]string{{"ov", "ova"}}}
	for seed := range uint64(10) {
		if name := seeded(seed, campaign.Circuit{}).nameFrom(r); name != "Zoya Rzhanova" && name != "Gleb Rzhanov" {
			t.Errorf("got %q", name)
		}
	}
}

func TestTheGMsWordsAreUsed(t *testing.T) {
	i := seeded(6, campaign.Circuit{
		Names:  []string{"Ida Brandt", "Ida Brand", "Rosa Vane", "TBA", "Bye", "Tom and Tim", "Una Hanratty"},
		Styles: []string{"Glima", "Kabaddi"},
		Venues: []string{"The Pit", "The Barn"},
	}, "Rosa Vale")
	if first, second := i.Fighter(), i.Fighter(); first.Name != "Ida Brandt" || second.Name != "Una Hanratty" ||
		!strings.HasSuffix(second.From, "Ireland") {
		t.Errorf("got %+v and %+v", first, second)
	}
	count := map[string]int{}
	for range 200 {
		count[i.Fighter().Style]++
		count[i.Venue()]++
	}
	for _, word := range slices.Concat(i.own.Styles, i.own.Venues) {
		if count[word] < 15 || count[word] > 50 {
			t.Errorf("%s came %d times in 200", word, count[word])
		}
	}
}

func TestEventsRepeatOnlyWhenUsedUp(t *testing.T) {
	i := seeded(7, campaign.Circuit{})
	var events []string
	for range i.lists.Cards.Events {
		events = append(events, i.Event())
	}
	checkApart(t, "events", events)
	if !slices.Contains(events, i.Event()) {
		t.Error("the list did not start again")
	}
}

func TestMovesSuitTheStyle(t *testing.T) {
	i := seeded(8, campaign.Circuit{})
	for style, want := range map[string]string{"Shotokan karate": "karate", "Kickboxing": "ring kicks", "Glima": "", "": ""} {
		f, known := i.lists.familyOf(style)
		if f.Name != want {
			t.Errorf("%q is in the family %q, want %q", style, f.Name, want)
		}
		if !known {
			f.Moves = i.lists.Styles.Moves
		}
		for range 50 {
			if move := i.Move(style); !slices.Contains(f.Moves, move) {
				t.Errorf("%s does not suit %q", move, style)
			}
		}
	}
}

func BenchmarkFighter(b *testing.B) {
	for b.Loop() {
		i := seeded(1, campaign.Circuit{})
		for range 40_000 {
			i.Fighter()
		}
	}
}
