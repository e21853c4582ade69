// Package plaintext turns the bytes of a log, a page, a template or a CSV file into text.
package plaintext

import (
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

// Decode gives composed text with LF line ends. A byte order mark outranks the
// encoding, which is nil for UTF-8. With an error, it gives what text there is, and
// the offset of the fault in that.
func Decode(data []byte, in encoding.Encoding) (text string, at int, err error) {
	if len(data) > maxFile {
		return "", 0, ErrTooLarge
	}
	decoder := encoding.UTF8Validator
	if in != nil {
		decoder = in.NewDecoder()
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(decoder), data)
	text = norm.NFC.String(LineFeeds(string(data)))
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

// LineFeeds makes every line end an LF.
func LineFeeds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
