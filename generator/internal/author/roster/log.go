package roster

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// LogName is the file that holds the entries, within the import's folder.
const LogName = "fighters.toml"

// written has the roles that become keys, in the order of the reference.
var written = []Role{
	Name, Secret, MaskOf, Aka, Player, Nickname, Pronouns, Style, School, From, Signature, Fact, Portrait, Manager, Team, Division,
	Debut, Record, KOs, Rating, Rank, GloryLevel, GloryPoints, HonorLevel, HonorPoints, Notes, GMNotes,
}

// Log is what an import writes.
type Log struct {
	// Files are by their paths within the import's folder.
	Files map[string][]byte
	// origins has where each line of the log came from.
	origins []origin
}

type origin struct {
	fighter *Fighter
	role    Role
}

// Log writes the fighters out, with their portraits beside them.
func (r *Roster) Log() *Log {
	log := &Log{Files: map[string][]byte{}}
	paths := map[*portraitFile]string{}
	var text []byte
	write := func(f *Fighter, role Role, lines string) {
		text = append(text, lines+"\n"...)
		log.origins = append(log.origins, slices.Repeat([]origin{{f, role}}, 1+strings.Count(lines, "\n"))...)
	}
	for n, f := range r.Fighters {
		if f.picture != nil && paths[f.picture] == "" {
			// The number keeps apart two names with one slug, and keeps a name from being one that Windows reserves.
			paths[f.picture] = fmt.Sprintf("portraits/%d-%.60s.%s", n+1, address.Slug(f.Name.Key), f.picture.extension)
			log.Files[paths[f.picture]] = f.picture.data
		}
		f.Values[Portrait] = paths[f.picture]
		if n > 0 {
			write(f, Name, "")
		}
		write(f, Name, "[[fighter]]")
		for _, role := range written {
			if line := f.line(role); line != "" {
				write(f, role, line)
			}
		}
	}
	if text != nil {
		log.Files[LogName] = text
	}
	return log
}

// line returns a key and its value as TOML, or nothing if the fighter has none.
func (f *Fighter) line(role Role) string {
	key, value := strings.TrimSuffix(string(role), "_points"), f.Values[role]
	switch {
	case role == Fact && f.facts != nil:
		var pairs []string
		for _, fact := range f.facts {
			pairs = append(pairs, logbook.Quote(fact.Label)+" = "+logbook.Quote(fact.Text))
		}
		key, value = "facts", "{ "+strings.Join(pairs, ", ")+" }"
	case role == GMNotes && f.gmNotes != nil:
		value = logbook.QuoteLines(strings.Join(f.gmNotes, "\n\n"))
	case value == "":
		return ""
	case role == Notes:
		value = logbook.QuoteLines(value)
	case role == Aka:
		var names []string
		for name := range strings.SplitSeq(value, ";") {
			names = append(names, logbook.Quote(campaign.Tidy(name)))
		}
		value = "[" + strings.Join(names, ", ") + "]"
	case role == Record || role != Secret && !slices.Contains(openingFigures, role):
		value = logbook.Quote(value)
	}
	if slices.Contains(f.setAside, role) {
		key = "# " + key
	}
	return key + " = " + value
}

// Blame adds the campaign's problems to the roster's. One that is in the log, which is to be saved
// in a folder, is moved to the fighter and the cell that it came from.
func (r *Roster) Blame(problems problem.List, log *Log, folder string) {
	for _, p := range problems {
		if p.File == path.Join(folder, LogName) {
			from := log.origins[min(cmp.Or(p.Line, 1), len(log.origins))-1]
			p.Position = r.at(from.fighter.Row, from.fighter.columns[from.role]).Position()
			p.Message = from.fighter.Name.Text + ": " + p.Message
		}
		r.Problems = append(r.Problems, p)
	}
}
