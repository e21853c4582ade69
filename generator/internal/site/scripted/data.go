package scripted

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"sync/atomic"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/site/page"
)

// dataFiles are what scripts load. A browser may keep them for a long time, so it asks for them under
// a version. That is in a tiny file of its own: in the pages, it would change every one at every build.
type dataFiles struct {
	site  *page.Site
	files []*dataFile
}

type dataFile struct {
	value func() any
	// digest is kept from the last rendering, so that the version seldom needs another.
	digest atomic.Pointer[[sha256.Size]byte]
}

// render writes a classic script that hands over the value, since a page on a disk can fetch nothing.
func (f *dataFile) render(b *bytes.Buffer) error {
	start := b.Len()
	b.WriteString(`document.currentScript.dispatchEvent(new CustomEvent("data", { detail: `)
	err := json.NewEncoder(b).Encode(f.value())
	b.WriteString("}));\n")
	f.digest.Store(new(sha256.Sum256(b.Bytes()[start:])))
	return err
}

func (d *dataFiles) add(at string, value func() any) {
	f := &dataFile{value: value}
	d.files = append(d.files, f)
	d.site.Add(at, f.render)
}

// addVersion adds the file whose value changes whenever any of the others does.
func (d *dataFiles) addVersion() {
	d.site.Add(address.DataVersion, func(b *bytes.Buffer) error {
		var digests []byte
		for _, f := range d.files {
			if f.digest.Load() == nil {
				if err := f.render(&bytes.Buffer{}); err != nil {
					return err
				}
			}
			digests = append(digests, f.digest.Load()[:]...)
		}
		all := sha256.Sum256(digests)
		version := dataFile{value: func() any { return hex.EncodeToString(all[:6]) }}
		return version.render(b)
	})
}
