package importer_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/campaign"
)

// sheetCase has " | " between its rows. Its flags are like "Status=ignore", or "H->first" for --result.
// It wants either its bouts, or "error: " and some words of the first problem or its advice.
type sheetCase struct{ name, rows, flags, want string }

func (c sheetCase) read() *importer.Sheet {
	options := importer.Options{Date: 19940304}
	for flag := range strings.SplitSeq(c.flags, "; ") {
		if word, verdict, ok := strings.Cut(flag, "->"); ok {
			options.Results = append(options.Results, importer.Mapping{word, verdict})
		} else if header, role, ok := strings.Cut(flag, "="); ok {
			options.Columns = append(options.Columns, importer.Mapping{header, role})
		} else if belt, ok := strings.CutPrefix(flag, "has "); ok {
			options.Belts.Add(campaign.NewName(belt))
		} else {
			options.Mirrors = map[string]importer.Mirrors{"same": importer.SameBout, "rematch": importer.Rematch}[flag]
		}
	}
	return importer.Read("club.csv", []byte(strings.ReplaceAll(c.rows, " | ", "\n")), options, &directory.Directory{})
}

// tell gives a bout as "A>B", and then whatever else changes how it counts.
func tell(b *importer.Bout) string {
	told := []string{strings.Join(b.Sides.First(), "+") + string("->=x"[b.Outcome]) + strings.Join(b.Sides.Rest(), "+")}
	finish := campaign.NewFinish(b.By)
	for word, so := range map[string]bool{
		"KO": finish.KO, "forfeit": finish.Forfeit, "secret": b.Secret, "hushed": b.Hushed, "exhibition": b.Exhibition,
		fmt.Sprint(b.Belts): b.Belts != nil, fmt.Sprint("round ", b.Round): b.Round > 0, b.Date.String(): b.Date != 19940304,
	} {
		if so {
			told = append(told, word)
		}
	}
	slices.Sort(told[1:])
	if len(b.Belts) > 1 {
		told = append(told, fmt.Sprint("×", len(b.Belts)))
	}
	return strings.Join(told, " ")
}

func check(t *testing.T, cases []sheetCase) {
	t.Helper()
	for _, c := range cases {
		sheet, got := c.read(), ""
		for _, b := range sheet.Bouts {
			got += "; " + tell(b)
		}
		got = strings.TrimPrefix(got, "; ")
		if problems := sheet.Problems.Sorted(); len(problems) > 0 {
			got = "error: " + problems[0].Message + " " + problems[0].Hint
		}
		words, refused := strings.CutPrefix(c.want, "error: ")
		if got != c.want && (!refused || !strings.HasPrefix(got, "error: ") || !strings.Contains(got, words)) {
			t.Errorf("%s:\n got %s\nwant %s", cmp.Or(c.name, c.rows), got, c.want)
		}
	}
}

