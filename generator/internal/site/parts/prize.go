package parts

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

// Holding is where a belt is today.
type Holding struct{ Belt, Faces, Holders, Since, Flag markup.HTML }

// NewHolding shows who has a belt.
func NewHolding(s *page.Site, belt *edition.Belt) Holding {
	holders, since := tell.Holding(s.L, belt, s.Today)
	v := Holding{
		Belt: s.HTML(tell.Profile(&belt.Profile)), Holders: s.HTML(holders), Since: s.HTML(since), Flag: s.HTML(s.Flags.Belt(belt)),
	}
	if !belt.Latest().Vacant() {
		v.Faces = facesBy(SmallFace, s, belt.HoldersToday())
	}
	return v
}

// Holdings shows some of the belts, from a list that has the player characters' first and the vacant last.
func Holdings(s *page.Site, from, to int) []Holding {
	held := func(b *edition.Belt) bool { return !b.Latest().Vacant() }
	belts := lists.Ahead(locale.SortByName(s.L, s.Belts, func(b *edition.Belt) campaign.Name { return b.Name }), held)
	belts = lists.Ahead(belts, func(b *edition.Belt) bool { return held(b) && edition.PlayedToday(b.Latest().Holders) })
	return lists.Map(lists.First(belts, to)[from:], func(b *edition.Belt) Holding { return NewHolding(s, b) })
}

// Stand is how a tournament stands.
type Stand struct {
	Tournament, Faces, Winner, Next markup.HTML
	Dateline                        string
}

// NewStand shows who won a tournament, or what it is waiting for.
func NewStand(s *page.Site, t *edition.Tournament) Stand {
	v := Stand{
		Tournament: s.HTML(tell.Profile(&t.Profile)), Dateline: tell.TournamentDateline(s.L, t), Next: s.HTML(tell.TournamentNext(s.L, t)),
	}
	if winner := edition.Unmarked(t.Winner()); len(winner) > 0 {
		v.Faces, v.Winner = facesBy(SmallFace, s, winner), s.HTML(tell.FullSide(s.L, winner))
	}
	return v
}
