package locale

// Common is a phrase that a site says for nearly every bout. Finding those few by key would take
// a twentieth of a build, so each Locale keeps them in a list.
type Common int

// commonKeys has the key of each Common.
var commonKeys []string

// NewCommon is for a package-level variable.
func NewCommon(key string) Common {
	commonKeys = append(commonKeys, key)
	return Common(len(commonKeys) - 1)
}

// Say is Locale.Say, for this phrase.
func (c Common) Say(l *Locale, blanks ...any) string { return l.say(c.wording(l, blanks), blanks) }

// Append is Locale.Append, for this phrase.
func (c Common) Append(l *Locale, text []byte, blanks ...any) []byte {
	return l.appendWording(text, c.wording(l, blanks), blanks)
}

func (c Common) wording(l *Locale, blanks Blanks) Wording {
	if only := l.common[c]; only != nil {
		return only
	}
	return l.Wording(commonKeys[c], 0, blanks)
}
