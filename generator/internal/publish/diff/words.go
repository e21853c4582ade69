package diff

import (
	"cmp"
	"fmt"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/inventory"
)

// word puts a fact into English, as everything in the terminal is.
func word(f inventory.Fact) Fact {
	text := cmp.Or(f.Sentence, f.Name)
	switch {
	case f.Bout != nil:
		text = wordBout(f.Bout)
	case f.Event != nil:
		text = wordEvent(f.Event)
	case f.Use != nil:
		text = wordUse(f.Use)
	case f.Detail != nil:
		text = "In " + wordPlace(f.Detail.In) + ": " + wordDetail(f.Detail)
	case f.Number != 0:
		text = joined(": ", fmt.Sprint("No. ", f.Number), f.Name)
	}
	return Fact{f.Kind, f.Date, text}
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
func the(belt string) string {
	return tell.The(locale.English(), &edition.Profile{Name: campaign.NewName(belt)}).Plain()
}

func wordBout(b *inventory.Bout) string {
	text := tell.InFull(locale.English(), &edition.Bout{
		Sides:   campaign.NewSides(corners(b.First), corners(b.Rest), lists.Map(b.More, corners)...),
		Outcome: b.Outcome, Exhibition: b.Exhibition,
		Finish: campaign.Finish{By: b.By, Move: b.Move, Round: b.Round},
	})
	prizes := joined(", ", b.Tournament, b.Stage)
	if len(b.Belts) > 0 {
		prizes = joined(" · ", "For "+english.List(lists.Map(b.Belts, the)), prizes)
	}
	if len(b.Guests) > 0 {
		prizes = joined(" · ", prizes, "Guests: "+english.List(b.Guests))
	}
	if prizes != "" {
		text += " (" + prizes + ")"
	}
	return joined(": ", b.Card, text)
}

func wordEvent(e *inventory.Event) string {
	who := tell.Side(locale.English(), corners(e.Who)).Plain()
	ignored := func(sentence, why string) string {
		if e.Ignored {
			return sentence + " " + why
		}
		return sentence
	}
	switch e.Kind {
	case edition.Surfaces:
		return who + " stepped out of the shadows."
	case edition.Unmasked:
		return who + " is " + e.To + "."
	case edition.ComesBack:
		return ignored(who+" came back, to a clean slate.", "Players' figures only")
	case edition.Retires:
		return ignored(who+" retired.", "The mask only")
	case edition.Ruling:
		return ignored("A ruling put "+who+" at "+wordRuling(e)+" in "+e.To+".", "The mask's figures only")
	case edition.Renowned:
		return ignored(who+" was given "+tell.Award(locale.English(), e.Award)+".", "The mask's figures only")
	case edition.Claims:
		return who + " was billed at " + e.Record + " in " + e.To + ". Padding"
	case edition.EndsClaims:
		return who + " went back to the record on file. Padding ends"
	case edition.Vacates:
		return who + " vacated " + the(e.Belt) + "."
	case edition.Awarded:
		if e.WonInBout {
			return e.Belt + " goes to " + english.List(e.Who) + "."
		}
		return english.Capital(the(e.Belt)) + " was awarded to " + who + "."
	default:
		return who + " " + wordMove(e) + "."
	}
}

func wordRuling(e *inventory.Event) string {
	switch {
	case e.Rating == nil:
		return fmt.Sprint("rank ", e.Rank)
	case e.Rank == 0:
		return fmt.Sprint("a rating of ", *e.Rating)
	}
	return fmt.Sprintf("rank %d, rated %d,", e.Rank, *e.Rating)
}

// wordMove is for a change of division, manager or team.
func wordMove(e *inventory.Event) string {
	switch {
	case e.From != "" && e.To != "":
		return "left " + e.From + " for " + e.To
	case e.Kind == edition.Moves:
		return "settled in " + e.To
	case e.Kind == edition.ChangesManager && e.To == "":
		return "parted with " + e.From
	case e.Kind == edition.ChangesManager:
		return "signed with " + e.To
	case e.To == "":
		return "left " + e.From
	}
	return "joined " + e.To
}

func wordUse(u *inventory.Use) string {
	switch {
	case u.Fighter == "":
		return cmp.Or(u.Team, "No team") + ", " + cmp.Or(u.Story, "no story") + ": Spent off the record."
	case u.Health == 0:
		return fmt.Sprintf("%s stayed down, at difficulty %d.", u.Fighter, u.Difficulty)
	}
	return fmt.Sprintf("%s got up with %s, at difficulty %d.", u.Fighter, english.Spelt(u.Health, "health level"), u.Difficulty)
}

var places = map[inventory.PlaceKind]string{
	inventory.InMasthead: "the masthead", inventory.InFront: "the front page",
	inventory.InRules: "the rules", inventory.InHouseRules: "the house rules",
	inventory.InProfile: "the page of", inventory.InCareer: "the career of", inventory.InResolve: "the Resolve of",
}

func wordPlace(p inventory.Place) string {
	switch p.Kind {
	case inventory.InIssue:
		return fmt.Sprint("No. ", p.Number)
	case inventory.InCard:
		card := p.Day.Long()
		if p.Name != "" {
			card = p.Name + ", " + p.Day.Short()
		}
		if p.Number > 0 {
			return fmt.Sprint(card, ", turn ", p.Number)
		}
		return card
	default:
		return joined(" ", places[p.Kind], p.Name)
	}
}

var boxes = map[inventory.Box]string{inventory.Withheld: "Withheld", inventory.GMNotes: "GM's notes"}

func wordDetail(d *inventory.Detail) string {
	switch {
	case d.Link != "":
		return "a link to " + d.Link
	case d.Group != "":
		return "with " + d.Group
	case d.Home != "":
		return "fights in " + d.Home
	case d.Moves != nil:
		return strings.Join(lists.Map(d.Moves, func(m inventory.Move) string {
			if m.Abort != nil {
				return joined(" ", joined(" ", m.Fighter, m.Maneuver)+", aborted", *m.Abort)
			}
			return joined(" ", m.Fighter, m.Maneuver)
		}), "; ")
	}
	return boxes[d.Opens] + d.Words + d.Picture
}
