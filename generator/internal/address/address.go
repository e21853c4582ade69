// Package address names the files of a site. Every address is lower-case ASCII,
// safe on Windows, and one folder deep, the front page aside.
package address

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/gosimple/slug"
)

// The addresses that every site has.
const (
	Front        = "index.html"
	Rankings     = "rankings/index.html"
	Cards        = "cards/index.html"
	Fighters     = "fighters/index.html"
	Managers     = "managers/index.html"
	Teams        = "teams/index.html"
	Pages        = "pages/index.html"
	Issues       = "issues/index.html"
	Belts        = "belts/index.html"
	Tournaments  = "tournaments/index.html"
	Records      = "records/index.html"
	History      = "history/index.html"
	Systems      = "systems/index.html"
	Tape         = "tape/index.html"
	Search       = "data/search.js"
	DataVersion  = "data/version.js"
	Missing      = "404.html"
	HowItWorks   = "about/rankings.html"
	HouseRules   = "about/house-rules.html"
	Ringside     = "ringside/index.html"
	BoutsCSV     = "data/bouts.csv"
	StandingsCSV = "data/standings.csv"
	Standings    = "data/standings.json"
)

// Secrets is the page that only the GM's edition has.
const Secrets = "secrets/index.html"

// Renown is the table of the most renowned. Only a campaign that uses Glory and Honor has it.
const Renown = "renown/index.html"

// Feed is the Atom feed. Only the players' edition has it, and only if the campaign has a base_url.
const Feed = "feed.xml"

// Fixed lists the addresses that every site has.
var Fixed = []string{
	Front, Rankings, Cards, Fighters, Managers, Teams, Pages, Issues, Belts, Tournaments, Records, History, Systems, Tape,
	HowItWorks, HouseRules, Ringside, Standings, BoutsCSV, StandingsCSV,
}

const (
	extension = ".html"
	maxSlug   = 80
	devices   = `con|prn|aux|nul|(com|lpt)\d`
)

var reserved = regexp.MustCompile(`^(index|` + devices + `)$`)

// unportable matches a device's name, a character that Windows forbids, or a name that ends in a dot or a space.
var unportable = regexp.MustCompile(`(?i)(^|/)(` + devices + `) *($|[./])|[<>:"\\|?*\x00-\x1f]|[. ]($|/)`)

// Portable reports whether Windows could hold a file at a path.
func Portable(path string) bool { return !unportable.MatchString(path) }

// Reserved reports whether no page may take a slug: "index" is the folder's own list, and Windows keeps the names of devices.
func Reserved(stem string) bool { return len(stem) <= len("index") && reserved.MatchString(stem) }

// Slug spells a name for an address. A name with no letters or digits gets a hash.
func Slug(name string) string {
	stem := strings.ReplaceAll(name, " ", "-")
	if !slug.IsSlug(stem) || strings.Contains(stem, "--") {
		stem = slug.Make(name) // slow, and most names have no need of it
	}
	if stem == "" {
		sum := sha256.Sum256([]byte(name))
		return fmt.Sprintf("x%x", sum[:4])
	}
	return strings.TrimRight(stem[:min(len(stem), maxSlug)], "-_")
}

// Paged returns the address of a list's nth page, as in cards/index.2.html. No slug has a dot,
// so this is never the address of something with a name.
func Paged(first string, n int) string {
	if n <= 1 {
		return first
	}
	return strings.TrimSuffix(first, extension) + "." + strconv.Itoa(n) + extension
}

// Book hands out addresses, each to the first that asks. It maps each address that was asked
// for to a count, from which Claim looks for the next free number.
type Book map[string]int

// Claim returns the address of a slug in a folder, with a number added if it is taken.
func (b Book) Claim(folder, stem string) string {
	wanted := folder + "/" + stem + extension
	b[wanted]++
	if b[wanted] == 1 && !Reserved(stem) {
		return wanted
	}
	for {
		number := max(b[wanted], 2)
		if numbered, ok := b.ClaimIfFree(folder, stem+"-"+strconv.Itoa(number)); ok {
			return numbered
		}
		b[wanted]++
	}
}

// ClaimIfFree returns the address of a slug in a folder, unless it is taken.
func (b Book) ClaimIfFree(folder, stem string) (string, bool) {
	if b[folder+"/"+stem+extension] > 0 || Reserved(stem) {
		return "", false
	}
	return b.Claim(folder, stem), true
}
