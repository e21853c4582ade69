package bracket_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/bracket"
)

// read takes bouts such as "A>B Semifinal, C=D, A-?": a win, a draw, and a booking
// against nobody yet. A no-contest is "AxB".
func read(log string) (bouts []bracket.Bout) {
	entrant := func(letter byte) int { return max(int(letter)-'A', bracket.Nobody) }
	outcomes := map[byte]campaign.Outcome{'>': campaign.Won, '=': campaign.Drawn, 'x': campaign.NoContest, '-': campaign.Booked}
	for n, text := range strings.Split(log, ", ") {
		bouts = append(bouts, bracket.Bout{
			Number:  n,
			Sides:   [2]int{entrant(text[0]), entrant(text[2])},
			Outcome: outcomes[text[1]],
			Stage:   campaign.NewName(text[3:]),
		})
	}
	return bouts
}

func letter(entrant int) string {
	if entrant == bracket.Nobody {
		return "?"
	}
	return string(rune('A' + entrant))
}

// tree writes a tie as its two sides, each after the tie that it came from.
func tree(t *bracket.Tie) (text string) {
	for side, from := range t.From {
		if from != nil {
			text += "(" + tree(from) + ")"
		}
		text += letter(t.Sides[side])
	}
	return text + strings.Repeat("'", len(t.Bouts)-1)
}

func outcome(winner int, unplaced []bracket.Unplaced) (text string) {
	if winner != bracket.Nobody {
		text = "; won by " + letter(winner)
	}
	for _, m := range unplaced {
		text += fmt.Sprintf("; %d %s after %d", m.Bout, [...]string{"out", "early", "late", "third again", "repeats"}[m.Why], m.Earlier)
	}
	return text
}

func describe(k *bracket.Knockout) string {
	var rounds []string
	for _, round := range k.Rounds {
		text := tell.Round(locale.English(), round.Name)
		for _, t := range round.Ties {
			if t.Next == nil {
				text += " " + tree(t)
			}
		}
		rounds = append(rounds, text)
	}
	if k.Third != nil {
		rounds = append(rounds, "third "+tree(k.Third))
	}
	return strings.Join(rounds, ", ") + outcome(k.Winner(), k.Unplaced)
}

