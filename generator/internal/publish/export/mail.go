package export

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/mail"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/site"
)

// Mail is the issue as a message with no sender and no recipient, marked so that
// a mail program opens it ready to send.
func Mail(l *site.Letter) ([]byte, error) {
	d, err := newDraft(l)
	if err != nil {
		return nil, err
	}
	text := part{kind: "text/plain", body: []byte(d.plainText())}
	var pictures []part
	d.repoint(func(image *campaign.Image) string {
		id := image.Name + "@fightsheet.invalid"
		if !slices.ContainsFunc(pictures, func(p part) bool { return p.id == id }) {
			pictures = append(pictures, part{kind: http.DetectContentType(image.Bytes), id: id, body: image.Bytes})
		}
		return "cid:" + id
	})
	page := part{kind: "text/html"}
	if page.body, err = d.styledHTML(); err != nil {
		return nil, err
	}
	if pictures != nil {
		page = part{kind: "multipart/related", parts: append([]part{page}, pictures...)}
	}

	whole := part{kind: "multipart/alternative", parts: []part{text, page}}
	header := mail.Header{Header: whole.header()}
	year, month, day := l.Date.Parts()
	header.SetDate(time.Date(year, time.Month(month), day, 12, 0, 0, 0, time.UTC))
	// A title that looks encoded would otherwise be decoded by the reader.
	header.SetSubject(strings.ReplaceAll(d.subject(), "=?", "=\u200b?"))
	header.Set("X-Unsent", "1")
	var file bytes.Buffer
	w, err := message.CreateWriter(&file, header.Header)
	if err == nil {
		err = whole.write(w)
	}
	return file.Bytes(), err
}

// part is a body, or else several parts.
type part struct {
	kind, id string
	body     []byte
	parts    []part
}

func (p part) header() (h message.Header) {
	switch family, name, _ := strings.Cut(p.kind, "/"); family {
	case "multipart":
		// Neither of the encodings below can contain "=_".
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

var plain = dialect{
	escape: func(words string, _ bool) string { return words },
	link: func(label, to string) string {
		if label == to {
			return to
		}
		return label + " <" + to + ">"
	},
}

func (d *draft) plainText() string {
	var text strings.Builder
	text.WriteString(d.Site)
	for i, b := range d.blocks(plain) {
		if text.WriteString("\n"); !b.tight && i > 0 {
			text.WriteString("\n")
		}
		if text.WriteString(b.lead + b.text); b.level == 1 || b.level == 2 {
			text.WriteString("\n" + strings.Repeat([]string{1: "=", 2: "-"}[b.level], min(utf8.RuneCountInString(b.text), 40)))
		}
	}
	if text.WriteString("\n\n"); d.online() != "" {
		text.WriteString("Read it online: " + d.online() + "\n")
	}
	return text.String() + colophon + "\n"
}
