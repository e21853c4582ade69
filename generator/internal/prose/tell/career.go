package tell

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// CareerEvent words an event outside the ring as a sentence, or as nothing if it has only notes.
func CareerEvent(l *locale.Locale, c *edition.CareerEvent) prose.Text {
	say := func(key string, blanks ...any) prose.Text {
		return prose.Say(l, key, append(blanks, "a", Fighter(l, c.Fighter))...)
	}
	// ignored marks an event that the true figures take no notice of.
	ignored := func(sentence prose.Text, why string) prose.Text {
		if c.Who != nil {
			return sentence
		}
		return prose.Join(" ", sentence, flag(l, why))
	}
	switch c.Kind {
	case edition.Surfaces:
		return say("career.surfaces")
	case edition.Moves:
		if c.From == nil {
			return say("career.settles", "to", Profile(&c.Division.Profile))
		}
		return say("career.switches", "from", Profile(&c.From.Profile), "to", Profile(&c.Division.Profile))
	case edition.ComesBack:
		return ignored(say("career.comes_back"), "gm.players_figures_only")
	case edition.Claims:
		claim := say("gm.claims", "record", Record(c.Record), "division", Profile(&c.Division.Profile))
		return prose.Join(" ", claim, flag(l, "gm.padding"))
	case edition.EndsClaims:
		return prose.Join(" ", say("gm.ends_claims"), flag(l, "gm.padding_ends"))
	case edition.ChangesManager, edition.ChangesTeam:
		return say(changeOfGroup(c), "from", Group(c.Former), "to", Group(c.Group))
	case edition.Ruling:
		key, elo := ruling(l, c.Figures)
		return ignored(say(key, "rank", c.Figures.Rank, "rating", elo, "division", Profile(&c.Division.Profile)), "gm.masks_figures_only")
	case edition.Unmasked:
		return prose.Join(" ", say("career.unmasked", "wearer", Fighter(l, c.Fighter.Wearer)), Stamp(l, "stamp.unmasked"))
	case edition.Retires:
		return ignored(say("career.retires"), "gm.mask_only")
	case edition.Renowned:
		return ignored(say("career.renowned", "changes", Award(l, c.Award)), "gm.masks_figures_only")
	case edition.Awarded:
		return prose.Say(l, "career.awarded", "belt", The(l, &c.Reign.Belt.Profile), "a", Side(l, c.Party()))
	case edition.Vacates:
		return prose.Say(l, "career.vacates", "belt", The(l, &c.Reign.Belt.Profile), "a", Side(l, c.Party()))
	default:
		return prose.Text{}
	}
}

func changeOfGroup(c *edition.CareerEvent) (key string) {
	switch manager := c.Kind == edition.ChangesManager; {
	case c.Former == nil && manager:
		return "career.signs"
	case c.Former == nil:
		return "career.joins"
	case c.Group == nil && manager:
		return "career.parts"
	case c.Group == nil:
		return "career.leaves"
	}
	return "career.switches"
}

func ruling(l *locale.Locale, f campaign.Figures) (key, elo string) {
	if f.Rating == nil {
		return "career.given_rank", ""
	}
	key = "career.given_both"
	if f.Rank == 0 {
		key = "career.given_rating"
	}
	return key, figure.Of(l, rating.Elo, *f.Rating)
}

// Reveal says that a secret bout, or the losers of a hushed one, came out.
func Reveal(l *locale.Locale, b *edition.Bout) prose.Text {
	day := Day(l, b, "")
	sentence := prose.Say(l, "career.came_out", "result", Result(l, b), "day", day)
	if b.Prequel != nil {
		sentence = prose.Say(l, "career.loser_named", "a", Side(l, b.Sides.First()), "b", Side(l, b.Sides.Rest()), "day", day)
	}
	return prose.Join(" ", sentence, Stamp(l, "stamp.exposed"))
}

// FormerMembers names the latest to have left a manager or a team, and when.
func FormerMembers(l *locale.Locale, g *edition.Group) prose.Text {
	const most = 12
	return prose.List(l, lists.Map(lists.Last(g.Departures, most), func(c *edition.CareerEvent) prose.Text {
		return prose.Say(l, "career.former_member", "a", Fighter(l, c.Fighter), "day", c.Day)
	}))
}
