package roster

import (
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/locale/refusal"
)

// idLabel starts the line of gm_notes by which a character is known again under another name.
// An id shorter than shortestID may be only a count, which another player's export has too.
const (
	idLabel    = "Fighter Sheet id"
	shortestID = 8
)

// openingFigures are the values that logged bouts add to.
var openingFigures = []Role{Debut, Record, KOs, Rating, Rank, GloryLevel, GloryPoints, HonorLevel, HonorPoints}

// Join fits the roster to a campaign. It drops those who have an entry there, and finds the portraits of the rest.
func (r *Roster) Join(c *campaign.Campaign, cast *directory.Cast) {
	r.dropKnown(c, cast)
	r.warnOfLikeNames(cast)
	fought := haveFought(c)
	var counted, players, doubted, divisions []string
	for _, f := range r.Fighters {
		r.findPortrait(f)
		if len(f.appID) >= shortestID {
			f.note(idLabel, f.appID)
		}
		if fought[f.Name.Key] && slices.ContainsFunc(openingFigures, f.Has) {
			f.setAside, counted = append(f.setAside, openingFigures...), append(counted, f.Name.Text)
		}
		if f.Has(Division) {
			own, known := r.ownDivision(f.Values[Division])
			if f.Values[Division] = own; !known && len(c.Settings.Divisions) == 0 && !strings.EqualFold(own, "Open") {
				divisions, r.options.Divisions = append(divisions, own), append(r.options.Divisions, campaign.NewName(own))
			}
		}
		if played := f.Name.Text + " (" + f.Values[Player] + ")"; f.Has(Player) {
			players = append(players, played)
		} else if f.Values[Player] != "" {
			doubted = append(doubted, played)
		}
	}
	r.remarkOn("desk_remark.played", players)
	r.remarkOn("desk_remark.not_played", doubted)
	r.remarkOn("desk_remark.set_aside", counted)
	if len(c.Issues) > 0 {
		r.remarkOn("desk_remark.from_the_start", r.undated())
	}
	r.remarkOn("desk_remark.new_divisions", divisions)
}

// undated names the public fighters whose opening figures have no day to enter on.
func (r *Roster) undated() (names []string) {
	for _, f := range r.Fighters {
		if !f.Has(Debut) && !f.Has(Secret) && slices.ContainsFunc([]Role{Record, Rating, Rank}, f.Has) {
			names = append(names, f.Name.Text)
		}
	}
	return names
}

// dropKnown goes by names, akas and Fighter Sheet's ids.
func (r *Roster) dropKnown(c *campaign.Campaign, cast *directory.Cast) {
	byName, byID := map[string]*campaign.Fighter{}, map[string]*campaign.Fighter{}
	for _, log := range c.Logs {
		for _, known := range slices.Concat(log.Fighters, log.Extras) {
			byName[known.Name.Key], byID[appIDOf(known)] = known, known
		}
	}
	delete(byID, "")
	r.Fighters = slices.DeleteFunc(r.Fighters, func(f *Fighter) bool {
		own, _ := cast.Declared.Own(f.Name)
		own, _ = cast.Extras.Own(own)
		known := byName[own.Key]
		if known == nil {
			known = byID[f.appID]
		}
		switch {
		case known == nil:
			return false
		case known.Name.Key == f.Name.Key:
			r.Skipped = append(r.Skipped, known.Name.Text)
		default:
			r.Skipped = append(r.Skipped, f.Name.Text+" (as "+known.Name.Text+")")
		}
		if f.Has(Secret) && !known.Secret {
			r.warn(f, Secret, refusal.Say("desk_refusal.not_secret", "name", f.Name.Text, "place", known.At.Position().String()))
		}
		return true
	})
}

func appIDOf(f *campaign.Fighter) string {
	if f.Notes.GM == nil {
		return ""
	}
	_, rest, _ := strings.Cut(f.Notes.GM.Markdown, idLabel+": ")
	id, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(id)
}

func haveFought(c *campaign.Campaign) map[string]bool {
	fought := map[string]bool{}
	for _, log := range c.Logs {
		for _, b := range log.Bouts {
			for _, name := range b.Sides.Everyone() {
				fought[name.Key] = fought[name.Key] || b.Outcome != campaign.Booked
			}
		}
	}
	return fought
}

// warnOfLikeNames warns of a name that is a slip from another, since the campaign takes two entries for two people.
// So it does of "Webb" beside the campaign's "Cyrus Webb", and the other way round.
func (r *Roster) warnOfLikeNames(cast *directory.Cast) {
	index, texts, byWord := spelling.NewIndex(), map[string]string{}, map[string]string{}
	for _, name := range cast.Fighters.Names {
		index.Add(name.Key)
		texts[name.Key] = name.Text
		for word := range strings.FieldsSeq(name.Key) {
			byWord[word] = name.Text
		}
	}
	for _, f := range r.Fighters {
		if cast.Fighters.Has(f.Name) {
			continue
		}
		like := byWord[f.Name.Key]
		for word := range strings.FieldsSeq(f.Name.Key) {
			if short, known := cast.Fighters.Own(campaign.Name{Key: word}); known {
				like = short.Text
			}
		}
		if key, isSlip := index.Slip(f.Name.Key); isSlip {
			like = texts[key]
		}
		if like != "" {
			r.warn(f, Name, refusal.Say("desk_refusal.name_like", "name", f.Name.Text, "like", strconv.Quote(like)))
		}
		index.Add(f.Name.Key)
		texts[f.Name.Key] = f.Name.Text
	}
}