func TestNoRowIsLostAsAHeader(t *testing.T) {
	const numbered, dated = "column 1=winner; column 2=loser", "column 1=date; column 2=winner; column 3=loser"
	check(t, []sheetCase{
		{"a name comes again", "Ivo,Nell | Nell,Pia", numbered, "Ivo>Nell; Nell>Pia"},
		{"the first row comes again", "Ivo,Nell | Ivo,Nell | Nell,Pia", numbered, "Ivo>Nell; Ivo>Nell; Nell>Pia"},
		{"a date", "4 March 1994,Ivo,Nell | 4 March 1994,Pia,Rex", dated, "Ivo>Nell; Pia>Rex"},
		{"a date in a column that is left out", "4 March 1994,Ivo,Nell", "column 2=winner; column 3=loser", "Ivo>Nell"},
		{"scores", "Ivo,Nell,1-2 | Pia,Rex,2-0", "column 1=first; column 2=second; column 3=score", "Nell>Ivo; Pia>Rex"},
		{"names that could be headers", "1994-03-04,Victor,Red,Notes | 1994-03-04,Pia,Rex", dated, "Victor>Red; Pia>Rex"},
		{"one that could, and no date", "Victor,Nell | Pia,Rex", numbered, "error: headers or a bout"},
		{"fighters given as headers", "Ivo,Nell | Nell,Pia", "Ivo=winner; Nell=loser", "Ivo>Nell; Nell>Pia"},
		{"and are not named", "1994-03-04,Red,Blue,1", "column 1=date; column 4=result", "error: no row of headers is above it"},
		{"a title", "Quay results,, | 1994-03-04,Ivo,Nell", dated, "Ivo>Nell"},
		{"a title and headers", "Quay results,, | Tag,Sieger,Verlierer | 1994-03-04,Ivo,Nell", dated, "Ivo>Nell"},
		{"known headers", "Winner,Loser | Ivo,Nell", numbered, "Ivo>Nell"},
		{"no telling", "Ivo,Nell | Pia,Rex", numbered, "error: headers or a bout"},
		{"a first row with a gap", "1994-03-04,Ivo, | 1994-03-04,Pia,Rex", dated, "error: nobody under"},
		{"headers sorted in", "1994-03-04,Ivo,Nell | Date,Winner,Loser | 1994-03-04,Pia,Rex", "", "error: above the headers"},
		{"headers turned round", "Winner,Loser | Ivo,Nell | Loser,Winner | Pia,Rex", "", "error: in another order"},
		{"two tables", "Winner,Loser,,Winner,Loser | Ivo,Nell,,Pia,Rex", "", "error: second table"},
	})
}

func TestABoutFromBothSidesCountsOnce(t *testing.T) {
	const both = "Ivo,Nell,Ivo | Nell,Ivo,Ivo | Pia,Ivo,Draw | Ivo,Pia,Draw"
	const own = "Player,Opponent,Result,Secret | Ivo,Nell,W | Nell,Ivo,L,yes | Ivo,Pia,L"
	check(t, []sheetCase{
		{"throughout", "P1,P2,Winner | " + both, "", "Ivo>Nell; Pia=Ivo"},
		{"said to be rematches", "P1,P2,Winner | " + both, "rematch", "Ivo>Nell; Ivo>Nell; Pia=Ivo; Ivo=Pia"},
		{"where colours are swapped", "White,Black,Winner | " + both, "", "Ivo>Nell; Ivo>Nell; Pia=Ivo; Ivo=Pia"},
		{"nearly throughout", "P1,P2,Winner | " + both + " | Rex,Ivo,Rex", "", "error: --mirrored"},
		{"some of one's own", own, "", "error: --mirrored"},
		{"either row makes a secret", own, "same", "Ivo>Nell secret; Pia>Ivo"},
		{"a rematch too", "Name,Vs,W/L | Ivo,Nell,W | Ivo,Nell,W | Nell,Ivo,L | Nell,Ivo,L", "", "Ivo>Nell; Ivo>Nell"},
		{"beside a winner", "Fighter,Winner,Loser | Ivo,Ivo,Nell | Ivo,Pia,Ivo | Nell,Ivo,Nell | Pia,Pia,Ivo", "", "Ivo>Nell; Pia>Ivo"},
		{"by its id", "Match ID,Winner,Loser | 1,Ivo,Nell | 1,Ivo,Nell | 2,Ivo,Pia | 2,Ivo,Pia", "", "Ivo>Nell; Ivo>Pia"},
		{"other scores", "P1,P2,Score | Ivo,Nell,3-1 | Nell,Ivo,2-3", "", "Ivo>Nell; Ivo>Nell"},
		{"now and then", "P1,P2,Winner | A,B,A | B,A,A | A,B,B | A,C,C", "", "A>B; A>B; B>A; C>A"},
	})
}

