package english

import "testing"

func TestWording(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Number(0), "0"},
		{Number(999), "999"},
		{Number(1000), "1,000"},
		{Number(1002030), "1,002,030"},
		{Count(0, "bout"), "0 bouts"},
		{Count(1, "bout"), "1 bout"},
		{Count(6986, "bout"), "6,986 bouts"},
		{Count(2, "loss"), "2 losses"},
		{Count(2, "story"), "2 stories"},
		{Count(2, "day"), "2 days"},
		{Spelt(0, "win"), "no wins"},
		{Spelt(1, "win"), "one win"},
		{Spelt(12, "win"), "twelve wins"},
		{Spelt(13, "win"), "13 wins"},
		{List(nil), ""},
		{List([]string{"Ada"}), "Ada"},
		{List([]string{"Ada", "Bo"}), "Ada and Bo"},
		{List([]string{"Ada", "Bo", "Cy"}), "Ada, Bo and Cy"},
		{Capital(""), ""},
		{Capital("rank 2"), "Rank 2"},
		{Capital("élan vital"), "Élan vital"},
		{Capital("3 wins"), "3 wins"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestOrdinal(t *testing.T) {
	for n, want := range map[int]string{
		1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 10: "10th", 11: "11th", 12: "12th", 13: "13th",
		21: "21st", 22: "22nd", 101: "101st", 111: "111th", 1003: "1,003rd",
	} {
		if got := Ordinal(n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
