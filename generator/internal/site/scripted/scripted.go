// Package scripted lays out the pages that a script brings to life, and writes the data that
// the scripts load: the search index, the tale of the tape, and Ringside.
package scripted

import (
	"bytes"
	"encoding/json"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/site/page"
)

// Plan adds their files.
func Plan(s *page.Site) {
	planTape(s)
	addData(s, address.Search, func() any { return shelves(s) })
	planRingside(s)
}

// addData adds a classic script that hands over a value, since a page on a disk can fetch nothing.
func addData(s *page.Site, at string, value func() any) {
	s.Add(at, func(b *bytes.Buffer) error {
		b.WriteString(`document.currentScript.dispatchEvent(new CustomEvent("data", { detail: `)
		err := json.NewEncoder(b).Encode(value())
		b.WriteString("}));\n")
		return err
	})
}
