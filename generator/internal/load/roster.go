package load

import (
	"fmt"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/problem"
)

// roster holds all the names of one kind, declared or only used.
type roster struct {
	kind       string
	profiles   []*campaign.Profile
	declared   map[string]*campaign.Profile // by the key of its name and of each aka
	undeclared []*undeclaredName
	byKey      map[string]*undeclaredName
	problems   *problem.List
}

// undeclaredName is a name that is used, and not declared.
type undeclaredName struct {
	name campaign.Name
	uses []problem.Spot
	// reported is true once the name has an error, so that it gets no second one.
	reported bool
	// fights is true of a fighter who is in a bout.
	fights bool
	// leftOpen counts the uses that could be an open place, left in a booking that was given its winner.
	leftOpen int
	// shows is true of one who is on the site without a bout: who wears a mask, or is given figures or a belt.
	shows bool
}

// errorf adds the same error at every use of the name.
func (s *undeclaredName) errorf(problems *problem.List, advice, format string, args ...any) {
	for _, at := range s.uses {
		problems.Errorf(at, format, args...).Advise("%s", advice)
	}
}

func newRoster(kind string, profiles []*campaign.Profile, problems *problem.List) *roster {
	r := &roster{
		kind:     kind,
		profiles: profiles,
		declared: map[string]*campaign.Profile{},
		byKey:    map[string]*undeclaredName{},
		problems: problems,
	}
	ids := map[string]*campaign.Profile{}
	for _, p := range profiles {
		if first := r.declared[p.Name.Key]; first != nil {
			problems.Errorf(p.At.In("name"), "the %s %s is declared twice", kind, p.Name).
				Advise("The first is at %s. Put the two together, or give one another name.", first.At.Position())
			continue
		}
		r.declared[p.Name.Key] = p
		if first := ids[p.ID]; first != nil && p.ID != "" {
			problems.Errorf(p.At.In("id"), "%s has the id %q already", first.Name, p.ID).
				Advise("An id is a page's address. Give each %s its own.", kind)
		}
		ids[p.ID] = p
	}
	for _, p := range profiles {
		for _, aka := range p.Aka {
			if other := r.declared[aka.Key]; other != nil && other.Name.Key != p.Name.Key {
				problems.Errorf(p.At.In("aka").Find(aka.Text, 0), "%s would mean both %s and %s", aka, other.Name, p.Name).
					Advise("A name can mean only one %s. Take it off one of them.", kind)
			} else {
				r.declared[aka.Key] = p
			}
		}
	}
	return r
}

func (r *roster) knows(key string) bool { return r.declared[key] != nil || r.byKey[key] != nil }

// names lists the declared names, and then the others.
func (r *roster) names() (names []campaign.Name) {
	for _, p := range r.profiles {
		names = append(names, p.Name)
	}
	for _, s := range r.undeclared {
		names = append(names, s.name)
	}
	return names
}

// use notes a place where a name is typed, unless the name is declared.
func (r *roster) use(name campaign.Name, at func() problem.Spot) {
	if !name.Given() || r.declared[name.Key] != nil {
		return
	}
	s := r.byKey[name.Key]
	if s == nil {
		s = &undeclaredName{name: name}
		r.byKey[name.Key] = s
		r.undeclared = append(r.undeclared, s)
	}
	s.uses = append(s.uses, at())
}

// check reports each undeclared name that is a slip away from another name. If strict, it reports every one.
func (r *roster) check(strict bool) {
	if len(r.undeclared) == 0 {
		return
	}
	gists := make([]string, len(r.undeclared))
	for i, s := range r.undeclared {
		gists[i] = r.gist(s.name)
	}
	declared := spelling.NewIndexFor(gists)
	spelt := make(map[string]campaign.Name, len(r.declared))
	for _, p := range r.profiles {
		for _, name := range p.Names() {
			declared.Add(r.gist(name))
			spelt[r.gist(name)] = name
		}
	}
	// Of two spellings, the rarer is the likely slip.
	slices.SortStableFunc(r.undeclared, func(a, b *undeclaredName) int { return len(b.uses) - len(a.uses) })
	earlier, byGist := spelling.NewIndex(), map[string]*undeclaredName{}
	for _, s := range r.undeclared {
		declare := fmt.Sprintf("a [[%s]] with name = %s", r.kind, s.name)
		switch meant, isSlip := declared.Slip(r.gist(s.name)); {
		case s.reported:
		case isSlip:
			s.reported = true
			s.errorf(r.problems, "Correct the name. If it is another "+r.kind+", add "+declare+".",
				"there is no %s called %s: did you mean %s?", r.kind, s.name, spelt[meant])
		case strict:
			s.reported = true
			s.errorf(r.problems, "Add "+declare+".", `%s is not declared, and the settings say roster = "strict"`, s.name)
		default:
			r.checkAmong(earlier, byGist, s)
		}
	}
}

// gist returns the part of a name that is compared. A belt or a tournament is often typed with and without its "the".
func (r *roster) gist(name campaign.Name) string {
	if r.kind == "belt" || r.kind == "tournament" {
		return strings.TrimPrefix(name.Key, "the ")
	}
	return name.Key
}

// checkAmong warns of an undeclared name that is a slip away from an earlier one, and adds it to the index.
func (r *roster) checkAmong(earlier *spelling.Index, byGist map[string]*undeclaredName, s *undeclaredName) {
	if key, isSlip := earlier.Slip(r.gist(s.name)); isSlip {
		other := byGist[key]
		advice := "If they are two, declare both, each with a [[" + r.kind + "]] and its name."
		if r.kind == "story" || r.kind == "division" || r.kind == "tournament" {
			advice = "If they are two, make the names less alike."
		}
		r.problems.Warnf(s.uses[0], "%s is very like %s, and counts as another %s", s.name, other.name, r.kind).
			Advise("The other is at %s. If they are one, spell them the same.\n%s", other.uses[0].Position(), advice)
	}
	earlier.Add(r.gist(s.name))
	byGist[r.gist(s.name)] = s
}
