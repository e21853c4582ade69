package edition

import (
	"cmp"

	"fightsheet/generator/internal/campaign"
)

// register holds the managers, the teams or the belts that an edition has heard of.
type register[T any] struct {
	declared map[string]*campaign.Profile
	known    map[string]*T
	list     *[]*T
	profile  func(*T) *Profile
}

func newRegister[T any](declared map[string]*campaign.Profile, list *[]*T, profile func(*T) *Profile) register[T] {
	return register[T]{declared, map[string]*T{}, list, profile}
}

// key returns the key that a name is filed under, and its declaration if the audience may know of it.
func (r register[T]) key(t *teller, typed campaign.Name) (string, *campaign.Profile) {
	declared := r.declared[typed.Key]
	if declared == nil || !t.GM && declared.HiddenOn(t.day) {
		return typed.Key, nil
	}
	if r.known[typed.Key] != nil {
		return typed.Key, declared
	}
	// If it is declared in a secret file, it may have come in under an aka before the reveal.
	for _, name := range declared.Aka {
		r.known[declared.Name.Key] = cmp.Or(r.known[declared.Name.Key], r.known[name.Key])
	}
	return declared.Name.Key, declared
}

// find returns what a name means, if that is in the edition.
func (r register[T]) find(t *teller, typed campaign.Name) *T {
	key, _ := r.key(t, typed)
	return r.known[key]
}

// admit returns what a name means, and brings it into the edition if it is new. The zero Name gives nil.
func (r register[T]) admit(t *teller, typed campaign.Name) *T {
	if !typed.Given() {
		return nil
	}
	key, declared := r.key(t, typed)
	if r.known[key] == nil {
		item := new(T)
		*r.profile(item) = t.profile(declared, typed)
		r.known[key] = item
		*r.list = append(*r.list, item)
	}
	return r.known[key]
}

// addRevealedProfiles adds the portrait, notes and voice from a secret file, now revealed, to each item
// that came into the edition before the reveal, by name alone.
func (r register[T]) addRevealedProfiles(t *teller) {
	for _, item := range *r.list {
		p := r.profile(item)
		if declared := r.declared[p.Name.Key]; declared != nil && declared.Secret && p.Notes == nil && declared.OutBy(t.edition.Today) {
			p.Portrait = t.image(declared.Portrait)
			p.Notes = t.text(declared.Notes, 0)
			p.Voice = declared.Voice
		}
	}
}
