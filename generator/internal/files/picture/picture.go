// Package picture makes a GM's images ready for the web: still, upright, scaled down,
// stripped of metadata, and named by a hash of their bytes.
package picture

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif" // for image.Decode
	"image/jpeg"
	"image/png"

	"github.com/gohugoio/gift"
	"golang.org/x/sync/semaphore"

	"fightsheet/generator/internal/campaign"
)

const (
	portraitSize     = 480
	illustrationSize = 1280
	maxMegapixels    = 120
	maxSide          = 65535
	jpegQuality      = 82
)

// pixelBudget caps the pixels that are decoded at one time, so that many cores need no more memory than one.
var pixelBudget = semaphore.NewWeighted(maxMegapixels * 1e6)

// Prepare converts an image file. The error completes a sentence that starts
// with the file's name.
func Prepare(file []byte, portrait bool) (*campaign.Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, errors.New("is not a JPEG, PNG, GIF or WebP image")
	}
	if config.Width*config.Height > maxMegapixels*1e6 {
		return nil, fmt.Errorf("is %d by %d pixels, and the limit is %d megapixels", config.Width, config.Height, maxMegapixels)
	}
	if max(config.Width, config.Height) > maxSide {
		return nil, fmt.Errorf("is %d by %d pixels, and the limit for a side is %d", config.Width, config.Height, maxSide)
	}
	pixels := int64(config.Width * config.Height)
	_ = pixelBudget.Acquire(context.Background(), pixels) // fails only if the context ends
	defer pixelBudget.Release(pixels)
	img, err := decode(file, format, image.Rect(0, 0, config.Width, config.Height))
	if err != nil {
		return nil, fmt.Errorf("is damaged (%w)", err)
	}
	size := illustrationSize
	if portrait {
		size = portraitSize
	}
	if longer := max(config.Width, config.Height); longer > size {
		img = apply(gift.Resize(max(config.Width*size/longer, 1), max(config.Height*size/longer, 1), gift.CubicResampling), img)
	}
	if turn := turns[orientation(file, format)]; turn != nil {
		img = apply(turn, img)
	}

	extension := ".png"
	if isPhoto(img, format) {
		extension = ".jpg"
	}
	out, err := encodeAs(extension, img)
	if err != nil {
		return nil, fmt.Errorf("cannot be converted (%w)", err)
	}
	sum := sha256.Sum256(out)
	return &campaign.Image{
		Name:  fmt.Sprintf("%x%s", sum[:8], extension),
		Width: img.Bounds().Dx(), Height: img.Bounds().Dy(),
		Bytes: out,
	}, nil
}

func encodeAs(extension string, img image.Image) (_ []byte, err error) {
	var out bytes.Buffer
	if extension == ".jpg" {
		err = jpeg.Encode(&out, img, &jpeg.Options{Quality: jpegQuality})
	} else {
		err = png.Encode(&out, img)
	}
	return out.Bytes(), err
}

// decode returns a picture, or an animation's first frame, which may cover only a part of the canvas.
func decode(file []byte, format string, canvas image.Rectangle) (img image.Image, err error) {
	var at image.Point
	if format == "webp" {
		img, at, err = decodeWebP(file, canvas)
	} else {
		img, _, err = image.Decode(bytes.NewReader(file))
	}
	if err != nil || img.Bounds() == canvas {
		return img, err
	}
	whole := image.NewNRGBA(canvas)
	draw.Draw(whole, img.Bounds().Add(at), img, img.Bounds().Min, draw.Src)
	return whole, nil
}

// apply returns a filtered copy. A drawing keeps its palette, and so stays small.
func apply(filter gift.Filter, img image.Image) image.Image {
	bounds := filter.Bounds(img.Bounds())
	var filtered draw.Image = image.NewNRGBA(bounds)
	if drawing, ok := img.(*image.Paletted); ok {
		filtered = image.NewPaletted(bounds, drawing.Palette)
	}
	filter.Draw(filtered, img, nil)
	return filtered
}

func isPhoto(img image.Image, format string) bool {
	solid, ok := img.(interface{ Opaque() bool })
	return format != "png" && format != "gif" && ok && solid.Opaque()
}
