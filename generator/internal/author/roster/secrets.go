package roster

import (
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/spreadsheet"
)

const secretWords = `secrets?|secret[oa]s?|hidden|hide|ocult[oa]s?|private|spoilers?|unrevealed|confidential|` +
	`(gm|dm)('s)?[ -](eyes )?only|not public|do not (show|publish)|not for (the )?players|` +
	`segredo|sigilos[oa]s?|escondid[oa]s?|confidencia(l|is)|(s[oó]|apenas) (o |para o |pro )?mestre|n[aã]o (mostrar|publicar|revelar)`

var (
	// speaksOfSecrets matches those words anywhere. saysSecret matches them as a whole cell, in brackets, or as a label.
	speaksOfSecrets = regexp.MustCompile(`(?i)\b(` + secretWords + `)\b`)
	saysSecret      = regexp.MustCompile(`(?i)^\W*(` + secretWords + `)\W*$|[(\[][^)\]]*\b(secretly|` + secretWords + `)\b|` +
		`\b(gm|` + secretWords + `):`)
	// ofAudience matches a header that says who may see a row.
	ofAudience = regexp.MustCompile(`(?i)\b(public|published?|visible|visibility|revealed|known|shown?|privacy|p[uú]blic[oa]|` +
		`vis[ií]vel|revelad[oa])\b`)
)

const markThemSecret = "To keep a fighter from the players, put yes under a header Secret. "

// checkSecretColumns reports the signs, in and above the headers, that something is not for the players.
func (r *Roster) checkSecretColumns(l *layout) {
	header := l.Rows[l.header].Number
	for _, c := range l.columns {
		says := func(row spreadsheet.Row) bool { return saysSecret.MatchString(row.Cell(c.index)) }
		words := strings.ReplaceAll(c.Header, "_", " ")
		switch {
		case c.named:
		case c.Role == "" && (speaksOfSecrets.MatchString(words) || ofAudience.MatchString(words) || slices.ContainsFunc(l.body(), says)):
			r.Problems.Errorf(r.at(header, c.index), "the column %q would be left out, and may say who is secret", c.Header).
				Advise(`Say what it is, with --column "%s=gm_notes" or =ignore, or =secret if a yes there means secret.`, c.Number())
		case c.Role.isPublished() && l.HiddenColumns[c.index]:
			r.Problems.Errorf(r.at(header, c.index), "the column %q is hidden, and the players would see what is in it", c.Header).
				Advise(`Say what it is, with --column "%s=%s", or =gm_notes or =ignore.`, c.Header, c.Role)
		}
	}
	if l.with(Secret) != nil {
		return
	}
	titles := []string{l.Sheet}
	for _, row := range l.Rows[:l.header] {
		titles = append(titles, row.Cells...)
	}
	if at := slices.IndexFunc(titles, speaksOfSecrets.MatchString); at >= 0 {
		r.Problems.Errorf(r.at(header, 0), "the sheet is headed %q, and the players would see its fighters", titles[at]).
			Advise(markThemSecret + "If nobody is secret, leave that column empty.")
	}
}

// checkSecretHeading reports a row such as "Secret bosses", which would be taken for a fighter, with those below it public.
func (r *Roster) checkSecretHeading(l *layout, row spreadsheet.Row) {
	if text := campaign.Tidy(strings.Join(row.Cells, " ")); filled(row) == 1 && speaksOfSecrets.MatchString(text) {
		r.Problems.Errorf(r.at(row.Number, l.with(Name).index), "%q looks like a heading for fighters who are secret", text).
			Advise(markThemSecret + "Then take this row out. If it is a fighter, put no under that header.")
	}
}

// checkSecretRow settles whether a fighter is secret, and reports one who seems meant to be and is not.
func (r *Roster) checkSecretRow(l *layout, row spreadsheet.Row, f *Fighter) {
	typed := f.Values[Secret]
	delete(f.Values, Secret)
	switch word := strings.ToLower(typed); {
	case slices.Contains(strings.Fields("yes y true 1 x ✓ ✔ secret hidden private sim s verdadeiro"), word):
		f.Values[Secret] = "true"
		return
	case word != "" && !slices.Contains(strings.Fields("no n false 0 public não nao falso"), word):
		r.errorf(f, Secret, "%q is neither yes nor no", typed).
			Advise(`If the column holds the secrets themselves, add --column "%s=gm_notes".`, l.with(Secret).Header)
	case row.Hidden:
		r.errorf(f, Name, "the sheet hides this row").Advise(markThemSecret + "Otherwise show the row, or delete it.")
	}
	for _, c := range l.columns {
		text := campaign.Tidy(row.Cell(c.index))
		if c.Role.isPublished() && saysSecret.MatchString(text) {
			r.errorf(f, c.Role, "the players would see %q", text).Advise(markThemSecret + "Move anything else to a column headed GM Notes.")
		} else if c.Role == GMNotes && typed == "" && text != "" && speaksOfSecrets.FindString(text) == strings.Trim(text, ".!") {
			r.errorf(f, GMNotes, "a note says only %q, and the players would see this fighter", text).
				Advise(markThemSecret + "Otherwise put no there.")
		}
	}
}
