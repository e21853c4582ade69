package cli_test

import (
	"archive/zip"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/testcampaign"
)

// saveByHand saves a file in the content folder, as an editor would.
func (d runningDesk) saveByHand(name, text string) {
	testcampaign.Files{name: text}.Write(d.t, filepath.Join(d.dir, "content"))
}

func TestSendingAFirstIssueAsAZipAtTheDesk(t *testing.T) {
	d := sitAtDesk(t, smallCampaign)
	d.press("nav", "Send", "Start an issue")
	d.typeIn("#start", "Title", "Blood on the Pier")
	d.typeIn("#start", "Keep it as a draft", " ")
	d.press("#start", "Start it", "Started No. 1, dated 12 March 1994.")
	d.awaitPreview("Blood on the Pier")

	// A mistake shows beside its field, and what was typed stays.
	d.typeIn("#issue", "Editorial", "The pier is ours.\r\r%% Sam is next. %%")
	d.typeIn("#issue", "Title", "Blood %% and more %%")
	d.typeIn("#issue", "Keep it as a draft", " ")
	d.typeIn("#issue", "Who or what", "Teo Marsh")
	d.typeIn("#issue", "The top ten", " ")
	d.press("#issue", "Save the issue", "Nothing was saved")
	d.await(`document.activeElement.name === "title"`)
	d.typeIn("#issue", "Title", "Blood on the Pier")
	d.press("#issue", "Save the issue", "It is in the players' edition")
	for _, pattern := range []string{
		`\ndraft = false\n`, `\nlead = "Teo Marsh"\n`, `\ndrop = "top ten"\n`, `# Your own words`,
		`\+\+\+\nThe pier is ours.\n\n%% Sam is next. %%\n$`,
	} {
		d.desk.mustHave("issues/001.md", pattern)
	}
	d.awaitPreview("The pier is ours.")

	d.press("main", "Copy it for Discord", "Message 1 of")
	call[bool](d.tab, `() => !!(navigator.clipboard.writeText = async (text) => window.copied = text)`)
	d.typeIn("main", "Copy message 1", "\r")
	d.awaitText("Copied.")
	d.await(`copied.includes("The pier is ours") && !/Sam is next|Hidden Hand/.test(copied)`)

	d.press("main", "Publish the site", "As a zip")
	d.typeIn("#address", "Where the players", "example.org")
	d.press("#address", "Save the address", "whole web address")
	d.typeIn("#address", "Where the players", "https://example.org/fights/")
	d.press("#address", "Save the address", "Publish again")
	d.desk.mustHave("campaign.toml", `^base_url = "https://example.org/fights/"\n$`)

	// What was not shown is not sent.
	d.press("main", "See what a zip", "No. 1: Blood on the Pier")
	d.desk.saveByHand("late.toml", "date = 1994-03-13\nbout = [{ winner = 'Ivy Stone', loser = 'Teo Marsh' }]\n")
	d.press("main", "Make the zip", "has changed since this list was shown")
	d.awaitText("Ivy Stone beat Teo Marsh")
	d.press("main", "Make the zip", "The zip is made.")
	d.focus("main", "Download site.zip")
	link := call[string](d.tab, `() => document.activeElement.href`)
	_, data := d.desk.request(link, nil)
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if page, _ := fs.ReadFile(archive, "issues/1.html"); !strings.Contains(string(page), "The pier is ours.") {
		t.Errorf("the zip's issue is:\n%s", page)
	}
	for _, file := range archive.File {
		text, _ := fs.ReadFile(archive, file.Name)
		if strings.Contains(string(text), "Hidden Hand") || strings.Contains(string(text), "Sam is next") {
			t.Errorf("%s has a secret", file.Name)
		}
	}

	// Nor is a zip given out once something in it is a secret.
	d.desk.saveByHand("late.toml", "date = 1994-03-13\nbout = [{ winner = 'Ivy Stone', loser = 'Teo Marsh', secret = true }]\n")
	d.press("main", "Download site.zip", "Taken off the site")
}

