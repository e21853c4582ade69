package load

import (
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/markdown"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
)

// This file finds a key that was meant to keep a secret, and is where it keeps the wrong one or none.

// looseKeys are the keys about secrets that tomlfile lets follow a blank line. It refuses "secret" and "revealed" there.
var looseKeys = []string{"hushed", "mask_of", "unmasked", "claims"}

// aboveHeader matches some lines about secrets, and the header of a new table straight after them.
var aboveHeader = regexp.MustCompile(`(?i)\A(?:[ \t]*(?:#.*|` +
	`(?:secret|revealed|gm_notes|` + strings.Join(looseKeys, "|") + `)[ \t]*=(?:[ \t]*(?s:""".*?"""|'''.*?'''))?.*)\n)+?` +
	`[ \t]*(\[\[? *\w+ *\]\]?)`)

var looseLine = regexp.MustCompile(`(?im)^[ \t]*(` + strings.Join(looseKeys, "|") + `)[ \t]*=`)

// checkKeysAboveHeaders reports a key that is parted from its own table by a blank line, and touches the next one.
func (f *file) checkKeysAboveHeaders() {
	next, inTable, afterBlank := 0, false, false
	for line := range strings.Lines(f.text) {
		start, typed := next, strings.TrimSpace(line)
		next += len(line)
		switch {
		case typed == "":
			afterBlank = true
		case typed[0] == '#':
		case afterBlank && inTable && isAboutSecrets(typed):
			f.checkAboveHeader(start)
			afterBlank = false
		default:
			inTable, afterBlank = inTable || typed[0] == '[', false
		}
	}
}

func isAboutSecrets(line string) bool {
	key, _, _ := strings.Cut(line, "=")
	key = strings.ToLower(strings.TrimSpace(key))
	return key == "gm_notes" || slices.Contains(looseKeys, key)
}

func (f *file) checkAboveHeader(start int) {
	match := aboveHeader.FindStringSubmatch(f.text[start:])
	if match == nil || f.problems.Swamped() {
		return
	}
	if key := looseLine.FindStringSubmatchIndex(match[0]); key != nil {
		const message = "%q is just above this %s line, but it belongs to the table before it"
		f.problems.Errorf(f.offset(start+key[2]), message, match[0][key[2]:key[3]], match[1]).
			Advise("A key goes below its table's line. Move it below %s, or else take out the blank line above it.", match[1])
	}
}

// keyInText matches a key about secrets that has a line to itself, or ends one after a full stop.
var keyInText = regexp.MustCompile(`(?im)(?:^|[.!?][ \t])[ \t]*(` +
	`(secret|hushed|draft)[ \t]*=[ \t]*["']?(?:true|yes)["']?[ \t]*(?:#.*)?$|` +
	`(gm_notes|mask_of)[ \t]*=[ \t]*["'“‘]|(revealed)[ \t]*=[ \t]*["']?\d)`)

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
	caughtAdvice  = `Move the closing quotes up, to just after the last line of the text. The key then goes below them.`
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
