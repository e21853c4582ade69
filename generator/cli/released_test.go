package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

// TestEachReleasesTemplatesStillBuild copies them all into a campaign. They stand for
// the copies that GMs have made, so the theme folders in testdata must never be edited.
func TestEachReleasesTemplatesStillBuild(t *testing.T) {
	for _, theme := range []string{"testdata/theme-1", "testdata/theme-2", "testdata/theme-3"} {
		dir := t.TempDir()
		testcampaign.Read(t, frozen+"/content").Write(t, filepath.Join(dir, "content"))
		testcampaign.Read(t, theme).Write(t, filepath.Join(dir, "templates"))
		mustRun(t, "-C", dir, "build", "--strict")
		mustRun(t, "-C", dir, "build", "--strict", "--gm")
		if front := testcampaign.Read(t, filepath.Join(dir, "public"))["index.html"]; !strings.Contains(front, "<h2>The leaders</h2>") {
			t.Errorf("with %s, the front page is:\n%s", theme, front)
		}
	}
}

// TestDiffReadsTheFirstReleasesInventory gives a built site an inventory as the first release
// wrote it: a list of English sentences.
func TestDiffReadsTheFirstReleasesInventory(t *testing.T) {
	dir := t.TempDir()
	const log = "title = 'Sheet'\ndate = 1994-03-12\n[[bout]]\nwinner = 'Ann'\nloser = 'Bo'\n"
	testcampaign.Files{"content/campaign.toml": log}.Write(t, dir)
	mustRun(t, "-C", dir, "build")
	testcampaign.Files{
		"content/campaign.toml": log + "[[bout]]\nwinner = 'Bo'\nloser = 'Ann'\n",
		"public/.fightsheet-inventory": `[{"kind":"text","text":"In the masthead: Sheet"},
			{"kind":"bout","date":"1994-03-12","text":"Ann beat Bo."}, {"kind":"fighter","text":"Ann"}, {"kind":"fighter","text":"Bo"},
			{"kind":"fighter","text":"Cy"}, {"kind":"group","text":"Open"}]`,
	}.Write(t, dir)
	const want = "BECOMES PUBLIC\n  Results\n    1994-03-12  Bo beat Ann.\n\nTAKEN OFF THE SITE\n  Fighters\n    Cy\n\nSTANDINGS"
	if said := mustRun(t, "-C", dir, "diff"); !strings.HasPrefix(said, want) {
		t.Errorf("diff says:\n%s", said)
	}
}
