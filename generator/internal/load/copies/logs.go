package copies

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
)

// entry is one table of a log, in the terms that tell a second version of it from a rematch.
type entry struct {
	// subject is what it is, who is in it, and its day.
	subject string
	// card is the event, and result is empty for a booking.
	card, result string
	turns        int
	// details may be filled in later, so an empty one agrees with any other.
	details  []string
	withheld bool
	// open marks a booking with someone yet to be announced. Two of those may be alike in every way.
	open bool
}

// agrees reports whether two entries on one subject could be the same one, saved at two times.
func (e entry) agrees(other entry, like likeness) bool {
	if like >= marked {
		// Two bouts that were run at ringside and downloaded under one name differ in their turns.
		return e.turns == other.turns || e.turns == 0 || other.turns == 0
	}
	settled := like == numbered && (e.result == "" || other.result == "")
	alike := func(a, b string) bool { return a == b || a == "" || b == "" }
	return !e.open && e.card == other.card && (settled || e.result == other.result && e.turns == other.turns) &&
		slices.EqualFunc(e.details, other.details, alike)
}

// sharing is what two logs have in common.
type sharing struct {
	// fewer counts the entries of the shorter log. Subjects counts those that the other has too,
	// and same those of them that agree with it.
	fewer, subjects, same int
	// sameStart says that the logs begin with the same entry.
	sameStart bool
	// exposes says that an entry is withheld in one log, and public in the other.
	exposes bool
}

// telling reports whether there is more in common than a rematch would explain.
func (s sharing) telling() bool {
	return s.exposes || s.sameStart || s.same > 0 && 2*s.subjects > s.fewer
}

func (s *search) logsOverlap(f, other *File, like likeness) bool {
	if f.Settings && other.Settings && like >= numbered {
		return true
	}
	shared := s.compare(f, other, like)
	if like == continued && shared.same < 2 {
		return shared.exposes // one bout in common is a rematch, unless that would give away a secret
	}
	return shared.telling() || like >= marked && shared.same > 0 || shared.subjects > 0 && f.Text == other.Text
}

func (s *search) compare(f, other *File, like likeness) sharing {
	own, theirs := s.entriesOf(f), s.entriesOf(other)
	shared := sharing{fewer: min(len(own), len(theirs))}
	// The shorter log is the one that is indexed, since a season's may be compared with each night's.
	if len(own) < len(theirs) {
		own, theirs = theirs, own
	}
	unmatched := map[string][]int{}
	for i, e := range theirs {
		unmatched[e.subject] = append(unmatched[e.subject], i)
	}
	for i, e := range own {
		rivals := unmatched[e.subject]
		if len(rivals) == 0 {
			continue
		}
		shared.subjects++
		if n := slices.IndexFunc(rivals, func(j int) bool { return e.agrees(theirs[j], like) }); n >= 0 {
			shared.same++
			shared.sameStart = shared.sameStart || i == 0 && rivals[n] == 0
			shared.exposes = shared.exposes || e.withheld != theirs[rivals[n]].withheld
			unmatched[e.subject] = slices.Delete(rivals, n, n+1)
		}
	}
	return shared
}

func (s *search) entriesOf(f *File) []entry {
	if s.entries == nil {
		s.entries = map[*File][]entry{}
	}
	if s.entries[f] == nil {
		s.entries[f] = entriesOf(f.Log)
	}
	return s.entries[f]
}

func entriesOf(log *campaign.Log) (entries []entry) {
	for _, b := range log.Bouts {
		entries = append(entries, boutEntry(b))
	}
	for _, r := range log.Resolves {
		subject := fmt.Sprint("resolve", r.Date, r.Fighter.Key, r.Dice, r.Successes)
		entries = append(entries, entry{subject: subject, card: r.Story.Key, withheld: r.Secret})
	}
	for _, c := range log.Careers {
		entries = append(entries, careerEntry(c))
	}
	for _, f := range log.Fighters {
		entries = append(entries, entry{subject: "fighter " + f.Name.Key, withheld: f.Secret})
	}
	for kind, profiles := range [][]*campaign.Profile{log.Managers, log.Teams, log.Belts} {
		for _, p := range profiles {
			entries = append(entries, entry{subject: fmt.Sprint("profile", kind, p.Name.Key), withheld: p.Secret})
		}
	}
	return entries
}

func boutEntry(b *campaign.Bout) entry {
	e := entry{
		card: b.Event.Key, turns: len(b.Turns), withheld: b.Secret || b.Hushed,
		open: slices.ContainsFunc(b.Sides.Everyone(), campaign.Name.Unannounced),
	}
	var sides []string
	for side, names := range b.Sides.All() {
		sides = append(sides, keysOf(names))
		namesWinner := len(b.Winners) > 0 && slices.ContainsFunc(names, func(n campaign.Name) bool { return n.Key == b.Winners[0].Key })
		if namesWinner || side == 0 && !b.Between {
			e.result = "won by " + keysOf(names)
		}
	}
	if b.Outcome != campaign.Booked {
		e.result = cmp.Or(e.result, strconv.Itoa(int(b.Outcome)))
	}
	slices.Sort(sides)
	e.subject = b.Date.String() + "\n" + strings.Join(sides, "\n")
	round := ""
	if b.Finish.Round > 0 {
		round = strconv.Itoa(b.Finish.Round)
	}
	e.details = []string{
		b.Venue.Key, b.Division.Key, b.Tournament.Key, b.Stage, strings.ToLower(b.Finish.By), b.Finish.Move, round,
		strconv.FormatBool(b.Exhibition),
	}
	return e
}

// careerEntry leaves the day out of an unmasking, which happens only once: a later day is how it is put off.
func careerEntry(c *campaign.Career) entry {
	if c.Unmasked {
		return entry{subject: "unmasking " + keysOf(c.Fighters)}
	}
	changes := []bool{
		c.Division.Given(), c.Comeback, c.Claims != nil, c.EndsClaims, c.Manager != nil, c.Team != nil, c.Figures.Given(), c.Retires,
	}
	return entry{
		subject: fmt.Sprint("career", c.Date, keysOf(c.Fighters), changes),
		card:    keysOf(c.Awarded) + "\n" + keysOf(c.Vacates),
	}
}

// keysOf spells some names in the same way, whatever order they were typed in.
func keysOf(names []campaign.Name) string {
	keys := make([]string, len(names))
	for i, name := range names {
		keys[i] = name.Key
	}
	slices.Sort(keys)
	return strings.Join(keys, "\t")
}
