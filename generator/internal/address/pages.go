package address

import (
	"path"
	"strconv"
	"strings"
)

// How many items go on one page of a list. These decide the page that a link leads to.
const (
	RowsPerPage   = 200
	BoutsPerPage  = 100
	StablePerPage = 20
	ReignsPerPage = 20
)

// Images is the folder of the campaign's pictures.
const Images = "images/"

// Stem returns the slug in an address.
func Stem(at string) string {
	return strings.TrimSuffix(at[strings.LastIndexByte(at, '/')+1:], extension)
}

// SeasonsOf returns the page of past seasons for the division at an address.
func SeasonsOf(division string) string { return "history/" + path.Base(division) }

// SeasonOf returns the page for one of that division's seasons.
func SeasonOf(division string, year int) string {
	return "seasons/" + strconv.Itoa(year) + "-" + path.Base(division)
}

// SystemsOf returns the page that ranks that division under all four systems.
func SystemsOf(division string) string { return "systems/" + path.Base(division) }

// ReportFor takes the address of a player character who has no manager, and returns that of their report.
func ReportFor(fighter string) string { return "reports/" + path.Base(fighter) }
