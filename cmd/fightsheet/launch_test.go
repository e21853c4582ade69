package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhereADoubleClickKeepsTheCampaign(t *testing.T) {
	root := resolved(t.TempDir())
	at := func(path string) string { return filepath.Join(root, path) }
	c := computer{home: at("usr/home/gm"), temporary: []string{at("temp"), ""}, system: []string{at("usr"), ""}}
	for _, made := range []string{"temp/old/My campaign/content", "usr/home/gm/fights/content"} {
		if err := os.MkdirAll(at(made), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	for program, want := range map[string]string{
		"usr/home/gm/My Documents/fightsheet": "usr/home/gm/My Documents/fightsheet/My campaign",
		"temperate":                           "temperate/My campaign",
		"usr/home/gm/fights":                  "usr/home/gm/fights",
		"temp/old":                            "temp/old/My campaign",
	} {
		if got, err := c.campaignFor(at(program)); got != at(want) {
			t.Errorf("beside %s, it is %q: %v", program, got, err)
		}
	}
	for program, reason := range map[string]string{
		"temp/Temp1_fightsheet.zip/fightsheet": "temporary",
		"usr/home/gm":                          "top of your home",
		"usr/local/bin":                        "the system's",
	} {
		if got, err := c.campaignFor(at(program)); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("beside %s, it is %q: %v", program, got, err)
		}
	}
}
