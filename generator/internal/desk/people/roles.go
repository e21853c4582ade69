package people

import (
	"cmp"

	"fightsheet/generator/internal/desk/visit"
)

// roleKeys has the phrase for each role that a sheet's column can have.
var roleKeys = map[string]string{
	"aka":          "label.aka",
	"another side": "desk_role.another_side",
	"belt":         "desk_night.belt",
	"bout":         "desk_role.bout",
	"by":           "desk_night.by",
	"date":         "label.date",
	"debut":        "desk_people.debut",
	"division":     "label.division",
	"draw":         "label.draw",
	"draws":        "desk_role.draws",
	"event":        "desk_night.event",
	"exhibition":   "desk_role.exhibition",
	"fact":         "desk_role.fact",
	"first":        "desk_role.first",
	"first score":  "desk_role.first_score",
	"format":       "desk_right.format",
	"from":         "desk_people.from",
	"glory":        "renown.glory",
	"glory_level":  "desk_people.glory_level",
	"glory_points": "desk_change.glory",
	"gm_notes":     "desk_change.gm_notes",
	"guests":       "desk_role.guests",
	"honor":        "renown.honor",
	"honor_level":  "desk_people.honor_level",
	"honor_points": "desk_change.honor",
	"hushed":       "desk_right.flag_hushed",
	"ignore":       "desk_role.ignore",
	"knockout":     "desk_role.knockout",
	"kos":          "desk_role.kos",
	"loser":        "desk_role.loser",
	"losses":       "desk_role.losses",
	"manager":      "label.manager",
	"mask_of":      "desk_people.wearer",
	"move":         "desk_night.move",
	"name":         "desk_people.name",
	"nickname":     "desk_people.nickname",
	"notes":        "desk_role.notes",
	"partner":      "desk_role.partner",
	"player":       "desk_people.player",
	"portrait":     "desk_people.portrait",
	"pronouns":     "fighter.pronouns",
	"rank":         "label.rank",
	"rating":       "figure.rating",
	"record":       "label.record",
	"result":       "label.result",
	"revealed":     "desk_right.revealed",
	"round":        "desk_night.round",
	"school":       "desk_people.school",
	"score":        "desk_role.score",
	"second":       "desk_role.second",
	"second score": "desk_role.second_score",
	"secret":       "desk_right.flag_secret",
	"signature":    "desk_people.signature",
	"stable":       "desk_role.stable",
	"stage":        "desk_night.stage",
	"status":       "desk_role.status",
	"story":        "desk_right.story",
	"style":        "desk_people.style",
	"surname":      "desk_role.surname",
	"team":         "label.team",
	"tournament":   "desk_night.tournament",
	"venue":        "desk_right.venue",
	"winner":       "desk_role.winner",
	"wins":         "desk_role.wins",
}

// roleLabel names a role. A column with none is ignored.
func roleLabel(v *visit.Visit, role string) string {
	return v.Say(cmp.Or(roleKeys[role], roleKeys["ignore"]))
}
