package amend

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
)

// Mark tells a bout from the others in its log by what it says, since its place there may change while a form is open.
type Mark struct {
	// meeting is a hash of the day and the fighters, and meetings counts the log's bouts that had it.
	meeting  string
	meetings int
	// whole is a hash of all the values. Of the twins that had it, this was the nth.
	whole      string
	twins, nth int
}

const markFormat = "%s %d %s %d %d"

func (m Mark) String() string {
	return strings.ReplaceAll(fmt.Sprintf(markFormat, m.meeting, m.meetings, m.whole, m.twins, m.nth), " ", "-")
}

// ParseMark reads what String wrote. Anything else marks no bout.
func ParseMark(text string) (m Mark) {
	text = strings.ReplaceAll(text, "-", " ")
	if _, err := fmt.Sscanf(text, markFormat, &m.meeting, &m.meetings, &m.whole, &m.twins, &m.nth); err != nil {
		return Mark{}
	}
	return m
}

func hash(values ...any) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q", values)))
}

func meetingOf(b *campaign.Bout) string {
	fighters := lists.Map(b.Sides.Everyone(), func(name campaign.Name) string { return name.Key })
	slices.Sort(fighters)
	return hash(b.Date.String(), fighters)
}

func wholeOf(b *campaign.Bout, cast *directory.Cast) string {
	return hash(OfBout(b, cast), fmt.Sprint(len(b.Turns), len(b.Resolves)))
}

// MarkOf returns the mark of one of a log's bouts.
func MarkOf(log *campaign.Log, b *campaign.Bout, cast *directory.Cast) Mark {
	m := Mark{meeting: meetingOf(b), whole: wholeOf(b, cast)}
	meetings, twins := m.among(lists.Keep(log.Bouts, func(other *campaign.Bout) bool { return other.Date == b.Date }), cast)
	m.meetings, m.twins, m.nth = len(meetings), len(twins), slices.Index(twins, b)
	return m
}

func (m Mark) among(bouts []*campaign.Bout, cast *directory.Cast) (meetings, twins []*campaign.Bout) {
	meetings = lists.Keep(bouts, func(b *campaign.Bout) bool { return meetingOf(b) == m.meeting })
	return meetings, lists.Keep(meetings, func(b *campaign.Bout) bool { return wholeOf(b, cast) == m.whole })
}

// Find returns the bout that was marked, or nil if there is any doubt. One that has been edited is
// still found, if it was and is the log's only bout between those fighters on that day.
func (m Mark) Find(log *campaign.Log, cast *directory.Cast) *campaign.Bout {
	switch meetings, twins := m.among(log.Bouts, cast); {
	case len(twins) == m.twins && m.nth < m.twins:
		return twins[m.nth]
	case len(meetings) == 1 && m.meetings == 1:
		return meetings[0]
	}
	return nil
}
