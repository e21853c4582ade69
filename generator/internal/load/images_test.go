package load_test

import (
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

func TestAPicturesPathMayBeSpeltForMarkdownWindowsOrTheWeb(t *testing.T) {
	shown := func(want, target string) trial {
		return trial{want, files{"pages/a/b.md": "![The ring](" + target + ")", "art/_ring (R&D).png": testcampaign.Picture(1)}}
	}
	runAll(t, map[string]trial{
		"escapes":    shown("", `<art/\_ring \(R\&D\).png>`),
		"references": shown("", `art/_ring&#32;(R&amp;D).png`),
		"Windows":    shown("", `<..\..\art\_ring (R&D).png>`),
		"the web":    shown("", `art/\_ring%20%28R&D%29.png`),
		"missing":    shown("there is no picture called", `art/\_rink.png`),
	})
}
