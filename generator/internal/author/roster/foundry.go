package roster

import (
	"cmp"
	"regexp"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/site/markup"
)

func isActor(o object) bool {
	return o.inner("system").inner("profile") != nil || o.inner("system").inner("renown") != nil
}

// readActor reads a Foundry actor. Its style and its divisions are among its items.
func (r *Roster) readActor(actor object, leftOut map[string]bool) *Fighter {
	f, system := newFighter(0), actor.inner("system")
	f.Name, f.appID = campaign.NewName(actor.line("name")), system.inner("importData").line("characterId")
	f.readProfile(system.inner("profile"))
	// Foundry gives an actor with no picture one of its own icons.
	if image := actor.text("img"); !strings.HasPrefix(image, "icons/svg/") {
		f.Values[Portrait] = image
	}
	glory, honor := system.inner("renown").inner("glory"), system.inner("renown").inner("honor")
	f.Values[GloryLevel], f.Values[GloryPoints] = glory.line("permanent"), glory.line("temporary")
	f.Values[HonorLevel], f.Values[HonorPoints] = honor.line("permanent"), honor.line("temporary")
	f.note("Background", withoutTags(system.text("background")))
	f.note("Biography", withoutTags(system.text("biography")))
	f.note("Motivations", withoutTags(system.text("motivations")))
	f.note("Appearance", withoutTags(system.text("appearanceNotes")))

	var standings []standing
	for _, item := range actor.objects("items") {
		switch kind := item.line("type"); {
		case kind == "fightingStyle" && f.Values[Style] == "":
			f.Values[Style] = item.line("name")
		case kind == "division":
			standings = append(standings, readStanding(item.line("name"), item.inner("system")))
		default:
			leftOut[cmp.Or(kind, "other")+itemsOfKind] = true
		}
	}
	// The items are what the actor's sheet shows. These are a copy from the day that it came from Fighter Sheet.
	if copied := readDivisionRecords(system); standings == nil {
		standings = copied
	}
	r.chooseStanding(f, standings)

	system.inner("profile").listRest(leftOut)
	delete(system, "profile")
	delete(system, "importData")
	system.listRest(leftOut)
	return f
}

var tag = regexp.MustCompile(`</\w+>|<br\b`)

// withoutTags gives the paragraphs of what Foundry's editor saves as HTML.
func withoutTags(text string) string {
	if !tag.MatchString(text) {
		return text
	}
	return strings.Join(markup.Read(markup.Rendered(text)).Paragraphs(), "\n\n")
}