func TestKnockout(t *testing.T) {
	for _, c := range []struct{ name, log, want string }{
		{"one bout crowns nobody", "A>B", "Round 1 AB"},
		{"unless it is the final", "A>B Grand Final", "Final AB; won by A"},
		{"the final eight", "A>B Final Eight, C>D Final 8, A>C Final Four", "Quarterfinals, Semifinals (AB)A(CD)C"},
		{"no stages", "A>B, C>D, C>A", "Semifinals, Final (AB)A(CD)C; won by C"},
		{"a bye", "A>B, C>A", "Semifinals, Final (AB)AC; won by C"},
		{"two byes meet", "A>B, C>D, E>A, C>E", "Quarterfinals, Semifinals, Final (CD)C((AB)AE)E; won by C"},
		{"two byes meet before the final is booked", "A>B QF, C>D Semi-final 1", "Quarterfinals AB, Semifinals CD"},
		{"a semifinal crowns nobody", "A>B, C>D, A>C Semifinal", "Round 1, Semifinals (AB)A(CD)C"},
		{"nor does a numbered round with a bye", "A>B Round 1, A>C Round 2", "Round 1, Round 2 (AB)AC"},
		{"one that joins two halves does", "A>B Round 1, C>D Round 1, A>C Round 2", "Round 1, Round 2 (AB)A(CD)C; won by A"},
		{"with third place", "A>B 1, C>D 1, B>D 2, A>C 2", "Round 1, Round 2 (AB)A(CD)C, third BD; won by A"},
		{"unless it is called early", "A>B, C>D, A>C Round of 16", "Round 1, Round of 16 (AB)A(CD)C"},
		{"or a qualifier", "A>B, C>D, A>C Final qualifier", "Round 1, Final qualifier (AB)A(CD)C"},
		{"or is all one round", "A>B Day 1, C>D Day 1, A>C Day 1", "Day 1, Day 1 (AB)A(CD)C"},
		{"a final with a year", "A>B Final 1994", "Final AB; won by A"},
		{"with the year first", "A>B '94 Grand Final", "Final AB; won by A"},
		{"with the cup's name", "A>B, A>C May Cup 1994 Final", "Semifinals, May Cup 1994 Final (AB)AC; won by A"},
		{"a night of finals", "A>B Finals 1994, C>D Finals 1994, A>C Finals 1994", "Finals 1994, Finals 1994 (AB)A(CD)C; won by A"},
		{"fought again, twice", "A=B, C>D, BxA, B>A, B>C", "Semifinals, Final (AB'')B(CD)C; won by B"},
		{"a replay is booked", "A=B Final, B-A", "Final AB'"},
		{"a draw settled outside the ring", "A=B, C>D, B>C, A>C", "Semifinals, Final (AB)B(CD)C; won by B; 3 out after 0"},
		{"third place, by who is in it", "A>B, C>D, B=D, D>B, A>C", "Semifinals, Final (AB)A(CD)C, third BD'; won by A"},
		{"third place, after the final", "A>B, C>D, A>C Final, B>D 3rd place", "Semifinals, Final (AB)A(CD)C, third BD; won by A"},
		{"third place, before the final is booked", "A>B, C>D, B>D", "Round 1 AB CD, third BD"},
		{"two for third place", "A>B, C>D, B>D Bronze, D>B Bronze", "Round 1 AB CD, third BD; 3 third again after 2"},
		{"losers of the first round", "A>B, C>D, E>F, G>H, B>D", "Round 1 AB CD EF GH; 4 out after 0"},
		{"all booked", "A-B, C-D, E-F, G-H, ?-?, ?-?, ?-?", "Quarterfinals, Semifinals, Final ((AB)?(CD)?)?((EF)?(GH)?)?"},
		{"half booked", "A>B SF, C-D SF, A-? Final, B-? Third place", "Semifinals, Final (AB)A(CD)?, third B?"},
		{
			"a name has first call on a place",
			"A>B QF, C-D QF, E-F QF, G-H QF, ?-? SF, A-? SF",
			"Quarterfinals, Semifinals (AB)A(GH)? (CD)?(EF)?",
		},
		{"an opponent to be found", "A-B, C-?", "Round 1 AB C?"},
		{"a final booked before the semifinals", "A>B QF, C>D QF, E>F QF, G>H QF, ?-? Final", "Quarterfinals AB CD EF GH, Final ??"},
		{"a loser goes on", "A>B, B>C", "Round 1 AB; 1 out after 0"},
		{"a winner is assumed", "A-B, A-C", "Round 1 AB; 1 early after 0"},
		{"held again", "A>B Final, C>D", "Final AB; won by A; 1 late after 0"},
		{"a semifinal is missing", "A>B QF, C>D QF, E>F SF, A>E Final", "Quarterfinals CD, Round 2, Final (AB)A(EF)E; won by A"},
	} {
		if got := describe(bracket.NewKnockout(read(c.log))); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestOnlyAWholeWordSaysThatARoundIsEarly(t *testing.T) {
	for crowns, stages := range map[bool][]string{
		true: {
			"Liverpool Final", "Theatre Showdown", "Headquarters Showdown", "Seminole Cup Final", "Underground Decider",
			"Bronze Dragon Final", "Final (best of 3)", "Final of 94", "Final, 12/5",
		},
		false: {"Pool A", "Heat3", "Groups", "Quarters", "Semis", "Semi2", "Bronze medal bout", "Last 12", "Final 16", "1/8 final"},
	} {
		for _, stage := range stages {
			bouts := read("A>B, A>C")
			bouts[1].Stage = campaign.NewName(stage)
			if crowned := bracket.NewKnockout(bouts).Winner() != bracket.Nobody; crowned != crowns {
				t.Errorf("%q gives a winner: %v", stage, crowned)
			}
		}
	}
}

func TestAResultSettlesAPlaceThatWasToBeAnnounced(t *testing.T) {
	for _, c := range []struct{ log, want string }{
		{"A>B SF, C>D SF, ?-? Final", "AC"},
		{"A-B SF, C>D SF, ?-? Final", "?C"},
		{"A=B SF, C-D SF, ?-? Final", "??"},
		{"A>B SF, C>D SF, C-? Final", "CA"},
		{"A>B SF, C>D SF, ?-A Final", "CA"},
		{"A>B SF, C>D SF, ?-? Bronze, ?-? Final", "BD AC"},
		{"A>B SF, C>D SF, ?-D Bronze", "BD"},
		{"A>B SF, C-D SF, ?-? Bronze", "B?"},
		{"A>B QF, C>D QF, E>F QF, G>H QF, ?-? SF, ?-? SF, ?-? Final", "AC EG ??"},
		{"A>B QF, C>D QF, E>F QF, G>H QF, ?-? Final", "??"},
	} {
		bouts := read(c.log)
		open := slices.IndexFunc(bouts, func(b bracket.Bout) bool { return slices.Contains(b.Sides[:], bracket.Nobody) })
		for _, place := range bracket.NewKnockout(bouts).Settled() {
			place.Fill()
		}
		var got []string
		for _, b := range bouts[open:] {
			got = append(got, letter(b.Sides[0])+letter(b.Sides[1]))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s gives %s, want %s", c.log, got, c.want)
		}
	}
}

func TestAnyFieldFoughtToTheEndFits(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for size := 3; size <= 40; size++ {
		var bouts []bracket.Bout
		field := random.Perm(size)
		for ; len(field) > 1; field = append(field[2:], field[0]) {
			if random.IntN(4) == 0 {
				bouts = append(bouts, bracket.Bout{Number: len(bouts), Sides: [2]int{field[1], field[0]}, Outcome: campaign.Drawn})
			}
			bouts = append(bouts, bracket.Bout{Number: len(bouts), Sides: [2]int{field[0], field[1]}, Outcome: campaign.Won})
		}
		k, ties := bracket.NewKnockout(bouts), 0
		for _, round := range k.Rounds {
			ties += len(round.Ties)
		}
		rounds := len(k.Rounds)
		fewestRounds := 1<<(rounds-1) < size && size <= 1<<rounds
		if k.Winner() != field[0] || k.Unplaced != nil || ties != size-1 || !fewestRounds {
			t.Errorf("%d entrants give %d ties: %s", size, ties, describe(k))
		}
	}
}

func TestEveryBoutHasOnePlaceWhateverIsLogged(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var log []string
		for range 1 + random.IntN(12) {
			sides, outcome := random.Perm(9), ">>>=x--"[random.IntN(7)]
			for i := range 2 {
				if outcome == '-' && random.IntN(2) == 0 {
					sides[i] = bracket.Nobody
				}
			}
			stage := []string{"", "", "", " QF", " SF", " Final", " Bronze", " Round 1"}[random.IntN(8)]
			log = append(log, letter(sides[0])+string(outcome)+letter(sides[1])+stage)
		}
		k := bracket.NewKnockout(read(strings.Join(log, ", ")))
		for _, place := range k.Settled() {
			place.Fill()
		}
		placed := len(k.Unplaced)
		for n, round := range slices.Concat(k.Rounds, []bracket.Round{{Ties: []*bracket.Tie{k.Third}}}) {
			for _, tie := range slices.DeleteFunc(round.Ties, func(tie *bracket.Tie) bool { return tie == nil }) {
				placed += len(tie.Bouts)
				if tie.Next != nil && tie.Next.Round != n+1 {
					t.Fatalf("%v has a tie that skips a round", log)
				}
			}
		}
		bracket.NewRoundRobin(read(strings.Join(log, ", "))).Winner() // must not panic
		if placed != len(log) {
			t.Fatalf("%v has %d places", log, placed)
		}
	}
}

func TestRoundRobin(t *testing.T) {
	for _, c := range []struct{ name, log, want string }{
		{"a clear winner", "B>A, B>C, A=C", "1 B 2, 2 A 0.5, 2 C 0.5; won by B"},
		{"a pair has yet to meet", "A>B, A>C", "1 A 2, 2 B 0, 2 C 0; 1 left"},
		{"or is only booked", "A>B, A>C, B-C", "1 A 2, 2 B 0, 2 C 0; 1 left"},
		{"level, and one beat the other", "A>C, A>D, B>A, B>C, D>B, C>D", "1 B 2, 2 A 2, 3 C 1, 4 D 1; won by B"},
		{"all level", "A>B, B>C, C>A", "1 A 1, 1 B 1, 1 C 1"},
		{"a play-off", "A>B, B>C, C>A, B>A Play-off", "1 A 1, 1 B 1, 1 C 1; won by B"},
		{"play-offs among three", "A>B, B>C, C>A, A>B Decider, A>C Decider, B>C Decider", "1 A 1, 1 B 1, 1 C 1; won by A"},
		{"a play-off for second", "A>B, A>C, B=C, C>B Play-off", "1 A 2, 2 B 0.5, 2 C 0.5; won by A"},
		{"a final, and then third place", "A>B, A>C, B>C, B>A Final, C>A Play-off for third", "1 A 2, 2 B 1, 3 C 0; won by B"},
		{"a final with a year", "A>B, A>C, B>C, B>A Final (1994)", "1 A 2, 2 B 1, 3 C 0; won by B"},
		{"the final round of two", "A>B, A>C, B>C, A>B, A>C, C>B Final round", "1 A 4, 2 B 1, 2 C 1; won by A"},
		{"a last round that is called final", "A>B, A>C, B>C Final night", "1 A 2, 2 B 1, 3 C 0; won by A"},
		{"a no-contest is fought again", "AxB, A>C, B>C, B>A", "1 B 2, 2 A 1, 3 C 0; won by B"},
		{"a pair meets twice", "A>B, A>C, B>C, B>A", "1 A 2, 2 B 1, 3 C 0; won by A; 3 repeats after 0"},
		{"every pair does", "A>B, A>C, B>C, B>A, C>A, B>C", "1 B 3, 2 A 2, 3 C 1; won by B"},
		{"or will", "A>B, A>C, B>C, B>A, A-C, B-C", "1 A 2, 1 B 2, 3 C 0; 2 left"},
	} {
		r := bracket.NewRoundRobin(read(c.log))
		var rows []string
		for _, row := range r.Rows {
			rows = append(rows, fmt.Sprint(row.Place, " ", letter(row.Entrant), " ", row.Score()))
		}
		got := strings.Join(rows, ", ") + outcome(r.Winner(), r.Unplaced)
		if r.Left > 0 {
			got += fmt.Sprintf("; %d left", r.Left)
		}
		if got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}
