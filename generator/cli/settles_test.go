package cli_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

const settlingCast = `fighter = [
  { name = "Rosa Quill", aka = "Rosa", player = "Sam" }, { name = "Teo", player = "Alex" }, { name = "The Gull", mask_of = "Teo" },
]
extra = [{ name = "Thug" }, { name = "A mystery fighter" }]
career = [{ date = 1994-03-01, fighter = "Ida", awarded = "The Tin Crown" }, { date = 1994-03-25, fighter = "The Gull", unmasked = true }]
bout = [{ date = 1994-03-12, winner = "Ida", loser = "The Gull" }]
`

// TestSettlingFromAnotherFileIsLikeTypingTheResultIn compares every file of both editions, back issues included.
func TestSettlingFromAnotherFileIsLikeTypingTheResultIn(t *testing.T) {
	const semifinal = "tournament = 'The Urn'\nformat = 'knockout'\nstage = 'Semifinal'\n"
	action := func(name string) string {
		return "glory = { '" + name + "' = 2 }\n[[bout.turn]]\nnotes = 'Rain.'\n" +
			"moves = [{ fighter = '" + name + "', speed = 1, roll = 2 }]\n" +
			"[[bout.resolve]]\nfighter = '" + name + "'\ndice = [8]\nnotes = 'The rent.'\n"
	}
	for name, c := range map[string]struct{ booking, result, typedIn string }{
		"a title bout, under an aka": {
			"between = ['Ida', 'Rosa']\nbelt = 'The Tin Crown'\nannounced = 1994-03-12\nmain_event = true\nnotes = 'Before.'\n",
			"settles = true\nwinner = 'Rosa Quill'\nloser = 'Ida'\nby = 'KO'\nnotes = 'After.'\n" + action("Rosa Quill"),
			"between = ['Ida', 'Rosa']\nbelt = 'The Tin Crown'\nannounced = 1994-03-12\nmain_event = true\n" +
				"winner = 'Rosa'\nby = 'KO'\nnotes = \"Before.\\n\\nAfter.\"\n" + action("Rosa"),
		},
		"a mask that has come off": {
			"between = ['Ida', 'The Gull']\nannounced = 1994-03-12\n",
			"settles = true\nbetween = ['Teo', 'Ida']\nresult = 'draw'\n" + action("Teo"),
			"between = ['Ida', 'The Gull']\nannounced = 1994-03-12\nresult = 'draw'\n" + action("The Gull"),
		},
		"a secret that comes out": {
			"between = ['Ida', 'Rosa']\nsecret = true\nrevealed = 1994-04-05\n",
			"settles = true\nsecret = true\nwinner = 'Rosa'\nloser = 'Ida'\n" + action("Rosa"),
			"between = ['Ida', 'Rosa']\nsecret = true\nrevealed = 1994-04-05\nwinner = 'Rosa'\n" + action("Rosa"),
		},
		"the second of two open ties": {
			"between = ['TBA', 'TBA']\n" + semifinal + "[[bout]]\nbetween = ['TBA', 'TBA']\n" + semifinal,
			"settles = 2\nwinner = 'Rosa'\nloser = 'Ida'\n" + semifinal,
			"between = ['TBA', 'TBA']\n" + semifinal + "[[bout]]\nbetween = ['Rosa', 'Ida']\nwinner = 'Rosa'\n" + semifinal,
		},
		"a melee, with extras and a mystery": {
			"between = ['A mystery fighter', ['Ida', 'TBA'], '2 x Thug']\n",
			"settles = true\nbetween = [['Thug', 'Thug'], 'Rosa', ['Teo', 'Ida']]\nwinner = 'Teo'\n",
			"between = ['Rosa', ['Ida', 'Teo'], '2 x Thug']\nwinner = 'Ida'\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			apart := buildNight(t, c.booking, "[[bout]]\ndate = 1994-04-02\norder = 100\n"+c.result)
			whole := buildNight(t, strings.Replace(c.typedIn, "\nwinner", "\norder = 100\nwinner", 1), "")
			if !strings.Contains(c.typedIn, "\nwinner") {
				whole = buildNight(t, "order = 100\n"+c.typedIn, "")
			}
			for _, file := range slices.Sorted(maps.Keys(whole)) {
				if apart[file] != whole[file] {
					t.Errorf("%s differs", file)
				}
			}
		})
	}
}

// buildNight returns both editions of a campaign in which a bout is the first on its card.
func buildNight(t *testing.T, bout, result string) testcampaign.Files {
	dir := t.TempDir()
	testcampaign.Files{
		"campaign.toml": "today = 1994-04-10", "cast.toml": settlingCast, "issues/1.md": "+++\ndate = 1994-03-20\n+++",
		"0-result.toml": result,
		"night.toml": "event = 'High Tide'\ndate = 1994-04-02\nstory = 'The Strike'\n[[bout]]\n" + bout +
			"[[bout]]\nwinner = 'Lou'\nloser = 'Vera'\n",
	}.Write(t, filepath.Join(dir, "content"))
	mustRun(t, "-C", dir, "build")
	mustRun(t, "-C", dir, "build", "--gm")
	files := testcampaign.Read(t, dir)
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasPrefix(name, "content/") || strings.Contains(name, "/.") })
	return files
}
