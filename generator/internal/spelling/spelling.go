// Package spelling finds the word or name that a GM probably meant.
package spelling

import (
	"hash/maphash"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
	"golang.org/x/text/unicode/norm"
)

const (
	// minSlipLength keeps short names apart: Bo is no slip for Jo.
	minSlipLength = 4
	// maxLength is beyond any word worth comparing.
	maxLength = 200
)

// Closest returns the word that typed most looks like, if it is close to one.
func Closest(typed string, words []string) (string, bool) {
	best, bestDistance := "", min(utf8.RuneCountInString(typed)/3, 2)+1
	for _, word := range words {
		if len(typed) > maxLength {
			break
		}
		if d := edlib.OSADamerauLevenshteinDistance(Skeleton(typed), Skeleton(word)); d < bestDistance {
			best, bestDistance = word, d
		}
	}
	return best, best != ""
}

// Skeleton is a name without its accents, spaces and punctuation.
func Skeleton(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Number, unicode.So) || unicode.IsMark(r) && r > '\u036f' {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(name))
}

var (
	token = regexp.MustCompile(`\pN+|[\pL\pM\p{So}]+`)
	label = regexp.MustCompile(`^(\pN+|.|[ivx]+)$`)
)

// IsSlip reports whether two different names, in lower case, are so alike that
// one is probably a mistake for the other. Those that differ only by a number
// or an initial, as "thug 1" and "thug 2" do, are not.
func IsSlip(a, b string) bool {
	boneA, boneB := Skeleton(a), Skeleton(b)
	if boneA == boneB {
		return boneA != ""
	}
	if max(utf8.RuneCountInString(norm.NFC.String(boneA)), utf8.RuneCountInString(norm.NFC.String(boneB))) < minSlipLength {
		return false
	}
	return unlabelled(a) != unlabelled(b) && edlib.OSADamerauLevenshteinDistance(boneA, boneB) == 1
}

func unlabelled(name string) string {
	return Skeleton(strings.Join(slices.DeleteFunc(token.FindAllString(name, -1), label.MatchString), ""))
}

// Index finds slips among many names without comparing every pair: two names a
// slip apart have the same skeleton once each loses at most one character.
type Index struct {
	seed  maphash.Seed
	names []indexed
	near  map[uint64][]int32
}

type indexed struct{ name, skeleton, unlabelled string }

// NewIndex returns an empty index.
func NewIndex() *Index { return &Index{seed: maphash.MakeSeed(), near: map[uint64][]int32{}} }

// Add adds a name in lower case.
func (x *Index) Add(name string) {
	entry := indexed{name, Skeleton(name), unlabelled(name)}
	for _, hash := range x.neighbourhood(entry.skeleton) {
		x.near[hash] = append(x.near[hash], int32(len(x.names)))
	}
	x.names = append(x.names, entry)
}

// Slip returns the first added name that is a slip away from this one.
func (x *Index) Slip(name string) (string, bool) {
	bone, stem := Skeleton(name), unlabelled(name)
	first := len(x.names)
	for _, hash := range x.neighbourhood(bone) {
		for _, i := range x.near[hash] {
			other := x.names[i]
			if int(i) < first && (other.skeleton == bone || other.unlabelled != stem) && IsSlip(name, other.name) {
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
	hashes := []uint64{maphash.String(x.seed, bone)}
	for i, r := range bone {
		if len(bone) <= maxLength {
			hashes = append(hashes, maphash.String(x.seed, bone[:i]+bone[i+utf8.RuneLen(r):]))
		}
	}
	return hashes
}
