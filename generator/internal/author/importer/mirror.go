package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// Mirrors says what two rows are that have one day's bout and result, with the sides the other way round.
type Mirrors uint8

// The sheet as a whole decides, unless the GM says.
const (
	SameBout Mirrors = iota + 1
	Rematch
)

var (
	facing = regexp.MustCompile(`^(opponent|against|vs$|versus)`)
	// swapping matches the first side of a game in which two often meet again, the other way round.
	swapping = regexp.MustCompile(`^(white|home)\b`)
)

// ownResults reports whether each row is one fighter's own, against an opponent.
func (r *reader) ownResults() bool {
	return !r.winnerFirst && facing.MatchString(plain(r.with(second)[0].Header))
}

// owner returns the side whose row this is: the one that is listed first, or beside a winner and a loser,
// the one that a column such as Fighter names.
func (l line) owner(b *Bout) string {
	side := b.Sides.First()
	if l.winnerFirst && slices.ContainsFunc(l.byRole[""], func(c *Column) bool { return slices.Contains(b.Sides.Rest(), l.cell(c)) }) {
		side = b.Sides.Rest()
	}
	return strings.Join(l.keys(side), "\n")
}

var boutID = regexp.MustCompile(`^(bout|fight|match|game) id$`)

// id returns what the sheet calls a row's bout, if anything.
func (l line) id() string {
	if l.idColumn == nil {
		return ""
	}
	return l.cell(l.idColumn)
}

// mirror is a bout, and a later row that tells it from the other side.
type mirror struct{ bout, again *Bout }

func (r *reader) findMirrors() (mirrors []mirror) {
	// Past this many rematches in a day, the search would be slow.
	const most = 100
	waiting := map[meeting][]*Bout{}
	for _, b := range r.Bouts {
		m := b.meeting(r.known)
		rows := waiting[m][:min(len(waiting[m]), most)]
		at := slices.IndexFunc(rows, func(other *Bout) bool {
			turned := other.owner != b.owner || b.id != "" && other.id == b.id
			return turned && (r.ownResults() && other.score == b.score || r.Mirrors == SameBout || mayBeOne(other, b))
		})
		if at >= 0 {
			mirrors, waiting[m] = append(mirrors, mirror{rows[at], b}), slices.Delete(waiting[m], at, at+1)
		} else if !slices.ContainsFunc(directory.Read(b.Sides.Everyone()), campaign.Name.Unannounced) {
			waiting[m] = append(waiting[m], b)
		}
	}
	return mirrors
}

// mayBeOne is false of two rows that differ in a detail which both give.
func mayBeOne(a, b *Bout) bool {
	agree := func(one, other string) bool { return one == "" || other == "" || strings.EqualFold(one, other) }
	return a.minute == b.minute && a.Round == b.Round && agree(a.score, b.score) &&
		agree(a.Event, b.Event) && agree(a.Stage, b.Stage) && agree(a.Division, b.Division)
}

// mergeMirrors keeps one row for each bout of a sheet that lists them all from both sides. If only some are,
// they could be rematches, and it is an error where that is unlikely.
func (r *reader) mergeMirrors() {
	if r.exported() || r.Mirrors == Rematch || r.Problems.Failed() {
		return
	}
	mirrors := r.findMirrors()
	if mirrors == nil {
		return
	}
	paired, example := 2*len(mirrors), mirrors[0]
	// Whoever tells of a game, the same player was White. One that has the other as White is another game.
	swapped := swapping.MatchString(plain(r.byRole[r.sideRoles()[0]][0].Header)) && example.bout.owner != example.again.owner
	throughout := paired == len(r.Bouts) && len(mirrors) > 1 && !swapped
	switch {
	case r.Mirrors == SameBout || throughout:
		dropped := map[*Bout]bool{}
		for _, m := range mirrors {
			m.bout.absorb(m.again)
			dropped[m.again] = true
		}
		r.Bouts = slices.DeleteFunc(r.Bouts, func(b *Bout) bool { return dropped[b] })
		r.remark(problem.Say("desk_remark.mirrored", "row", example.bout.Row, "again", example.again.Row),
			"If those are rematches, add --mirrored rematch.")
	case r.ownResults() || 3*paired >= 2*len(r.Bouts) && !swapped:
		r.Problems.Errorf(r.At(example.again.Row, 0), "this may be the bout in row %d again, from the other corner", example.bout.Row).
			Advise("Say what such rows are, with --mirrored same or --mirrored rematch.")
	default:
		r.remark(problem.Say("desk_remark.rematches", "row", example.bout.Row, "again", example.again.Row),
			"If they are one bout, add --mirrored same.")
	}
}

// absorb takes what only the other row says of a bout. Either can make it a secret.
func (b *Bout) absorb(other *Bout) {
	for own, text := range map[*string]string{
		&b.Event: other.Event, &b.Venue: other.Venue, &b.Division: other.Division, &b.Story: other.Story,
		&b.Tournament: other.Tournament, &b.Format: other.Format, &b.Stage: other.Stage, &b.By: other.By, &b.Move: other.Move,
	} {
		*own = cmp.Or(*own, text)
	}
	for own, text := range map[*string]string{&b.Notes: other.Notes, &b.GMNotes: other.GMNotes} {
		if *own != text {
			*own = strings.TrimSpace(*own + "\n\n" + text)
		}
	}
	if b.Belts == nil {
		b.Belts = other.Belts
	}
	b.Round, b.Revealed = max(b.Round, other.Round), max(b.Revealed, other.Revealed)
	b.Exhibition, b.Secret, b.Hushed = b.Exhibition || other.Exhibition, b.Secret || other.Secret, b.Hushed || other.Hushed
}
