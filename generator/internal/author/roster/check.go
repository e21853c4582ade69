package roster

import (
	"maps"
	"regexp"

	"fightsheet/generator/internal/campaign"
)

var (
	// theGM matches what a roster has for a player where there is none, squeezed.
	theGM = regexp.MustCompile(`^(the)?(gm|dm|st|npc|pdm|gamemaster|storyteller|narrator|narrador|mestre|nobody|no|n|false|0)$`)
	// notAName matches a spreadsheet's error, a number, or a bout.
	notAName = regexp.MustCompile(`(?i)^(#[a-z/0]+[!?]?|[\d .,/-]+|.+ (vs?\.?|versus|def\.?|beat) .+)$`)
	// brokenCell matches a spreadsheet's error.
	brokenCell = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])$`)
)

// checkFighters turns each value from what was typed into what an entry takes.
func (r *Roster) checkFighters() {
	seen := map[string]*Fighter{}
	for _, f := range r.Fighters {
		if r.Problems.Swamped() {
			r.Problems.GiveUp(r.at(0, 0))
			return
		}
		maps.DeleteFunc(f.Values, func(_ Role, text string) bool { return text == "" })
		switch earlier := seen[f.Name.Key]; {
		case earlier != nil && f.Row > 0:
			r.errorf(f, Name, "this name is in row %d too", earlier.Row).
				Advise("A roster has one row for each fighter. Merge the two, or rename one.")
		case earlier != nil:
			r.errorf(f, Name, "two characters have this name").Advise("Rename one, or export only one.")
		case notAName.MatchString(f.Name.Text) || f.Name.Unannounced():
			r.errorf(f, Name, "this is no fighter's name").Advise("Correct it, or take it out.")
		default:
			seen[f.Name.Key] = f
		}
		r.checkProfile(f)
		r.checkFigures(f)
	}
}

func (r *Roster) checkProfile(f *Fighter) {
	for _, role := range Roles {
		if role != Name && brokenCell.MatchString(f.Values[role]) {
			r.errorf(f, role, "%s is a spreadsheet's error", f.Values[role]).Advise("Correct the cell, or empty it.")
			delete(f.Values, role)
		}
	}
	if theGM.MatchString(squeeze(f.Values[Player])) {
		delete(f.Values, Player)
	} else if word := squeeze(f.Values[Player]); word == "yes" || word == "true" || word == "y" || word == "x" || word == "pc" {
		r.errorf(f, Player, "%q is no player's name", f.Values[Player]).Advise("Write who plays this fighter, which the site prints.")
	}
	// A player's name on a mask would tell the table who is under it.
	if f.Has(MaskOf) {
		f.note("Player", f.Values[Player])
		delete(f.Values, Player)
	}
	if f.Has(Stable) {
		f.facts = append(f.facts, campaign.Fact{Label: "Stable", Text: f.Values[Stable]})
	}
	if f.Has(Debut) {
		parse := campaign.ParseDate
		if r.options.DayFirst {
			parse = campaign.ParseDayFirst
		}
		day, err := parse(f.Values[Debut])
		if err != nil {
			r.errorf(f, Debut, "the debut %q %v", f.Values[Debut], err).Advise("Write it as in 1994-03-12, or 12 March 1994.")
		}
		f.Values[Debut] = day.String()
	}
}
