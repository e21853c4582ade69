package importer

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"fightsheet/generator/internal/campaign"
)

// Role is what a column holds, in the words that --column takes.
type Role string

// The roles that say who fought and who won. The rest are a bout's own keys.
const (
	first       Role = "first"
	second      Role = "second"
	winner      Role = "winner"
	loser       Role = "loser"
	result      Role = "result"
	firstScore  Role = "first score"
	secondScore Role = "second score"
	score       Role = "score"
	draw        Role = "draw"
	status      Role = "status"
	ignore      Role = "ignore"
	// A pairing has both sides in each cell, and a knockout has a tick for each bout that ended in one.
	pairing  Role = "bout"
	knockout Role = "knockout"
	// A partner's side goes by where the column is. A stray is a third fighter, of no known side.
	partner Role = "partner"
	stray   Role = "stray"
	// A rival is on a side after the second. Its header says which.
	rival Role = "another side"
)

// Roles lists what --column can make of a header.
var Roles = []Role{
	"date", winner, loser, first, second, pairing, result, firstScore, secondScore, score, draw, status,
	"by", "move", "round", "event", "venue", "division", "story", "belt", "tournament", "format", "stage",
	"guests", "glory", "honor", "exhibition", "secret", "hushed", "revealed", "notes", "gm_notes", ignore,
}

const (
	person     = `(?:player|fighter|boxer|wrestler|competitor|contestant|name|[pf]) ?`
	camp       = `(?:team|side|corner|pair) ?`
	firstMark  = `(?:1|a|one)`
	secondMark = `(?:2|b|two)`
	points     = `(?:scores?|points|pts|goals|games|sets|frames|legs)`
	member     = ` (?:(?:tag )?(?:partner|team ?mate)(?: \d+)?|(?:player|fighter|member) (?:\d+|[a-d])|\d+|[a-d])`
)

// side has patterns for the headers of one side's column. A column with a weak header is used only if
// no other claims its role.
type side struct {
	role, score  Role
	strong, weak string
}

var sides = []side{
	{winner, firstScore, `winners?|won by|victor|winning (?:player|fighter)`, `winning (?:team|side)|won`},
	{loser, secondScore, `losers?|defeated|beaten|losing (?:player|fighter)`, `losing (?:team|side)|lost`},
	{
		second, secondScore, `opponents?|against|second(?: player| fighter)?|away(?: player)?|blue(?: corner)?|black`,
		`away team|vs|b|` + camp + secondMark,
	},
	{
		first, firstScore, `first(?: player| fighter)?|home(?: player)?|red(?: corner)?|white`,
		`player|fighter|name|home team|a|` + camp + firstMark,
	},
}

func isSide(role Role) bool {
	return role == first || role == second || role == winner || role == loser
}

// pattern matches the headers that have a role.
type pattern struct {
	words *regexp.Regexp
	role  Role
	// weak gives way to any other column with the role. extra may go beside another, as "Winner 2" does.
	weak, extra bool
}

// patterns are compiled when first needed, since every command would otherwise wait for them.
var patterns = sync.OnceValue(func() (list []pattern) {
	add := func(role Role, words string, weak, extra bool) {
		list = append(list, pattern{regexp.MustCompile(`^(?:` + words + `)$`), role, weak, extra})
	}
	numbered := map[Role]string{first: `|` + person + firstMark, second: `|` + person + secondMark}
	for _, s := range sides {
		either := `(?:` + s.strong + numbered[s.role] + `|` + s.weak + `)`
		add(s.role, s.strong+numbered[s.role], false, false)
		add(s.role, s.weak, true, false)
		add(s.score, either+` `+points+`|`+points+` (?:of |for )?`+either, false, false)
	}
	add(firstScore, points+` ?`+firstMark+`|`+points+` for|(?:winning|your|my) score`, false, false)
	add(secondScore, points+` ?`+secondMark+`|`+points+` against|losing score`, false, false)
	add(rival, rivalHeader, false, true)
	add(stray, `(?:player|fighter|p) (?:[3-9]|[c-h])`, false, false)
	for _, s := range sides {
		either := `(?:` + s.strong + numbered[s.role] + `|` + s.weak + `)`
		add(s.role, either+member+`|partner (?:of )?`+`(?:`+s.strong+numbered[s.role]+`)`, false, true)
	}
	add(partner, `(?:partner|team ?mate)(?: \d+| [ab])?`, false, true)
	for _, other := range []struct {
		role  Role
		words string
	}{
		{"date", `day|when|(?:fight|bout|match|game|event) date|date (?:played|fought|time)|played(?: on)?|timestamp|datetime`},
		{result, `outcome|res|w l|w l d|w d l`},
		{score, `scores|final score`},
		{pairing, `(?:bout|fight|match|match ?up|pairing|fixture|game|fighter|player|team|competitor|participant)s?`},
		{status, `visibility|privacy`},
		{draw, `drawn|tie|tied`},
		{"by", `method|how|finish|verdict`},
		{"move", `finishing move|finisher|maneuver`},
		{"round", `rd|rnd`},
		{"event", `card|show`},
		{"venue", `location|where`},
		{"division", `weight ?class|class`},
		{"belt", `belts|belt \d+`},
		{"notes", `note|comments?|remarks`},
		{"gm_notes", `(?:gm|private|secret) notes?|notes? (?:gm|gm only|private|secret)`},
	} {
		add(other.role, other.words, true, other.role == "belt")
	}
	return list
})

var (
	notWords = regexp.MustCompile(`'s\b|[^\pL\pN]+`)
	// A hint says how a column is filled in, as in "(y/n)".
	hint       = regexp.MustCompile(`\(([^)]*/[^)]*|y+-m+-d+|optional|if any|s)\)`)
	digitsJoin = regexp.MustCompile(`(\pL)(\d)|(\d)(\pL)`)
)

// plain drops a header's case, punctuation and hints, and puts it into English.
func plain(header string) string { return translate(untranslated(header)) }

func untranslated(header string) string {
	words := notWords.ReplaceAllString(hint.ReplaceAllString(campaign.NewName(header).Key, ""), " ")
	for range 2 {
		words = digitsJoin.ReplaceAllString(words, "$1$3 $2$4")
	}
	words = strings.Join(strings.Fields(words), " ")
	if words == "first name" {
		return "forename"
	}
	return strings.TrimSuffix(strings.TrimSuffix(words, " name"), " names")
}

// recognise returns no role for a header that it does not know.
func recognise(header string) pattern {
	words := plain(header)
	if role := Role(words); slices.Contains(Roles, role) && role != ignore {
		return pattern{role: role, extra: role == "belt"}
	}
	for _, p := range patterns() {
		if p.words.MatchString(words) {
			return p
		}
	}
	return pattern{}
}

// ParseRole reads a role, or any header that is known to have one.
func ParseRole(typed string) (Role, bool) {
	if words := plain(typed); slices.Contains([]string{"ignore", "skip", "none", ""}, words) {
		return ignore, true
	}
	role := recognise(typed).role
	return role, role != "" && role != partner && role != stray && role != rival
}
