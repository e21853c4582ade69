package newsletter

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/stories"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

// telling is the phrases for one fact, and what fills them. A story has the headline and the
// body of its main fact, and the aside of each other. A fact that is never another's aside has none.
type telling struct {
	headline, body, aside string
	blanks                locale.Blanks
	// covers goes into writer.told once this is said, so that a column can leave it out. It is an upset, a streak,
	// a titleBout, a move or a tournament. It is nil if no column would tell the fact.
	covers any
}

type (
	upset struct{ *history.Bout }
	// streak is a fighter's run of wins, and titleBout one belt in one bout.
	streak    struct{ *edition.Fighter }
	titleBout struct {
		bout *history.Bout
		belt *edition.Belt
	}
	move struct {
		fighter  *edition.Fighter
		division *edition.Division
		rank     int
	}
)

// telling adds the blanks that every story of a bout has. A nil fact gives a routine story.
func (w writer) telling(s *stories.Story, fact stories.Fact) telling {
	if s.Event != nil {
		return w.careerTelling(s.Event, fact)
	}
	b := s.Bout
	t := w.boutTelling(b, fact)
	t.blanks = append(t.blanks, "a", w.plain(b.Sides.First()), "b", tell.Rest(w.l, b.Bout, tell.Side).Unmarked(),
		"result", w.outcome(b), "where", w.where(b), "day", tell.Day(w.l, b.Bout, ""))
	return t
}

func (w writer) headline(s *stories.Story) prose.Text {
	main := s.Main()
	if _, revealed := main.(stories.Reveal); revealed {
		// What a reveal brings with it makes the better headline.
		if i := slices.IndexFunc(s.Facts, isPrize); i >= 0 {
			t := w.telling(s, s.Facts[i])
			return w.Say("headline.exposed", "headline", w.Same(t.headline, t.blanks...))
		}
	}
	t := w.telling(s, main)
	return w.Say(t.headline, t.blanks...)
}

func isPrize(fact stories.Fact) bool {
	title, isTitle := fact.(stories.TitleWon)
	_, isTournament := fact.(stories.TournamentWon)
	return isTitle && title.Lasts || isTournament
}

func (w writer) body(s *stories.Story) prose.Text {
	t := w.telling(s, s.Main())
	if isWalkover(s) {
		t.body, t.covers = "story.forfeit", nil
	}
	w.told[t.covers] = true
	if c := s.Event; t.body == "" {
		background := w.Say("story.event", "day", c.Day, "a", tell.Fighter(w.l, c.Fighter), "record", fought(s.Record))
		return prose.Join(" ", w.careerEvent(c), background)
	}
	return w.Say(t.body, t.blanks...)
}

// isWalkover reports whether a story is of a forfeit, which must not be told as a fight. All its facts are asides.
func isWalkover(s *stories.Story) bool {
	return s.Bout != nil && s.Bout.Finish.Forfeit && s.Bout.Outcome == campaign.Won && s.Bout.Revealed == 0
}

// asides tells the rest of a story's facts, a sentence each.
func (w writer) asides(s *stories.Story) (text prose.Text) {
	facts := s.Facts
	if len(facts) > 0 && !isWalkover(s) {
		facts = facts[1:]
	}
	for _, fact := range facts {
		if t := w.telling(s, fact); t.aside != "" && w.Room(t.aside) > 0 {
			text = prose.Join(" ", text, w.Say(t.aside, t.blanks...))
			w.told[t.covers] = true
		}
	}
	return text
}

// routine tells a bout that has nothing behind it but the two records.
func routine(b *history.Bout) telling {
	t := telling{headline: "headline.win", body: "story.bout", blanks: goingIn(b)}
	switch {
	case b.Exhibition:
		t.headline = "headline.exhibition"
	case b.Outcome == campaign.NoContest:
		t.headline = "headline.no_contest"
	case b.Outcome == campaign.Drawn:
		t.headline = "headline.draw"
	case b.Finish.Forfeit:
		t.headline = "headline.forfeit"
	case b.Finish.KO:
		t.headline = "headline.ko"
	}
	return t
}

// goingIn gives the records that two fighters brought to a duel.
func goingIn(b *history.Bout) locale.Blanks {
	if !b.Sides.IsDuel() {
		return nil
	}
	return locale.Blanks{"a_record", fought(b.Lead().Before.Book().Record), "b_record", fought(b.Entries.Rest()[0].Before.Book().Record)}
}
