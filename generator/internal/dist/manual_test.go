package main

import (
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

func TestThePackedManualHasNoLinkIntoTheSource(t *testing.T) {
	const kept = "[Guide](guide.md#start), [top](../README.md), [below](#below), [a site](https://example.org/), `![The ring](ring.png)`, "
	t.Chdir(t.TempDir())
	testcampaign.Files{
		"README.md": "", "docs/guide.md": "", "generator/site.go": "",
		"docs/code.md": kept + "[the plan](../generator/site.go#L3) and [the code](../generator).",
	}.Write(t, ".")
	text, err := readManual("docs/code.md", []string{"README.md", "docs/code.md", "docs/guide.md"})
	if want := kept + "the plan and the code."; err != nil || string(text) != want {
		t.Errorf("got %q, want %q: %v", text, want, err)
	}
}
