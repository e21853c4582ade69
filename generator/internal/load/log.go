package load

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
)

// SettingsFile is the one log that may hold settings.
const SettingsFile = "campaign.toml"

var (
	dialect = tomlfile.Dialect{
		NamedTables: "divisions",
		NamedKeys:   []string{"glory", "honor", "facts"},
		Heading: []string{
			"event", "date", "venue", "division", "story", "secret", "revealed", "tournament", "format", "order", "guests", "announced",
		},
		Anywhere: []string{"notes", "gm_notes"},
	}
	settingKeys = []string{
		"title", "tagline", "base_url", "roster", "today", "first_day", "language",
		"rules", "divisions", "house", "renown", "circuit", "publish",
	}
)

func (f *file) readLog() {
	parsed := tomlfile.Parse(f.shown, f.text, &dialect, &f.problems)
	root := parsed.Root
	f.partial = parsed.Partial
	if root == nil {
		f.salvageLanguage()
		return
	}
	var revealed tomlfile.Value
	f.secrecy, revealed = f.readSecrecy(root)
	if strings.EqualFold(f.path, SettingsFile) {
		f.settings, f.hasSettings = f.readSettings(root, parsed.Names), true
	}
	log := &campaign.Log{Path: f.shown, Secrecy: f.secrecy, Heading: readHeading(root, campaign.Heading{}), Notes: f.readNotes(root)}
	bouts, fighters, careers := root.Take("bout").Tables(), root.Take("fighter").Tables(), root.Take("career").Tables()
	resolves := root.Take("resolve").Tables()
	changes := root.Take("rule_change").Tables()
	log.Extras = f.readExtras(root.Take("extra"))
	log.Managers = f.readProfiles(root.Take("manager"))
	log.Teams = f.readProfiles(root.Take("team"))
	log.Belts = f.readBeltProfiles(root.Take("belt"))
	headingSound := root.Finish("the top of a file", func(key string) string {
		f.hasSettings = f.hasSettings || slices.Contains(settingKeys, key)
		return adviseOnTopKey(key)
	})
	f.partial = f.partial || !headingSound

	for table := range f.untilSwamped(bouts) {
		if bout := f.readBout(table, log.Heading, headingSound); bout != nil {
			log.Bouts = append(log.Bouts, bout)
		}
	}
	for table := range f.untilSwamped(fighters) {
		if fighter := f.readFighter(table); fighter != nil {
			log.Fighters = append(log.Fighters, fighter)
		}
	}
	for table := range f.untilSwamped(careers) {
		if career := f.readCareer(table, log.Heading, headingSound); career != nil {
			log.Careers = append(log.Careers, career)
		}
	}
	for table := range f.untilSwamped(resolves) {
		if resolve := f.readLooseResolve(table, log, headingSound); resolve != nil {
			log.Resolves = append(log.Resolves, resolve)
		}
	}
	for table := range f.untilSwamped(changes) {
		if change := f.readRuleChange(table, log.Heading, headingSound); change != nil {
			log.RuleChanges = append(log.RuleChanges, change)
		}
	}
	f.checkFileSecrecy(log, revealed)
	log.Partial = f.problems.Failed()
	if f.settings != nil && log.Heading.Date == 0 && !log.Heading.Event.Given() {
		// These notes head no card, so they are for the front page.
		f.settings.Notes = log.Notes
		log.Notes = campaign.Notes{}
	}
	f.log = log
}

// untilSwamped yields tables until the file has too many problems. It clears each from the list, to free its memory.
func (f *file) untilSwamped(tables []*tomlfile.Table) iter.Seq[*tomlfile.Table] {
	return func(yield func(*tomlfile.Table) bool) {
		for i, table := range tables {
			if f.problems.Swamped() || !yield(table) {
				return
			}
			tables[i] = nil
		}
	}
}

const maxOrder = 1_000_000

