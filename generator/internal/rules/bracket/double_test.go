package bracket_test

import (
	"testing"

	"fightsheet/generator/internal/rules/bracket"
)

func TestDouble(t *testing.T) {
	const four = "A>B, C>D, B>D, A>C, C>B, "
	for _, test := range []struct {
		log, winner string
		unplaced    []bracket.Reason
	}{
		{log: four + "A>C", winner: "A"},
		{log: four + "C>A", winner: "?"},
		{log: four + "C>A, A>C", winner: "A"},
		{log: four + "C=A, C>A, CxA, C>A", winner: "C"},
		{log: four + "C>A Grand final, C>A Final", winner: "C"},
		{log: "A=B, C>D, B>D Losers' round 1, A>C, C>B, A>C", winner: "A"},
		{log: "A>B, C>D, A>C Final", winner: "?"},
		{four + "A>C, C>A", "A", []bracket.Reason{bracket.AfterTheFinal}},
		{four + "A>C, ?-? Reset", "A", []bracket.Reason{bracket.AfterTheFinal}},
		{four + "C>A, B>A", "?", []bracket.Reason{bracket.AfterTheFinal}},
		{four + "D>A", "?", []bracket.Reason{bracket.KnockedOut}},
		{"A>B, C>D, A>D", "?", []bracket.Reason{bracket.HasNotLost}},
		{"A>B, C>D, A>D Winners' final", "?", []bracket.Reason{bracket.HasLost}},
	} {
		d := bracket.NewDouble(read(test.log), true)
		if got := letter(d.Winner()); got != test.winner || len(d.Unplaced) != len(test.unplaced) ||
			len(d.Unplaced) > 0 && d.Unplaced[0].Why != test.unplaced[0] {
			t.Errorf("%s is won by %s, and leaves out %+v", test.log, got, d.Unplaced)
		}
	}
}

func TestDoubleFillsPlacesOnlyIfNoBoutIsMissing(t *testing.T) {
	const rest = "?-? Losers' round 1, ?-? Winners' final, ?-? Losers' final, ?-? Grand final"
	for log, want := range map[string]string{
		"A>B, C>D, " + rest:                       "BDAC",
		"A>B, C-D, " + rest:                       "BA",
		"A>B, " + rest:                            "",
		"A>B, C>D, B>D, A>C, C>B, C>A, ?-? Reset": "CA",
		"A>B, C>D, B>D, A>C, C>B, C>A, A-? Reset": "C",
	} {
		got := ""
		for _, place := range bracket.NewDouble(read(log), false).Settled() {
			got += letter(place.Entrant)
		}
		if got != want {
			t.Errorf("%s fills in %q, want %q", log, got, want)
		}
	}
}
