package logbook

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/plaintext"
	"fightsheet/generator/internal/files/tomlfile"
)

// Log is a file that is being added to or edited. All the rest of it keeps its bytes.
type Log struct {
	// Path is from the content folder.
	Path     string
	original []byte
	// text has its line ends as they were saved.
	text    string
	savedAs encoding.Encoding
}

// NewLog starts a file.
func NewLog(path string, h Heading) *Log {
	return &Log{Path: path, text: h.String(), savedAs: unicode.UTF8}
}

// ReadLog opens a file to add to. It refuses one that it could not save again with the same bytes.
func ReadLog(path string, data []byte) (*Log, error) {
	l := &Log{Path: path, original: data, text: plaintext.Lenient(data), savedAs: plaintext.Encoding(data)}
	if !bytes.Equal(l.Bytes(), data) {
		return nil, fmt.Errorf("%s is not text that can be added to", path)
	}
	return l, nil
}

// Original returns the file as it was read, or nil if it is new.
func (l *Log) Original() []byte { return l.original }

// Bytes returns the file as it is to be saved.
func (l *Log) Bytes() []byte {
	data, _ := l.savedAs.NewEncoder().Bytes([]byte(l.text)) // each of them has every character
	return data
}

// plain returns the text with LF line ends, which is how tomlfile takes it.
func (l *Log) plain() string { return plaintext.LineFeeds(l.text) }

// splice makes a change whose offsets and text assume LF line ends. The file keeps its own.
func (l *Log) splice(s tomlfile.Splice) {
	saved := func(plain int) (at int) {
		for ; plain > 0; plain, at = plain-1, at+1 {
			if strings.HasPrefix(l.text[at:], "\r\n") {
				at++
			}
		}
		return at
	}
	lineEnd := "\n"
	if strings.Contains(l.text, "\r\n") {
		lineEnd = "\r\n"
	} else if strings.Contains(l.text, "\r") {
		lineEnd = "\r"
	}
	l.text = l.text[:saved(s.Start)] + strings.ReplaceAll(s.Text, "\n", lineEnd) + l.text[saved(s.End):]
}

// TakesBouts reports whether a [[bout]] can go at the end.
func (l *Log) TakesBouts() bool { return l.Takes("bout") }

// TakesExtras reports the same of an [[extra]].
func (l *Log) TakesExtras() bool { return l.Takes("extra") }

// Append adds a bout at the end of a file that has a heading.
func (l *Log) Append(b *Bout, above Heading) { l.appendTable(b.Under(above)) }

// Extra is a stock opponent to be declared. A rank of 0 is left out.
type Extra struct {
	Name string
	Rank int
}

// Declare adds an extra at the end.
func (l *Log) Declare(extra Extra) {
	var f fields
	f.text("name", extra.Name)
	f.add(extra.Rank > 0, "rank", strconv.Itoa(extra.Rank))
	l.appendTable("\n[[extra]]\n" + f.String())
}

// appendTable adds text that starts with a blank line, unless none is needed.
func (l *Log) appendTable(text string) { l.splice(tomlfile.Append(l.plain(), text[1:])) }

// Seat is one fighter's place in a booking: which side, and where in its list. Both count from 0.
type Seat struct{ Side, Index int }

// Settle gives a booking its result, and the names of those who were yet to be announced.
func (l *Log) Settle(booking *campaign.Bout, announced map[Seat][]string, b *Bout) {
	for seat, fighters := range announced {
		side := booking.At.In("between").In(strconv.Itoa(seat.Side))
		l.splice(tomlfile.SetMember(l.plain(), side, seat.Index, names(fighters)))
	}
	var changes fields
	changes.add(b.Outcome == campaign.Won, "winner", names(b.Sides.First()))
	// Each goes just below "between", so the last goes in first.
	for _, f := range slices.Backward(append(changes, b.details(HeadingOf(booking.Heading))...)) {
		l.set(booking, f)
	}
}

// set gives a booking a key.
func (l *Log) set(booking *campaign.Bout, f field) {
	l.splice(tomlfile.Set(l.plain(), booking.At, f.key, f.value, "between"))
}

// HeadingOf returns a loaded log's heading, as it would be written.
func HeadingOf(h campaign.Heading) Heading {
	return Heading{
		Date: h.Date, Event: h.Event.Text, Venue: h.Venue.Text, Division: h.Division.Text, Story: h.Story.Text,
		Tournament: h.Tournament.Text, Format: h.Format.String(), Order: h.Order, Guests: h.Guests, Announced: h.Announced,
	}
}
