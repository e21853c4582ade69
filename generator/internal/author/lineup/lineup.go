// Package lineup finds the fighters that a GM's words mean, among those in one edition.
// Each of its errors is a fault in the words.
package lineup

import (
	"errors"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/sentence"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/rating"
)

// Roster is the fighters and teams of one edition, by the names that a GM may type.
type Roster struct {
	history *history.History
	names   directory.Directory
	// extras has only the stock opponents, to count them by.
	extras directory.Cast
	// members has the fighters that each name's key stands for: one, or a team's.
	members map[string][]*edition.Fighter
}

// NewRoster lists an edition's names. Where a fighter and a team share one, it means the fighter.
func NewRoster(h *history.History) *Roster {
	r := &Roster{history: h, members: map[string][]*edition.Fighter{}}
	add := func(p *edition.Profile, members []*edition.Fighter) {
		r.names.Add(append([]campaign.Name{p.Name}, p.Aka...)...)
		if r.members[p.Name.Key] == nil {
			r.members[p.Name.Key] = members
		}
	}
	for _, f := range h.Fighters {
		add(&f.Profile, []*edition.Fighter{f.Self()})
	}
	for _, team := range h.Teams {
		add(&team.Profile, r.available(team))
	}
	return r
}

// In has the roster read sides in a campaign's language, as well as in English.
func (r *Roster) In(settings *campaign.Settings) *Roster {
	r.extras.Portuguese = settings.InPortuguese()
	return r
}

func (r *Roster) cast() *directory.Cast {
	return &directory.Cast{Fighters: r.names, Portuguese: r.extras.Portuguese}
}

// AddExtras adds a campaign's stock opponents, whether or not the edition has met them. The players know of none in a secret file.
func (r *Roster) AddExtras(extras campaign.Extras) {
	for _, key := range slices.Sorted(maps.Keys(extras)) {
		if extra := extras[key]; key == extra.Name.Key && (r.history.Secrets != nil || !extra.HiddenOn(r.history.Today)) {
			r.names.Add(extra.Names()...)
			r.extras.Extras.Add(extra.Names()...)
			r.members[key] = []*edition.Fighter{{Profile: edition.Profile{Name: extra.Name}, Extra: &extra.Figures}}
		}
	}
}

// mob reads some number of an extra, or a mystery fighter of some rank, as add does. It returns nil for anything else.
func (r *Roster) mob(name campaign.Name) []*edition.Fighter {
	if n, own := r.extras.Extra(name.Text); n > 0 && n <= campaign.MostOnASide {
		return slices.Repeat(r.members[own.Key], n)
	}
	if mystery, rank := r.extras.Mystery(name.Text); mystery != "" && rank <= rating.Top {
		return []*edition.Fighter{{Profile: edition.Profile{Name: campaign.NewName(mystery)}, Extra: &campaign.Figures{Rank: rank}}}
	}
	return nil
}

// available returns those of a team's fighters who are active in some division, or have yet to fight.
func (r *Roster) available(team *edition.Group) (side []*edition.Fighter) {
	today := r.history.Today
	isActive := func(l *history.Ledger) bool { return l.Latest().On(l.Division.RulesOn(today), today).Active }
	for _, f := range team.Members {
		ledgers := r.history.Career(f.Self()).Ledgers
		if (len(ledgers) == 0 || slices.ContainsFunc(ledgers, isActive)) && !slices.Contains(side, f.Self()) {
			side = append(side, f.Self())
		}
	}
	return side
}

// Side reads a fighter, a team, or several joined by "and".
func (r *Roster) Side(text string) ([]*edition.Fighter, error) {
	readings, err := sentence.ReadSide(text, r.cast())
	if err != nil {
		readings = [][]sentence.Name{{{Text: text}}}
	}
	if len(readings) > 1 {
		return nil, refusal.Say("desk_refusal.two_readings",
			"name", strconv.Quote(text), "one", sentence.Quote(readings[0]), "other", sentence.Quote(readings[1]))
	}
	return r.fighters(readings[0])
}

// CheckDistinct refuses a fighter who is in one bout twice. An extra may be.
func CheckDistinct(fighters []*edition.Fighter) error {
	for i, f := range fighters {
		if f.Extra == nil && slices.Contains(fighters[:i], f) {
			return refusal.Say("desk_refusal.named_twice", "name", f.Name.String())
		}
	}
	return nil
}

// ErrNotTwoSides is the error for words that are not just some sides against each other.
var ErrNotTwoSides = errors.New("this does not name two sides")

var versus = regexp.MustCompile(`(?i)(^| )(vs?\.?|versus|against)( |$)`)

// Sides reads the words of "Rosa and Teo vs Harlow", or else two or more texts as a side each.
func (r *Roster) Sides(texts []string) (campaign.Sides[*edition.Fighter], error) {
	var none campaign.Sides[*edition.Fighter]
	joined := strings.Join(texts, " ")
	readings, err := sentence.Read(joined, r.cast())
	isBooking := err == nil && len(readings) == 1 && reflect.DeepEqual(readings[0], sentence.Reading{Sides: readings[0].Sides})
	switch {
	case len(texts) == 2:
	case isBooking:
		texts = lists.Map(readings[0].Sides.List(), sentence.Quote)
	case versus.MatchString(joined):
		texts = versus.Split(joined, -1)
	}
	if len(texts) < 2 || len(texts) > campaign.MostSides || slices.Contains(texts, "") {
		return none, ErrNotTwoSides
	}
	sides := make([][]*edition.Fighter, len(texts))
	for i, text := range texts {
		if sides[i], err = r.Side(text); err != nil {
			return none, err
		}
	}
	return campaign.SidesOf(sides), nil
}

// fighters looks up some names. Part of a name will do, if it is part of only one.
func (r *Roster) fighters(names []sentence.Name) (side []*edition.Fighter, err error) {
	for _, typed := range names {
		name, known := r.names.Own(campaign.NewName(typed.Text))
		if mob := r.mob(name); !known && len(mob) > 0 {
			side = append(side, mob...)
			continue
		}
		if !known {
			longer := r.names.PartOf(name)
			if len(longer) != 1 {
				return nil, r.unknownName(name, longer)
			}
			name = longer[0]
		}
		if len(r.members[name.Key]) == 0 {
			return nil, refusal.Say("desk_refusal.empty_team", "name", name.String())
		}
		side = append(side, r.members[name.Key]...)
	}
	return side, nil
}

// unknownName suggests the longer names that this is part of, or else any that are like it.
func (r *Roster) unknownName(name campaign.Name, longer []campaign.Name) error {
	const most = 6
	like := longer
	if len(like) == 0 {
		like = r.names.Like(name)
	}
	var meant any
	for i, other := range like[:min(len(like), most)] {
		if i == 0 {
			meant = other.String()
		} else {
			meant = problem.Say("desk_refusal.or", "others", meant, "last", other.String())
		}
	}
	switch {
	case meant != nil:
		return refusal.Say("desk_refusal.did_you_mean", "name", name.String(), "meant", meant)
	case r.history.Secrets == nil:
		return refusal.Say("desk_refusal.unknown_to_players", "name", name.String())
	}
	return refusal.Say("desk_refusal.unknown", "name", name.String())
}