func TestAMisspeltWinnerIsNeverAWordForAResult(t *testing.T) {
	for _, typed := range []string{"Nel Varga", "Varga", "Nellie", "N. Varga", "NV", "Varga, Nell", "The Hammer", "Nell V", "Rex Dunn"} {
		for _, others := range []string{"", " | Rex Dunn,Ivo Marr,Ivo Marr"} {
			c := sheetCase{rows: fmt.Sprintf("P1,P2,Winner | Nell Varga,Ivo Marr,%q | Pia Roth,Nell Varga,%[1]q", typed) + others}
			if problems := c.read().Problems; len(problems) != 2 || strings.Contains(problems[0].Hint+problems[1].Hint, "--result") {
				t.Errorf("%s gives %v", c.rows, problems)
			}
			c.flags, c.want = typed+"->first", "error: looks like a fighter's name"
			check(t, []sheetCase{c})
		}
	}
	check(t, []sheetCase{
		{"a word among names", "P1,P2,Winner | Ivo,Nell,Ivo | Ivo,Nell,Remis | Pia,Rex,Remis", "", `error: --result "Remis=`},
		{"a word", "P1,P2,Result | Ivo,Nell,Sieg | Pia,Ivo,Sieg", "Sieg->first", "Ivo>Nell; Pia>Ivo"},
		{"a letter", "Home,Away,Winner | Hal,Ann,A | Hal,Ann,H", "H->first; A->second", "Ann>Hal; Hal>Ann"},
		{"a name spelt right", "P1,P2,Winner | Ivo,Nell,Ivo | Pia,Ivo,Ivo", "Ivo->first", "Ivo>Nell; Ivo>Pia"},
	})
}

