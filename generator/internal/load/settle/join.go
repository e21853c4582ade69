package settle

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

// join returns a booking with its result. It keeps all that an issue may have previewed: its card, its terms and its names.
func (c cast) join(booking, result *campaign.Bout, problems *problem.List) *campaign.Bout {
	b, seated := *booking, c.seat(booking, result)
	b.SettledBy = result
	b.Sides, b.Outcome, b.Finish = campaign.SidesOf(seated.sides), result.Outcome, result.Finish
	if b.Outcome == campaign.Won {
		b.Winners = result.Winners // the edition reports a winner who is on no side
		if side := c.winningSide(result); side >= 0 {
			b.Winners = seated.sides[seated.of[side]]
		}
	}
	b.Order = max(b.Order, result.Order)
	b.Division, b.Story = cmp.Or(b.Division, result.Division), cmp.Or(b.Story, result.Story)
	b.Guests, b.Exhibition, b.MainEvent = b.Guests || result.Guests, b.Exhibition || result.Exhibition, b.MainEvent || result.MainEvent
	for _, belt := range result.Belts {
		if !slices.ContainsFunc(b.Belts, func(booked campaign.Name) bool { return booked.Key == belt.Key }) {
			b.Belts = append(slices.Clip(b.Belts), belt)
		}
	}
	b.Secret, b.Revealed = b.Secret || result.Secret, cmp.Or(result.Revealed, b.Revealed)
	b.Hushed = result.Hushed && !b.Secret
	b.Notes = joinNotes(booking.Notes, result.Notes)
	b.Notes.Revealed = b.Revealed
	c.copyAction(&b, result)
	checkTerms(&b, result, problems)
	return &b
}

// copyAction gives a bout the turns, uses of Resolve and awards of a result, under the names that the bout has for its fighters.
func (c cast) copyAction(b, result *campaign.Bout) {
	billed := func(name campaign.Name) campaign.Name {
		for _, booked := range b.Sides.Everyone() {
			if c.self(booked) == c.self(name) {
				return booked
			}
		}
		return name
	}
	b.Turns = lists.Map(result.Turns, func(turn campaign.Turn) campaign.Turn {
		turn.Notes.Revealed = b.Revealed
		turn.Moves = lists.Map(turn.Moves, func(m campaign.Move) campaign.Move {
			m.Fighter, m.Against, m.CutsIn = billed(m.Fighter), billed(m.Against), billed(m.CutsIn)
			return m
		})
		return turn
	})
	b.Resolves = lists.Map(result.Resolves, func(typed *campaign.Resolve) *campaign.Resolve {
		r := *typed
		r.Fighter, r.Story, r.Secrecy, r.Notes.Revealed = billed(r.Fighter), b.Story, b.Secrecy, b.Revealed
		return &r
	})
	b.Awards = lists.Map(result.Awards, func(award campaign.Award) campaign.Award {
		award.Fighter = billed(award.Fighter)
		return award
	})
}

// checkTerms reports what a result says, and cannot change in the bout that it has settled.
func checkTerms(b, result *campaign.Bout, problems *problem.List) {
	if b.Announced != 0 && (b.Secret || b.Hushed) {
		problems.Errorf(result.At.Key("settles"), "this settles a booking that is announced, so it cannot be secret or hushed").
			Advise("To keep it quiet, give the booking at %s announced = false. Any issue that previewed it then loses that preview.",
				b.At.Position())
	}
	if b.Exhibition && len(b.Belts) > 0 {
		problems.Errorf(result.At.Key("settles"), "with its booking, this is both an exhibition and a bout for a belt").
			Advise(`The booking is at %s. Keep "belt" or "exhibition".`, b.At.Position())
	}
	for _, term := range []struct {
		key         string
		kept, given campaign.Name
	}{
		{"event", b.Event, result.Event}, {"venue", b.Venue, result.Venue}, {"division", b.Division, result.Division},
		{"story", b.Story, result.Story}, {"tournament", b.Tournament, result.Tournament},
	} {
		if term.given.Given() && term.given.Key != term.kept.Key {
			problems.Warnf(result.At.In(term.key), "the booking that this settles does not have the %s %s, and the booking counts",
				term.key, term.given).Advise("The booking is at %s. Make the two agree.", b.At.Position())
		}
	}
}

func joinNotes(first, second campaign.Notes) campaign.Notes {
	notes := campaign.Notes{Public: joinTexts(first.Public, second.Public), GM: joinTexts(first.GM, second.GM)}
	notes.Secret = first.Secret || second.Secret
	if first.Whole != nil || second.Whole != nil {
		notes.Whole = joinTexts(cmp.Or(first.Whole, first.Public), cmp.Or(second.Whole, second.Public))
	}
	return notes
}

func joinTexts(first, second *campaign.Text) *campaign.Text {
	if first == nil || second == nil {
		return cmp.Or(first, second)
	}
	return &campaign.Text{
		Markdown: first.Markdown + "\n\n" + second.Markdown, At: first.At,
		Links: slices.Concat(first.Links, second.Links), Paths: slices.Concat(first.Paths, second.Paths),
		Images: slices.Concat(first.Images, second.Images),
	}
}
