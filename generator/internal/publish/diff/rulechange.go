package diff

import (
	"regexp"
	"sync"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/site/inventory"
)

// withdrawn words a fact that only the built site has. Of a change to the rules, that site keeps just
// an English sentence, so another language names the change by the day and the division in it.
func (t teller) withdrawn(f *inventory.Fact) string {
	if f.Detail == nil || f.Detail.In.Kind != inventory.InRules || t.Tag == locale.English().Tag {
		return t.fact(f)
	}
	for _, pattern := range ruleChanges() {
		blank := func(name string) string {
			return string(pattern.ExpandString(nil, "$"+name, f.Detail.Words, pattern.FindStringSubmatchIndex(f.Detail.Words)))
		}
		if day, err := campaign.ParseDate(blank("day")); err == nil {
			return t.place(f.Detail.In) + ": " + t.Say("desk_diff.rule_change", "day", day, "division", t.show(blank("division")))
		}
	}
	return t.fact(f)
}

// ruleChanges match each way that English tells one, with a group for each blank. "In every division" is tried
// first, or it would pass for the name of one.
var ruleChanges = sync.OnceValue(func() (patterns []*regexp.Regexp) {
	for _, key := range []string{"change.everywhere", "change.in_division"} {
		for way := range locale.English().Phrase(key) {
			pattern := ""
			for _, piece := range locale.English().Wording(key, way, nil) {
				if piece.Kind == locale.Blank {
					pattern += "(?P<" + piece.Text + ">.+?)"
				} else {
					pattern += regexp.QuoteMeta(piece.Text)
				}
			}
			patterns = append(patterns, regexp.MustCompile("^"+pattern+"$"))
		}
	}
	return patterns
})