func TestWhatAColumnSaysIsReadOrStopsTheImport(t *testing.T) {
	const won = "Winner,Loser,"
	for _, said := range []string{
		"draw (time)", "Tie", "POSTPONED", "cancelled - injury", "secret", "GM only", "do not publish", "Unlisted", "not played",
		"exhibition", "unrated", "friendly", "no contest", "W/O", "forfeit", "void", "TKO", "hushed up", "keep from the players",
		"draw after overtime", "a draw agreed early", "friendly rematch", "a secret showdown", "their secret bout", "Pia forfeited",
	} {
		check(t, []sheetCase{
			{"", won + "Misc | Ivo,Nell,plain | Ivo,Pia," + said, "", `error: --column "Misc=status"`},
			{"", won + "Misc | Ivo,Pia," + said, "Misc=ignore", "Ivo>Pia"},
		})
	}
	check(t, []sheetCase{
		{"", won + "Win Type | Ivo,Nell,def. (KO) | Ivo,Pia,draw (time)", "", "Ivo>Nell KO; Ivo=Pia"},
		{"", won + "Visibility | Ivo,Nell,Public | Ivo,Pia,GM only | Ivo,Rex,not secret", "", "Ivo>Nell; Ivo>Pia secret; Ivo>Rex"},
		{"", won + "Visibility | Ivo,Nell,Public | Ivo,Pia,Robin", "", "error: no telling"},
		{"", won + "Visibility | Ivo,Nell,yes | Ivo,Pia,no", "", "Ivo>Nell; Ivo>Pia secret"},
		{"", "P1,P2,Winner | Ivo,Nell,Nell (secret)", "", "error: Status"},
		{"", won + "Misc | Ivo,Nell,secret", "Misc=by", "error: Status"},
		{"", won + "Referee,Loser draws | Ivo,Nell,Private Dunn,0", "", "Ivo>Nell"},
		{"", won + "Public | Ivo,Nell,yes | Ivo,Pia,no", "Public=secret", "Ivo>Nell; Ivo>Pia secret"},
		{"", won + "Public | Ivo,Nell,x | Ivo,Pia,", "Public=secret", "Ivo>Nell; Ivo>Pia secret"},
		{"", won + "Shown | Ivo,Nell,public | Ivo,Pia,private", "Shown=secret", "Ivo>Nell; Ivo>Pia secret"},
		{"", won + "Status | Ivo,Nell,Final | Ivo,Pia,Cancelled | Ivo,Rex,Friendly", "", "Ivo>Nell; Ivo>Rex exhibition"},
		{"", won + "Status | Ivo,Nell,Walkover | Ivo,Pia,Abandoned", "", "Ivo>Nell forfeit; IvoxPia"},
		{"", "Home,Away,Score,Status | Ivo,Nell,0-0,Played | Ivo,Pia,0-0,Postponed", "", "Ivo=Nell; Ivo-Pia"},
		{"", "Home,Away,Score,Status | Ivo,Nell,2-0,Postponed", "", "error: two results"},
		{"", "Home,Away,Score,Status | Ivo,Nell,2-0,Jogado | Ivo,Pia,0-0,Aplazado", "", "error: no telling"},
		{"", "Home,Away,Score,Status | Ivo,Nell,2-0,Jogado | Ivo,Pia,0-0,Aplazado", "Status=status; Aplazado->booked", "Ivo>Nell; Ivo-Pia"},
		{"", "Home,Away,Score,Stand | Ivo,Nell,,Scheduled", "", "Ivo-Nell"},
		{"", "Home,Away,Score,Obs | Ivo,Nell,2-0, | Ivo,Pia,0-0,Aplazado", "", "error: Aplazado"},
		{"", "Home,Away,Score,Obs | Ivo,Nell,2-0, | Ivo,Pia,0-0,Aplazado", "Obs=status", "error: no telling"},
		{"", "Winner,Win type,Loser | Ivo,vs.,Nell", "", "error: vs."},
		{"", "Home,Away,Score,Pitch | Ivo,Nell,2-0,Quay | Ivo,Rex,1-0,Mill | Ivo,Pia,0-0,Depot", "", "Ivo>Nell; Ivo>Rex; Ivo=Pia"},
		{"", "Home,Away,Score,Notes | Ivo,Pia,0-0,Postponed due to snow", "", "error: Postponed"},
		{"", won + "Notes | Ivo,Pia,ended in a draw", "", "error: ended in a draw"},
		{"", won + "Hushed,Misc | Ivo,Nell,yes,secret", "", "error: Misc"},
		{"", won + "Who knows | Ivo,Nell,everyone | Ivo,Pia,nobody", "", "error: keep something from the players"},
		{"", won + "Share with players | Ivo,Nell,Y | Ivo,Pia,N", "", "error: keep something from the players"},
		{"", won + "Share with players | Ivo,Nell,Y | Ivo,Pia,N", "Share with players=secret", "Ivo>Nell; Ivo>Pia secret"},
		{"", won + "Counts for ranking | Ivo,Nell,yes | Ivo,Pia,no", "", "error: Counts for ranking"},
		{"", won + "Forfeit? | Ivo,Nell,Nell | Ivo,Pia,", "", "error: Forfeit?"},
		{"", won + "Known | Ivo,Nell,yes | Ivo,Pia,no", "Known=status", "Ivo>Nell; Ivo>Pia secret"},
		{"", won + "Status | Ivo,Pia,didn't happen", "", "Ivo-Pia"},
		{"", won + "Method | Ivo,Nell,Stalemate | Ivo,Pia,draw (NC)", "", "Ivo=Nell; IvoxPia"},
		{"", won + "Result | Ivo,Nell,TBD", "", "Ivo-Nell"},
		{"", won + "Result | Ivo,Nell,L", "", "error: two results"},
		{"", won + "Rated? | Ivo,Nell,yes | Ivo,Pia,no", "", "error: Rated?"},
		{"", won + "Rated? | Ivo,Nell,yes | Ivo,Pia,no", "Rated?=status", "Ivo>Nell; Ivo>Pia exhibition"},
		{"", won + "Forfeit | Ivo,Nell, | Ivo,Pia,x", "", "error: Forfeit"},
		{"", won + "KO? | Ivo,Nell,N | Ivo,Pia,Y", "", "Ivo>Nell; Ivo>Pia KO"},
		{"", won + "Paid,Gym,Bracket | Ivo,Nell,no,Quay Street,Knockout", "", "Ivo>Nell"},
		{"", won + "Method | Ivo,Nell,cancelled", "", "error: Method"},
		{"", won + "Notes | Ivo,Nell,A long and bloody night. Secret bout!", "", "error: gm_notes"},
		{"", won + "Notes | Ivo,Nell,\"Fought at the old mill, and the players must not know\"", "", "error: gm_notes"},
		{"", won + "Notes,Event | Ivo,Nell,Drew first blood with a secret technique,Secret Wars", "", "Ivo>Nell"},
		{"", won + "Event | Ivo,Nell,Low Tide (secret)", "", "error: Event"},
		{"", "Winner,Loser | Ivo (secret),Nell", "", "error: more in it than a name"},
		{"", "Date,Winner,Loser | 1994-03-04,Ivo,Nell | SECRET BOUTS | 1994-03-04,Ivo,Pia", "", "error: the bouts below it"},
		{"", "Exhibition matches | Winner,Loser | Ivo,Nell", "", "error: the bouts below it"},
	})
}

