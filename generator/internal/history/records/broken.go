package records

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// Mark is a line of the book that one fighter can take from another.
type Mark uint8

// The marks.
const (
	HighestRating Mark = iota
	LongestStreak
	MostWins
	MostKOs
	marks
)

// Break is a record that changed hands in a bout.
type Break struct {
	Mark Mark
	// By is the new holder's part in the bout, and Value the new record.
	By    *history.Entry
	Value int
	// Former had held it, at Old, ever Since taking it.
	Former *edition.Fighter
	Old    int
	Since  campaign.Date
}

// Breaks finds each time that a fighter passed another's record, by what was known on the day.
func Breaks(h *history.History) map[*history.Bout][]Break {
	k := keeper{History: h, bests: make([]bests, len(h.Fighters)), breaks: map[*history.Bout][]Break{}}
	for _, event := range h.Events {
		switch event := event.(type) {
		case *edition.Bout:
			k.addBout(h.Bout(event))
		case *edition.CareerEvent:
			if event.Kind == edition.Unmasked && event.Who != nil {
				k.bests[event.Fighter.Index] = bests{}
				k.recount(event.Fighter, event.Day)
			}
		}
	}
	return k.breaks
}

// bests are one fighter's figures for each mark, and the run of wins that is going on.
type bests struct {
	of      [marks]int
	running int
}

func (b *bests) add(e *history.Entry) {
	if e.Rated {
		b.of[HighestRating] = max(b.of[HighestRating], rating.Round(max(e.Before.Elo, e.After.Elo)))
	}
	if !e.Won() {
		b.running = 0
		return
	}
	b.running++
	b.of[LongestStreak] = max(b.of[LongestStreak], b.running)
	b.of[MostWins]++
	if e.Bout.Finish.KO {
		b.of[MostKOs]++
	}
}

// holding is who has a record.
type holding struct {
	fighter *edition.Fighter
	value   int
	since   campaign.Date
}

// keeper keeps the book from event to event.
type keeper struct {
	*history.History
	bests  []bests // by the fighter's index
	held   [marks]holding
	breaks map[*history.Bout][]Break
}

func (k *keeper) addBout(b *history.Bout) {
	entries, before := b.Entries.Everyone(), k.held
	for i := range entries {
		switch e := &entries[i]; {
		case e.Ledger == nil:
		case b.Revealed != 0:
			k.recount(e.Who, b.Day)
		default:
			k.addEntry(e, &before)
		}
	}
}

// addEntry compares a fighter with the records as they stood before the bout, so that partners who pass one together both break it.
func (k *keeper) addEntry(e *history.Entry, before *[marks]holding) {
	own := &k.bests[e.Who.Index]
	own.add(e)
	for mark, value := range own.of {
		old := before[mark]
		// A veteran may walk in with a higher rating, which no bout has earned.
		brought := Mark(mark) == HighestRating && rating.Round(e.Before.Elo) > old.value
		if value > old.value && old.fighter != nil && old.fighter != e.Who && !brought {
			k.breaks[e.Bout] = append(k.breaks[e.Bout], Break{Mark(mark), e, value, old.fighter, old.value, old.since})
		}
		k.held[mark].offer(e.Who, value, e.Bout.Day)
	}
}

func (h *holding) offer(f *edition.Fighter, value int, day campaign.Date) {
	if value > h.value && f != h.fighter {
		*h = holding{f, value, day}
	} else if value > h.value {
		h.value = value
	}
}

// recount starts a fighter's figures again, since a reveal or an unmasking changes the past. A record may fall, or pass on unbroken.
func (k *keeper) recount(name *edition.Fighter, day campaign.Date) {
	f, own := name.SelfOn(day), bests{}
	for _, e := range k.Past(f, day) {
		own.add(e)
	}
	k.bests[f.Index] = own
	for mark, value := range own.of {
		held := &k.held[mark]
		if held.fighter == nil || held.fighter.SelfOn(day) != f {
			held.offer(f, value, day)
			continue
		}
		fell := value < held.value
		held.fighter, held.value = f, value
		for i := 0; fell && i < len(k.bests); i++ {
			held.offer(k.Fighters[i], k.bests[i].of[mark], day)
		}
	}
}
