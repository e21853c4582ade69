// Package scripted lays out the pages that a script brings to life, and writes the data that
// the scripts load: the search index, the tale of the tape, and Ringside.
package scripted

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/site/page"
)

// Plan adds their files.
func Plan(s *page.Site) {
	data := &dataFiles{site: s}
	planTape(s, data)
	data.add(address.Search, func() any { return shelves(s) })
	data.addVersion()
	planRingside(s)
}
