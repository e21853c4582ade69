package theme

import (
	"bytes"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
)

// warnOfStray warns of a file that nothing uses, and guesses what it was meant to be.
func warnOfStray(name string, builtIn map[string][]byte, problems *problem.List) {
	p := problems.Warnf(inFile(name), "the theme has no file of this name, so this one is not used")
	typed, _ := load.CutAdded(name)
	if builtIn[AssetFolder+name] != nil {
		p.Advise("Move it into %s.", path.Join(Folder, AssetFolder))
	} else if item, found := Find(typed); found {
		p.Advise("Save it as plain text, named %s.", path.Join(Folder, item.Name))
	} else if meant, ok := spelling.Closest(name, slices.Sorted(maps.Keys(builtIn))); ok {
		p.Advise("Did you mean %s?", path.Join(Folder, meant))
	} else {
		p.Advise("A file to publish as it is goes in %s.", path.Join(Folder, AssetFolder))
	}
}

// checkAsset warns of an asset that no other file mentions, if its name is a near miss for the colour sheet or the masthead.
func checkAsset(name string, own map[string][]byte, problems *problem.List) {
	typed, _ := load.CutAdded(strings.TrimPrefix(name, AssetFolder))
	item, _ := Find(typed)
	if item.Name == name || item.Name != ColourSheet && item.Name != masthead {
		return
	}
	for other, text := range own {
		if other != name && bytes.Contains(text, []byte(path.Base(name))) {
			return
		}
	}
	problems.Warnf(inFile(name), "this file is published, but no page uses it").Advise("Did you mean %s?", path.Join(Folder, item.Name))
}

var definition = regexp.MustCompile(`\{\{-?\s*define\s+"([^"]*)"`)

// checkParts warns of a part that keeps the GM's own masthead.html from being used, and of
// one that nothing calls and whose name is close to that of a built-in part.
func (t *Theme) checkParts(builtIn []string, problems *problem.List) {
	all := strings.Join(slices.Collect(maps.Values(t.custom)), "")
	_, ownMasthead := t.custom[masthead]
	for name, text := range t.custom {
		for _, found := range definition.FindAllStringSubmatchIndex(text, -1) {
			part := text[found[2]:found[3]]
			at := t.spot(name, found[2])
			hidesMasthead := ownMasthead && part == mastheadPart && name != masthead && !strings.Contains(text, strconv.Quote(masthead))
			unused := !slices.Contains(builtIn, part) && strings.Count(all, strconv.Quote(part)) == 1
			if hidesMasthead {
				problems.Warnf(at, "this part takes the place of %s, so that file is not used", masthead).Advise("Remove one or the other.")
			} else if meant, ok := spelling.Closest(part, builtIn); ok && unused {
				problems.Warnf(at, "no page uses a part of this name").Advise("Did you mean %q?", meant)
			}
		}
	}
}

// uses reports whether a template of the GM's defines a part, or is called by another.
func (t *Theme) uses(name string) bool {
	calls := func(text string) bool { return strings.Contains(text, strconv.Quote(name)) }
	return strings.Contains(t.custom[name], "define") || slices.ContainsFunc(slices.Collect(maps.Values(t.custom)), calls)
}