func TestAHarmlessCommentStopsNothing(t *testing.T) {
	for _, said := range []string{
		"nearly a draw", "used her secret move", "rematch scheduled for May", "friendly crowd", "Tie-break in the third",
		"delayed by rain", "Pia was suspended after", "on the practice court",
	} {
		check(t, []sheetCase{{"", "Winner,Loser,Recap | Ivo,Pia," + said, "", "Ivo>Pia"}})
	}
	check(t, []sheetCase{
		{"", "Winner,Loser,Paid,Entered by,Winner coach | Ivo,Pia,pending,GM,Rex | Rex,Pia", "", "Ivo>Pia; Rex>Pia"},
		{"", "Winner,Loser,Status | Ivo,Pia,Confirmed | Ivo,Rex,Reported", "", "Ivo>Pia; Ivo>Rex"},
		{"no winner", "P1,P2,Score,Recap | Ivo,Pia,0-0,delayed by rain", "", "error: Recap"},
	})
}

func TestTwoPeopleUnderOneName(t *testing.T) {
	const rows, two = " | 1,7,Ivo,8,Nell | 2,8,Nell,9,Ivo", `error: "Ivo" may be two people`
	check(t, []sheetCase{
		{"", "match_id,winner_id,winner_name,loser_id,loser_name" + rows, "", two},
		{"", "id,w_id,Winner,l_id,Loser" + rows, "", two},
		{"", "No,ID,Winner,ID,Loser" + rows, "", two},
		{"", "No,WinnerFideId,Winner,LoserFideId,Loser" + rows, "", two},
		{"", "No,p1_id,Player 1,p2_id,Player 2,Score | 1,7,Ivo,8,Nell,1-0 | 2,8,Nell,9,Ivo,1-0", "", two},
		{"", "id,winner_id,winner,loser_id,loser" + rows, "loser_id=ignore", "Ivo>Nell; Nell>Ivo"},
		{"", "id,winner_team_id,winner,loser_team_id,loser" + rows, "", "Ivo>Nell; Nell>Ivo"},
		{"", "id,winner_id,winner,loser_id,loser | 1,7,Ivo,8,Nell | 2,8,Nell,,Ivo | 3,7,Ivo,8,Nell", "", "Ivo>Nell; Nell>Ivo; Ivo>Nell"},
	})
}

