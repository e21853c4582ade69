package page

import (
	"sync/atomic"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
)

// Pages mention each card, bout and fighter many times over, so the words for one are made
// when they are first needed, and kept. Each list goes by its subject's index.
type mentions struct {
	cards    []atomic.Pointer[CardMention]
	bouts    []atomic.Pointer[BoutMention]
	fighters []atomic.Pointer[markup.HTML]
}

func newMentions(h *history.History) mentions {
	return mentions{
		cards:    make([]atomic.Pointer[CardMention], len(h.Cards)),
		bouts:    make([]atomic.Pointer[BoutMention], h.BoutsTold()),
		fighters: make([]atomic.Pointer[markup.HTML], len(h.Fighters)),
	}
}

// kept returns what is in a slot, and fills it first if it is empty.
func kept[T any](slot *atomic.Pointer[T], fill func() *T) *T {
	if slot.Load() == nil {
		slot.Store(fill())
	}
	return slot.Load()
}

// CardMention is a card as other pages refer to it.
type CardMention struct {
	// Day is as in "12 Mar 1994".
	Day string
	// Title has the card's name and date.
	Title markup.HTML
	marks [tell.Marks]atomic.Pointer[MarkMention]
}

// MentionCard returns the ways to refer to a card.
func (s *Site) MentionCard(c *edition.Card) *CardMention {
	return kept(&s.mentions.cards[c.Index], func() *CardMention {
		return &CardMention{Day: s.L.DateAs(c.Date, locale.Short), Title: markup.Escape(tell.CardTitle(s.L, c))}
	})
}

// MarkMention is a result on a card, as in "W" and "Won, 12 Mar 1994".
type MarkMention struct{ Letter, Title markup.HTML }

// MentionMark words a result on a card.
func (s *Site) MentionMark(card *CardMention, mark tell.Mark) *MarkMention {
	return kept(&card.marks[mark], func() *MarkMention {
		return &MarkMention{Letter: markup.Escape(mark.Letter(s.L)), Title: markup.Escape(mark.On(s.L, card.Day))}
	})
}

// BoutMention is a bout as other pages refer to it.
type BoutMention struct {
	Card            *CardMention
	Address, Finish string
	// Href is the address, as it is reached from the page.
	Href markup.HTML
}

// MentionBout returns the ways to refer to a bout.
func (s *Site) MentionBout(b *edition.Bout) *BoutMention {
	return kept(&s.mentions.bouts[b.Index], func() *BoutMention {
		path := s.Root + b.Address()
		return &BoutMention{
			Card: s.MentionCard(b.Card), Address: path[len(s.Root):], Finish: tell.Finish(s.L, b), Href: markup.Escape(path),
		}
	})
}

// MentionCorner links to a fighter as billed on the night.
func (s *Site) MentionCorner(c edition.Corner) markup.HTML {
	if c.Fighter == nil || c.Champion || c.IsExtra() {
		return s.HTML(tell.Corner(s.L, c))
	}
	return *kept(&s.mentions.fighters[c.Fighter.Index], func() *markup.HTML { return new(s.HTML(tell.Corner(s.L, c))) })
}

// MentionSide links to a lone fighter, or else tells a side in one of the ways that package tell has.
func (s *Site) MentionSide(side []edition.Corner, way func(*locale.Locale, []edition.Corner) prose.Text) markup.HTML {
	if len(side) == 1 {
		return s.MentionCorner(side[0])
	}
	return s.HTML(way(s.L, side))
}
