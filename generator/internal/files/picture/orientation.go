package picture

import (
	"bytes"

	"github.com/bep/imagemeta"
	"github.com/gohugoio/gift"
)

// turns has what sets a picture upright, for each Exif orientation that is not upright already.
var turns = map[uint16]gift.Filter{
	2: gift.FlipHorizontal(), 3: gift.Rotate180(), 4: gift.FlipVertical(),
	5: gift.Transpose(), 6: gift.Rotate270(), 7: gift.Transverse(), 8: gift.Rotate90(),
}

// orientation returns a file's Exif orientation, or 0 if it has none that can be read.
func orientation(file []byte, format string) (found uint16) {
	container := imagemeta.JPEG
	switch format {
	case "gif":
		return 0
	case "png":
		container = imagemeta.PNG
	case "webp":
		// Some programs start the chunk as a JPEG's segment starts, which the library does not expect.
		file, container = bytes.TrimPrefix(webpChunk(file, "EXIF"), []byte("Exif\x00\x00")), imagemeta.TIFF
	}
	_, _ = imagemeta.Decode(imagemeta.Options{ // damaged metadata does not spoil a picture
		R: bytes.NewReader(file), ImageFormat: container, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			found, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return found
}
