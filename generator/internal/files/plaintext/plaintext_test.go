package plaintext_test

import (
	"errors"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"fightsheet/generator/internal/files/plaintext"
)

// saved has an e, a combining acute accent and a CRLF, in each Unicode encoding.
var saved = map[string]string{
	"UTF-8":                "e\xcc\x81\r\n",
	"UTF-8 with a mark":    "\xef\xbb\xbfe\xcc\x81\r\n",
	"little-endian UTF-16": "\xff\xfee\x00\x01\x03\r\x00\n\x00",
	"big-endian UTF-16":    "\xfe\xff\x00e\x03\x01\x00\r\x00\n",
}

func TestDecodeGivesOneTextForEveryEncoding(t *testing.T) {
	for name, data := range saved {
		if text, _, err := plaintext.Decode([]byte(data), nil); text != "\u00e9\n" || err != nil {
			t.Errorf("%s gives %q, %v", name, text, err)
		}
	}
}

func TestLenientTextEncodesToTheSameBytes(t *testing.T) {
	for name, data := range saved {
		text := plaintext.Lenient([]byte(data))
		again, err := plaintext.Encoding([]byte(data)).NewEncoder().String(text)
		if text != "e\u0301\r\n" || again != data || err != nil {
			t.Errorf("%s gives %q, and then %q, %v", name, text, again, err)
		}
	}
}

func TestALegacyEncoding(t *testing.T) {
	data := []byte("In\xe9s")
	if _, at, err := plaintext.Decode(data, nil); !errors.Is(err, plaintext.ErrEncoding) || at != 2 {
		t.Errorf("unnamed, it gives %v at %d", err, at)
	}
	if text, _, err := plaintext.Decode(data, charmap.Windows1252); text != "Inés" || err != nil {
		t.Errorf("named, it gives %q, %v", text, err)
	}
	if text := plaintext.Lenient(data); text != "In\ufffds" {
		t.Errorf("leniently, it gives %q", text)
	}
}
