package load

import (
	"regexp"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/markdown"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
)

// keyInText matches a key about secrets that starts a line or a sentence, and not one that is only mentioned.
var keyInText = regexp.MustCompile(`(?im)(?:^|[.!?%][ \t])[ \t]*(` +
	`(secret|hushed|draft)[ \t]*=[ \t]*["']?(?:true|yes)["']?[ \t,.;]*(?:#.*)?$|` +
	`(gm_notes|mask_of)[ \t]*=[ \t]*["'“‘]|(revealed|claims)[ \t]*=[ \t]*["']?\d)`)

// caughtKey is a key that was typed inside the quotes of a text.
type caughtKey struct {
	key, within string
	at, table   problem.Spot
}

// keysIn lists the keys about secrets that a text has swallowed.
func keysIn(v tomlfile.Value, text string, table problem.Spot) (caught []caughtKey) {
	if !strings.Contains(text, "=") {
		return nil
	}
	for _, match := range keyInText.FindAllStringSubmatch(markdown.BlankExamples(text), maxCaught) {
		key := strings.ToLower(match[2] + match[3] + match[4])
		if key != "gm_notes" || v.Key() != "gm_notes" && isPublic(match[1], text) {
			caught = append(caught, caughtKey{key, v.Key(), v.At().Find(match[1], 0), table})
		}
	}
	return caught
}

// maxCaught is as many keys as are reported in one text.
const maxCaught = 10

func isPublic(part, text string) bool {
	public, _, _ := markdown.Hide(text)
	return strings.Contains(public, part)
}

const (
	caughtMessage = "%q is inside the quotes of %s, so it is only text and does nothing"
	caughtAdvice  = "Move the closing quotes up, to just after the last line of the text. The key then goes below them.\n" +
		"If the text only quotes the key, put that between `backticks`."
)

// checkCaughtKeys reports the keys that the file's notes have swallowed, unless their table is withheld anyway.
func (f *file) checkCaughtKeys() {
	if len(f.caught) == 0 {
		return
	}
	secret, hushed := f.withheldTables()
	for _, c := range f.caught {
		hides := c.key == "secret" || c.key == "hushed" || c.key == "draft"
		table := topTable(c.table)
		if !hides || !f.secrecy.Secret && !secret[table] && (c.key != "hushed" || !hushed[table]) {
			f.problems.Errorf(c.at, caughtMessage, c.key, c.within).Advise(caughtAdvice)
		}
	}
	f.caught = nil
}

// withheldTables returns the paths of the file's secret tables, and of its hushed ones. Front matter's path is "".
func (f *file) withheldTables() (secret, hushed map[string]bool) {
	secret, hushed = map[string]bool{}, map[string]bool{}
	secret[""] = f.page != nil && (f.page.Secret || f.page.Draft) || f.issue != nil && f.issue.Draft
	log := f.log
	if log == nil {
		log = &campaign.Log{}
	}
	for _, b := range log.Bouts {
		secret[b.At.Path], hushed[b.At.Path] = b.Secret, b.Hushed
	}
	for _, fighter := range log.Fighters {
		secret[fighter.At.Path] = fighter.Secret
	}
	for _, r := range log.Resolves {
		secret[r.At.Path] = r.Secret
	}
	return secret, hushed
}

// topTable returns the path of a table, or of the bout that it is a part of.
func topTable(at problem.Spot) string {
	steps := strings.Split(at.Path, problem.PathSeparator)
	return strings.Join(steps[:min(2, len(steps))], problem.PathSeparator)
}
