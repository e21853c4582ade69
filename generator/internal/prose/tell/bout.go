package tell

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// CardName is a card's name. One that has none goes by its date.
func CardName(l *locale.Locale, c *edition.Card) string {
	if c.NamedByDate() {
		return l.Date(c.Date)
	}
	return c.Name.Text
}

// CardTitle gives a card's name with its date, unless that is its name.
func CardTitle(l *locale.Locale, c *edition.Card) string {
	if c.NamedByDate() {
		return l.Date(c.Date)
	}
	return l.Say("card.title", "name", c.Name.Text, "day", c.Date)
}

// DateAndVenue gives those of a card, but for whichever it is named after.
func DateAndVenue(l *locale.Locale, c *edition.Card, at campaign.Name) (date, venue string) {
	if !c.NamedByDate() {
		date = l.Date(c.Date)
	}
	if at.Key != c.Name.Key {
		venue = at.Text
	}
	return date, venue
}

// Verb goes between the sides of a bout, on a bill.
func Verb(l *locale.Locale, b *edition.Bout) string {
	subject := Traits(b.Sides.First())
	if team := edition.WholeTeam(b.Sides.First()); team != nil { // which the bill names before its fighters
		subject = Team(l, team).Traits
	}
	return l.Say([...]string{
		campaign.Booked: "bout.verb_versus", campaign.Won: "bout.verb_beat",
		campaign.Drawn: "bout.verb_drew", campaign.NoContest: "bout.verb_versus",
	}[b.Outcome], "a", subject)
}

// billed has the phrase for each outcome, as a bill puts it.
var billed = [...]string{
	campaign.Booked: "bout.versus", campaign.Won: "bout.beat", campaign.Drawn: "bout.drew", campaign.NoContest: "bout.versus",
}

// Bill tells a bout as a bill does, as in "Rosa beat Teo". The verb says how to show that word.
func Bill(l *locale.Locale, b *edition.Bout, verb prose.Text) prose.Text {
	return prose.Say(l, billed[b.Outcome], "a", Side(l, b.Sides.First()), "b", Rest(l, b, Side), "verb", verb)
}

// Past tells a bout in a clause of a sentence.
func Past(l *locale.Locale, outcome campaign.Outcome, first, rest, verb prose.Text) prose.Text {
	return prose.Say(l, [...]string{
		campaign.Booked: "bout.past_booked", campaign.Won: "bout.past_beat",
		campaign.Drawn: "bout.past_drew", campaign.NoContest: "bout.past_fought",
	}[outcome], "a", first, "b", rest, "verb", verb)
}

// Result is Past, for the sides of a bout.
func Result(l *locale.Locale, b *edition.Bout) prose.Text {
	return Past(l, b.Outcome, Side(l, b.Sides.First()), Rest(l, b, Side), prose.Text{})
}

// Headline tells a bout in a plain sentence, with each side by its team or by all its names.
func Headline(l *locale.Locale, b *edition.Bout) string {
	return plainly(l, b, func(l *locale.Locale, side []edition.Corner) prose.Text {
		if team := edition.WholeTeam(side); team != nil {
			return Team(l, team)
		}
		return Named(l, side)
	})
}

// InFull tells a bout in plain text, with every name and how it ended.
func InFull(l *locale.Locale, b *edition.Bout) string {
	return figure.Sentences(plainly(l, b, Named), Finish(l, b))
}

func plainly(l *locale.Locale, b *edition.Bout, name func(*locale.Locale, []edition.Corner) prose.Text) string {
	result := prose.Say(l, billed[b.Outcome], "a", name(l, b.Sides.First()), "b", Rest(l, b, name), "verb", prose.Text{})
	return l.Say("bout.sentence", "result", result.Plain())
}

// Guests says whose figures come from which division, if anyone's are not from the bout's.
func Guests(l *locale.Locale, b *edition.Bout) prose.Text {
	var guests []prose.Text
	for _, c := range b.Sides.Everyone() {
		if c.Guest != nil {
			guests = append(guests, prose.Say(l, "bout.guest", "fighter", Fighter(l, c.Fighter), "division", Profile(&c.Guest.Profile)))
		}
	}
	if guests == nil {
		return prose.Text{}
	}
	return prose.Say(l, "bout.guests", "n", len(guests), "guests", prose.List(l, guests))
}

