package load_test

import (
	"reflect"
	"testing"
	"testing/fstest"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load"
)

func TestCircuitMistakes(t *testing.T) {
	circuit := func(line string) files { return files{"campaign.toml": "[circuit]\n" + line} }
	rosa := func(line string) files { return files{"people.toml": "[[fighter]]\nname = 'Rosa'\n" + line} }
	runAll(t, map[string]trial{
		"no pace":            {"campaign.toml:2:", circuit("pace = 0")},
		"too large":          {"size", circuit("size = 2001")},
		"dirt in percent":    {"dirt", circuit("dirt = 30")},
		"a name is no text":  {"names must be text", circuit("names = ['Ida Brandt', true]")},
		"a fighter's key":    {"strength", circuit("strength = 1500")},
		"in another file":    {"circuit", files{"log.toml": "[circuit]\npace = 4"}},
		"negative strength":  {"people.toml:3:", rosa("strength = -1")},
		"protected by whom":  {"true or false", rosa("protected = 3")},
		"printed as a fact":  {"printed as a fact", rosa("[fighter.facts]\nstrength = 1500")},
		"Strength is a fact": {"", rosa("[fighter.facts]\nStrength = 'Four dots'")},
	})
}

func TestCircuitIsRead(t *testing.T) {
	content := fstest.MapFS{"campaign.toml": {Data: []byte(`
[circuit]
size = 80
dirt = 0
names = ["Ida  Brandt", ""]
styles = "Glima"

[[fighter]]
name = "Rosa"
strength = 1650.5
protected = true
generated = true
`)}}
	c, problems := load.Campaign(content, fstest.MapFS{}, nil, &load.Cache{}, func(int) {})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	want := campaign.Circuit{Pace: 5, Size: 80, Names: []string{"Ida Brandt"}, Styles: []string{"Glima"}}
	if !reflect.DeepEqual(c.Settings.Circuit, want) {
		t.Errorf("got %+v", c.Settings.Circuit)
	}
	if f := c.Logs[0].Fighters[0]; *f.Strength != 1650.5 || !f.Protected || !f.Generated || f.Veteran() {
		t.Errorf("got %+v", f)
	}
}
