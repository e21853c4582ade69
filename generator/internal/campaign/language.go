package campaign

import "golang.org/x/text/language"

// InPortuguese reports whether the campaign's language is Portuguese, of any country.
func (s *Settings) InPortuguese() bool { return IsPortuguese(s.Language) }

// IsPortuguese reports whether a language is Portuguese, of any country.
func IsPortuguese(tag language.Tag) bool {
	base, _, _ := tag.Raw()
	return base.String() == "pt"
}

// LanguageCalled reads a language's code, such as "en" or "pt-BR". Plain "pt" is Brazil's.
func LanguageCalled(code string) (language.Tag, bool) {
	tag, err := language.Parse(code)
	if tag == language.Portuguese {
		tag = language.BrazilianPortuguese
	}
	return tag, err == nil && tag != language.Und
}
