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
	"os"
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

// sample reads a WebP that libwebp's own tools made. Each is 64 by 32 pixels, or has a first frame of that size.
func sample(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name + ".webp")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestPhotosAreTurnedUpright(t *testing.T) {
	const riffHeader, xmp = 8, "http://ns.adobe.com/xap/1.0/\x00<x:xmpmeta xmlns:x='adobe:ns:meta/'/>"
	photo, drawing := encode(t, "jpeg", marked(64, 32)), encode(t, "png", marked(64, 32))
	inWebP := func(metadata string) []byte {
		return riffChunk("RIFF", slices.Concat(sample(t, "marked")[riffHeader:], riffChunk("EXIF", []byte(metadata))))
	}
	wide, tall := image.Pt(64, 32), image.Pt(32, 64)
	for orientation, want := range map[byte]struct{ size, white image.Point }{
		1: {wide, image.Pt(4, 4)}, 2: {wide, image.Pt(60, 4)}, 3: {wide, image.Pt(60, 28)}, 4: {wide, image.Pt(4, 28)},
		5: {tall, image.Pt(4, 4)}, 6: {tall, image.Pt(28, 4)}, 7: {tall, image.Pt(28, 60)}, 8: {tall, image.Pt(4, 60)},
		9: {wide, image.Pt(4, 4)},
	} {
		segment := exif(orientation)
		bare := strings.TrimPrefix(segment, "Exif\x00\x00")
		for name, file := range map[string][]byte{
			"JPEG":                   withSegment(photo, exifMarker, segment),
			"JPEG with XMP first":    withSegment(withSegment(photo, exifMarker, segment), exifMarker, xmp),
			"PNG":                    slices.Concat(drawing[:pngHeaderEnd], pngChunk("eXIf", bare), drawing[pngHeaderEnd:]),
			"WebP":                   inWebP(bare),
			"WebP with JPEG's start": inWebP(segment),
		} {
			_, seen := prepare(t, file, false)
			if red, _, _, _ := seen.At(want.white.X, want.white.Y).RGBA(); seen.Bounds().Size() != want.size || red < 0xf000 {
				t.Errorf("%s, orientation %d: it is %v, with %d red where the mark should be", name, orientation, seen.Bounds().Size(), red)
			}
		}
	}
}

func TestDamagedMetadataIsPassedOver(t *testing.T) {
	photo, segment := encode(t, "jpeg", marked(16, 16)), exif(1)
	plain, _ := prepare(t, photo, false)
	for end := range segment {
		if tagged, _ := prepare(t, withSegment(photo, exifMarker, segment[:end]+"\xff\xff"), false); tagged.Name != plain.Name {
			t.Errorf("damage after %d bytes changes what is published", end)
		}
	}
}

func TestAWebPKeepsItsColoursAndAnAnimationItsFirstFrame(t *testing.T) {
	bars := []color.NRGBA{{255, 255, 255, 255}, {0, 0, 0, 255}, {200, 30, 30, 255}, {30, 60, 200, 255}}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 4 }
	for name, corner := range map[string]image.Point{
		"lossy": {}, "lossy-clear": {}, "lossless": {},
		"animated-lossy": {}, "animated-lossy-clear": {}, "animated-lossless": {}, "animated-inset": {16, 8},
	} {
		_, seen := prepare(t, sample(t, name), false)
		at := func(x, y int) color.NRGBA {
			return color.NRGBAModel.Convert(seen.At(corner.X+x, corner.Y+y)).(color.NRGBA)
		}
		for i, want := range bars {
			if got := at(16*i+8, 4); !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) || got.A != want.A {
				t.Errorf("%s has %v for %v", name, got, want)
			}
		}
		if alpha := at(8, 30).A; (alpha == 0) != strings.HasSuffix(name, "clear") {
			t.Errorf("%s has alpha %d at its foot", name, alpha)
		}
	}
}

func TestAGIFIsStilledAtItsFullSize(t *testing.T) {
	palette := color.Palette{color.Black, color.White}
	frames := []*image.Paletted{image.NewPaletted(image.Rect(4, 4, 8, 8), palette), image.NewPaletted(image.Rect(0, 0, 12, 10), palette)}
	frames[0].SetColorIndex(5, 6, 1)
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &gif.GIF{Image: frames, Delay: []int{9, 9}, Config: image.Config{Width: 12, Height: 10}}); err != nil {
		t.Fatal(err)
	}
	_, seen := prepare(t, file.Bytes(), false)
	if red, _, _, _ := seen.At(5, 6).RGBA(); seen.Bounds().Size() != image.Pt(12, 10) || red != 0xffff {
		t.Errorf("it is %v, with %d red where the mark should be", seen.Bounds().Size(), red)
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
	// The frame claims to be far wider than its canvas.
	overgrown := sample(t, "animated-lossy")
	overgrown[bytes.Index(overgrown, []byte("ANMF"))+15] = 0x3f
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"empty":     {nil, "is not a JPEG"},
		"SVG":       {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), "is not a JPEG"},
		"cut short": {whole[:len(whole)/2], "is damaged"},
		"overgrown": {overgrown, "is damaged (its first frame"},
		"cut frame": {sample(t, "animated-lossy")[:90], "is damaged"},
		"vast":      {vast, "is 20000 by 20000 pixels"},
	} {
		if _, err := Prepare(c.file, false); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestALargePortraitHasASmallCopy(t *testing.T) {
	for _, format := range []string{"png", "jpeg"} {
		portrait, _ := prepare(t, encode(t, format, marked(640, 960)), true)
		file, err := Shrink(portrait)
		if err != nil {
			t.Fatal(err)
		}
		got, gotFormat, _ := image.DecodeConfig(bytes.NewReader(file))
		if small := Small(portrait); got.Width != 192 || got.Height != 288 || small.Height != 288 || gotFormat != format {
			t.Errorf("the copy of a %s is a %s of %d by %d, described as %+v", format, gotFormat, got.Width, got.Height, small)
		}
	}
	if portrait, _ := prepare(t, encode(t, "png", marked(288, 480)), true); Small(portrait) != portrait {
		t.Error("a portrait that is small enough has a copy")
	}
}