// Finish says how a bout ended, as in "KO, Suplex, round 2".
func Finish(l *locale.Locale, b *edition.Bout) string {
	var melee, exhibition, noContest, round string
	if b.Sides.IsMelee() {
		melee = l.Say("bout.melee", "n", b.Sides.Count())
	}
	if b.Exhibition {
		exhibition = l.Say("bout.exhibition")
	}
	if b.Outcome == campaign.NoContest {
		noContest = l.Say("bout.no_contest")
	}
	if b.Finish.Round > 0 {
		round = l.Say("bout.round", "n", b.Finish.Round)
	}
	return locale.Capital(l.Series([]string{melee, exhibition, noContest, b.Finish.By, b.Finish.Move, round}))
}

// AtCard says where and when a bout was, as in "at Rent Night, 13 Feb 1993".
func AtCard(l *locale.Locale, b *edition.Bout) prose.Text {
	key := "bout.at_card"
	if b.Card.NamedByDate() {
		key = "bout.on_day"
	}
	return prose.Say(l, key, "card", prose.LinkTo(b.Address(), CardTitle(l, b.Card)))
}

// Bout tells a bout in a sentence, with its card.
func Bout(l *locale.Locale, b *edition.Bout) prose.Text {
	return prose.Say(l, "bout.with_card", "result", Bill(l, b, prose.Text{}), "where", AtCard(l, b))
}

// Day links to a bout by the day that it was fought.
func Day(l *locale.Locale, b *edition.Bout, style locale.Style) prose.Text {
	return prose.LinkTo(b.Address(), l.DateAs(b.Card.Date, style))
}

// Dated is Day, with the day that the bout counts from if that is another.
func Dated(l *locale.Locale, b *edition.Bout) prose.Text {
	return prose.Say(l, "bout.dated", "day", Day(l, b, locale.Short), "revealed", b.Revealed)
}

// CameOut is a detail that says when a bout was revealed, if it was.
func CameOut(l *locale.Locale, b *edition.Bout) prose.Text {
	if b.Revealed == 0 {
		return prose.Text{}
	}
	return Small(l, "bout.came_out", "day", b.Revealed)
}

// Aside says how a bout came to be known, if not in the usual way.
func Aside(l *locale.Locale, b *edition.Bout) string {
	switch {
	case b.Hushed():
		return l.Say("bout.loser_unknown")
	case b.Prequel != nil:
		return l.Say("bout.loser_named", "day", b.Revealed)
	case b.Revealed != 0:
		return l.Say("bout.word_got_out", "day", b.Revealed)
	}
	return ""
}

// Stamps gives all that a bout has earned.
func Stamps(l *locale.Locale, b *history.Bout) (stamps prose.Text) {
	add := func(earned bool, key string) {
		if earned {
			stamps = prose.Join(" ", stamps, Stamp(l, key))
		}
	}
	add(b.Outcome == campaign.Won && b.Finish.KO, "stamp.ko")
	add(slices.ContainsFunc(b.Titles, edition.Title.Changed), "stamp.title_change")
	add(b.Upset(), "stamp.upset")
	add(b.Promotes(), "stamp.promotion")
	add(b.Hushed(), "stamp.who")
	add(b.Revealed != 0, "stamp.exposed")
	return stamps
}

// Stage says where in a tournament a bout was, if it was in one.
func Stage(l *locale.Locale, b *edition.Bout) prose.Text {
	if b.Tournament == nil {
		return prose.Words(b.Stage)
	}
	return prose.Series(l, Profile(&b.Tournament.Profile), prose.Words(b.Stage))
}

// Prizes says in a few words what a bout was for.
func Prizes(l *locale.Locale, b *edition.Bout) prose.Text {
	return prose.Join(" · ", AtStake(l, b), Stage(l, b))
}

// Results counts a record in words, as in "two wins and a loss".
func Results(l *locale.Locale, r rating.Record) string {
	var parts []string
	add := func(n int32, key string) {
		if n > 0 {
			parts = append(parts, l.Say(key, "n", int(n)))
		}
	}
	add(r.Wins, "count.wins_in_words")
	add(r.Draws, "count.draws_in_words")
	add(r.Losses, "count.losses_in_words")
	return l.List(parts)
}
