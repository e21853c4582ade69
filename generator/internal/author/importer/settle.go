package importer

import (
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/files/spreadsheet"
)

var (
	// secretive matches the header of a column that may be there to keep something from the players.
	secretive = regexp.MustCompile(`secret|hush|hidden|\bhide\b|private|confidential|spoiler|\bgm\b|\bpubli(c|sh)|visible|` +
		`\bknows?\b|(shar|show|t[eo]l|seen).* players?\b|` +
		`segredo|sigil|ocult|escond|abafad|privad|reservad|confidenc|\bmestre\b|públic|vis[ií]vel|divulg|` +
		`(mostr|cont|sab).* jogadores|jogadores (sab|v)`)
	// several matches a header that may stand over the columns of several fighters.
	several = regexp.MustCompile(`s$|team|side|pair`)
)

// settleColumns checks the columns' roles against their cells.
func (r *reader) settleColumns() {
	for _, l := range r.lines {
		for r.Table.Sheet != "" && r.width() < len(l.row.Cells) {
			r.columns = append(r.columns, &Column{index: r.width()})
		}
	}
	for _, c := range r.columns {
		cells := r.cellsOf(c)
		if c.Header == "" && len(cells) > 0 {
			c.Header = c.Number()
		}
		c.ticks = len(cells) > 0 && all(cells, func(text string) bool { _, ok := yesOrNo(text); return ok })
		c.crosses = c.ticks && !all(cells, func(text string) bool { yes, _ := yesOrNo(text); return yes })
		if c.Role == result && r.mayBePortuguese {
			c.letters = lettersIn(cells)
		}
		c.sparse = len(cells) < len(r.lines)
		if !r.exported() && len(cells) > 0 {
			r.settle(c, cells)
		}
	}
	r.groupColumns()
	r.settleBelts()
	r.settleScores()
}

func (r *reader) groupColumns() {
	r.byRole = map[Role][]*Column{}
	for _, c := range r.columns {
		r.byRole[c.Role] = append(r.byRole[c.Role], c)
	}
}

func all[T any](list []T, wanted func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !wanted(item) })
}

// cellsOf returns the cells of a column that have something in them.
func (r *reader) cellsOf(c *Column) (cells []string) {
	for _, l := range r.lines {
		if text := l.cell(c); !isNothing(text) {
			cells = append(cells, text)
		}
	}
	return cells
}

// rowsWith returns the rows in which a column says something.
func (r *reader) rowsWith(c *Column, text string) []line {
	if c.rows == nil {
		c.rows = map[string][]line{}
		for _, l := range r.lines {
			key := campaign.NewName(l.words(c)).Key
			c.rows[key] = append(c.rows[key], l)
		}
	}
	return c.rows[campaign.NewName(text).Key]
}

func (r *reader) settle(c *Column, cells []string) {
	header := plain(c.Header)
	_, slip := spelling.Closest(header, []string{"secret", "hushed"})
	denied, _ := meaningOf("not " + header)
	switch {
	case c.ticks && c.named && denied&switches[c.Role] != 0:
		c.Role = status // under "Public", it is a no that makes a secret
	case c.named:
	case c.Role == "round":
		words := slices.DeleteFunc(slices.Clone(cells), func(text string) bool { _, ok := roundOf(text); return ok })
		if 2*len(words) >= len(cells) {
			c.Role = ""
		}
	case isSide(c.Role) && r.Rows[r.header].Marks[c.index] == spreadsheet.MergedLeft && !several.MatchString(header) &&
		c.Header == r.columns[slices.Index(r.columns, c)-1].Header:
		r.headerErrorf(c.index, "%q is merged over several columns, and only the first is sure to have fighters", c.Header).
			Advise(`Say what this one is, with --column "column %d=%s" or =ignore.`, c.index+1, c.Role)
	case c.Role != "":
	case slip || secretive.MatchString(header):
		c.doubted = true
		r.headerErrorf(c.index, "%q may be there to keep something from the players", c.Header).
			Advise(`Say what it is, with --column "%s=secret", or =hushed, =gm_notes or =ignore.`, c.Header)
	case boutID.MatchString(headerWords(c)):
		r.idColumn = c
	case c.ticks && campaign.NewFinish(header).KO && len(strings.Fields(header)) < 3:
		c.Role = knockout
	}
}
