package rating

import "testing"

func TestABadStartFades(t *testing.T) {
	rules := Defaults()
	var seasons *Seasons
	var actual Record
	for season, record := range map[int]Record{
		1998: {Wins: 2, Losses: 3},
		1999: {Wins: 2, Losses: 4, Draws: 1},
		2000: {Wins: 4, Losses: 7},
		2001: {Wins: 8, Losses: 3},
		2002: {Wins: 8, Losses: 2},
		2003: {Wins: 9, Draws: 1},
	} {
		seasons = seasons.Add(season, record)
		actual = actual.Plus(record)
	}
	adjusted := rules.Weighted.Adjust(seasons, 2004)
	if want := (Tally{Wins: 18.75, Losses: 5.625, Draws: 1.25}); adjusted != want || actual.String() != "33-19-2" {
		t.Fatalf("%s is adjusted to %+v, want 33-19-2 and %+v", actual, adjusted, want)
	}
	near(t, "actual percent", actual.Percent(), 62.96, 0.005)
	near(t, "adjusted percent", adjusted.Percent(), 75.61, 0.005)
	classic, weighted := rules.Classic.Rank(actual.Fights(), actual.Percent()), rules.Classic.Rank(actual.Fights(), adjusted.Percent())
	if classic != 4 || weighted != 6 {
		t.Errorf("classic rank %d and weighted rank %d, want 4 and 6", classic, weighted)
	}
}

func TestDivisorByAge(t *testing.T) {
	weighted := Defaults().Weighted
	for age, want := range map[int]float64{-1: 1, 0: 1, 1: 1, 2: 2, 3: 2, 4: 4, 5: 4, 6: 8, 7: 8, 40: 8} {
		if got := weighted.Divisor(age); got != want {
			t.Errorf("age %d is divided by %v, want %v", age, got, want)
		}
	}
}

func TestSeasonStartsAtNewYear(t *testing.T) {
	const january1, september15 = 101, 915
	for _, c := range []struct{ newYear, month, day, want int }{
		{newYear: january1, month: 1, day: 1, want: 1995},
		{newYear: january1, month: 12, day: 31, want: 1995},
		{newYear: september15, month: 8, day: 31, want: 1994},
		{newYear: september15, month: 9, day: 14, want: 1994},
		{newYear: september15, month: 9, day: 15, want: 1995},
		{newYear: september15, month: 10, day: 1, want: 1995},
	} {
		if got := (&WeightedRules{NewYear: c.newYear}).Season(1995, c.month, c.day); got != c.want {
			t.Errorf("%+v: a day of 1995 is in season %d", c, got)
		}
	}
}

func TestAddingToSeasonsLeavesEarlierStatesAlone(t *testing.T) {
	weighted, win := Defaults().Weighted, Record{Wins: 1}
	before := (*Seasons)(nil).Add(1990, win).Add(1994, win)
	after := before.Add(1990, win).Add(1992, win).Add(1994, win).Add(1993, Record{})
	near(t, "wins before", weighted.Adjust(before, 1994).Wins, 1.25, 0)
	near(t, "wins after", weighted.Adjust(after, 1994).Wins, 3, 0)
	want := 1994
	for s := after; s != nil; s, want = s.Earlier, want-2 {
		if s.Season != want {
			t.Errorf("season %d is where %d should be", s.Season, want)
		}
	}
}
