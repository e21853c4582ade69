package load_test

import "testing"

const isCopy = "error: this file looks like a copy of content/"

func TestACopyIsFoundWhateverItsProgramCallsIt(t *testing.T) {
	versions := map[string][2]string{
		"the same":         {march + rosaWins, march + rosaWins},
		"with a bout more": {march + rosaWins, march + rosaWins + idaWins},
		"with a bout less": {march + idaWins + rosaWins, march + rosaWins},
		"grown apart":      {march + rosaWins + idaWins, march + rosaWins + louWins},
		"with a finish":    {march + rosaWins, march + rosaWins + "by = 'KO'"},
		"not yet secret":   {march + idaWins + rosaWins + secret, march + louWins + rosaWins},
		"not yet hushed":   {march + rosaWins + "hushed = true", march + rosaWins},
		"of a secret file": {secret + march + rosaWins, march + rosaWins},
	}
	for _, name := range []string{
		"night (Robin's conflicted copy 2026-03-01)", "night.sync-conflict-20260301-101500-ABCDEF7", "night_conflict-20260301-101500",
		"night (SFConflict robin 2026-03-01-10-15-00)", "night [conflicted]", "night (cópia em conflito de Ana)",
		"night (1)", "night(1)", "night 2", "night - Copy", "night copy 2", "Copy of night", "Kopie von night", "night のコピー",
		"night-DESKTOP-4F2K9", "night-Robins-MacBook-Pro", "night-laptop", "NIGHT (ristiriitainen)", "night.old", "old/night",
	} {
		for version, texts := range versions {
			t.Run(name+", "+version, trial{isCopy + "night.toml", files{"night.toml": texts[0], name + ".toml": texts[1]}}.run)
		}
	}
}

const (
	quay = "# The Quay\n\nThe quay is open from dusk, and the door is behind the ice house.\n"
	hide = "+++\nsecret = true\n+++\n"
)

func TestEveryKindOfFileCanBeACopy(t *testing.T) {
	const boss, issue = "[[fighter]]\nname = 'The Boss'\n", "+++\ndate = 1994-03-20\n"
	const unmasking = "[[career]]\nfighter = 'The Moth'\nunmasked = true\n"
	runAll(t, map[string]trial{
		"a folder": {"the folder content/bouts (1) looks like a copy of content/bouts", files{
			"bouts/a.toml": march + rosaWins, "bouts/b.toml": april + idaWins,
			"bouts (1)/a.toml": march + rosaWins, "bouts (1)/b.toml": april + idaWins,
		}},
		"settings":      {isCopy + "campaign.toml", files{"campaign.toml": "title = 'One'", "campaign 2.toml": "title = 'Two'"}},
		"profiles":      {isCopy + "cast.toml", files{"cast.toml": boss + secret, "cast-laptop.toml": boss}},
		"an unmasking":  {isCopy + "arc.toml", files{"arc.toml": april + unmasking, "arc-laptop.toml": march + unmasking}},
		"a page":        {isCopy + "pages/quay.md", files{"pages/quay.md": quay, "pages/quay (1).md": quay + "Knock twice."}},
		"a secret page": {isCopy + "pages/quay.md", files{"pages/quay.md": hide + quay, "pages/quay-laptop.md": quay}},
		"a hidden span": {isCopy + "pages/quay.md", files{
			"pages/quay.md": quay + "%% It is a trap. %%", "pages/quay-laptop.md": quay + "It is a trap.",
		}},
		"a draft issue": {isCopy + "issues/1.md", files{"issues/1.md": issue + "draft = true\n+++\n", "issues/1 2.md": issue + "+++\n"}},
		"a new result":  {isCopy + "night.toml", files{"night.toml": march + rosaWins, "night (1).toml": march + win("Teo", "Rosa")}},
		"a new date":    {isCopy + "night.toml", files{"night.toml": march + rosaWins, "night (conflicted copy).toml": april + rosaWins}},
		"a bout moved to a secret file": {isCopy + "plots.toml", files{
			"night.toml": march + idaWins, "plots.toml": secret + march + rosaWins, "night (1).toml": march + rosaWins,
		}},
		"of a renamed file": {isCopy + "tide.toml", files{"tide.toml": march + rosaWins, "night (1).toml": march + rosaWins + idaWins}},
	})
}

func TestOneBoutInCommonIsARematchUnderANameThatNoProgramGives(t *testing.T) {
	for _, name := range []string{
		"night-2", "night-part-two", "night, part 2", "night-pt2", "night (rematch)", "night_b", "night-II", "night-FINAL", "late/night",
	} {
		beside := func(want, one, other string) trial {
			return trial{want, files{"night.toml": march + one, name + ".toml": march + other}}
		}
		runAll(t, map[string]trial{
			name + ", alone":           beside("", idaWins+rosaWins, rosaWins),
			name + ", at the start":    beside("", rosaWins+idaWins, rosaWins+louWins),
			name + ", booked":          beside("", rosaWins, "[[bout]]\nbetween = ['Rosa', 'Teo']"),
			name + ", two in common":   beside(isCopy, rosaWins+idaWins, rosaWins+idaWins+louWins),
			name + ", secret just now": beside(isCopy, rosaWins+secret, rosaWins),
		})
	}
}

func TestALikeNameAloneIsNoCopy(t *testing.T) {
	const booking = "[[bout]]\nbetween = ['TBA', 'TBA']\n"
	runAll(t, map[string]trial{
		"another night":        {files: files{"night.toml": march + rosaWins, "night 2.toml": april + rosaWins}},
		"a copy typed over":    {files: files{"night.toml": march + rosaWins, "night - Copy.toml": april + idaWins}},
		"the rest of the card": {files: files{"night.toml": march + rosaWins, "night (1).toml": march + idaWins}},
		"its secret bouts":     {files: files{"night.toml": march + rosaWins, "night-secret.toml": secret + march + win("Teo", "Rosa")}},
		"a rematch, lost":      {files: files{"night.toml": march + rosaWins, "night 2.toml": march + win("Teo", "Rosa")}},
		"a rematch, won again": {files: files{"night.toml": march + idaWins + rosaWins, "night-late.toml": march + louWins + rosaWins}},
		"another event": {files: files{
			"night.toml": march + "event = 'Early'" + rosaWins, "night-late.toml": march + "event = 'Late'" + rosaWins,
		}},
		"a name that add gave":  {files: files{"night.toml": march + rosaWins, "night_2.toml": march + rosaWins + "by = 'KO'"}},
		"open bookings":         {files: files{"cup.toml": march + booking, "cup-b.toml": march + booking + "notes = 'Pool B.'"}},
		"a conflict in a story": {files: files{"docks.toml": march + rosaWins, "docks - conflicted loyalties.toml": april + rosaWins}},
		"a folder for a year":   {files: files{"bouts/a.toml": march + rosaWins, "bouts 2/a.toml": april + rosaWins}},
		"a copycat":             {files: files{"night.toml": march + rosaWins, "night-copycat.toml": march + win("Teo", "Rosa")}},
		"two stubs":             {files: files{"pages/quay.md": "More to come.", "pages/quay-north.md": "More to come."}},
		"a second page":         {files: files{"pages/quay.md": quay, "pages/quay 2.md": "# Upstairs\n\nThe quay has a loft."}},
		"the GM's own version":  {files: files{"pages/quay.md": quay, "pages/quay-gm.md": hide + quay + "It is a trap."}},
	})
}
