package diff

import (
	"cmp"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/inventory"
)

// teller words a report in one language.
type teller struct {
	*locale.Locale
	// shown has the language's words for those that a site's data always has in English.
	shown map[string]string
}

// inEnglish is for the terminal and for JSON.
func inEnglish() teller { return teller{Locale: locale.English()} }

func newTeller(l *locale.Locale, h *history.History) teller {
	shown := map[string]string{}
	for _, key := range []string{"defaults.title", "defaults.division"} { // the built site may have had them, though this has not
		shown[locale.English().Say(key)] = l.Say(key)
	}
	shown[h.LoggedTitle] = h.Title
	for _, d := range h.Divisions {
		shown[d.Logged()] = d.Name.Text
	}
	for _, change := range h.RuleChanges {
		shown[tell.RuleChange(locale.English(), change).Plain()] = tell.RuleChange(l, change).Plain()
	}
	return teller{l, shown}
}

func (t teller) show(words string) string { return cmp.Or(t.shown[words], words) }

func (t teller) fact(f *inventory.Fact) string {
	switch {
	case f.Bout != nil:
		return t.bout(f.Bout)
	case f.Event != nil:
		return joined(" ", t.event(f.Event)+".", t.aside(f.Event))
	case f.Use != nil:
		return t.use(f.Use)
	case f.Detail != nil:
		return t.place(f.Detail.In) + ": " + t.detail(f.Detail)
	case f.Number != 0:
		return joined(": ", t.Say("desk_diff.issue", "n", f.Number), f.Name)
	case f.Kind == inventory.Group:
		return cmp.Or(f.Sentence, t.show(f.Name))
	}
	return cmp.Or(f.Sentence, f.Name)
}

// joined puts a separator between the parts that are not empty.
func joined(separator string, parts ...string) string {
	return strings.Join(lists.Keep(parts, func(part string) bool { return part != "" }), separator)
}

// corners turns names into a side, so that package tell can word it. An empty name is a fighter who is not named.
func corners(names []string) []edition.Corner {
	fighters := map[string]*edition.Fighter{"": nil}
	return lists.Map(names, func(name string) edition.Corner {
		if f, seen := fighters[name]; !seen {
			fighters[name] = &edition.Fighter{Profile: edition.Profile{Name: campaign.Name{Text: name}}}
		} else if f != nil { // only an extra can be on a side twice
			f.Extra = &campaign.Figures{}
		}
		return edition.Corner{Fighter: fighters[name]}
	})
}

// the gives a belt's name with its article, if it takes one.
func (t teller) the(belt string) prose.Text {
	return tell.The(t.Locale, &edition.Profile{Name: campaign.NewName(belt)})
}

func (t teller) bout(b *inventory.Bout) string {
	text := tell.InFull(t.Locale, &edition.Bout{
		Sides:   campaign.NewSides(corners(b.First), corners(b.Rest), lists.Map(b.More, corners)...),
		Outcome: b.Outcome, Exhibition: b.Exhibition,
		Finish: campaign.Finish{By: b.By, Move: b.Move, Round: b.Round},
	})
	prizes := joined(", ", b.Tournament, b.Stage)
	if len(b.Belts) > 0 {
		belts := prose.List(t.Locale, lists.Map(b.Belts, t.the))
		prizes = joined(" · ", prose.Say(t.Locale, "desk_diff.for_belts", "belts", belts).Plain(), prizes)
	}
	if len(b.Guests) > 0 {
		prizes = joined(" · ", prizes, t.Say("desk_diff.guests", "names", t.List(b.Guests)))
	}
	if prizes != "" {
		text += " (" + prizes + ")"
	}
	return joined(": ", b.Card, text)
}