func TestPublishingWithGitAtTheDesk(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	t.Setenv("GIT_ALLOW_PROTOCOL", "file")
	remote := t.TempDir()
	git := func(args ...string) string {
		said, _ := exec.Command("git", append([]string{"-C", remote}, args...)...).CombinedOutput()
		return string(said)
	}
	d := sitAtDesk(t, smallCampaign)
	d.goTo("send/publish")
	d.typeIn("#remote", "Repository", remote)
	d.typeIn("#remote", "Branch", "my site")
	d.press("#remote", "See what would be pushed", "cannot be the name of a branch")
	d.typeIn("#remote", "Branch", "site")
	d.press("#remote", "See what would be pushed", "There is no repository at")
	d.desk.mustHave("campaign.toml", `^\[publish\]\nto = ".+"\nbranch = "site"\n$`)

	git("init", "--bare")
	d.do(chromedp.Reload())
	d.awaitText("Rosa Quill beat Teo Marsh")
	if refs := git("for-each-ref"); refs != "" {
		t.Fatalf("looking has pushed %s", refs)
	}
	d.press("main", "Publish it", "Published to site at")
	if all := git("log", "--patch", "site"); !strings.Contains(all, "Rosa Quill") || strings.Contains(all, "Hidden Hand") {
		t.Error("the branch does not have the players' edition")
	}
	d.press("#remote", "See what would be pushed", "Nothing has changed")
	if left, _ := fs.Glob(os.DirFS(d.desk.dir), "*"); len(left) != 1 {
		t.Errorf("the campaign's folder has %v", left)
	}
}

func TestTheDeskEditsOnlyWhatChangedInAnIssue(t *testing.T) {
	const typed = "+++\r\ndate   = 1994-03-12  # mine\r\ndrop = ['Hot and cold']\r\n+++\r\n\r\nOne.\r\n\r\nTwo.\r\n"
	content := maps.Clone(smallCampaign)
	content["issues/first.md"] = typed
	d := sitAtDesk(t, content)
	d.press("nav", "Send", "Issue No. 1")
	d.press("main", "Issue No. 1", "Editorial")
	d.press("#issue", "Save the issue", "Nothing has changed.")
	d.typeIn("#issue", "Editorial", "One.\r\rThree.")
	byHand := strings.Replace(typed, "# mine", "# still mine\r\ntitle = 'By hand'", 1)
	d.desk.saveByHand("issues/first.md", byHand)
	d.press("#issue", "Save the issue", "has changed since this form was opened")
	if got := d.desk.content()["issues/first.md"]; got != byHand {
		t.Fatalf("a stale form has saved %q", got)
	}
	d.press("#issue", "Save the issue", "Saved.")
	if got := d.desk.content()["issues/first.md"]; got != strings.Replace(byHand, "Two", "Three", 1) {
		t.Errorf("the issue is %q", got)
	}
	d.press("nav", "Send", "Start an issue")
	d.press("#start", "Start it", "There is an issue dated 12 March 1994 already")
	d.pickDate("#start", "Date", "1994-03-20")
	d.press("#start", "Start it", "Started No. 2, dated 20 March 1994.")
}

func TestTheDeskShowsNoTokenAndCopiesNoDraft(t *testing.T) {
	content := maps.Clone(smallCampaign)
	content["campaign.toml"] = "[publish]\nto = 'mock://gm:s3cret@host.invalid/site'\n"
	content["issues/1.md"] = "+++\ndate = 1994-03-12\ndraft = true\n+++\nUnfinished.\n"
	t.Setenv("GIT_ALLOW_PROTOCOL", "file")
	d := startDesk(t, content)
	for _, page := range []string{"send/publish", "send/git", "send/zip", "send/discord?issue=1", "send/issue?file=content/campaign.toml"} {
		if _, body := d.request(d.address+page, nil); strings.Contains(body, "s3cret") || strings.Contains(body, "Unfinished") {
			t.Errorf("%s has:\n%s", page, body)
		}
	}
	d.request(d.address+"send/publish", url.Values{"form": {"remote"}, "to": {"mock://host.invalid/site"}, "branch": {"gh-pages"}})
	d.mustHave("campaign.toml", "s3cret")
}

func TestTheDeskOffersAZipWhenThereIsNoGit(t *testing.T) {
	program, err := exec.LookPath("fightsheet")
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Dir(program))
	d := startDesk(t, smallCampaign)
	for page, want := range map[string]string{"send/publish": "This computer has no git.", "send/zip": "Make the zip"} {
		if _, body := d.request(d.address+page, nil); !strings.Contains(body, want) {
			t.Errorf("%s has:\n%s", page, body)
		}
	}
}
