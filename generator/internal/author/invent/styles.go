package invent

import "strings"

const localStyleShare = 0.7

// Finishes are the words for how a bout was won.
type Finishes struct{ KO, TKO, Submission, Decision string }

// Finishes returns those of the inventor's language.
func (i *Inventor) Finishes() Finishes { return i.lists.Finishes }

// Move returns a maneuver that suits the style, or if that is unknown, one that anyone might use.
func (i *Inventor) Move(style string) string {
	if f, known := i.lists.familyOf(style); known {
		return pick(i, f.Moves)
	}
	return pick(i, i.lists.Styles.Moves)
}

// style returns one of the GM's styles, one of these local ones, or one that is taught everywhere.
func (i *Inventor) style(local words) string {
	switch {
	case i.chance(ownShare(i.own.Styles)):
		return deal(i, "own styles", i.own.Styles)
	case i.chance(localStyleShare):
		return pick(i, local)
	}
	return deal(i, "common styles", i.lists.Styles.Common)
}

// signature returns a finishing move with a name of its own, such as "Midnight Uppercut".
func (i *Inventor) signature(style string) string {
	finishers := i.lists.Styles.Moves
	if f, known := i.lists.familyOf(style); known {
		finishers = f.Finishers
	}
	return i.lists.join("", deal(i, "signatures", i.lists.Styles.Signatures), pick(i, finishers))
}

// familyOf finds a style's family. A style of the GM's goes by the longest known
// one within its name, so that "Shotokan Karate" is a kind of karate.
func (l *lists) familyOf(style string) (found family, known bool) {
	style = strings.ToLower(style)
	longest := 0
	for _, f := range l.Styles.Families {
		for _, s := range f.Styles {
			if len(s) > longest && strings.Contains(style, strings.ToLower(s)) {
				found, longest = f, len(s)
			}
		}
	}
	return found, longest > 0
}
