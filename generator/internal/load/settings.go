package load

import (
	"cmp"
	"io/fs"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
)

func (f *file) readSettings(root *tomlfile.Table, divisionNames []string) *campaign.Settings {
	s := campaign.DefaultSettings()
	title := readLine(root.Take("title"))
	s.Title, s.OwnTitle = cmp.Or(title, s.Title), title != ""
	s.Tagline = readLine(root.Take("tagline"))
	s.BaseURL = readBaseURL(root.Take("base_url"))
	roster, _ := root.Take("roster").Word("open", "strict")
	s.StrictRoster = roster == 1
	s.Today, s.FirstDay = root.Take("today").Date(), root.Take("first_day").Date()
	readLanguage(root.Take("language"), &s)

	rules := root.Take("rules").Table()
	setWhole(rules.Take("sabbatical_years"), &s.Rules.SabbaticalYears, 0, 100)
	f.readRules(rules, &s.Rules)
	s.RulesNotes = f.readNotes(rules)
	rules.Finish("[rules]", func(key string) string {
		if key == "renown" {
			return "Glory and Honor belong to no division, so they have a table of their own: [renown]."
		}
		return adviseOnKey(key)
	})

	f.readHouse(root.Take("house").Table(), &s)
	readRenownRules(root.Take("renown").Table(), &s.Renown)
	readCircuit(root.Take("circuit").Table(), &s.Circuit)

	publish := root.Take("publish").Table()
	s.Publish = campaign.Publish{To: strings.TrimSpace(publish.Take("to").Text()), Branch: strings.TrimSpace(publish.Take("branch").Text())}
	publish.Finish("[publish]", adviseOnKey)

	declared := root.Take("divisions")
	if declared.IsList() {
		declared.Errorf("divisions are tables, not a list").Advise("Give each a line of its own, as in [divisions.Freestyle].")
		f.partial = true
		return &s
	}
	divisions := declared.Table()
	for _, typed := range divisionNames {
		f.readDivision(&s, campaign.NewName(typed), divisions.Take(typed))
	}
	return &s
}

func readLanguage(v tomlfile.Value, s *campaign.Settings) {
	typed := readLine(v)
	if typed == "" {
		return
	}
	if tag, known := campaign.LanguageCalled(typed); known {
		s.Language, s.LanguageAt = tag, v.At()
	} else {
		v.Errorf("%q is no language's code", typed).Advise(`Write "en" for English, or "pt-BR" for Brazilian Portuguese.`)
	}
}

// Language reads the settings alone, for a campaign's language. Whatever is wrong with them, it gives one.
func Language(content fs.FS) language.Tag {
	if f := readFile(content, nil, SettingsFile, &Cache{}); f.settings != nil {
		return f.settings.Language
	}
	return language.English
}

func readBaseURL(v tomlfile.Value) string {
	typed := readLine(v)
	if typed == "" {
		return ""
	}
	u, err := url.Parse(typed)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.RawQuery != "" || u.Fragment != "" || u.User != nil {
		v.Errorf("base_url must be the site's whole web address").Advise(`Write it as in "https://example.org/fights/".`)
		return ""
	}
	return strings.TrimSuffix(strings.TrimSuffix(u.String(), "/index.html"), "/") + "/"
}

func (f *file) readDivision(s *campaign.Settings, name campaign.Name, v tomlfile.Value) {
	t := v.Table()
	division := &campaign.Division{Name: name, Rules: s.Rules, Notes: f.readNotes(t)}
	f.readRules(t, &division.Rules)
	t.Finish("a division", func(key string) string {
		if key == "sabbatical_years" {
			return "A sabbatical is the same in every division. Set it under [rules]."
		}
		return adviseOnKey(key)
	})
	switch {
	case !name.Given():
		v.Errorf("this division has no name").Advise("Write it as in [divisions.Freestyle].")
	case slices.ContainsFunc(s.Divisions, func(d *campaign.Division) bool { return d.Name.Key == name.Key }):
		v.Errorf("the division %s is declared twice", name).Advise("Names ignore letter case. Spell it one way, and put its keys together.")
	default:
		s.Divisions = append(s.Divisions, division)
	}
}

// checkDivisions reports the use of a division that is not declared, once any is.
func checkDivisions(c *campaign.Campaign, problems *problem.List) {
	if len(c.Settings.Divisions) == 0 {
		if !c.Incomplete {
			undeclared := newRoster("division", nil, problems)
			eachDivision(c, undeclared.use)
			undeclared.check(false)
		}
		return
	}
	declared := map[string]bool{}
	var names []string
	for _, d := range c.Settings.Divisions {
		declared[d.Name.Key] = true
		names = append(names, d.Name.Text)
	}
	eachDivision(c, func(name campaign.Name, at func() problem.Spot) {
		if !name.Given() || declared[name.Key] {
			return
		}
		p := problems.Errorf(at(), "there is no division called %s", name)
		if meant, ok := spelling.Closest(name.Text, names); ok {
			p.Advise("Did you mean %q?", meant)
		} else {
			listed := strings.Join(names, ", ")
			p.Advise("The divisions are %s. To add this one, put [divisions.%s] in %s.", listed, name, shown(SettingsFile))
		}
	})
}

func eachDivision(c *campaign.Campaign, use func(campaign.Name, func() problem.Spot)) {
	for _, log := range c.Logs {
		for _, b := range log.Bouts {
			use(b.Division, func() problem.Spot { return b.At.In("division") })
		}
		for _, f := range log.Fighters {
			use(f.Division, func() problem.Spot { return f.At.In("division") })
		}
		for _, change := range log.RuleChanges {
			use(change.Division, func() problem.Spot { return change.At.In("division") })
		}
		for _, entry := range log.Careers {
			use(entry.Division, func() problem.Spot { return entry.At.In("division") })
		}
	}
}
