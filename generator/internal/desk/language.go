package desk

import (
	"net/http"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
)

// language returns the campaign's, with its own phrases. Until there is a campaign, it is the browser's.
func (d *Desk) language(r *http.Request) *locale.Locale {
	if !author.HasCampaign(d.dir) {
		return browsersLanguage(r)
	}
	return pipeline.Language(d.dir, language.English)
}

// browsersLanguage returns the built-in one that the browser likes best.
func browsersLanguage(r *http.Request) *locale.Locale {
	liked, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a faulty header gives none
	for _, tag := range liked {
		if l, _, found := locale.BuiltIn(tag); found {
			return l
		}
	}
	return locale.English()
}
