package author_test

import (
	"errors"
	"testing"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/testcampaign"
)

const (
	settingsFile = "content/campaign.toml"
	issueFile    = "content/issues/1.md"
	nightFile    = "content/night.toml"
)

func keys(list ...logbook.Key) []logbook.Key { return list }

// proposeEdit gives an edit its file's present version.
func proposeEdit(t *testing.T, transaction *author.Transaction, e author.Edit) *author.EditProposal {
	t.Helper()
	if e.Add == "" {
		file, err := transaction.ReadFile(e.Path)
		must(t, err)
		e.Version = file.Version
	}
	p, err := transaction.ProposeEdit(e)
	must(t, err)
	return p
}

func TestAnEditIsWrittenInTheWayOfItsFile(t *testing.T) {
	first, second := []string{"bout", "0"}, []string{"bout", "1"}
	start := author.Edit{Path: settingsFile, Table: []string{"rules", "elo"}, Keys: keys(logbook.Typed("start", "1300"))}
	title := author.Edit{Path: settingsFile, Keys: keys(logbook.Text("title", "Pit"))}
	for name, c := range map[string]struct {
		edit      author.Edit
		was, want string
	}{
		"a new file":      {title, "", "title = \"Pit\"\n"},
		"a first key":     {title, "# Ours\n\n# Rules\n[rules]\n", "# Ours\n\ntitle = \"Pit\"\n\n# Rules\n[rules]\n"},
		"another case":    {title, "TITLE='Old' # ours", "TITLE=\"Pit\" # ours"},
		"a new table":     {start, "[rules]\nidle_months = 1", "[rules]\nidle_months = 1\n\n[rules.elo]\nstart = 1300\n"},
		"dotted keys":     {start, "[Rules]\n  elo.c = 40\n", "[Rules]\n  elo.c = 40\n  elo.start = 1300\n"},
		"an inline table": {start, "rules = { idle_months = 1 }\n", "rules = { idle_months = 1, elo.start = 1300 }\n"},
		"an empty table":  {start, "rules.elo = {}\n", "rules.elo = { start = 1300 }\n"},
		"a named division": {
			author.Edit{Path: settingsFile, Table: []string{"divisions", "Old School"}, Keys: keys(logbook.Text("system", "points"))},
			"[divisions.'Old School']\n", "[divisions.'Old School']\nsystem = \"points\"\n",
		},
		"an inherited key": {
			author.Edit{Path: nightFile, Table: first, Keys: keys(logbook.Text("event", ""), logbook.Typed("date", "2 April 1994"))},
			"event = 'Low'\n" + night + "\nnotes = 'Hm'\n", "event = 'Low'\n" + night + "event = \"\"\ndate = 1994-04-02\n\nnotes = 'Hm'\n",
		},
		"a key that shields a heading's": {
			author.Edit{Path: nightFile, Table: first, Keys: keys(logbook.Text("by", ""))},
			night + "\nby = 'KO'\nvenue = 'Quay'\n", night + "venue = 'Quay'\n",
		},
		"a deleted bout": {
			author.Edit{Path: nightFile, Table: second, Delete: true},
			night + "\n" + rematch + "# its own\n[bout.glory]\nAnn = 1\n\n# The next\n" + rematch, night + "\n# The next\n" + rematch,
		},
		"an issue": {
			author.Edit{Path: issueFile, Keys: keys(logbook.Flag("draft", false), logbook.Text("title", "Hi")), Text: new("One\r\nThree")},
			"+++\r\ndate = 1994-03-20\r\ndraft = true\r\n# Below\r\n+++\r\nOne\nTwo\r\n",
			"+++\r\ndate = 1994-03-20\r\ntitle = \"Hi\"\r\n# Below\r\n+++\r\nOne\nThree\r\n",
		},
		"an issue with no text": {
			author.Edit{Path: issueFile, Text: new("One")}, "+++\ndate = 1994-03-20\n+++", "+++\ndate = 1994-03-20\n+++\nOne\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			files := testcampaign.Files{"content/other.toml": "[[fighter]]\nname = 'Cy'\n"}
			if c.was != "" {
				files[c.edit.Path] = c.was
			}
			dir := newCampaign(t, files)
			p := proposeEdit(t, begin(t, dir), c.edit)
			if err := p.Save(); err != nil {
				t.Fatal(err, p.Problems)
			}
			files[c.edit.Path] = c.want
			wantOnly(t, dir, files)
		})
	}
}

func TestANewTableGoesInALogThatSuitsIt(t *testing.T) {
	const cy, di = "[[fighter]]\nname = 'Cy'\n", "[[fighter]]\nname = \"Di\"\n"
	files := testcampaign.Files{
		nightFile: night, "content/hidden.toml": "secret = true\n[[fighter]]\nname = 'Ed'\n", "content/people.toml": cy,
	}
	dir := newCampaign(t, files)
	p, err := begin(t, dir).ProposeEdit(
		author.Edit{Add: "fighter", Keys: keys(logbook.Text("name", "Di"), logbook.Text("style", ""))},
		author.Edit{Add: "manager", Keys: keys(logbook.Text("name", "Mo"))},
	)
	must(t, err)
	must(t, p.Save())
	files["content/people.toml"], files["content/managers.toml"] = cy+"\n"+di, "[[manager]]\nname = \"Mo\"\n"
	wantOnly(t, dir, files)
}

func TestAnEditToAFileThatHasChangedIsRefused(t *testing.T) {
	dir := newCampaign(t, testcampaign.Files{nightFile: night})
	opened, err := author.ReadFile(dir, nightFile)
	must(t, err)
	testcampaign.Files{nightFile: night + "# since\n"}.Write(t, dir)
	transaction := begin(t, dir)
	for _, version := range []string{opened.Version, ""} {
		_, err = transaction.ProposeEdit(author.Edit{Path: nightFile, Version: version, Table: []string{"bout", "0"}, Delete: true})
		if !errors.Is(err, author.ErrStale) {
			t.Errorf("with version %q, got %v", version, err)
		}
	}
}

func TestAProblemIsTracedToItsKey(t *testing.T) {
	transaction := begin(t, newCampaign(t, testcampaign.Files{
		nightFile: "date = 1994-03-12\nannounced = 1994-03-01\nbout = [{winner = 'Zoe\u0308 E\u0301', loser = 'Bo'}]\n",
		issueFile: "+++\ndate = 1994-03-20\n+++\n",
	}))
	bout := []string{"bout", "0"}
	for want, e := range map[string]author.Edit{
		"round":         {Path: nightFile, Table: bout, Keys: keys(logbook.Typed("round", "x"), logbook.Text("by", "KO"))},
		"announced":     {Path: nightFile, Table: bout, Keys: keys(logbook.Flag("secret", true))},
		"":              {Path: nightFile, Table: bout, Keys: keys(logbook.Text("loser", ""))},
		"rank":          {Add: "fighter", Keys: keys(logbook.Text("name", "Di"), logbook.Typed("rank", "11"))},
		"number":        {Path: issueFile, Keys: keys(logbook.Typed("number", "0"))},
		logbook.TextKey: {Path: issueFile, Text: new("An open %% secret")},
	} {
		p := proposeEdit(t, transaction, e)
		if len(p.Problems) != 1 || p.KeyOf(p.Problems[0]) != want {
			t.Errorf("want one problem with %q, got %v", want, p.Problems)
		}
	}
}
