package issues

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

const feedEntries = 20

// atom is what a feed and its entries share, as RFC 4287 names it.
type atom struct {
	ID      string     `xml:"id"`
	Title   string     `xml:"title"`
	Updated string     `xml:"updated"`
	Links   []atomLink `xml:"link"`
}

type atomLink struct {
	Rel  string `xml:"rel,attr"`
	Href string `xml:"href,attr"`
}

type atomFeed struct {
	XMLName xml.Name `xml:"http://www.w3.org/2005/Atom feed"`
	atom
	Subtitle string      `xml:"subtitle,omitempty"`
	Author   string      `xml:"author>name"`
	Entries  []atomEntry `xml:"entry"`
}

type atomEntry struct {
	atom
	Published string `xml:"published,omitempty"`
	Summary   string `xml:"summary"`
	Content   struct {
		Type string      `xml:"type,attr"`
		HTML markup.HTML `xml:",chardata"`
	} `xml:"content"`
}

// noon is on the same date almost everywhere.
func noon(day campaign.Date) string { return day.String() + "T12:00:00Z" }

// feed uses each issue's address as its id, so that no correction makes it new.
func feed(s *page.Site, b *bytes.Buffer) error {
	const noIssueYet = 19700101
	var lastReal, lastInStory campaign.Date
	self := s.BaseURL + address.Feed
	feed := atomFeed{Subtitle: s.Tagline, Author: s.Title}
	for _, issue := range slices.Backward(lists.Last(s.Published(), feedEntries)) {
		body, err := Body(s, issue)
		if err != nil {
			return err
		}
		at := s.BaseURL + issue.Address
		entry := atomEntry{
			atom:    atom{at, s.Editor.Title(issue), noon(cmp.Or(issue.Published, issue.Date)), []atomLink{{"alternate", at}}},
			Summary: summary(s, issue),
		}
		if issue.Published != 0 {
			entry.Published = entry.Updated
		}
		entry.Content.Type, entry.Content.HTML = "html", markup.AnchorsFrom(at, body)
		feed.Entries = append(feed.Entries, entry)
		lastReal, lastInStory = max(lastReal, issue.Published), max(lastInStory, issue.Date)
	}
	updated := cmp.Or(lastReal, lastInStory, noIssueYet) // a story may be set in the future
	feed.atom = atom{self, s.Title, noon(updated), []atomLink{{"self", self}, {"alternate", s.BaseURL + address.Front}}}
	b.WriteString(xml.Header)
	encoder := xml.NewEncoder(b)
	encoder.Indent("", " ")
	return encoder.Encode(feed)
}
