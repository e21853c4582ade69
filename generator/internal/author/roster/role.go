package roster

import (
	"regexp"
	"strings"
	"sync"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
)

// Role is what a column holds, in the words that --column takes. Most are a fighter's own keys.
type Role string

// The roles.
const (
	Name        Role = "name"
	Surname     Role = "surname"
	Aka         Role = "aka"
	Player      Role = "player"
	Nickname    Role = "nickname"
	Pronouns    Role = "pronouns"
	Style       Role = "style"
	School      Role = "school"
	From        Role = "from"
	Signature   Role = "signature"
	Portrait    Role = "portrait"
	Manager     Role = "manager"
	Team        Role = "team"
	Stable      Role = "stable"
	Division    Role = "division"
	Debut       Role = "debut"
	Record      Role = "record"
	Wins        Role = "wins"
	Losses      Role = "losses"
	Draws       Role = "draws"
	KOs         Role = "kos"
	Rating      Role = "rating"
	Rank        Role = "rank"
	GloryLevel  Role = "glory_level"
	GloryPoints Role = "glory_points"
	HonorLevel  Role = "honor_level"
	HonorPoints Role = "honor_points"
	Secret      Role = "secret"
	MaskOf      Role = "mask_of"
	Notes       Role = "notes"
	GMNotes     Role = "gm_notes"
	Fact        Role = "fact"
	Ignore      Role = "ignore"
	// A header that says only Glory or Honor could mean the level or the points.
	glory Role = "glory"
	honor Role = "honor"
)

// Roles lists what --column can make of a header.
var Roles = []Role{
	Name, Surname, Aka, Player, Nickname, Pronouns, Style, School, From, Signature, Portrait, Manager, Team, Stable, Division, Debut,
	Record, Wins, Losses, Draws, KOs, Rating, Rank, GloryLevel, GloryPoints, HonorLevel, HonorPoints,
	Secret, MaskOf, Notes, GMNotes, Fact, Ignore,
}

const (
	level  = `(level|permanent|perm|permanente)`
	points = `(points|pts|temporary|temp|temporaria)`
	// inOrder matches a header that spells out a record's order, with or without its draws.
	inOrder = `(wl|wld|wlt|wdl|wtl|vde|ved)`
)

// headers has the headers of each role, in English and Portuguese, as squeeze leaves them.
// Notes on a roster are as likely to be the GM's own as not, so only those that are called public are published.
var headers = map[Role]string{
	Name:      `(fighter|character|npc|full|first|given|fore)?name|fighters?|characters?|npcs?|nome|lutador(es)?|personagem`,
	Surname:   `(sur|last|family)name|sobrenome`,
	Aka:       `aka|alsoknownas`,
	Player:    `player(name)?|playedby|jogador`,
	Nickname:  `nick(name)?|apelido`,
	Pronouns:  `pronouns?|pronomes?`,
	Style:     `(fighting)?style|martialart|estilo(deluta)?`,
	School:    `school(name)?|dojo|gym|escola`,
	From:      `from|home(town)?|country|origin|pais|origem`,
	Signature: `signature|assinatura`,
	Portrait:  `portrait|picture|photo|image|retrato|foto|imagem`,
	Manager:   `manager|empresario`,
	Team:      `(fighting)?team|equipe(deluta)?`,
	Stable:    `stable|estabulo`,
	Division:  `division|weightclass|divisao`,
	Debut:     `debut(date)?|estreia`,
	Record:    `(record|cartel)` + inOrder + `?|` + inOrder + `(record)?`,
	Wins:      `wins?|won|w|vitorias`,
	Losses:    `loss(es)?|lost|l|derrotas`,
	Draws:     `draws?|drawn|ties?|tied|empates`,
	KOs:       `kos?|knockouts?|kowins|winsbyko|nocautes?`,
	Rating:    `rating|elo(rating)?`,
	Rank:      `rank|posto`,

	GloryLevel:  `glor(y|ia)` + level + `|` + level + `glory`,
	GloryPoints: `glor(y|ia)` + points + `|` + points + `glory`,
	HonorLevel:  `hon(ou?r|ra)` + level + `|` + level + `honou?r`,
	HonorPoints: `hon(ou?r|ra)` + points + `|` + points + `honou?r`,
	glory:       `glor(y|ia)`,
	honor:       `hon(ou?r|ra)`,

	Secret: `secret(yn|yesno)?|secret[oa]`,
	MaskOf: `maskof|wornby`,
	Notes:  `publicnotes?|notes?public|notaspublicas`,
	GMNotes: `(gm|private|secret)?notes?|notes?(gm|gmonly|private|secret)|comments?|secrets|background|backstory|history|bio(graphy)?|` +
		`concept|description|motivations?|notas(domestre)?|observacoes|historico|historia|conceito|segredos`,
}

// patterns are compiled when first needed, since every command would otherwise wait for them.
var patterns = sync.OnceValue(func() map[Role]*regexp.Regexp {
	compiled := map[Role]*regexp.Regexp{}
	for role, words := range headers {
		compiled[role] = regexp.MustCompile(`^(` + words + `)$`)
	}
	return compiled
})

// squeeze drops case, accents, spaces and punctuation.
func squeeze(text string) string {
	return strings.ReplaceAll(spelling.Skeleton(campaign.NewName(text).Key), " ", "")
}

// recognise returns no role for a header that it does not know. No header fits two patterns.
func recognise(header string) Role {
	words := squeeze(header)
	for role, pattern := range patterns() {
		if pattern.MatchString(words) {
			return role
		}
	}
	return ""
}

// IsHeader reports whether a roster could have a column with this header.
func IsHeader(header string) bool { return recognise(header) != "" }

// ParseRole reads a role as the GM types it.
func ParseRole(typed string) (Role, bool) {
	for _, role := range Roles {
		if squeeze(string(role)) == squeeze(typed) {
			return role, true
		}
	}
	return "", false
}

// isPublished reports whether the players could see what a column holds.
func (role Role) isPublished() bool {
	return role != "" && role != GMNotes && role != Secret && role != MaskOf
}
