package theme

import (
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/locale"
	"fightsheet/templates"
)

// Item is a built-in file that a GM may copy, or a folder of them.
type Item struct{ Name, About string }

// Words is the item for the phrase file, whose path depends on the language.
const Words = "words"

// Catalogue has the whole built-in theme, the likeliest to be wanted first.
var Catalogue = []Item{
	{ColourSheet, "the colours and typefaces"},
	{Words, "every word of the site, to change a few or to add a language"},
	{masthead, "the title and menu at the top of every page"},
	{"assets/icon.svg", "the icon on a browser's tab"},
	{MainSheet, "the whole look"},
	{"assets/circuit.css", "the look of belts, brackets, records and search"},
	{"assets/gm.css", "the look of the GM's marks"},
	{"frame.html", "every page's footer, and the links in its head"},
	{"layout.html", "the shell round every page"},
	{"parts.html", "pieces that several pages share"},
	{"honours.html", "a fighter's or a team's honours"},
	{"play.html", "turns and Heroic Resolve"},
	{"front.html", "the front page"},
	{"card.html", "a fight card"},
	{"cards.html", "the list of cards"},
	{"fighter.html", "a fighter"},
	{"fighters.html", "the list of fighters"},
	{"rankings.html", "a division's rankings"},
	{"divisions.html", "the leaders of every division"},
	{"report.html", "a manager's report"},
	{"team.html", "a team"},
	{"groups.html", "the list of managers, and the ranking of teams"},
	{"issue.html", "an issue of the newsletter"},
	{"issues.html", "the list of issues"},
	{"belt.html", "a belt's lineage"},
	{"belts.html", "the list of belts"},
	{"tournament.html", "a tournament"},
	{"tournaments.html", "the list of tournaments"},
	{"records.html", "the record book"},
	{"record.html", "one record's longer list"},
	{"renown.html", "the most renowned, by Glory and Honor"},
	{"history.html", "the leaders, season by season"},
	{"season.html", "a past season's rankings"},
	{"systems.html", "the four systems compared"},
	{"tape.html", "the tale of the tape"},
	{"page.html", "a page of your own"},
	{"pages.html", "the menu's More, which lists those pages and the other sections"},
	{"rules.html", "how the rankings work"},
	{"house.html", "the house rules"},
	{"ringside.html", "the ringside page"},
	{"secrets.html", "the GM's page of secrets"},
	{"missing.html", "the page that a host shows for an address that the site lacks"},
	{"redirect.html", "the page at a former name's address"},
	{"assets/search.js", "the search box"},
	{"assets/finder.js", "how search matches names"},
	{"assets/sort.js", "sorting by a column"},
	{"assets/tape", "the scripts of the tale of the tape"},
	{"assets/ringside", "the scripts and look of the ringside page"},
	{"assets/fonts", "the two fonts, with their licences"},
}

// Short is the name without its folder or extension.
func (i Item) Short() string { return strings.TrimSuffix(path.Base(i.Name), path.Ext(i.Name)) }

// Files returns the item's files, by their paths.
func (i Item) Files(tag language.Tag) (map[string][]byte, error) {
	if i.Name == Words {
		_, text, _ := locale.BuiltIn(tag)
		return map[string][]byte{PhraseFile(tag): []byte(text)}, nil
	}
	files := map[string][]byte{}
	return files, fs.WalkDir(templates.FS, i.Name, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = templates.FS.ReadFile(name)
		}
		return err
	})
}

// Find takes an item's path, its file's name or its short name, in any letter case.
// If several items match, it returns the first in the Catalogue.
func Find(typed string) (Item, bool) {
	typed = path.Clean(strings.ReplaceAll(strings.ToLower(typed), `\`, "/"))
	typed = strings.Replace(strings.TrimPrefix(typed, Folder+"/"), "colors", "colours", 1)
	for _, item := range Catalogue {
		if typed == phraseFolder && item.Name == Words || typed == item.Name || typed == path.Base(item.Name) || typed == item.Short() {
			return item, true
		}
	}
	return Item{}, false
}