func TestNamesAndSides(t *testing.T) {
	const doubles = "Winner 1,Winner 2,Loser 1,Loser 2 | "
	check(t, []sheetCase{
		{"", "Winner,Loser | Ivo (c),Nell | Ivo(C),Nell [c]", "", "Ivo>Nell; Ivo>Nell"},
		{"", "Winner,Loser | Ivo ©,Nell (champion) | Ivo & Pia (c),Nell", "", "Ivo>Nell; Ivo+Pia>Nell"},
		{"", "Red,Blue,Winner | Nell,Ivo (c),Ivo | Nell,Ivo,Ivo (c)", "", "Ivo>Nell; Ivo>Nell"},
		{"", "Winner,Loser | The Tide (Ivo & Pia),Nell and Rex", "", "Ivo+Pia>Nell+Rex"},
		{"", "Winner,Loser | Ivo,Pia | \"Ivo, Pia\",\"Roth, Nell\" | \"Ivo\nPia\",Rex", "", "Ivo>Pia; Ivo+Pia>Roth, Nell; Ivo+Pia>Rex"},
		{"", doubles + "Ivo,none,Nell,(none) | Ivo,--,Nell,NA", "", "Ivo>Nell; Ivo>Nell"},
		{"", doubles + "Ivo,Ivo,Nell,Nell | Ivo,0,Nell,x", "", "Ivo>Nell; Ivo>Nell"},
		{"", "Winners,Losers | Ivo / -,Nell / | Ivo & N/A,Nell / none", "", "Ivo>Nell; Ivo>Nell"},
		{"", "P1,P2,P3,P4,Score | Ivo,Nell,,,1-2 | Ivo,,Rex,,2-1", "P2=first; P3=second; P4=second", "Nell>Ivo; Ivo>Rex"},
		{"", doubles + "Ivo,Nell,,", "", "error: nobody under"},
		{"", "Winner,Winner Teammate,Loser | Ivo,Pia,Nell", "", "Ivo+Pia>Nell"},
		{"", "Red,Red goalie,Blue,Blue goalie,Score | Ivo,Pia,Nell,Rex,2-1 | Pia,,Rex,,1-0", "", "error: If it has partners"},
		{"", "Winner,Loser,Referee | Ivo,Nell,Pia | Pia,Rex,Ivo", "", "Ivo>Nell; Pia>Rex"},
		{"", "Bout,Outcome | Ivo vs. Nell,W/L | Ivo v Pia,L/W", "", "Ivo>Nell; Pia>Ivo"},
		{"", "Bout,Outcome | Agent X VS Otto V,D/D | Ivo - Rex,NC/NC", "", "Agent X=Otto V; IvoxRex"},
		{"", "Match,Winner | Ivo & Pia versus Nell (c),Nell | Ivo vs TBD,", "", "Nell>Ivo+Pia; Ivo-TBD"},
		{"", "Luta,Score | Ivo x Nell,1-2", "Luta=bout", "Nell>Ivo"},
		{"", "Match,Winner | Ivo vs Nell,Ivo | Ivo vs Nell vs Pia,Ivo", "", "error: not just two sides"},
		{"", "Match,Winner | Main event: Ivo vs Nell,Nell", "", "error: not just two sides"},
		{"", "Match,Winner,Loser | Ivo vs Nell,Nell,Ivo", "", "Nell>Ivo"},
		{"", "P1,P2,Winner,Score | Ivo,TBD,TBD,TBD | Ivo,???,, | Ivo,Nell,t.b.c.,", "", "Ivo-TBD; Ivo-???; Ivo-Nell"},
		{"", "Winner,Loser | Ivo,TBD", "", "error: is no fighter's name"},
	})
}

func TestANameThatIsPartedAtAnAndIsRemarkedOn(t *testing.T) {
	sheet := sheetCase{rows: "Winner,Loser | Salt and Vinegar,Nell"}.read()
	if remarks := fmt.Sprint(sheet.Remarks); !strings.Contains(remarks, `"Salt and Vinegar" was read as partners`) {
		t.Errorf("got %q", remarks)
	}
}

