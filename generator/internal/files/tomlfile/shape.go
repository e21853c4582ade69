package tomlfile

// shape is the kind of value that a key takes, so that a suggested correction
// is one that the key will accept.
type shape uint8

const (
	aText shape = iota
	aDate
	aNumber
	aRecord
	aPath
	someNames
	twoSides
	someNumbers
)

var shapes = map[string]shape{
	"date": aDate, "debut": aDate, "today": aDate, "revealed": aDate,
	"record": aRecord, "claims": aRecord, "portrait": aPath,
	"round": aNumber, "rank": aNumber, "rating": aNumber, "kos": aNumber, "number": aNumber,
	"idle_months": aNumber, "inactive_months": aNumber, "start": aNumber,
	"glory": aNumber, "honor": aNumber, "glory_level": aNumber, "honor_level": aNumber,
	"far": aNumber, "level_at": aNumber, "win": someNumbers, "loss": someNumbers,
	"speed": aNumber, "roll": aNumber, "successes": aNumber, "difficulty": aNumber,
	"winner": someNames, "loser": someNames, "aka": someNames, "belt": someNames, "between": twoSides,
	"min_fights": someNumbers, "ranks": someNumbers, "fights": someNumbers, "percent": someNumbers, "divisors": someNumbers,
	"dice": someNumbers, "resolve_difficulty": someNumbers, "basic_maneuvers": someNames,
}
