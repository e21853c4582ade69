package spelling_test

import (
	"testing"

	"fightsheet/generator/internal/campaign/spelling"
)

func TestClosest(t *testing.T) {
	words := []string{"winner", "loser", "by", "round", "min_fights"}
	for typed, want := range map[string]string{
		"winer": "winner", "lsoer": "loser", "Min Fights": "min_fights", "loosser": "loser",
		"referee": "", "my": "", "": "",
	} {
		if got, ok := spelling.Closest(typed, words); got != want || ok != (want != "") {
			t.Errorf("Closest(%q) = %q, %v, want %q", typed, got, ok, want)
		}
	}
}

func TestSlips(t *testing.T) {
	for _, c := range []struct {
		a, b string
		slip bool
	}{
		{"rosa quill", "rosa quil", true},
		{"rosa quill", "rosa qiull", true},
		{"rosa quill", "rosa quell", true},
		{"tomás", "tomas", true},
		{"o'marsh", "o marsh", true},
		{"иван", "ивон", true},
		{"lena", "lina", true},
		{"len", "lin", false},
		{"rosa quill", "rosa qwell", false},
		{"thug 1", "thug 2", false},
		{"thug a", "thug b", false},
		{"king otto ii", "king otto iii", false},
		{"!!!", "???", false},
	} {
		for _, pair := range [][2]string{{c.a, c.b}, {c.b, c.a}} {
			if got := spelling.IsSlip(pair[0], pair[1]); got != c.slip {
				t.Errorf("IsSlip(%q) = %v", pair, got)
			}
			index := spelling.NewIndex()
			index.Add(pair[0])
			if _, got := index.Slip(pair[1]); got != c.slip {
				t.Errorf("an index of %q finds a slip in %q: %v", pair[0], pair[1], got)
			}
		}
	}
}

func TestAnIndexGivesTheFirstNameAdded(t *testing.T) {
	index := spelling.NewIndex()
	for _, name := range []string{"ida brandt", "marta", "marla"} {
		index.Add(name)
	}
	if got, _ := index.Slip("marca"); got != "marta" {
		t.Errorf("got %q, want marta", got)
	}
}
