package load_test

import "testing"

func inLog(want, text string) trial { return trial{want, files{"log.toml": march + text}} }

func TestASecrecyKeyAboveTheNextTableIsAnError(t *testing.T) {
	const above = "is just above this"
	const fighter, career = "\n[[fighter]]\nname = 'Rosa'\n", "\n[[career]]\nfighter = 'Rosa'\nretires = true\n"
	runAll(t, map[string]trial{
		"hushed":           inLog(`log.toml:7:1: error: "hushed" `+above, rosaWins+"\nhushed = true"+idaWins),
		"secret":           inLog("follows a blank line", rosaWins+"\nsecret = true"+idaWins),
		"in capitals":      inLog(above, rosaWins+"\n  HUSHED=true\n[[ Bout ]] # last\nwinner = 'Ida'\nloser = 'Max'"),
		"among comments":   inLog(above, rosaWins+"\n# The dive\nhushed = true\n# Main event"+idaWins),
		"among notes":      inLog(above, rosaWins+"\ngm_notes = 'Paid.'\nhushed = true\nrevealed = 1995-01-01"+idaWins),
		"a mask":           inLog(above, fighter+"\nmask_of = 'Ida'\n[[fighter]]\nname = 'The Moth'"),
		"a claim":          inLog(above, career+"\nclaims = '9-0'"+career),
		"in its own table": inLog("", rosaWins+"hushed = true"+idaWins),
		"parted from both": inLog("", rosaWins+"\nhushed = true\n"+idaWins),
		"at the end":       inLog("", rosaWins+"\nhushed = true\n"),
		"above a fighter":  inLog("", rosaWins+"\nhushed = true"+fighter),
		"above its turn":   inLog("", rosaWins+"\nhushed = true\n[[bout.turn]]\nnotes = 'A feint.'"),
		"false":            inLog("", rosaWins+"\nhushed = false"+idaWins),
		"after paragraphs": inLog("", rosaWins+"notes = '''\nOne.\n\nTwo.'''\nhushed = true"+idaWins),
	})
}

func TestASecrecyKeyInsideANoteIsAnError(t *testing.T) {
	const inside = "is inside the quotes of"
	notes := func(text string) string { return "notes = '''\nA short night.\n" + text + "'''\n" }
	runAll(t, map[string]trial{
		"secret":            inLog(`log.toml:8:1: error: "secret" `+inside, rosaWins+notes(secret)),
		"hushed":            inLog(inside, rosaWins+notes("  Hushed=true # for now")),
		"gm_notes":          inLog(inside, rosaWins+notes(`gm_notes = "A dive."`)),
		"in gm_notes":       inLog(inside, rosaWins+"gm_"+notes(secret)),
		"in the heading":    inLog(inside, notes(secret)+rosaWins),
		"in a profile":      inLog(inside, "[[fighter]]\nname = 'The Moth'\n"+notes(`mask_of = "Ida"`)),
		"in a career":       inLog(inside, "[[career]]\nfighter = 'Ida'\nretires = true\n"+notes(`claims = "9-0"`)),
		"on one line":       inLog(inside, rosaWins+"notes = 'A short night. secret = true'"),
		"in a name":         inLog(inside, rosaWins+"move = '''Heel Stamp\nsecret = true'''"),
		"only hushed":       inLog(inside, rosaWins+"hushed = true\n"+notes(secret)),
		"in front matter":   {inside, files{"pages/quay.md": "+++\ngm_" + notes("draft = true") + "+++\n"}},
		"secret anyway":     inLog("", rosaWins+notes(secret)+secret),
		"only mentioned":    inLog("", rosaWins+notes("Her motto is that secret = true power.\nThe secret is out.")),
		"an example":        inLog("", rosaWins+notes("```\n"+secret+"```\n")),
		"hidden, as needed": inLog("", rosaWins+notes("%%\ngm_notes = \"A dive.\"\n%%\n")),
	})
}
