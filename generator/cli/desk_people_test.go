package cli_test

import (
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/testcampaign"
)

// choose gives the page's one file field a file.
func (d atDesk) choose(name, data string) {
	dir := d.t.TempDir()
	testcampaign.Files{name: data}.Write(d.t, dir)
	d.do(chromedp.SetUploadFiles("input[type=file]", []string{filepath.Join(dir, name)}))
}

func TestLookingAfterPeopleAtTheDesk(t *testing.T) {
	d := sitAtDesk(t, smallCampaign)
	d.press("nav", "People", "No profile yet")
	d.press("main", "Add a fighter", "Portrait")
	d.typeIn("#fighter", "Name", "Ivy Stone")
	d.typeIn("#fighter", "Player", "Robin")
	d.typeIn("#fighter", "Manager", "Otto Pell")
	d.choose("notes.png", "no picture")
	d.press("#fighter", "Save", "This file is not a JPEG")
	// The portrait outlasts a mistake elsewhere.
	d.choose("me & you.gif", testcampaign.Picture(1))
	d.typeIn("#fighter", "Opening record", "lots")
	d.press("#fighter", "Save", "me & you.gif is kept")
	d.await(`document.activeElement.name === "record"`)
	d.typeIn("#fighter", "Opening record", "3-1")
	d.press("#fighter", "Save", "Saved: Ivy Stone")
	d.awaitPreview("Robin")
	files := d.desk.content()
	added := regexp.MustCompile(`\nname = "Ivy Stone"\nplayer = "Robin"\nportrait = "(portraits/ivy-stone-\w+\.png)"\n` +
		`manager = "Otto Pell"\nrecord = "3-1"\n$`).FindStringSubmatch(files["fighters.toml"])
	if added == nil || files[added[1]] != testcampaign.Picture(1) {
		t.Fatalf("the campaign has %q", files)
	}

	d.press("#found", "Teo Marsh", "Style")
	d.typeIn("#fighter", "Name", "Teo Vance")
	d.press("#fighter", "Save", "Teo Marsh is kept as another name")
	d.desk.mustHave("fighters.toml", `name = "Teo Vance"\naka = "Teo Marsh"\n`)

	d.press("#found", "Hidden Hand", "Style")
	d.typeIn("#fighter", "A secret", " ")
	d.press("#fighter", "Save", "Saved: Hidden Hand")
	d.desk.mustHave("fighters.toml", `name = "Hidden Hand"\nsecret = true\n$`)

	d.press("#found", "Otto Pell", "Voice")
	d.typeIn("#manager", "Gruff", " ")
	d.press("#manager", "Save", "Saved: Otto Pell")
	d.desk.mustBe("managers.toml", "[[manager]]\nname = \"Otto Pell\"\nvoice = \"gruff\"\n")

	d.press("#found", "Rosa Quill", "Style")
	d.press("main", "Give a belt", "Belt to give")
	d.press("#career", "Record it", "This entry says nothing yet")
	d.typeIn("#career", "Belt to give", "Pier Belt")
	d.typeIn("#career", "Points of Honor", "-2")
	d.press("#career", "Record it", "Pier Belt is now held by Rosa Quill")
	d.press("main", "Record a career entry", "New manager")
	d.typeIn("#career", "Fighter", "Ivy Stone")
	d.typeIn("#career", "No manager", " ")
	d.press("#career", "Record it", "Recorded for Ivy Stone")
	d.desk.mustBe("careers.toml", "[[career]]\nfighter = \"Rosa Quill\"\ndate = 1994-03-12\nawarded = \"Pier Belt\"\nhonor = -2\n\n"+
		"[[career]]\nfighter = \"Ivy Stone\"\ndate = 1994-03-12\nmanager = \"\"\n")
}

func TestImportingAtTheDesk(t *testing.T) {
	d := sitAtDesk(t, smallCampaign)
	d.goTo("people/import")
	d.choose("club.csv", "Date,Oben,Unten\n03/04/1993,Rosa Quill,Big Lou\n")
	d.press("#upload", "See how it is read", "No row of headers says who fought")
	d.typeIn("#sheet", "Column 2: Oben", "winner")
	d.typeIn("#sheet", "Column 3: Unten", "loser")
	d.press("#sheet", "Read it again", "Say below how to read it")
	d.await(`!document.querySelector("[name=dates]").closest("details") && !document.querySelector("main").textContent.includes("--")`)
	d.typeIn("#sheet", "First in a date", "The month")
	d.press("#sheet", "Read it again", "Row 2: Rosa Quill beat Big Lou · 4 March 1993")
	d.typeIn("#sheet", "First in a date", "The day")
	d.press("#sheet", "Import one bout", "This is not the reading that you were shown")
	if files := d.desk.content(); len(files) != len(smallCampaign) {
		t.Fatalf("a preview has saved something: %v", files)
	}
	d.press("#sheet", "Import one bout", "Imported one bout.")
	d.desk.mustHave("imported/001-club/1993/1993-04-03.toml", `winner = "Rosa Quill"\nloser = "Big Lou"`)

	d.press("main", "Import a sheet", "A workbook")
	d.choose("people.csv", "Name,Style,Weight\nNadia Flint,Savate,61 kg\nRosa Quill,Boxing,\n")
	d.press("#upload", "See how it is read", "Columns left out: Weight.")
	d.typeIn("#sheet", "Column 3: Weight", "A fact for the page")
	d.press("#sheet", "Read it again", "Nadia Flint · Savate")
	d.press("#sheet", "Import one fighter", "Imported one fighter.")
	d.desk.mustHave("imported/002-people/fighters.toml", `facts = { "Weight" = "61 kg" }`)
}