// event gives a sentence without its full stop.
func (t teller) event(e *inventory.Event) string {
	say := func(key string, blanks ...any) string {
		return prose.Say(t.Locale, key, append(blanks, "a", tell.Side(t.Locale, corners(e.Who)))...).Plain()
	}
	switch e.Kind {
	case edition.Surfaces:
		return say("desk_diff.surfaces")
	case edition.Unmasked:
		return say("desk_diff.unmasked", "b", e.To)
	case edition.ComesBack:
		return say("desk_diff.comes_back")
	case edition.Retires:
		return say("desk_diff.retires")
	case edition.Ruling:
		key, rated := "desk_diff.ruled_rank", ""
		if e.Rating != nil {
			key, rated = "desk_diff.ruled_both", strconv.Itoa(*e.Rating)
			if e.Rank == 0 {
				key = "desk_diff.ruled_rating"
			}
		}
		return say(key, "rank", e.Rank, "rating", rated, "division", t.show(e.To))
	case edition.Renowned:
		return say("desk_diff.renowned", "award", tell.Award(t.Locale, e.Award))
	case edition.Claims:
		return say("desk_diff.claims", "record", e.Record, "division", t.show(e.To))
	case edition.EndsClaims:
		return say("desk_diff.ends_claims")
	case edition.Vacates:
		return say("desk_diff.vacates", "belt", t.the(e.Belt))
	case edition.Awarded:
		if e.WonInBout {
			return t.Say("desk_diff.belt_won", "belt", e.Belt, "a", t.List(e.Who))
		}
		return say("desk_diff.awarded", "belt", t.the(e.Belt))
	case edition.Moves:
		return say(moveKey(e), "from", t.show(e.From), "to", t.show(e.To))
	default:
		return say(moveKey(e), "from", e.From, "to", e.To)
	}
}

// moveKey is the phrase for a change of division, manager or team.
func moveKey(e *inventory.Event) string {
	switch {
	case e.From != "" && e.To != "":
		return "desk_diff.left_for"
	case e.Kind == edition.Moves:
		return "desk_diff.settled"
	case e.Kind == edition.ChangesManager && e.To == "":
		return "desk_diff.parted"
	case e.Kind == edition.ChangesManager:
		return "desk_diff.signed"
	case e.To == "":
		return "desk_diff.left"
	}
	return "desk_diff.joined"
}

// aside says what the true figures make of an event, if that is not plain.
func (t teller) aside(e *inventory.Event) string {
	switch {
	case e.Kind == edition.Claims:
		return t.Say("desk_diff.padding")
	case e.Kind == edition.EndsClaims:
		return t.Say("desk_diff.padding_ends")
	case !e.Ignored:
		return ""
	case e.Kind == edition.ComesBack:
		return t.Say("desk_diff.players_only")
	case e.Kind == edition.Retires:
		return t.Say("desk_diff.mask_only")
	}
	return t.Say("desk_diff.mask_figures_only")
}

func (t teller) use(u *inventory.Use) string {
	switch {
	case u.Fighter == "":
		return t.Say("desk_diff.spent",
			"team", cmp.Or(u.Team, t.Say("desk_people.no_team")), "story", cmp.Or(u.Story, t.Say("desk_diff.no_story")))
	case u.Health == 0:
		return t.Say("desk_diff.stayed_down", "a", u.Fighter, "difficulty", u.Difficulty)
	}
	return t.Say("desk_diff.got_up", "a", u.Fighter, "n", u.Health, "difficulty", u.Difficulty)
}

var placeKeys = map[inventory.PlaceKind]string{
	inventory.InMasthead: "desk_diff.in_masthead", inventory.InFront: "desk_diff.in_front",
	inventory.InRules: "desk_diff.in_rules", inventory.InHouseRules: "desk_diff.in_house_rules",
	inventory.InProfile: "desk_diff.in_profile", inventory.InCareer: "desk_diff.in_career", inventory.InResolve: "desk_diff.in_resolve",
	inventory.InIssue: "desk_diff.in_issue",
}

func (t teller) place(p inventory.Place) string {
	name := p.Name
	if p.Kind == inventory.InCard {
		if name = t.Date(p.Day); p.Name != "" {
			name = p.Name + ", " + t.DateAs(p.Day, locale.Short)
		}
	}
	return t.Say(cmp.Or(placeKeys[p.Kind], "desk_diff.in_page"), "name", name, "n", p.Number)
}

func (t teller) detail(d *inventory.Detail) string {
	switch {
	case d.Link != "":
		return t.Say("desk_diff.link", "address", d.Link)
	case d.Group != "":
		return t.Say("desk_diff.with_group", "name", d.Group)
	case d.Home != "":
		return t.Say("desk_diff.home", "division", t.show(d.Home))
	case d.Moves != nil:
		return strings.Join(lists.Map(d.Moves, func(m inventory.Move) string {
			move := joined(" ", m.Fighter, m.Maneuver)
			if m.Abort != nil {
				return t.Say("desk_diff.aborted", "move", move, "abort", *m.Abort)
			}
			return move
		}), "; ")
	}
	return boxes[d.Opens] + t.show(d.Words) + d.Picture
}

// boxes are only in the GM's edition, whose changes only the terminal lists.
var boxes = map[inventory.Box]string{inventory.Withheld: "Withheld", inventory.GMNotes: "GM's notes"}
