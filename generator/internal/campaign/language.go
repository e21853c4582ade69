package campaign

import "golang.org/x/text/language"

// LanguageCalled reads a language's code, such as "en" or "pt-BR". Plain "pt" is Brazil's.
func LanguageCalled(code string) (language.Tag, bool) {
	tag, err := language.Parse(code)
	if tag == language.Portuguese {
		tag = language.BrazilianPortuguese
	}
	return tag, err == nil && tag != language.Und
}
