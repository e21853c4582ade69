package roster_test

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/BurntSushi/toml"
	"github.com/xuri/excelize/v2"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/roster"
	"fightsheet/generator/internal/campaign"
)

// read takes a file into an empty campaign. It gives the log, or nothing if there is an error.
func read(name, text string, options roster.Options) (*roster.Roster, string) {
	r := roster.Read(name, []byte(text), options)
	if r.Problems.Failed() {
		return r, ""
	}
	r.Join(&campaign.Campaign{}, &directory.Cast{})
	return r, string(r.Log().Files[roster.LogName])
}

func TestWhatIsRead(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{"Name\nAnn", ``},
		{"Name,Record\nAnn,12–4–1 (7 KOs)", `record = "12-4-1"|kos = 7`},
		{"Name,Record (W-D-L)\nAnn,12-1-4", `record = "12-4-1"`},
		{"Name,W,D,L\nAnn,12,1,4.0", `record = "12-4-1"`},
		{"Name,Record,Draws\nAnn,12-4,1", `record = "12-4-1"`},
		{"Name,Record,Rank,Player\nAnn,0-0-0,0,NPC", ``},
		{"Nome;Vitórias;Derrotas;Posto;Histórico\nAnn;3;1;Posto 2;Espiã", `record = "3-1-0"|rank = 2|gm_notes = "Histórico: Espiã"`},
		{"Nome;Pronomes;V;E;D\nAnn;ela/dela;12;1;4", `pronouns = "ela/dela"|record = "12-4-1"`},
		{"Name;Elo\nAnn;1.612,5", `rating = 1612.5`},
		{"Name,Glory,Temporary Glory,Honour level,Honor\nAnn,2,5,1,3", `glory_level = 2|glory = 5|honor_level = 1|honor = 3`},
		{"Name,Debut,AKA\nAnn,1 May 1993,Annie; The Wren", `aka = ["Annie", "The Wren"]|debut = 1993-05-01`},
		{"Name,Notes,Public Notes\nAnn,A spy.,Tall.", `notes = "Tall."|gm_notes = "Notes: A spy."`},
		{"Name,Player,Mask of\nAnn,Sam,Bo", `mask_of = "Bo"|gm_notes = "Player: Sam"`},
		{"Secret villains\nName,Style,Secret\nAnn,Secret,x", `secret = true|style = "Secret"`},
		{"Name,Style\nAnn,Secret Fist\nName,Style", `style = "Secret Fist"`},
		{`{"characters":[{"name":"Ann","styleId":"style_wuShu"}]}`, `style = "Wu Shu"`},
		{`{"characters":[{"name":"Ann","styleId":"Xk29fQz81LmN"}]}`, ``},
		{`{"characters":[{"name":"Ann","characterName":"Bo"}]}`, `gm_notes = "Character name: Bo"`},
		{`{"characters":[{"name":"Ann","divisionRecords":[{"rank":"Legend"}]}]}`, `gm_notes = "Rank: Legend"`},
		{`{"characters":[{"name":"Ann","divisionRecords":[{"divisionId":"duelists","rank":"","wins":0}]}]}`, ``},
		{"Name,Style\nAnn,\n=====,", ``},
		{`[{"name":"Ann","img":"icons/svg/mystery-man.svg","system":{"profile":{}}}]`, ``},
	} {
		r, log := read("people", c.file, roster.Options{})
		want := strings.TrimSuffix("[[fighter]]\nname = \"Ann\"\n"+strings.ReplaceAll(c.want, "|", "\n"), "\n") + "\n"
		if log != want {
			t.Errorf("%s\ngives\n%s%s", c.file, log, r.Problems)
		}
	}
}

func TestASurnameJoinsItsName(t *testing.T) {
	_, log := read("people", "First name,Last name\nAnn,Lowe\nAnn,Tran\nBo Vos,Vos", roster.Options{})
	for _, name := range []string{`"Ann Lowe"`, `"Ann Tran"`, `"Bo Vos"`} {
		if !strings.Contains(log, name) {
			t.Errorf("%s is not in\n%s", name, log)
		}
	}
}

