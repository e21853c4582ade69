package site

import (
	"bytes"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/picture"
	"fightsheet/generator/internal/site/page"
)

// planImages adds the edition's pictures, and a small copy of each that a list may show.
func planImages(s *page.Site) {
	listed := map[string]bool{}
	note := func(portrait *campaign.Image) {
		if portrait != nil {
			listed[portrait.Name] = true
		}
	}
	for _, f := range slices.Concat(s.Fighters, s.Extras) {
		note(f.Portrait)
	}
	for _, g := range slices.Concat(s.Managers, s.Teams) {
		note(g.Portrait)
	}
	for _, image := range s.Images {
		s.AddBytes(address.Images+image.Name, image.Bytes)
		if small := picture.Small(image); small != image && listed[image.Name] {
			s.Add(address.Images+small.Name, func(b *bytes.Buffer) error {
				file, err := picture.Shrink(image)
				b.Write(file)
				return err
			})
		}
	}
}
