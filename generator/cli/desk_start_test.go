package cli_test

import (
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

// mustRun runs a command on the desk's campaign, and returns what it printed.
func (d runningDesk) mustRun(args ...string) string {
	d.t.Helper()
	said, err := exec.Command("fightsheet", append([]string{"-C", d.dir}, args...)...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%v: %v\n%s", args, err, said)
	}
	return string(said)
}

func startingForm(more ...string) url.Values {
	form := url.Values{"form": {"start"}, "do": {"save"}, "title": {"Pier Fights"}, "date": {"1994-03-12"}}
	for i := 0; i < len(more); i += 2 {
		form.Set(more[i], more[i+1])
	}
	return form
}

func TestStartingACampaignAtTheDesk(t *testing.T) {
	d := sitAtDesk(t, nil)
	d.typeIn("#start", "Title", `The "Pier" Fights`)
	d.pickDate("#start", "First day", "1994-03-12")
	d.typeIn("#start", "Player character 1", "Ivy Stone")
	d.typeIn("#start", "Player 1", "Kim")
	d.typeIn("#start", "Player character 4", "ivy stone")
	d.press("#start", "Start", "Fill this in")
	d.typeIn("#start", "Player 4", "Lee")
	d.press("#start", "Start", "Nothing was saved")
	d.await(`document.activeElement.name === "name3"`)
	if left, _ := os.ReadDir(d.desk.dir); len(left) > 0 {
		t.Fatalf("a refusal has left %v", left)
	}
	d.typeIn("#start", "Player character 4", "Bo Flint")
	d.press("#start", "Start", `The "Pier" Fights is under way`)
	d.awaitPreview("Bo Flint")
	d.desk.mustHave("fighters.toml",
		`\A(#.*\n)+\n\[\[fighter]]\nname = "Ivy Stone"\nplayer = "Kim"\n\n.*\nname = "Bo Flint"\nplayer = "Lee"\n\z`)
	d.desk.mustRun("build", "--strict")
	settings := d.desk.content()["campaign.toml"]

	// With no opponents yet, Plan still answers.
	d.press("nav", "Plan", "Today is 12 March 1994")
	d.typeIn("#match", "Fighter", "Ivy")
	d.press("#match", "Suggest", "not enough active fighters")

	d.goTo("start")
	d.typeIn("#say", "In a sentence", "Ivy Stone beat Bo Flint")
	d.press("#say", "Log it", "1-0-0")
	d.desk.mustHave("bouts/1994-03-12.toml", `winner = "Ivy Stone"`)
	d.typeIn("#say", "In a sentence", "Ivy Stone beat Bo Flint on 2 April 1994")
	d.press("#say", "Log it", "2-0-0")
	d.typeIn("#say", "In a sentence", "Bo Flint beat Ivy Stone on 2 April 1993")
	d.press("#say", "Log it", "Bo Flint beat Ivy Stone")
	d.press("nav", "Plan", "Today is 2 April 1994")
	if now := d.desk.content()["campaign.toml"]; now != settings {
		t.Errorf("logging has changed the settings:\n%s", now)
	}
}

func TestANewCampaignWorksAtOnce(t *testing.T) {
	for name, circuit := range map[string]string{"bare": "", "with a circuit": "on"} {
		t.Run(name, func(t *testing.T) {
			d := startDesk(t, testcampaign.Files{".DS_Store": ""})
			if _, body := d.request(d.address, nil); !strings.Contains(body, "Start a campaign") {
				t.Fatalf("an empty content folder leads to:\n%s", body)
			}
			d.request(d.address+"start", startingForm("circuit", circuit, "name0", "Ivy Stone", "player0", "Kim"))
			if said := d.mustRun("check", "--strict"); regexp.MustCompile(`Held back:.* (bout|issue)`).MatchString(said) {
				t.Error(said)
			}
			if circuit == "" {
				d.mustRun("populate", "--fighters", "12", "--years", "1")
			}
			d.mustHave("circuit/001-populate/people.toml", `generated = true`)
			d.mustRun("newsletter", "new")
			d.mustHave("issues/001.md", `date = 1994-03-12`)
			said := d.mustRun("advance", "1", "month")
			if !strings.Contains(said, "to 12 April 1994") || strings.Contains(said, "held back") {
				t.Error(said)
			}
		})
	}
}

func TestACampaignWithNoBoutsCanStartAnIssue(t *testing.T) {
	d := startDesk(t, nil)
	d.request(d.address+"start", startingForm())
	d.mustRun("newsletter", "new")
	d.mustHave("issues/001.md", `date = 1994-03-12`)
	d.mustRun("build", "--strict")
}

func TestStartingOverwritesNothing(t *testing.T) {
	d := startDesk(t, smallCampaign)
	if _, body := d.request(d.address+"start", startingForm()); !strings.Contains(body, "has files in it already") {
		t.Errorf("it says:\n%s", body)
	}
	if files := d.content(); len(files) != len(smallCampaign) || files["fighters.toml"] != smallCampaign["fighters.toml"] {
		t.Errorf("the campaign has changed: %v", files)
	}
}

func TestACircuitThatFailsLeavesNoCampaign(t *testing.T) {
	d := startDesk(t, nil)
	_, body := d.request(d.address+"start", startingForm("circuit", "on", "date", "9999-01-01"))
	if !strings.Contains(body, "Check the year") {
		t.Errorf("it says:\n%s", body)
	}
	if _, err := os.Stat(filepath.Join(d.dir, "content")); err == nil {
		t.Error("a content folder is left")
	}
}
