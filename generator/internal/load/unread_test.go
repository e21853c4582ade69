package load_test

import "testing"

func TestALogThatIsNotReadIsWarnedOf(t *testing.T) {
	log := march + rosaWins
	for _, name := range []string{
		"night", "1994.04.09", "1994.04.09.txt", "night.tml", "night.tmol", "night.yaml", "night,toml", "night.toml.txt", "night.toml ",
		"night.toml.crdownload", "night.text", "bouts/NIGHT.TXT", "../night.toml", "../night.toml.txt", "../bouts/1994/night.toml",
		"../night.txt", "../night",
	} {
		t.Run(name, trial{"warning: this file is not read", files{"log.toml": april + idaWins, name: log}}.run)
	}
	runAll(t, map[string]trial{
		"in UTF-16":       {"is not read", files{"night": "\xff\xfe[\x00[\x00b\x00o\x00u\x00t\x00]\x00]\x00"}},
		"fighters":        {"is not read", files{"cast.txt": "[[fighter]]\nname = 'Rosa'"}},
		"settings":        {"is not read", files{"campaign": "title = 'Low Blows'"}},
		"settings beside": {"outside the folder content", files{"log.toml": log, "../campaign.toml": "title = 'Low Blows'"}},
		"a page":          {"does not end in .md", files{"pages/quay": hide + quay}},
		"as Markdown":     {"this bout does not count", files{"night.md": log}},
		"a clash's loser": {"is not read", files{"night.toml": log, "night.toml.conflict1": log + idaWins}},
		"in iCloud":       {"content/bouts/night.toml:1:1: warning: this is not read", files{"bouts/.night.toml.icloud": "bplist00"}},
		"in Nextcloud":    {"in the cloud", files{"night.toml.nextcloud": " "}},
	})
}

func TestWhatWasNeverMeantToBeReadIsLeftAlone(t *testing.T) {
	log := march + rosaWins
	for name, text := range map[string]string{
		"night.toml.bak": log, "night.bak": log, "night.toml~": log, ".night.toml.swp": log, ".trash/old.toml": log,
		"ideas.txt": "A bout on a train.\n[[Team]] is a link.", "LICENCE": "Free to use.", "desktop.ini": "[.ShellClassInfo]",
		".night.toml.icloud": "bplist00", ".map.png.icloud": "bplist00", "sheet.csv": "winner,loser",
		"pages/how.md":    "Log it so:\n\n```\n" + log + "```\n",
		"../netlify.toml": "[build]\npublish = 'public'", "../night.toml": log, "../README.md": april + idaWins,
		"old.toml.bak": log, "plot.toml.disabled": log, "new.toml.template": log, "rules.md.pdf": "%PDF",
		"HOWTO": "Log it so:\n" + april + idaWins, "../README.txt": "Log it so:\n" + april + idaWins,
		"../archive/old.toml": april + idaWins, "../other/content/old.toml": april + idaWins,
	} {
		t.Run(name, trial{files: files{"night.toml": log, name: text}}.run)
	}
}