// readHeading reads the keys that a file's heading and a bout share.
func readHeading(t *tomlfile.Table, h campaign.Heading) campaign.Heading {
	h.Date = cmp.Or(t.Take("date").Date(), h.Date)
	override := func(key string, name *campaign.Name) {
		if value := t.Take(key); value.Given() {
			*name = readName(value)
		}
	}
	override("event", &h.Event)
	override("venue", &h.Venue)
	override("division", &h.Division)
	override("story", &h.Story)
	readTournament(t, &h)
	h.Announced = readAnnounced(t.Take("announced"), h.Announced)
	if guests := t.Take("guests"); guests.Given() {
		h.Guests = guests.Bool()
	}
	if order, ok := t.Take("order").Whole(0, maxOrder); ok {
		h.Order = order
	}
	return h
}

// maxName caps a name, in characters.
const maxName = 200

func readName(v tomlfile.Value) campaign.Name {
	name := campaign.NewName(readLine(v))
	if len(name.Text) > maxName && len([]rune(name.Text)) > maxName {
		v.Errorf("this name is too long: the limit is %d characters", maxName).Advise("Put the rest in notes.")
	}
	return name
}

// hiding matches %% or <!-- where it is meant to hide text, and not where it is part of a name.
var hiding = regexp.MustCompile(`%%.*%%|<!--.*-->| (%%|<!--)|(%%|<!--) `)

// Hides reports whether a line of plain text tries to keep part of itself secret.
func Hides(text string) bool {
	return (strings.Contains(text, "%%") || strings.Contains(text, "<!--")) && hiding.MatchString(text)
}

// readLine reads plain text that prints on one line.
func readLine(v tomlfile.Value) string {
	typed := v.Text()
	for _, c := range keysIn(v, typed, problem.Spot{}) {
		v.Errorf(caughtMessage, c.key, c.within).Advise(caughtAdvice)
	}
	text := campaign.Tidy(typed)
	if Hides(text) {
		v.Errorf("%s is printed whole, so nothing can be hidden in it", v.Key()).Advise("Move the hidden part to gm_notes.")
	}
	return text
}

func adviseOnTopKey(key string) string {
	switch {
	case slices.Contains(settingKeys, key):
		return "Settings go in " + shown(SettingsFile) + ", and only there."
	case slices.Contains([]string{"winner", "loser", "between", "result", "by", "move", "round"}, key):
		return "A [[bout]] line is probably missing above it."
	case key == "turn" || key == "turns" || key == "moves":
		return "A turn belongs to a bout: start it with [[bout.turn]], below that bout."
	case slices.Contains([]string{"resolve_difficulty", "ones_cancel", "basic_maneuvers"}, key):
		return "It goes under [house], in " + shown(SettingsFile) + "."
	case key == "glory" || key == "honor":
		return "Put it in the [[bout]], [[fighter]] or [[career]] entry that it is for."
	case slices.Contains([]string{"win", "loss", "far", "level_at"}, key):
		return "It goes under [renown], in " + shown(SettingsFile) + "."
	case slices.Contains(circuitKeys, key):
		return "It goes under [circuit], in " + shown(SettingsFile) + "."
	case slices.Contains(offScreenKeys, key):
		return "Put it in each [[fighter]] that it is for."
	case key == "stage":
		return "Put it in each [[bout]] of that stage. Only the tournament and its format can cover a whole file."
	case key == "hushed":
		return "Put it in each [[bout]] that is hushed. Only secret = true covers a whole file."
	case slices.Contains([]string{"name", "aka", "player", "nickname", "style", "record", "rank", "rating", "mask_of"}, key):
		return "A [[fighter]] line is probably missing above it."
	case slices.Contains([]string{"system", "min_fights", "idle_months", "inactive_months", "elo", "points", "classic", "weighted"}, key):
		return "It goes under [rules], in " + shown(SettingsFile) + "."
	}
	return ""
}

// adviseOnKey is the advice for an unknown key inside any table.
func adviseOnKey(key string) string {
	if slices.Contains(settingKeys, key) {
		return "A key belongs to the table above it. Settings go at the very top of " + shown(SettingsFile) + "."
	}
	if key == "event" || key == "venue" || key == "date" || key == "tournament" || key == "format" {
		return "A key belongs to the table above it. A file's heading goes at the very top."
	}
	return ""
}
