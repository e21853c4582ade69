package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"math"
	"slices"

	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

// decodeWebP returns a WebP's picture, or an animation's first frame, and where it goes on the canvas.
func decodeWebP(file []byte, canvas image.Rectangle) (img image.Image, at image.Point, err error) {
	// A frame starts with five numbers of three bytes each (left, top, width, height and duration), and a byte of flags.
	const frameHeader = 16
	if frame := webpChunk(file, "ANMF"); len(frame) > frameHeader {
		number := func(n int) int { return int(frame[3*n]) | int(frame[3*n+1])<<8 | int(frame[3*n+2])<<16 }
		at = image.Pt(number(0), number(1)).Mul(2)
		if !image.Rect(0, 0, number(2)+1, number(3)+1).Add(at).In(canvas) {
			return nil, at, errors.New("its first frame is outside the picture")
		}
		file = stillWebP(frame[6:12], frame[frameHeader:])
	}
	img, err = webp.Decode(bytes.NewReader(file))
	switch lossy := img.(type) {
	case *image.YCbCr:
		widenRange(lossy)
	case *image.NYCbCrA:
		widenRange(&lossy.YCbCr)
	}
	return img, at, err
}

// webpChunk returns the contents of a file's first chunk of a kind, or nil.
func webpChunk(file []byte, kind string) []byte {
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil
	}
	for {
		id, _, contents, err := chunks.Next()
		if err != nil {
			return nil
		}
		if string(id[:]) == kind {
			data, _ := io.ReadAll(contents) // whatever reads the data finds that it is cut short
			return data
		}
	}
}

// stillWebP makes a file of one frame's size and chunks, since the library reads no animation.
func stillWebP(size, chunks []byte) []byte {
	const hasAlpha = 0x10
	flags := make([]byte, 4)
	if bytes.HasPrefix(chunks, []byte("ALPH")) {
		flags[0] = hasAlpha
	}
	return riffChunk("RIFF", slices.Concat([]byte("WEBP"), riffChunk("VP8X", slices.Concat(flags, size)), chunks))
}

func riffChunk(kind string, data []byte) []byte {
	return append(binary.LittleEndian.AppendUint32([]byte(kind), uint32(len(data))), data...)
}

// widenRange corrects a lossy WebP's colours. It keeps brightness between 16 and 235, and colour between 16
// and 240, as video does. The library passes those on as if they ran from 0 to 255, as a JPEG's do.
func widenRange(img *image.YCbCr) {
	stretch(img.Y, 16, 0, 255.0/219)
	stretch(img.Cb, 128, 128, 255.0/224)
	stretch(img.Cr, 128, 128, 255.0/224)
}

// stretch moves one level to another, and multiplies each sample's distance from it.
func stretch(samples []uint8, from, to int, factor float64) {
	var table [256]uint8
	for level := range table {
		table[level] = uint8(min(max(to+int(math.Round(float64(level-from)*factor)), 0), 255))
	}
	for i, level := range samples {
		samples[i] = table[level]
	}
}
