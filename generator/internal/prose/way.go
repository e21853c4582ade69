package prose

import "fightsheet/generator/internal/locale"

// SayWay is Say, in the phrase's way with a number.
func SayWay(l *locale.Locale, key string, way int, blanks ...any) Text {
	return fill(l, l.Wording(key, way, blanks), blanks)
}
