package load

import (
	"regexp"
	"strings"

	"fightsheet/generator/internal/campaign"
)

var languageLine = regexp.MustCompile(`(?m)^[ \t]*language[ \t]*=[ \t]*["']([\w-]+)["']`)

// salvageLanguage finds the language in settings that cannot be parsed, so that the pages that say so are in it.
func (f *file) salvageLanguage() {
	line := languageLine.FindStringSubmatch(f.text)
	if line == nil || !strings.EqualFold(f.path, SettingsFile) {
		return
	}
	if tag, known := campaign.LanguageCalled(line[1]); known {
		f.settings = new(campaign.DefaultSettings())
		f.settings.Language, f.settings.LanguageAt = tag, f.offset(strings.Index(f.text, line[0]))
	}
}
