// Package picture makes a GM's images ready for the web: upright, scaled down,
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
	"image/jpeg"
	"image/png"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // phones and web pages save this format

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
	img, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("is damaged (%w)", err)
	}
	size := illustrationSize
	if portrait {
		size = portraitSize
	}
	if bounds := img.Bounds(); max(bounds.Dx(), bounds.Dy()) > size {
		img = shrink(img, size)
	}

	var out bytes.Buffer
	extension := "png"
	if isPhoto(img, format) {
		extension = "jpg"
		err = jpeg.Encode(&out, img, &jpeg.Options{Quality: jpegQuality})
	} else {
		err = png.Encode(&out, img)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot be converted (%w)", err)
	}
	sum := sha256.Sum256(out.Bytes())
	return &campaign.Image{
		Name:  fmt.Sprintf("%x.%s", sum[:8], extension),
		Width: img.Bounds().Dx(), Height: img.Bounds().Dy(),
		Bytes: out.Bytes(),
	}, nil
}

// shrink fits an image in a square. A drawing keeps its palette, and so stays small.
func shrink(img image.Image, size int) image.Image {
	small := imaging.Fit(img, size, size, imaging.CatmullRom)
	drawing, ok := img.(*image.Paletted)
	if !ok {
		return small
	}
	paletted := image.NewPaletted(small.Bounds(), drawing.Palette)
	draw.Draw(paletted, paletted.Bounds(), small, image.Point{}, draw.Src)
	return paletted
}

func isPhoto(img image.Image, format string) bool {
	solid, ok := img.(interface{ Opaque() bool })
	return format != "png" && format != "gif" && ok && solid.Opaque()
}