func TestWhatIsRefused(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{"Name,Style\n", "no fighters"},
		{"Name,Glory\nAnn,3", "could be the permanent level"},
		{"Name,Glory level\nAnn,11", "the highest is 10"},
		{"Rank,Name\n1,Ann\n2,Bo\n3,Cy", "as places in a table do"},
		{"Name,Rank\nAnn,#3", "not a number from 1 to 10"},
		{"Name,Rating\nAnn,4.5", "not a number from 100"},
		{"Name,Record\nAnn,12/04/01", "not a record"},
		{"Name,Record\nAnn,4-Dec", "not a record"},
		{"Name,Record,Wins\nAnn,12-4,11", "the column of wins has 11"},
		{"Name,Wins,Defeats\nAnn,3,9", "one of losses"},
		{"Name,Wins,Losses\nAnn,-3,1", "wins cannot be"},
		{"Name,Record,KOs\nAnn,2-1,3", "more than the 2 wins"},
		{"Name,Debut\nAnn,3/4/1994", "the debut"},
		{"Name,Fighter\nAnn,Bo", "could be the column for name"},
		{"Name,Player\nAnn,yes", "no player's name"},
		{"Name,Style\nAnn,#REF!", "a spreadsheet's error"},
		{"Fighters\nAnn vs Bo", "no fighter's name"},
		{"Name,Background,Style\nAnn,A thief, and a spy,Judo", "more cells than there are headers"},
		{"Name,Secret\nAnn,Is a spy", "neither yes nor no"},
		{"Name,Secret\nAnn,?", "neither yes nor no"},
		{"Name,is_hidden\nAnn,yes", "may say who is secret"},
		{"Name,Public\nAnn,no", "may say who is secret"},
		{"Name,Status\nAnn,secret", "may say who is secret"},
		{"Name,Notes\nAnn,Secret!", "a note says only"},
		{"Name,Style\nAnn (secret),Judo", "the players would see"},
		{"Name,Team\nAnn,The Firm (GM only)", "the players would see"},
		{"Name,Style\nAnn,Judo\nSECRET BOSSES,\nBo,Sumo", "looks like a heading"},
		{"Hidden villains\nName,Style\nAnn,Judo", "the sheet is headed"},
		{`{"characters":[]}`, "no fighters"},
		{`{"characters":[{"name":"Ann"`, "damaged"},
		{`{"characters":[{"name":"Ann"},7]}`, "neither"},
		{`{"characters":[{"health":10}]}`, "character 1 has no name"},
		{`{"characters":[{"name":"Ann"},{"name":"ANN"}]}`, "two characters"},
		{`{"characters":[{"name":"Ann","divisionRecords":[{"wins":[3]}]}]}`, "wins cannot be"},
		{`{"name":"Ann","system":{"abilities":{}}}`, "neither"},
		{"{\"characters\":[{\"name\":\"In\xeas\"}]}", "not UTF-8"},
	} {
		if r, log := read("people", c.file, roster.Options{}); log != "" || !strings.Contains(r.Problems.String(), c.want) {
			t.Errorf("%s\ngives\n%s%s", c.file, log, r.Problems)
		}
	}
}

func TestResultsAreNotPlainlyARoster(t *testing.T) {
	for file, want := range map[string]bool{
		"Name\nAnn":                                  true,
		"Name,Won,Lost,Paid\nAnn,3,1,yes":            true,
		"Name,Rank,Opponent\nAnn,3,Bo":               false,
		"Nome,Posto,Data,Quem\nAnn,3,1994-03-01,Bo":  false,
		"Name,Foe,Division\nAnn,Bo,Open":             false,
		"Fighters\nTag,Heim,Gast\n1994-03-01,Ann,Bo": false,
	} {
		if roster.IsPlainly("sheet.csv", []byte(file), roster.Options{}) != want {
			t.Errorf("%q does not give %v", file, want)
		}
	}
}

func TestWhatAWorkbookHidesIsNotPublished(t *testing.T) {
	const sheet = "Sheet1"
	for want, change := range map[string]func(*excelize.File) error{
		"hides this row":      func(book *excelize.File) error { return book.SetRowVisible(sheet, 2, false) },
		"is hidden":           func(book *excelize.File) error { return book.SetColVisible(sheet, "B", false) },
		"without its value":   func(book *excelize.File) error { return book.SetCellFormula(sheet, "C2", "1+1") },
		"the sheet is headed": func(book *excelize.File) error { return book.SetSheetName(sheet, "GM only") },
	} {
		book := excelize.NewFile()
		must(t, book.SetSheetRow(sheet, "A1", &[]string{"Name", "Style", "Rank"}))
		must(t, book.SetSheetRow(sheet, "A2", &[]string{"Ann", "Judo"}))
		must(t, change(book))
		saved, err := book.WriteToBuffer()
		must(t, err)
		if r, log := read("people.xlsx", saved.String(), roster.Options{}); log != "" || !strings.Contains(r.Problems.String(), want) {
			t.Errorf("wanted %q, and got\n%s%s", want, log, r.Problems)
		}
	}
}

func TestPortraitsAreCopiedOrLeftOutWithAWarning(t *testing.T) {
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))))
	folder := fstest.MapFS{"art/ann.png": {Data: picture.Bytes()}, "bo b.jpg": {Data: picture.Bytes()}, "cy.png": {Data: []byte("words")}}
	const sheet = "Name,Photo\nAnn,art\\ann.png\nBo,worlds/bo%20b.jpg\nCy,cy.png\nDee,../dee.png\nEve,\"data:image/png;base64,*\""
	r, log := read("people.csv", sheet, roster.Options{Pictures: []fs.FS{folder}})
	files := r.Log().Files
	for _, name := range []string{"portraits/1-ann.png", "portraits/2-bo.png"} {
		if !bytes.Equal(files[name], picture.Bytes()) || !strings.Contains(log, name) {
			t.Errorf("%s is not in\n%s", name, log)
		}
	}
	if len(r.Problems) != 3 || r.Problems.Failed() || strings.Count(log, "portrait =") != 2 {
		t.Errorf("the problems are\n%s", r.Problems)
	}
}

func FuzzWhatIsNotRefusedIsWrittenAsTOML(f *testing.F) {
	f.Add("Name,Record,Rank,Rating,Debut,Notes,Stable\nAnn,3-1,2,1500,1994-03-01,\"a\\\n\"\"\"\"\"\"b\",Pell's")
	f.Add(`{"characters":[{"name":"Ann","background":"a\u0000\r\n\"\"\"\\","divisionRecords":[{"divisionId":"x","wins":1}]}]}`)
	f.Add(`{"name":"Ann","system":{"profile":{},"background":"<p>a</p>"},"items":[{"type":"division"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		r, log := read("people", text, roster.Options{})
		var written struct{ Fighter []map[string]any }
		if _, err := toml.Decode(log, &written); err != nil || log != "" && len(written.Fighter) != len(r.Fighters) {
			t.Errorf("%v in\n%s", err, log)
		}
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