func TestBelts(t *testing.T) {
	const won = "Winner,Loser,"
	for _, between := range []string{"; ", ", ", " & ", " and ", "/", "\n"} {
		cell := "Tin Belt" + between + "Quay Cup"
		check(t, []sheetCase{{"", won + `Belts | Ivo,Nell,"` + cell + `"`, "", "Ivo>Nell [Tin Belt Quay Cup] ×2"}})
	}
	check(t, []sheetCase{
		{"", won + "Belt | Ivo,Nell,Rock and Roll Belt", "", "error: one belt or several"},
		{"", won + "Belt | Ivo,Nell,Rock and Roll Belt", "has Rock and Roll Belt", "Ivo>Nell [Rock and Roll Belt]"},
		{"", won + "Belt | Ivo,Nell,Tin (vacant) | Ivo,Pia,non-title | Ivo,Rex,No", "", "Ivo>Nell [Tin]; Ivo>Pia; Ivo>Rex"},
		{"", won + "Title fight? | Ivo,Nell,Yes | Ivo,Pia,No", "", "Ivo>Nell [The Title]; Ivo>Pia"},
		{"", won + "title_bout,Division | Ivo,Nell,TRUE,Light | Ivo,Pia,FALSE,Light", "", "Ivo>Nell [Light Title]; Ivo>Pia"},
		{"", won + "Title | Ivo,Nell,Y", "has Tin Belt", "error: which belt"},
		{"", won + "Belt | Ivo,Nell,Tin | Ivo,Pia,yes", "", "error: which belt"},
		{"", won + "Tin Belt?,Title changed | Ivo,Nell,x,x | Ivo,Pia,,", "", "Ivo>Nell [Tin Belt]; Ivo>Pia"},
		{"", won + "Title | Ivo,Nell,Quay Championship", "", "Ivo>Nell [Quay Championship]"},
		{"", won + "Title | Ivo,Nell,A Night at the Quay", "", "Ivo>Nell"},
	})
}

func TestScoresAndResults(t *testing.T) {
	const two = "P1,P2,Score 1,Score 2 | Ivo,Nell,"
	for _, cell := range []string{"W/O", "w.o.", "walkover", "6-0 6-0 w/o", "3-0 (forfeit)", "FF", "Forfeit 2-0"} {
		check(t, []sheetCase{
			{"", "Winner,Loser,Score | Ivo,Nell," + cell, "", "Ivo>Nell forfeit"},
			{"", "P1,P2,Winner,Method,Score | Nell,Ivo,Ivo,Decision," + cell, "", "Ivo>Nell forfeit"},
		})
	}
	check(t, []sheetCase{
		{"", two + "0,-1 | Ivo,Pia,-1,2", "", "Ivo>Nell forfeit; Pia>Ivo forfeit"},
		{"", two + "0,-1 | Ivo,Pia,-4,2", "", "Ivo>Nell; Pia>Ivo"},
		{"", two + "-1,-1", "", "error: may stand for a forfeit"},
		{"", two + "FF,0 | Ivo,Pia,W,w/o | Ivo,Rex,L,W", "", "Nell>Ivo forfeit; Ivo>Pia forfeit; Rex>Ivo"},
		{"", two + "W/O,", "", "error: who gave the bout up"},
		{"", "P1,P2,Score | Ivo,Nell,0-3 w/o | Ivo,Pia,0--1 | Ivo,Rex,Draw", "", "Nell>Ivo forfeit; Ivo>Pia forfeit; Ivo=Rex"},
		{"", "P1,P2,Score | Ivo,Nell,W/O", "", "error: does not say who won"},
		{"", "P1,P2,Result | Ivo,Nell,W/O", "", "error: does not say who won"},
		{"", "P1,P2,Result,Score | Ivo,Nell,,1-3", "", "Nell>Ivo"},
		{"", "Winner,Loser,Score | Ivo,Nell,1-3 | Ivo,Pia,draw", "", "Ivo>Nell; Ivo=Pia"},
		{"", "Winner,Loser,Score | Ivo,Rex,½-½", "", "error: two results"},
		{"", "White,Black,Result | Ivo,Nell,1 | Ivo,Pia,0 | Ivo,Rex,-/+", "", "Ivo>Nell; Pia>Ivo; Rex>Ivo forfeit"},
		{"", "P1,P2,Result | Ivo,Nell,1.0 | Ivo,Pia,½ | Ivo,Rex,0 | Pia,Rex,\"0,5\"", "", "Ivo>Nell; Ivo=Pia; Rex>Ivo; Pia=Rex"},
		{"", "Player,Opponent,Score | Ivo,Nell,1 | Ivo,Pia,1/2 | Ivo,Rex,0", "", "Ivo>Nell; Ivo=Pia; Rex>Ivo"},
		{"", "P1,Points,P2,Points | Ivo,½,Nell,½ | Ivo,0,Pia,1", "", "Ivo=Nell; Pia>Ivo"},
		{"", "Match,Result | Ivo vs Nell,Nell def. Ivo", "", "Nell>Ivo"},
		{"", "R_fighter,B_fighter,Winner | Ivo,Nell,Blue", "", "Nell>Ivo"},
		{"0 may be a draw", "P1,P2,Result | Ivo,Nell,1 | Ivo,Pia,2 | Ivo,Rex,0", "", `error: --result "0=`},
		{"0 may be the first", "White,Black,Winner | Ivo,Nell,1 | Ivo,Pia,0", "", `error: --result "1=`},
		{"", "Red,Blue,Blue won | Ivo,Nell,1 | Ivo,Pia,0", "", "Nell>Ivo; Ivo>Pia"},
		{"", "Player,Opponent,Won? | Ivo,Nell,yes | Ivo,Pia,no", "", "Ivo>Nell; Pia>Ivo"},
		{"", "Fighter,Opponent,Result | Ivo,Nell,W (TKO) | Ivo,Pia,Lost by forfeit", "", "Ivo>Nell KO; Pia>Ivo forfeit"},
		{"", "Fighter,Opponent,Result | Ivo,Nell,W (KO/TKO) | Ivo,Pia,L (w/o)", "", "Ivo>Nell KO; Pia>Ivo forfeit"},
		{"", "P1,P2,Result | Ivo,Nell,Nell by KO | Ivo,Pia,Pia wins", "", "Nell>Ivo KO; Pia>Ivo"},
		{"", "P1,P2,Res. | Ivo,Nell,Nell wins on points", "", "Nell>Ivo"},
		{"", "Black,White,Result | Ivo,Nell,B+R | Ivo,Pia,W+3.5 | Ivo,Rex,B+F", "", "Ivo>Nell; Pia>Ivo; Ivo>Rex forfeit"},
		{"", "Your name,Opponent,Did you win? | Ivo,Nell,Yes | Ivo,Pia,No | Ivo,Rex,Draw", "", "Ivo>Nell; Pia>Ivo; Ivo=Rex"},
		{"", "P1,P1 won,P2,P2 won | Ivo,TRUE,Nell,FALSE | Ivo,FALSE,Pia,FALSE", "", "error: neither side is marked"},
		{"", "P1,P1 won,P2,P2 won | Ivo,TRUE,Nell,FALSE | Ivo,Draw,Pia,Draw | Ivo,,Rex,", "", "Ivo>Nell; Ivo=Pia; Ivo-Rex"},
		{"", "P1,P2,Result | Ivo,Nell,Nell (forfeit)", "", "error: Nell by"},
		{"", "P1,P2,Result | Ivo,Nell,Nell (injured)", "", "error: Nell by"},
	})
}

