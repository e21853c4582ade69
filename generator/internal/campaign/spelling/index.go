package spelling

import (
	"hash/maphash"
	"unicode/utf8"
)

// Index finds slips among many names without comparing every pair: two names a
// slip apart have the same skeleton once each loses at most one character.
type Index struct {
	seed  maphash.Seed
	names []*indexed
	near  map[uint64][]int32
	// closed means that near already has every key that will be looked up, so Add makes no new ones.
	closed bool
}

type indexed struct {
	name, skeleton string
	// unlabelled is nil until stem first works it out.
	unlabelled *string
}

// stem returns the name's skeleton without its labels.
func (n *indexed) stem() string {
	if n.unlabelled == nil {
		n.unlabelled = new(unlabelled(n.name))
	}
	return *n.unlabelled
}

// NewIndex returns an empty index.
func NewIndex() *Index { return &Index{seed: maphash.MakeSeed(), near: map[uint64][]int32{}} }

// NewIndexFor returns an index whose Slip will be asked about these names alone.
// If they are few, adding to it is much quicker.
func NewIndexFor(names []string) *Index {
	x := NewIndex()
	for _, name := range names {
		for _, hash := range x.neighbourhood(Skeleton(name)) {
			x.near[hash] = nil
		}
	}
	x.closed = true
	return x
}

// Add adds a name in lower case.
func (x *Index) Add(name string) {
	entry := &indexed{name: name, skeleton: Skeleton(name)}
	for _, hash := range x.neighbourhood(entry.skeleton) {
		if others, wanted := x.near[hash]; wanted || !x.closed {
			x.near[hash] = append(others, int32(len(x.names)))
		}
	}
	x.names = append(x.names, entry)
}

// Slip returns the first added name that is a slip away from this one.
func (x *Index) Slip(name string) (string, bool) {
	asked := indexed{name: name, skeleton: Skeleton(name)}
	first := len(x.names)
	for _, hash := range x.neighbourhood(asked.skeleton) {
		for _, i := range x.near[hash] {
			other := x.names[i]
			if int(i) < first && (other.skeleton == asked.skeleton || other.stem() != asked.stem()) && IsSlip(name, other.name) {
				first = int(i)
			}
		}
	}
	if first == len(x.names) {
		return "", false
	}
	return x.names[first].name, true
}

// neighbourhood returns the hashes of a skeleton, whole and with each character left out, one at a time.
func (x *Index) neighbourhood(skeleton string) []uint64 {
	hashes := append(make([]uint64, 0, len(skeleton)+1), maphash.String(x.seed, skeleton))
	for i, r := range skeleton {
		if len(skeleton) <= maxLength {
			hashes = append(hashes, maphash.String(x.seed, skeleton[:i]+skeleton[i+utf8.RuneLen(r):]))
		}
	}
	return hashes
}
