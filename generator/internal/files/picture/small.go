package picture

import (
	"bytes"
	"image"
	"path"

	"github.com/gohugoio/gift"

	"fightsheet/generator/internal/campaign"
)

// smallSide is the shorter side of a portrait in a list: 64 pixels, on a screen with three dots to each.
const smallSide = 192

// Small describes the copy of a portrait that lists show, whose bytes come from Shrink. It returns
// the portrait itself if that is small enough, or nil.
func Small(portrait *campaign.Image) *campaign.Image {
	if portrait == nil || min(portrait.Width, portrait.Height) <= smallSide*3/2 {
		return portrait
	}
	shorter := min(portrait.Width, portrait.Height)
	return &campaign.Image{
		Name: "small-" + portrait.Name, Width: portrait.Width * smallSide / shorter, Height: portrait.Height * smallSide / shorter,
	}
}

// Shrink makes the bytes of a portrait's small copy. It is apart from Prepare, since most commands show no picture.
func Shrink(portrait *campaign.Image) ([]byte, error) {
	img, _, err := image.Decode(bytes.NewReader(portrait.Bytes))
	if err != nil {
		return nil, err
	}
	small := Small(portrait)
	return encodeAs(path.Ext(small.Name), apply(gift.Resize(small.Width, small.Height, gift.CubicResampling), img))
}
