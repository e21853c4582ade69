package cli_test

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/testcampaign"
)

func (d atDesk) textOf(selector string) string {
	return call[string](d.tab, `(selector) => document.querySelector(selector).innerText`, selector)
}

// mustBeAs checks that nothing has been written.
func (d runningDesk) mustBeAs(before testcampaign.Files) {
	d.t.Helper()
	if now := d.content(); !maps.Equal(now, before) {
		d.t.Fatalf("the campaign has changed: %v", now)
	}
}

func TestBookingASuggestionAtTheDesk(t *testing.T) {
	d := sitAtDesk(t, smallCampaign)
	d.press("nav", "Plan", "Today is 12 March 1994")
	d.typeIn("#match", "Fighter", "Hidden Hand")
	d.press("#match", "Suggest", "The players know of no fighter")
	d.await(`document.activeElement.name === "side"`)
	d.typeIn("#match", "Fighter", "Rosa and Rosa")
	d.press("#match", "Suggest", "is named twice")
	d.typeIn("#match", "Fighter", "rosa")
	d.press("#match", "Suggest", "Last met on 12 March 1994")
	if offers := d.textOf("#offers"); strings.Contains(offers, "Hidden Hand") || !strings.Contains(offers, "%") {
		t.Errorf("the offers are:\n%s", offers)
	}
	d.desk.mustBeAs(smallCampaign)
	d.pickDate("#match", "Date", "1994-03-26")
	d.typeIn("#match", "Name of the card", "Pier Night")
	d.press("#offers", "Book Teo Marsh", "Pier Night")
	d.desk.mustHave("bouts/1994-03-26-pier-night.toml", `between = \["Rosa Quill", "Teo Marsh"\]`)

	d.typeIn("#match", "Fighter", "rosa")
	d.pickDate("#match", "Date", "1994-03-26")
	d.press("#match", "Suggest", "for Rosa Quill")
	d.press("#offers", "Book Teo Marsh", "booked already")
}

func TestDrawingATournamentAtTheDesk(t *testing.T) {
	d := sitAtDesk(t, smallCampaign)
	d.goTo("plan")
	d.typeIn("#tournament", "Name of the tournament", "May Cup")
	d.pickDate("#tournament", "Date", "1994-01-07")
	d.typeIn("#tournament", "Entrant", "Teo Marhs")
	d.focus("#tournament", "+ another")
	d.do(chromedp.KeyEvent("\rIvy Stone"))
	d.typeIn("#tournament", "And this many", "5")
	d.press("#tournament", "See the draw", "has passed")
	d.await(`document.activeElement.id === "tournament-date"`)
	d.pickDate("#tournament", "Date", "1994-05-07")
	d.press("#tournament", "See the draw", "It could mean")
	d.typeIn("#tournament", "Teo Marsh", " ")
	d.press("#tournament", "See the draw", "only 1 more")
	if text := d.textOf("#tournament"); strings.Contains(text, "--") {
		t.Errorf("it names a flag:\n%s", text)
	}
	d.typeIn("#tournament", "And this many", "1")
	d.press("#tournament", "See the draw", "A bye for Rosa Quill (1)")
	d.typeIn("#tournament", "Format", "Round")
	d.press("#tournament", "Book this draw", "has changed since you looked")
	d.desk.mustBeAs(smallCampaign)
	d.press("#tournament", "Book this draw", "Round 3")
	d.awaitPreview("Round robin")
	d.desk.mustHave("bouts/1994-05-07-may-cup.toml", `(?s)(format = "round robin".*){3}`)
}

func TestTheCircuitAtTheDeskIsSavedAsItWasShown(t *testing.T) {
	d := sitAtDesk(t, smallCampaign)
	keep := func(form string) {
		t.Helper()
		shown := d.textOf(form + " .outlook .note")
		d.press(form, "Keep this", "bouts, from")
		if saved, _, _ := strings.Cut(shown, "This is not saved"); !strings.HasPrefix(d.textOf(".done"), saved) {
			t.Fatalf("it showed:\n%s\nand saved:\n%s", shown, d.textOf(".done"))
		}
	}
	d.goTo("plan")
	d.typeIn("#populate", "Years", "1")
	d.typeIn("#populate", "Fighters in action", "16")
	d.press("#populate", "See a circuit", "from 12 March 1993 to 12 March 1994")
	d.desk.mustBeAs(smallCampaign)
	keep("#populate")
	d.desk.mustHave("circuit/001-populate/people.toml", "generated = true")
	d.await(`document.querySelector("#populate") === null`)

	d.typeIn("#advance", "How far", "Three")
	d.press("#advance", "See what would happen", "to 12 June 1994")
	testcampaign.Files{"more.toml": "[[fighter]]\nname = 'Ivy Stone'\n"}.Write(t, filepath.Join(d.desk.dir, "content"))
	before := d.desk.content()
	d.press("#advance", "Keep this", "has changed since you looked")
	d.press("#advance", "Roll again", "Rosa Quill is No.")
	d.desk.mustBeAs(before)
	seed := call[string](d.tab, `() => document.querySelector("#advance [name=seed]").value`)
	keep("#advance")

	saved := d.desk.content()
	d.desk.mustRun("undo")
	d.desk.mustBeAs(before)
	d.desk.mustRun("advance", "3", "months", "--seed", seed)
	d.desk.mustBeAs(saved)
}

func TestMovingTodayOnAtTheDesk(t *testing.T) {
	content := maps.Clone(smallCampaign)
	content["campaign.toml"] = "# Mine\r\ntoday = 1994-03-01  # so far\r\n"
	d := sitAtDesk(t, content)
	d.press("nav", "Plan", "The next is on 12 March 1994")
	d.pickDate("#today", "The new today", "1994-02-01")
	d.press("#today", "Move today on", "Give a later day")
	d.pickDate("#today", "The new today", "1994-03-12")
	d.press("#today", "Move today on", "Nothing is held back")
	d.desk.mustHave("campaign.toml", "^# Mine\r\ntoday = 1994-03-12  # so far\r\n$")
}
