package export

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/mail"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/site/letter"
)

// firstMailYear is the earliest that RFC 5322 allows. A mail program dates a message when it sends it.
const firstMailYear = 1900

// Mail is the issue as a message with no sender and no recipient, marked so that
// a mail program opens it ready to send.
func Mail(l *letter.Letter) ([]byte, error) {
	var pictures []part
	html, err := l.Mail(func(image *campaign.Image) string {
		id := image.Name + "@fightsheet.invalid"
		if !slices.ContainsFunc(pictures, func(p part) bool { return p.id == id }) {
			pictures = append(pictures, part{kind: http.DetectContentType(image.Bytes), id: id, body: image.Bytes})
		}
		return "cid:" + id
	})
	if err != nil {
		return nil, err
	}
	text := part{kind: "text/plain", body: []byte(plainText(l))}
	page := part{kind: "text/html", body: html}
	if pictures != nil {
		page = part{kind: "multipart/related", parts: append([]part{page}, pictures...)}
	}

	whole := part{kind: "multipart/alternative", parts: []part{text, page}}
	header := mail.Header{Header: whole.header()}
	if year, month, day := cmp.Or(l.Published, l.Date).Parts(); year >= firstMailYear {
		header.SetDate(time.Date(year, time.Month(month), day, 12, 0, 0, 0, time.UTC))
	}
	header.Set("Subject", foldable(l.Subject()))
	header.Set("X-Unsent", "1")
	var file bytes.Buffer
	w, err := message.CreateWriter(&file, header.Header)
	if err == nil {
		err = whole.write(w)
	}
	return file.Bytes(), err
}

// needsEncoding matches what is not plain ASCII, would be read as encoded, or is too long for a line.
var needsEncoding = regexp.MustCompile(`[^ -~]|=\?|\S{60}`)

// foldable writes a header's text in words that each fit a line, since the library folds only at a space.
// Package mime's encoded words are too long to follow a header's name, and it leaves any ASCII word as it is.
func foldable(text string) string {
	if !needsEncoding.MatchString(text) {
		return text
	}
	const mostBytes = 39
	var words []string
	for text != "" {
		end := min(len(text), mostBytes)
		for end < len(text) && !utf8.RuneStart(text[end]) {
			end--
		}
		words = append(words, "=?utf-8?b?"+base64.StdEncoding.EncodeToString([]byte(text[:end]))+"?=")
		text = text[end:]
	}
	return strings.Join(words, " ")
}

// part is a MIME part. It has a body, or else parts inside it.
type part struct {
	kind, id string
	body     []byte
	parts    []part
}

func (p part) header() (h message.Header) {
	switch family, name, _ := strings.Cut(p.kind, "/"); family {
	case "multipart":
		// A fixed boundary is safe, because neither of the encodings below can produce "=_".
		parameters := map[string]string{"boundary": "=_" + name}
		if name == "related" {
			parameters["type"] = p.parts[0].kind
		}
		h.SetContentType(p.kind, parameters)
	case "text":
		h.SetContentType(p.kind, map[string]string{"charset": "utf-8"})
		h.Set("Content-Transfer-Encoding", "quoted-printable")
	default:
		h.SetContentType(p.kind, nil)
		h.SetContentDisposition("inline", nil)
		h.Set("Content-Transfer-Encoding", "base64")
		h.Set("Content-ID", "<"+p.id+">")
	}
	return h
}

func (p part) write(w *message.Writer) error {
	for _, inner := range p.parts {
		to, err := w.CreatePart(inner.header())
		if err == nil {
			err = inner.write(to)
		}
		if err != nil {
			return err
		}
	}
	_, err := io.Copy(w, bytes.NewReader(p.body))
	return errors.Join(err, w.Close())
}

// plainText is the mail's text part. It underlines the two highest levels of heading.
func plainText(l *letter.Letter) string {
	const longestRule = 40
	var text strings.Builder
	text.WriteString(l.Site)
	for i, line := range l.Lines(prose.PlainText) {
		if !line.Tight && i > 0 {
			text.WriteString("\n")
		}
		text.WriteString("\n" + line.Lead + line.Text)
		if rule := map[int]string{1: "=", 2: "-"}[line.Level]; rule != "" {
			text.WriteString("\n" + strings.Repeat(rule, min(utf8.RuneCountInString(line.Text), longestRule)))
		}
	}
	text.WriteString("\n\n")
	if l.Online() != "" {
		text.WriteString(readOnline(l, l.Online()) + "\n")
	}
	return text.String() + l.Colophon() + "\n"
}
