package cli_test

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

// editByHand saves a file in the content folder, as the GM's editor would.
func (d runningDesk) editByHand(name, text string) {
	testcampaign.Files{name: text}.Write(d.t, filepath.Join(d.dir, "content"))
}

func (d runningDesk) mustBe(name, want string) {
	d.t.Helper()
	if got := d.content()[name]; got != want {
		d.t.Fatalf("%s is\n%s\nwant\n%s", name, got, want)
	}
}

func TestPuttingABoutRightAtTheDesk(t *testing.T) {
	content := maps.Clone(smallCampaign)
	content["issues/1.md"] = "+++\ndate = 1994-03-20\n+++\n"
	content["booked.toml"] = "announced = 1994-03-15\n" + content["booked.toml"]
	d := sitAtDesk(t, content)
	d.press("nav", "Put it right", "3 found")
	d.typeIn("#find", "Find a bout", "rosa 12 march")
	d.press("#find", "Find", "1 found")
	d.press("#found", "Rosa Quill beat Teo Marsh", "Side 1")
	d.typeIn("#bout", "Result", "Side 2")
	d.typeIn("#bout", "How it ended", "KO")
	d.typeIn("#bout", "Round", "1000")
	d.press("#bout", "Save", "Nothing was saved")
	d.await(`document.activeElement.name === "round"`)
	d.typeIn("#bout", "Round", "2")
	d.press("#bout", "Save", "It rewrites issue No. 1.")
	d.awaitText("Corrected: Teo Marsh beat Rosa Quill")
	corrected := strings.Replace(content["night.toml"], "winner = 'Rosa Quill'\nloser = 'Teo Marsh'\n",
		"winner = \"Teo Marsh\"\nloser = \"Rosa Quill\"\nby = \"KO\"\nround = 2\n", 1)
	d.desk.mustBe("night.toml", corrected)

	d.press("#found", "Hidden Hand beat Teo Marsh", "Secret")
	d.pickDate("#bout", "Day that the secret", "1994-03-25")
	d.press("#bout", "Save", "It rewrites no issue.")
	d.desk.mustBe("night.toml", corrected+"revealed = 1994-03-25\n")

	d.press("#found", "Teo Marsh vs", "Booked")
	d.typeIn("#bout", "What the players learn", "Nothing")
	d.press("#bout", "Save", "It is no longer announced")
	d.awaitText("It rewrites issue No. 1.")
	d.desk.mustBe("booked.toml", content["booked.toml"]+"announced = false\nsecret = true\n")

	d.press("#found", "Teo Marsh beat Rosa Quill", "Side 1")
	d.press("#bout", "Delete this bout", "Deleted: Teo Marsh beat Rosa Quill")
	d.desk.mustHave("night.toml", `^date = 1994-03-12\n\n\[\[bout\]\]\nwinner = 'Hidden Hand'`)
	d.press(".done", "Undo", "Delete Teo Marsh beat Rosa Quill")
	d.press("main", "Take it back", "Taken back")
	d.desk.mustBe("night.toml", corrected+"revealed = 1994-03-25\n")
}

func TestAMistakeInOneSideIsNotBlamedOnAnother(t *testing.T) {
	d := sitAtDesk(t, testcampaign.Files{
		"booked.toml": "date = 1994-04-02\nannounced = 1994-03-15\n[[bout]]\nbetween = ['Teo Marsh', 'Rosa Quill']\n",
	})
	d.goTo("right")
	d.press("#found", "Teo Marsh vs", "Booked")
	d.typeIn("#bout", "Side 2", "TBA")
	d.press("#bout", "Save", "cannot leave a place open")
	if call[bool](d.tab, `() => document.querySelector("[name=side1]").hasAttribute("aria-invalid")`) {
		t.Error("the first side is marked")
	}
}

func TestACorrectionOutlastsAChangeToItsFile(t *testing.T) {
	const (
		top   = "date = 1994-03-12\n"
		first = "[[bout]]\nwinner = 'Ivy Stone'\nloser = 'Big Lou'\n"
		own   = "[[bout]]\nwinner = 'Rosa Quill'\nloser = 'Teo Marsh'\n"
	)
	d := sitAtDesk(t, testcampaign.Files{"night.toml": top + own})
	d.goTo("right")
	d.press("#found", "Rosa Quill beat", "Side 1")
	d.typeIn("#bout", "How it ended", "KO")
	d.desk.editByHand("night.toml", top+first+own+"round = 3\n")
	d.press("#bout", "Save", "These now have what the file says: Round.")
	d.desk.mustBe("night.toml", top+first+own+"round = 3\n")
	d.press("#bout", "Save", "Corrected")
	d.desk.mustBe("night.toml", top+first+own+"round = 3\nby = \"KO\"\n")

	// Another bout takes the place of the one that is open.
	d.press("#found", "Ivy Stone beat", "Side 1")
	d.typeIn("#bout", "How it ended", "points")
	d.desk.editByHand("night.toml", top+own)
	for _, button := range []string{"Save", "Delete this bout"} {
		d.press("#bout", button, "cannot be found for certain")
		d.await(`document.querySelector("[name=by]").value === "points"`)
	}
	d.desk.mustBe("night.toml", top+own)
}
