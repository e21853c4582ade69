package diff

import (
	"encoding/json"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/site/inventory"
)

// Fact is something that a site tells, worded for the GM.
type Fact struct {
	Kind inventory.Kind `json:"kind"`
	Date string         `json:"date,omitempty"`
	Text string         `json:"text"`

	// source is kept so that it can be worded in another language.
	source *inventory.Fact
}

func word(f inventory.Fact) Fact { return Fact{f.Kind, f.Date, inEnglish().fact(&f), &f} }

func (c *comparison) compareFacts(was, now []inventory.Fact) {
	identity := func(f inventory.Fact) string {
		whole, _ := json.Marshal(f) // cannot fail, since it was read from JSON
		return string(whole)
	}
	if len(was) > 0 && was[0].Sentence != "" { // a site from the first release has only sentences to go by
		identity = func(f inventory.Fact) string { return string(f.Kind) + " " + f.Date + " " + word(f).Text }
	}
	c.Public = lists.Map(without(now, was, identity), word)
	c.Withdrawn = lists.Map(without(was, now, identity), word)
	results := map[string][]*inventory.Bout{} // by day
	for _, fact := range c.Public {
		if fact.Kind == inventory.Result {
			results[fact.Date] = append(results[fact.Date], fact.source.Bout)
		}
	}
	// A booking that has been fought is not withdrawn.
	c.Withdrawn = slices.DeleteFunc(c.Withdrawn, func(f Fact) bool {
		settles := func(result *inventory.Bout) bool { return hasEveryone(result, f.source.Bout) }
		return f.Kind == inventory.Booking && slices.ContainsFunc(results[f.Date], settles)
	})
}

// hasEveryone reports whether a result has all who were booked, but for the places that were left open.
// The booking is nil in a site from the first release, where only its day is known.
func hasEveryone(result, booking *inventory.Bout) bool {
	everyone := func(b *inventory.Bout) []string { return slices.Concat(b.First, b.Rest, slices.Concat(b.More...)) }
	isMissing := func(name string) bool {
		return name != "" && !campaign.NewName(name).SaysMystery() && !slices.Contains(everyone(result), name)
	}
	return booking == nil || !slices.ContainsFunc(everyone(booking), isMissing)
}

// without returns what is left of a list when each item in taken removes one of the same identity. It is never nil.
func without[T any](list, taken []T, identity func(T) string) []T {
	counts := make(map[string]int, len(taken))
	for _, item := range taken {
		counts[identity(item)]++
	}
	left := []T{}
	for _, item := range list {
		key := identity(item)
		counts[key]--
		if counts[key] < 0 {
			left = append(left, item)
		}
	}
	return left
}