func TestHeadersAndDatesAsDataSetsHaveThem(t *testing.T) {
	for _, header := range []string{"method_of_victory", "WinMethod", "Victory Type", "how it ended", "finish_type", "Decision", "win_by"} {
		check(t, []sheetCase{{"", "Winner,Loser," + header + " | Ivo,Nell,TKO", "", "Ivo>Nell KO"}})
	}
	check(t, []sheetCase{
		{"", "Winner,Loser,Payment method,Method,Win type | Ivo,Nell,cash,KO,strikes", "", "Ivo>Nell KO"},
		{"", "Date of fight,RedFighter,BlueFighter,Winner,finish_round | 1994-03-05,Ivo,Nell,Blue,3", "", "Nell>Ivo 1994-03-05 round 3"},
		{"", "Winner(s),Loser(s) | Ivo,Nell", "", "Ivo>Nell"},
		{"", "Challenger,Defender,Winner | Ivo,Nell,Defender", "", "Nell>Ivo"},
		{"", "Date,Winner,Loser | 34398,Ivo,Nell | 34399.875,Ivo,Pia", "", "Ivo>Nell 1994-03-05; Ivo>Pia 1994-03-06"},
		{"", "Date,Winner,Loser | 1994,Ivo,Nell", "", "error: is not a date"},
	})
}
