package tell

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
)

// The names a belt in a sentence, with an article unless it has its own.
func The(l *locale.Locale, p *edition.Profile) prose.Text {
	return withArticle(l, "name.with_article", p)
}

// TheTournament is The, for a tournament.
func TheTournament(l *locale.Locale, t *edition.Tournament) prose.Text {
	return withArticle(l, "name.tournament", &t.Profile)
}

func withArticle(l *locale.Locale, key string, p *edition.Profile) prose.Text {
	traits := l.TraitsOf(p.Name)
	if l.HasArticle(p.Name.Key) {
		return Profile(p).With(traits | locale.Proper)
	}
	return prose.Say(l, key, "name", Profile(p).With(traits)).With(traits)
}

// Belts lists those that are at stake, for a sentence.
func Belts(l *locale.Locale, titles []edition.Title) prose.Text {
	return prose.List(l, lists.Map(titles, func(t edition.Title) prose.Text { return The(l, &t.Belt.Profile) }))
}

// BeltsHeld links to the belts that a fighter held at the end of a day.
func BeltsHeld(l *locale.Locale, f *edition.Fighter, day campaign.Date) prose.Text {
	return prose.Series(l, lists.Map(f.Holds(day), func(r *edition.Reign) prose.Text { return Profile(&r.Belt.Profile) })...)
}

// Holders names a reign's.
func Holders(l *locale.Locale, r *edition.Reign) prose.Text {
	return Side(l, edition.Unmarked(r.Holders))
}

// AtStake says which belts a bout was for, if any.
func AtStake(l *locale.Locale, b *edition.Bout) prose.Text {
	if len(b.Titles) == 0 {
		return prose.Text{}
	}
	return prose.Say(l, "belt.for", "belt", Belts(l, b.Titles))
}

// Title says on a card what became of a belt.
func Title(l *locale.Locale, b *edition.Bout, t edition.Title) prose.Text {
	return prose.Concat(prose.Say(l, "belt.for", "belt", The(l, &t.Belt.Profile)), titleDetail(l, b, t))
}

func titleDetail(l *locale.Locale, b *edition.Bout, t edition.Title) prose.Text {
	switch {
	case t.Sham:
		return Small(l, "gm.sham_title", "holders", Holders(l, t.Before))
	case t.Defence > 0 && t.Past:
		return Small(l, "belt.past_defence", "n", t.Defence)
	case t.Past:
		return Small(l, "belt.past_unmoved")
	case t.Defence > 0 && b.Revealed != 0:
		return Small(l, "belt.late_defence", "n", t.Defence)
	case t.Defence > 0:
		return Small(l, "belt.defence", "n", t.Defence)
	case t.Before.Vacant() && b.Fought() && !t.Changed():
		return Small(l, "belt.still_vacant")
	case t.Before.Vacant() && b.Fought():
		return Small(l, "belt.vacant_until_now")
	case t.Before.Vacant():
		return Small(l, "belt.vacant")
	case t.Changed():
		return Small(l, "belt.was_held", "holders", Besides(l, t.Before.Holders, b.Winners()), "days", Days(l, t.Before.Days(b.Learnt())))
	case b.Fought():
		return Small(l, "belt.stays", "holders", Holders(l, t.Before))
	}
	return Small(l, "belt.held_by", "holders", Holders(l, t.Before))
}

// TitleResults says what a bout did for one fighter's belts, and where in a tournament it was.
func TitleResults(l *locale.Locale, e *history.Entry) (results prose.Text) {
	for _, t := range e.Bout.Titles {
		key := "belt.for"
		switch {
		case t.Changed() && e.Won():
			key = "belt.won"
		case t.Defence > 0 && e.Won():
			key = "belt.defended"
		case t.Changed() && !t.Before.Vacant() && edition.Has(t.Before.Holders, e.Who):
			key = "belt.lost"
		}
		results = prose.Join(" · ", results, prose.Say(l, key, "belt", The(l, &t.Belt.Profile)))
	}
	return prose.Join(" · ", results, Stage(l, e.Bout.Bout))
}

// Days gives the length of a reign.
func Days(l *locale.Locale, n int) string { return l.Say("count.days", "n", n) }

// ReignFigures gives a reign's days and defences, up to today.
func ReignFigures(l *locale.Locale, r *edition.Reign, today campaign.Date) string {
	days := Days(l, r.Days(today))
	if r.Vacant() {
		return days
	}
	return l.Say("reign.figures", "days", days, "n", r.Defences)
}

// ReignSpan gives a reign's dates and figures.
func ReignSpan(l *locale.Locale, r *edition.Reign, today campaign.Date) string {
	if r.Next == nil {
		return l.Say("reign.since", "from", r.From, "figures", ReignFigures(l, r, today))
	}
	return l.Say("reign.span", "from", r.From, "to", r.Next.From, "figures", ReignFigures(l, r, today))
}

// Holding says who has a belt today, and since when.
func Holding(l *locale.Locale, belt *edition.Belt, today campaign.Date) (holders, since prose.Text) {
	switch r := belt.Latest(); {
	case !r.Vacant():
		return FullSide(l, belt.HoldersToday()), prose.Say(l, "reign.held_since", "from", r.From, "figures", ReignFigures(l, r, today))
	case r != nil && r.Previous != nil:
		since = prose.Say(l, "reign.vacant_since", "from", r.From, "holders", Holders(l, r.Previous))
	default:
		since = prose.Say(l, "reign.never_won")
	}
	return prose.Say(l, "reign.vacant"), since
}

// ReignStart says how a reign or a vacancy began.
func ReignStart(l *locale.Locale, r *edition.Reign) prose.Text {
	b := r.Won
	switch {
	case b == nil && r.Vacant() && r.Previous != nil:
		return prose.Say(l, "reign.vacated", "a", Side(l, r.Event.Party()))
	case b == nil && r.Vacant():
		return prose.Text{}
	case b == nil && !r.Previous.Vacant():
		return prose.Say(l, "reign.transferred", "from", Besides(l, r.Previous.Holders, r.Holders))
	case b == nil:
		return prose.Say(l, "reign.awarded")
	}
	losers := Side(l, edition.Unmarked(b.Losers()))
	sentences := []prose.Text{prose.Say(l, "reign.won", "b", losers, "where", AtCard(l, b), "finish", Finish(l, b))}
	if b.Revealed != 0 {
		sentences = append(sentences, prose.Say(l, "reign.counts_from_reveal"))
	}
	if r.Bypassed {
		sentences = append(sentences, prose.Say(l, "reign.bypassed", "from", Holders(l, r.Previous)))
	}
	return prose.Join(" ", sentences...)
}
