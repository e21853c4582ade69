package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
)

// marked returns a black picture whose top left quarter is white.
func marked(width, height int) *image.Gray {
	img := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(img, image.Rect(0, 0, width/2, height/2), image.White, image.Point{}, draw.Src)
	return img
}

func encode(t *testing.T, format string, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	var err error
	switch format {
	case "jpeg":
		err = jpeg.Encode(&file, img, nil)
	case "gif":
		err = gif.Encode(&file, img, nil)
	default:
		err = png.Encode(&file, img)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// withSegment puts a segment at the start of a JPEG.
func withSegment(file []byte, marker byte, data string) []byte {
	return slices.Concat(file[:2], binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(data)+2)), []byte(data), file[2:])
}

const (
	exifMarker    = 0xe1
	commentMarker = 0xfe
	pngSignature  = 8
	pngHeaderEnd  = 33
)

func pngChunk(kind, data string) []byte {
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), kind+data...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

// exif returns metadata whose one tag is an orientation.
func exif(orientation byte) string {
	const beforeOrientation = "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"
	return beforeOrientation + string([]byte{orientation}) + "\x00\x00\x00\x00\x00\x00"
}

// prepare returns a picture as it is published, and as a browser would see it.
func prepare(t *testing.T, file []byte, portrait bool) (*campaign.Image, image.Image) {
	t.Helper()
	published, err := Prepare(file, portrait)
	if err != nil {
		t.Fatal(err)
	}
	seen, _, err := image.Decode(bytes.NewReader(published.Bytes))
	if err != nil {
		t.Fatal(err)
	}
	if size := seen.Bounds().Size(); size != image.Pt(published.Width, published.Height) {
		t.Fatalf("it is %v, and said to be %d by %d", size, published.Width, published.Height)
	}
	return published, seen
}

func TestPhotosAreTurnedUpright(t *testing.T) {
	wide, tall := image.Pt(64, 32), image.Pt(32, 64)
	for _, c := range []struct {
		name        string
		orientation byte
		size, white image.Point
	}{
		{name: "upright", orientation: 1, size: wide, white: image.Pt(4, 4)},
		{name: "mirrored", orientation: 2, size: wide, white: image.Pt(60, 4)},
		{name: "upside down", orientation: 3, size: wide, white: image.Pt(60, 28)},
		{name: "needs a turn to the right", orientation: 6, size: tall, white: image.Pt(28, 4)},
		{name: "needs a turn to the left", orientation: 8, size: tall, white: image.Pt(4, 60)},
	} {
		_, seen := prepare(t, withSegment(encode(t, "jpeg", marked(64, 32)), exifMarker, exif(c.orientation)), false)
		if red, _, _, _ := seen.At(c.white.X, c.white.Y).RGBA(); seen.Bounds().Size() != c.size || red < 0xf000 {
			t.Errorf("%s: it is %v, with %v where the mark should be", c.name, seen.Bounds().Size(), seen.At(c.white.X, c.white.Y))
		}
	}
}

func TestMetadataLeavesNoTrace(t *testing.T) {
	const private = "taken at the GM's house"
	photo, drawing := encode(t, "jpeg", marked(16, 16)), encode(t, "png", marked(16, 16))
	for name, c := range map[string]struct{ plain, tagged []byte }{
		"Exif":          {photo, withSegment(photo, exifMarker, exif(1)+private)},
		"JPEG comment":  {photo, withSegment(photo, commentMarker, private)},
		"after the end": {photo, slices.Concat(photo, []byte(private))},
		"PNG text":      {drawing, slices.Concat(drawing[:pngHeaderEnd], pngChunk("tEXt", "Comment\x00"+private), drawing[pngHeaderEnd:])},
	} {
		plain, _ := prepare(t, c.plain, false)
		tagged, _ := prepare(t, c.tagged, false)
		if tagged.Name != plain.Name || !bytes.Equal(tagged.Bytes, plain.Bytes) {
			t.Errorf("%s changes what is published", name)
		}
	}
}

func TestLargePicturesAreScaledDown(t *testing.T) {
	for _, c := range []struct {
		name       string
		portrait   bool
		size, want image.Point
	}{
		{name: "small portrait", portrait: true, size: image.Pt(30, 40), want: image.Pt(30, 40)},
		{name: "portrait at the limit", portrait: true, size: image.Pt(100, 480), want: image.Pt(100, 480)},
		{name: "tall portrait", portrait: true, size: image.Pt(100, 960), want: image.Pt(50, 480)},
		{name: "illustration at the limit", size: image.Pt(1280, 100), want: image.Pt(1280, 100)},
		{name: "wide illustration", size: image.Pt(2560, 100), want: image.Pt(1280, 50)},
		{name: "hairline", size: image.Pt(5000, 1), want: image.Pt(1280, 1)},
	} {
		if _, seen := prepare(t, encode(t, "png", marked(c.size.X, c.size.Y)), c.portrait); seen.Bounds().Size() != c.want {
			t.Errorf("%s: it is %v, want %v", c.name, seen.Bounds().Size(), c.want)
		}
	}
}

func TestADrawingKeepsItsPaletteAndTransparency(t *testing.T) {
	drawing := image.NewPaletted(image.Rect(0, 0, 960, 20), color.Palette{color.Transparent, color.Black})
	_, seen := prepare(t, encode(t, "png", drawing), true)
	_, paletted := seen.(*image.Paletted)
	if _, _, _, alpha := seen.At(5, 5).RGBA(); !paletted || alpha != 0 {
		t.Errorf("it is a %T, with alpha %d", seen, alpha)
	}
}

func TestNamesAreHashes(t *testing.T) {
	for format, extension := range map[string]string{"jpeg": "jpg", "png": "png", "gif": "png"} {
		one, _ := prepare(t, encode(t, format, marked(8, 8)), false)
		other, _ := prepare(t, encode(t, format, marked(8, 10)), false)
		if !regexp.MustCompile(`^[0-9a-f]{16}\.`+extension+`$`).MatchString(one.Name) || one.Name == other.Name {
			t.Errorf("two of type %s are named %s and %s", format, one.Name, other.Name)
		}
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	whole := encode(t, "png", marked(64, 64))
	// The header alone claims 20000 by 20000 pixels.
	header := pngChunk("IHDR", "\x00\x00\x4e\x20\x00\x00\x4e\x20\x08\x00\x00\x00\x00")
	vast := slices.Concat(whole[:pngSignature], header, whole[pngHeaderEnd:])
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"empty":     {nil, "is not a JPEG"},
		"SVG":       {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), "is not a JPEG"},
		"cut short": {whole[:len(whole)/2], "is damaged"},
		"vast":      {vast, "is 20000 by 20000 pixels"},
	} {
		if _, err := Prepare(c.file, false); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}
