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
	// closed means that near has every key that will be looked up.
	closed bool
}

type indexed struct {
	name, skeleton string
	// unlabelled is worked out when first needed.
	unlabelled *string
}

func (n *indexed) stem() string {
	if n.unlabelled == nil {
		n.unlabelled = new(unlabelled(n.name))
	}
	return *n.unlabelled
}

// NewIndex returns an empty index.
func NewIndex() *Index { return &Index{seed: maphash.MakeSeed(), near: map[uint64][]int32{}} }

// NewIndexFor returns one that will be asked about these names alone. If they
// are few, adding to it is much quicker.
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
	asked, first := indexed{name: name, skeleton: Skeleton(name)}, len(x.names)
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

func (x *Index) neighbourhood(bone string) []uint64 {
	hashes := append(make([]uint64, 0, len(bone)+1), maphash.String(x.seed, bone))
	for i, r := range bone {
		if len(bone) <= maxLength {
			hashes = append(hashes, maphash.String(x.seed, bone[:i]+bone[i+utf8.RuneLen(r):]))
		}
	}
	return hashes
}
