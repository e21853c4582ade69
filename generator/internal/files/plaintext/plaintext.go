// Package plaintext is the one place where a file's bytes become text. A byte order mark
// says which Unicode encoding a file is in. With none, it is UTF-8 unless the caller knows better.
package plaintext

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const (
	maxFile = 16 << 20
	maxLine = 1 << 20
)

// The reasons that bytes are not read as text.
var (
	ErrEncoding = errors.New("the bytes are in another encoding")
	ErrTooLarge = fmt.Errorf("this file is too large: the limit is %d MB", maxFile>>20)
	ErrLongLine = fmt.Errorf("this line is too long: the limit is %d MB", maxLine>>20)
)

// decode goes by the byte order mark, which it drops, or else uses the fallback.
func decode(data []byte, fallback transform.Transformer) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(fallback), data)
	return string(text), err
}

// Decode gives text to be parsed: within the size limits, with accents composed and LF line
// ends. The encoding is that of a file with no byte order mark, and is nil for UTF-8. With an
// error, Decode gives what text there is, and the offset of the fault in that text.
func Decode(data []byte, in encoding.Encoding) (text string, at int, err error) {
	if len(data) > maxFile {
		return "", 0, ErrTooLarge
	}
	decoder := encoding.UTF8Validator
	if in != nil {
		decoder = in.NewDecoder()
	}
	text, err = decode(data, decoder)
	text = norm.NFC.String(LineFeeds(text))
	if strings.Contains(text, "\x00") || strings.Contains(text, "\ufffd") {
		return text, strings.IndexAny(text, "\x00\ufffd"), ErrEncoding
	} else if err != nil {
		return text, len(text), ErrEncoding
	}
	for line := range strings.Lines(text) {
		if len(line) > maxLine {
			return text, at, ErrLongLine
		}
		at += len(line)
	}
	return text, 0, nil
}

// Lenient gives text as it was typed, with its own line ends and accents. It refuses nothing:
// a bad byte becomes U+FFFD, except after a UTF-8 byte order mark, where it is left as it is.
func Lenient(data []byte) string {
	text, _ := decode(data, unicode.UTF8.NewDecoder()) // these decoders never fail
	return text
}

// Encoding returns the encoding that Lenient reads some bytes in. Its encoder writes the same
// byte order mark, so that a file can be saved as it was found.
func Encoding(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return unicode.UTF8
}

// LineFeeds makes every line end an LF.
func LineFeeds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// IsBinary reports whether some bytes start as no text does.
func IsBinary(data []byte) bool {
	const enough = 512
	return strings.Contains(Lenient(data[:min(len(data), enough)]), "\x00")
}
