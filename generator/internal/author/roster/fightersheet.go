package roster

import (
	"cmp"
	"regexp"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem/english"
)

// readCharacter reads one character of a Fighter Sheet export.
func (r *Roster) readCharacter(character object, leftOut map[string]bool) *Fighter {
	f := newFighter(0)
	f.Name, f.appID = campaign.NewName(character.line("name")), character.line("characterId")
	f.readProfile(character)
	if f.Values[Style] = wordsOfID(character["styleId"]); f.Values[Style] != "" {
		delete(character, "styleId")
	}
	if image := character.text("imageBase64"); image != "" {
		f.Values[Portrait] = dataPrefix + strings.TrimPrefix(image, dataPrefix)
	}
	f.Values[GloryLevel], f.Values[GloryPoints] = character.line("permanentGlory"), character.line("temporaryGlory")
	f.Values[HonorLevel], f.Values[HonorPoints] = character.line("permanentHonor"), character.line("temporaryHonor")
	f.note("Background", character.text("background"))
	f.note("Motivations", character.text("motivations"))
	f.note("Appearance", character.text("appearance"))
	r.chooseStanding(f, readDivisionRecords(character))
	character.listRest(leftOut)
	return f
}

// readProfile reads the fields that Fighter Sheet and Foundry share. A concept may give a plot away, so it is the GM's.
func (f *Fighter) readProfile(profile object) {
	other := campaign.NewName(profile.line("characterName"))
	if f.Name = cmp.Or(f.Name, other); other.Key != f.Name.Key {
		f.note("Character name", other.Text)
	}
	f.Values[Player], f.Values[School] = profile.line("playerName"), profile.line("schoolName")
	f.Values[Team], f.Values[Stable] = profile.line("fightingTeam"), profile.line("stable")
	f.Values[Signature] = profile.line("signature")
	f.note("Concept", profile.text("concept"))
}

var (
	// wordyID matches an id that is made of words, and not of random letters and digits.
	wordyID   = regexp.MustCompile(`^\pL?\p{Ll}+([-_ ']\pL\p{Ll}*|\p{Lu}\p{Ll}+)*$`)
	idKind    = regexp.MustCompile(`^(fighting_?style|style|division)[-_]|[-_](style|division)$`)
	camelCase = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
)

// wordsOfID gives "Muay Thai" for "muay_thai" or "muayThai", and nothing for an id that is not words.
func wordsOfID(id any) string {
	text, _ := id.(string)
	if text = campaign.Tidy(text); !wordyID.MatchString(text) {
		return ""
	}
	text = camelCase.ReplaceAllString(idKind.ReplaceAllString(text, ""), "$1 $2")
	words := strings.Fields(strings.NewReplacer("_", " ", "-", " ").Replace(text))
	for i, word := range words {
		words[i] = english.Capital(word)
	}
	return strings.Join(words, " ")
}
