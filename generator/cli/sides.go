package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/sentence"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/report/forecast"
)

// roll is the fighters and teams of one edition, by the names that a GM may type.
type roll struct {
	*history.History
	names   directory.Directory
	members map[string][]*edition.Fighter
}

func newRoll(h *history.History) *roll {
	r := &roll{History: h, members: map[string][]*edition.Fighter{}}
	add := func(p *edition.Profile, members []*edition.Fighter) {
		if r.names.Add(append([]campaign.Name{p.Name}, p.Aka...)...); r.members[p.Name.Key] == nil {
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

// available returns a team's fighters, less those who are ranked and active nowhere.
func (r *roll) available(team *edition.Group) (side []*edition.Fighter) {
	for _, f := range team.Members {
		ledgers := r.Career(f.Self()).Ledgers
		active := slices.ContainsFunc(ledgers, func(l *history.Ledger) bool { return l.Latest().On(l.Division.RulesOn(r.Today), r.Today).Active })
		if (active || len(ledgers) == 0) && !slices.Contains(side, f.Self()) {
			side = append(side, f.Self())
		}
	}
	return side
}

// side finds the fighters that some names mean. Part of a name will do, if it is part of only one.
func (r *roll) side(names []sentence.Name) (side []*edition.Fighter, err error) {
	const most = 6
	for _, typed := range names {
		name, known := r.names.Own(campaign.NewName(typed.Text))
		if !known {
			like := r.names.PartOf(name)
			if len(like) == 0 {
				like = r.names.Like(name)
				return nil, unknownName(name, like[:min(len(like), most)], r.Secrets == nil)
			} else if len(like) > 1 {
				return nil, unknownName(name, like[:min(len(like), most)], false)
			}
			name = like[0]
		}
		if len(r.members[name.Key]) == 0 {
			return nil, usageError{fmt.Errorf("%s has no active fighter", name)}
		}
		side = append(side, r.members[name.Key]...)
	}
	return side, nil
}

func unknownName(name campaign.Name, like []campaign.Name, players bool) error {
	var meant []string
	for _, other := range like {
		meant = append(meant, other.String())
	}
	switch {
	case meant != nil:
		return usageError{fmt.Errorf("%s is not the name of one fighter or team: did you mean %s?", name, strings.Join(meant, " or "))}
	case players:
		return usageError{fmt.Errorf("the players know of no fighter or team called %s", name)}
	}
	return usageError{fmt.Errorf("there is no fighter or team called %s", name)}
}

// read takes some words as one side.
func (r *roll) read(text string) ([]*edition.Fighter, error) {
	readings, err := sentence.ReadSide(text, r.names.Knows)
	if err != nil {
		readings = [][]sentence.Name{{{Text: text}}}
	}
	if len(readings) > 1 {
		return nil, usageError{fmt.Errorf("%q could be %s, or %s. Type one of those, with its quotes", text, sentence.Quote(readings[0]), sentence.Quote(readings[1]))}
	}
	return r.side(readings[0])
}

// ground returns the division that is named, or else the one that suits some fighters, who must all differ.
func ground(result *pipeline.Result, named string, fighters []*edition.Fighter) (*edition.Division, error) {
	for i, f := range fighters {
		if slices.Contains(fighters[:i], f) {
			return nil, usageError{fmt.Errorf("%s is named twice", f.Name)}
		}
	}
	d := forecast.Ground(result.History, fighters)
	if named != "" {
		tables, err := tablesOf(result, campaign.NewName(named))
		if d = nil; err != nil {
			return nil, err
		} else if len(tables) > 0 {
			d = tables[0].Division
		}
	}
	if d == nil {
		return nil, errors.New("there are no figures to go by: nobody has fought in that division yet")
	}
	return d, nil
}
