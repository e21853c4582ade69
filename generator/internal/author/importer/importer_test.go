package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/campaign"
)

// read gives a sheet's bouts as "03-04 A>B", or else its problems.
func read(name, text string, options importer.Options) string {
	known := &directory.Directory{}
	known.Add(campaign.NewName("Salt & Pepper"))
	known.Add(campaign.NewName("Cyrus Webb"), campaign.NewName("Webb"))
	sheet := importer.Read(name, []byte(text), options, known)
	var told []string
	for _, p := range sheet.Problems.Sorted() {
		told = append(told, fmt.Sprint("row ", p.Line, ": ", p.Message))
	}
	for _, b := range sheet.Bouts {
		if len(sheet.Problems) == 0 {
			sides := strings.Join(b.Sides.First(), "+") + string("->=x"[b.Outcome]) + strings.Join(b.Sides.Rest(), "+")
			told = append(told, strings.TrimPrefix(b.Date.String(), "1994-")+" "+sides)
		}
	}
	return strings.Join(told, "; ")
}

func TestSheetsAsClubsKeepThem(t *testing.T) {
	const plain, two = "Date,Winner,Loser\n1994-03-04,Inés,Bo\n1994-03-25,Cy,Inés\n", "03-04 Inés>Bo; 03-25 Cy>Inés"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, ",", "\t"))
	for _, c := range []struct{ name, text, want string }{
		{"winner and loser", plain, two},
		{"semicolons", strings.ReplaceAll(plain, ",", ";"), two},
		{"tabs", strings.ReplaceAll(plain, ",", "\t"), two},
		{"spaces after commas", strings.ReplaceAll(plain, ",", ", "), two},
		{"a BOM and CRLF", "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"), two},
		{"CR alone", strings.ReplaceAll(plain, "\n", "\r"), two},
		{"UTF-16", wide, two},
		{"a title", "Depot results, 1994; by date\n\n" + plain, two},
		{"Excel's hint", "sep=;\n" + strings.ReplaceAll(plain, ",", ";"), two},
		{"empty rows and columns", ",,,,\n,DATE,,winner ,LoSeR\n,1994-03-04,,Inés,Bo\n,,,,\n\n,1994-03-25,,Cy,Inés,,\n", two},
		{"the header again", plain + "Date,Winner,Loser\n", two},
		{"two players and a winner", "Date,Player 1,Player 2,Winner\n1994-03-04,Bo,Inés,INÉS\n1994-03-25,Cy,Inés,Player 1\n", two},
		{"a winner by an aka", "date,fighter_a,fighter_b,winner\n1994-03-04,Bo,Cyrus Webb,Webb\n", "03-04 Cyrus Webb>Bo"},
		{
			"draws and bookings",
			"Date,Red,Blue,Result\n1994-03-04,A,B,Draw\n1994-03-04,A,B,NC\n1994-03-04,A,B,0-1\n1994-03-05,A,B,\n",
			"03-04 A=B; 03-04 AxB; 03-04 B>A; 03-05 A-B",
		},
		{"one's own results", "Date,Fighter,Opponent,Result\n1994-03-04,Inés,Bo,W\n1994-03-25,Inés,Cy,Loss\n", two},
		{"scores", "Date;Player A;Player B;Score A;Score B\n1994-03-04;Bo;Inés;9;10\n1994-03-04;A;B;0,5;½\n", "03-04 Inés>Bo; 03-04 A=B"},
		{"a score beside each", "Date,Home,Score,Away,Score\n1994-03-04,Inés,2,Bo,0\n", "03-04 Inés>Bo"},
		{"one column of scores", "Date,P1,P2,Score\n1994-03-04,Bo,Inés,1 – 3\n", "03-04 Inés>Bo"},
		{"a draw beside a winner", "Date,Winner,Loser,Draw?\n1994-03-04,A,B,yes\n1994-03-04,A,B,\n", "03-04 A=B; 03-04 A>B"},
		{"numbered partners", "Date,Winner 1,Winner 2,Loser 1,Loser 2\n1994-03-04,A,B,C,\n", "03-04 A+B>C"},
		{"a partner beside each", "Date,Winner,Partner,Loser,Partner\n1994-03-04,A,,C,D\n", "03-04 A>C+D"},
		{"partners at the end", "Date,Player 1,Player 2,Winner,Partner 1,Partner 2\n1994-03-04,A,C,D,B,D\n", "03-04 C+D>A+B"},
		{"named partners", "Date,Winner,Loser,Winner's partner,Loser Partner\n1994-03-04,A,C,B,D\n", "03-04 A+B>C+D"},
		{
			"teams with names",
			"Date,Team 1,Team 1 Player 1,Team 1 Player 2,Team 2,Team 2 Player 1,Team 2 Player 2,Winner\n" +
				"1994-03-04,Reds,A,B,Blues,C,D,Team 2\n",
			"03-04 C+D>A+B",
		},
		{"pairs in a cell", "Date,Winner,Loser\n1994-03-04,A & B,Salt & Pepper\n", "03-04 A+B>Salt & Pepper"},
		{"a nickname", "Date,Winner,Loser\n1994-03-04,Tom \"Tank\" Ray,\"Bo, Jr\"\n", `03-04 Tom "Tank" Ray>Bo, Jr`},
		{"newest first", "Date,Winner,Loser\n1994-03-25,C,D\n1994-03-04,B,C\n1994-03-04,A,B\n", "03-04 A>B; 03-04 B>C; 03-25 C>D"},
		{"newest first, in one night", "Timestamp,Winner,Loser\n1994-03-04 9:30 PM,B,C\n1994-03-04 11:30 AM,A,B\n", "03-04 A>B; 03-04 B>C"},
		{
			"spellings of a date",
			"Date,Winner,Loser\n4 March 1994,A,B\n\"Mar 4th, 1994\",A,B\n04-Mar-94,A,B\n1994/3/4,A,B\n19940304,A,B\nFri 4 Mar 1994,A,B\n",
			strings.Repeat("03-04 A>B; ", 5) + "03-04 A>B",
		},
		{"a later date shows the order", "Date,Winner,Loser\n4.3.1994,Inés,Bo\n25.3.1994,Cy,Inés\n", two},
		{"or the other order", "Date,Winner,Loser\n3/4/94,Inés,Bo\n3/25/94,Cy,Inés\n", two},
		{"years that hardly vary", "Date,Winner,Loser\n04/03/24,A,B\n25/03/24,A,B\n", "2024-03-04 A>B; 2024-03-25 A>B"},
		{
			"words in brackets",
			"Date (dd/mm),Home,Away,Score(Away),Score (Home),Winner (Country)\n1994-03-04,Bo,Inés,\"1,200\",950,Peru\n",
			"03-04 Inés>Bo",
		},
		{"a loser beside the sides", "Date,Player 1,Player 2,Loser\n1994-03-04,Bo,Inés,Bo\n", "03-04 Inés>Bo"},
		{
			"a draw in other words",
			"Date,Winner,Loser,Result,Method\n1994-03-04,A,B,Majority draw\n1994-03-04,A,B,,No contest - eye poke\n1994-03-04,A,B,2-2\n",
			"03-04 A=B; 03-04 AxB; 03-04 A=B",
		},
		{
			"headings, byes and totals",
			"Date,Winner,Loser,Round\nMarch,,\n1994-03-04,Inés,Bo,2nd\n1994-03-04,Cy,BYE\n1994-03-25,Cy,Inés,2.0\n,Total,2\n",
			two,
		},

		{
			"a year at either end",
			"Date,Winner,Loser\n24-03-12,A,B\n24-04-15,A,B\n",
			`row 2: "24-03-12" could start or end with its year; row 3: "24-04-15" could start or end with its year`,
		},
		{
			"no names",
			"Date,Winner,Loser,Result\n1994-03-04,Draw,#N/A\n1994-03-04,A,B,Cancelled\n",
			`row 2: "Draw" is no fighter's name; row 2: "#N/A" is no fighter's name; row 3: "Cancelled" is no result`,
		},
		{
			"a row for each corner",
			"Date,Fighter,Opponent,Result\n1994-03-04,A,B,W\n1994-03-04,B,A,L\n",
			"row 3: this may be the bout in row 2 again, from the other corner",
		},
		{"secrets by other names", "Date,Winner,Loser,Secert,GM only,Hidden\n1994-03-04,A,B,y,y\n",
			`row 1: "Secert" may be there to keep something from the players; ` +
				`row 1: "GM only" may be there to keep something from the players`},
		{"every fault, by its row",
			"Results\n\nDate,P1,P2,Winner,Notes\n3/4/1994,A,B,A,\"two\nlines\"\n1994-03-04,A,B,C\n,A,B,A\n1994-02-30,A,,A\n",
			`row 4: "3/4/1994" could be 3 April 1994 or 4 March 1994; row 5: the winner, "C", is neither fighter; ` +
				`row 6: this row has no date; ` +
				`row 7: "1994-02-30" is not in the calendar: February 1994 has 28 days; row 7: this row has nobody under "P2"`},
		{
			"both orders",
			"Date,Winner,Loser\n25/3/1994,A,B\n3/25/1994,A,B\n3/4/1994,A,B\n",
			`row 4: "3/4/1994" could be 3 April 1994 or 4 March 1994`,
		},
		{"A may be for away", "Date,Home,Away,Result\n1994-03-04,Bo,Cy,A\n", `row 2: the winner, "A", is neither fighter`},
		{"W is nobody's", "Date,Player 1,Player 2,Result\n1994-03-04,Bo,Cy,W\n", `row 2: the winner, "W", is neither fighter`},
		{"the scores disagree", "Date,P1,P2,Winner,Score 1,Score 2\n1994-03-04,A,B,A,1,2\n", "row 2: this row gives the bout two results"},
		{"four players", "Date,Player 1,Player 2,Player 3,Winner\n", `row 1: there is no telling which side "Player 3" is on`},
		{"a comma too many", "Date,Winner,Loser\n1994-03-04,Voss, Mara,Bo\n", "row 2: this row has more cells than there are headers"},
		{
			"an open quote",
			"Date,Winner,Loser,Notes\n1994-03-04,A,B,\"Close\n1994-03-05,A,B,\n",
			"row 2: a quotation mark in this row is not closed where its cell ends",
		},
		{"a doubtful secret", "Date,Winner,Loser,Secret\n1994-03-04,A,B,shh\n", `row 2: "shh" is neither yes nor no`},
		{"a legacy encoding", "Date,Winner,Loser\n1994-03-04,In\xe9s,Bo\n", "row 2: this line is not UTF-8 text"},
		{"no results", "Date,Player 1,Player 2\n1994-03-04,A,B\n", "row 1: no column says who won"},
		{"no header", "1994-03-04,Ann,Bo\n", "row 1: no row of headers says who fought"},
		{"nothing", "", "row 0: there is nothing in this file"},
	} {
		if got := read("club.csv", c.text, importer.Options{}); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestFlagsSayWhatASheetDoesNot(t *testing.T) {
	options := importer.Options{
		Columns:  []importer.Mapping{{"Tag", "date"}, {"first", "Heim"}, {"GAST", "player 2"}, {"Ausgang", "result"}, {"Date", "ignore"}},
		Results:  []importer.Mapping{{"H", "first"}, {"A", "second"}, {"draw", "Remis"}},
		Order:    importer.MonthFirst,
		Encoding: charmap.Windows1252,
	}
	const text = "Tag;Heim;Gast;Ausgang;Date\n3.4.1994;In\xe9s;Bo;h;x\n3.4.1994;Cy;Bo;A\n3.4.1994;Cy;Bo;Remis\n"
	if got, want := read("club.csv", text, options), "03-04 Inés>Bo; 03-04 Bo>Cy; 03-04 Cy=Bo"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
