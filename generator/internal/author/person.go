package author

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/author/amend"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/picture"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
)

// The kinds of person, by the names of their tables.
const (
	Fighter = "fighter"
	Manager = "manager"
)

// Person is a fighter or a manager, as the logs have them.
type Person struct {
	Kind  string
	Names []campaign.Name
	// Path is the log that declares them. It is empty for one who is only named.
	Path string
	// Fighter is nil for a manager, and for one who is only named.
	Fighter *campaign.Fighter

	profile *campaign.Profile
}

// Values returns what their profile says.
func (p *Person) Values() amend.Values {
	switch {
	case p.Fighter != nil:
		return amend.OfFighter(p.Fighter)
	case p.profile != nil:
		return amend.OfManager(p.profile)
	}
	return amend.Values{"name": {p.Names[0].Text}}
}

// People lists every fighter and manager, secret or not, declared or not.
func People(c *campaign.Campaign) (people []*Person) {
	cast, managers := directory.NewCast(c), directory.Directory{}
	var named []campaign.Name
	for _, log := range c.Logs {
		for _, f := range log.Fighters {
			people, named = append(people, &Person{Fighter, f.Names(), log.Path, f, &f.Profile}), append(named, f.Manager)
		}
		for _, m := range log.Managers {
			people = append(people, &Person{Manager, m.Names(), log.Path, nil, m})
			managers.Add(m.Names()...)
		}
		for _, entry := range log.Careers {
			if entry.Manager != nil {
				named = append(named, *entry.Manager)
			}
		}
	}
	for _, name := range cast.Fighters.Names {
		if !cast.Declared.Has(name) {
			people = append(people, &Person{Kind: Fighter, Names: []campaign.Name{name}})
		}
	}
	for _, name := range named {
		if name.Given() && !managers.Has(name) {
			people = append(people, &Person{Kind: Manager, Names: []campaign.Name{name}})
			managers.Add(name)
		}
	}
	return people
}

// FindPerson returns whoever of some kind has a name or an aka, or nil.
func FindPerson(c *campaign.Campaign, kind, name string) *Person {
	key := campaign.NewName(name).Key
	for _, p := range People(c) {
		if p.Kind == kind && slices.ContainsFunc(p.Names, func(own campaign.Name) bool { return own.Key == key }) {
			return p
		}
	}
	return nil
}

// ProfileRequest adds a fighter or a manager, or edits one.
type ProfileRequest struct {
	// Name is what they have been called, and is empty for someone new. Version is that of the log that declares them.
	Kind, Name, Version string
	Values              amend.Values
	// Portrait, unless it is nil, is a picture to be saved for them.
	Portrait []byte
}

// ProposeProfile declares someone who was only named. The error may be ErrGone, ErrStale or an *amend.Mistake.
func (t *Transaction) ProposeProfile(request ProfileRequest) (*EditProposal, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	edit, was, typed := Edit{Add: request.Kind}, amend.Values{}, maps.Clone(request.Values)
	if request.Name != "" {
		person := FindPerson(t.Before.Campaign, request.Kind, request.Name)
		if person == nil {
			return nil, ErrGone
		}
		if was = person.Values(); person.Path != "" {
			edit = Edit{Path: person.Path, Version: request.Version, Table: TableAt(person.profile.At)}
		}
		if person.Fighter != nil {
			if err := was.With(typed).CheckSecrecy(logAt(t.Before.Campaign, person.Path), amend.Secret); err != nil {
				return nil, err
			}
		}
	}
	var files []Change
	if request.Portrait != nil {
		name, err := portraitName(typed.Text("name"), request.Portrait)
		if err != nil {
			return nil, err
		}
		if typed["portrait"] = []string{name}; !t.content.has(name) {
			files = append(files, Change{Path: path.Join(load.Folder, name), Data: request.Portrait})
		}
	}
	edit.Keys = amend.Profile(was, typed, edit.Add != "")
	p, err := t.proposeEdit([]Edit{edit}, files)
	if err != nil {
		return nil, err
	}
	return p, p.checkAkasAreSpare(request.Kind, was["aka"])
}

// checkAkasAreSpare refuses to drop an aka that the logs still use, which would make someone new of it.
func (p *EditProposal) checkAkasAreSpare(kind string, akas []string) error {
	if p.After.Campaign == nil {
		return nil
	}
	for _, aka := range akas {
		if other := FindPerson(p.After.Campaign, kind, aka); other != nil && other.Path == "" {
			return &amend.Mistake{Key: "aka", Refusal: *refusal.Say("desk_refusal.aka_in_use", "name", strconv.Quote(aka))}
		}
	}
	return nil
}

// portraitName checks a picture, and names it within the content folder. Its hash keeps the name from being
// that of another picture, wherever the log is, or one that Windows reserves.
func portraitName(person string, data []byte) (string, error) {
	_, format, err := image.DecodeConfig(bytes.NewReader(data))
	if _, fault := picture.Prepare(data, true); fault != nil {
		phrase := problem.Say("desk_refusal.bad_picture")
		if err != nil {
			phrase = problem.Say("desk_refusal.no_picture")
		}
		return "", &amend.Mistake{Key: "portrait", Refusal: problem.Refusal{Reason: "this file " + fault.Error(), Phrase: phrase}}
	}
	slug := address.Slug(campaign.NewName(person).Key)
	return fmt.Sprintf("portraits/%.60s-%.4x.%s", slug, sha256.Sum256(data), strings.Replace(format, "jpeg", "jpg", 1)), err
}

// ProposeCareer adds a career entry, which may be an award. The error may be an *amend.Mistake.
func (t *Transaction) ProposeCareer(values amend.Values) (*EditProposal, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	cast := directory.NewCast(t.Before.Campaign)
	for _, typed := range values[Fighter] {
		if !cast.Fighters.Knows(typed) {
			return nil, &amend.Mistake{Key: Fighter, Refusal: *refusal.Say("desk_refusal.no_fighter", "name", strconv.Quote(typed))}
		}
	}
	keys, err := amend.Career(values)
	if err != nil {
		return nil, err
	}
	return t.ProposeEdit(Edit{Add: "career", Keys: keys})
}
