package importer

import (
	"path"
	"sort"
	"strconv"
	"strings"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// Logs are the files that an import makes: one for each day, so that its bouts keep their order.
type Logs struct {
	// Files are by their paths within the import's folder.
	Files map[string][]byte
	// starts has the line on which each of a file's bouts starts, and rows its row in the sheet.
	starts, rows map[string][]int
}

// Logs writes the sheet's bouts out.
func (s *Sheet) Logs(declarations []Declaration, extras []campaign.Name) *Logs {
	logs := &Logs{map[string][]byte{}, map[string][]int{}, map[string][]int{}}
	for rest := s.Bouts; len(rest) > 0; {
		var day []*logbook.Bout
		for len(day) < len(rest) && rest[len(day)].Date == rest[0].Date {
			day = append(day, &rest[len(day)].Bout)
		}
		h := logbook.Shared(day)
		name, text := path.Join(strconv.Itoa(h.Date.Year()), h.Date.String()+".toml"), []byte(h.String())
		line := 1 + strings.Count(h.String(), "\n")
		for _, b := range rest[:len(day)] {
			table := b.Under(h)
			logs.starts[name], logs.rows[name] = append(logs.starts[name], line), append(logs.rows[name], b.Row)
			text, line = append(text, table...), line+strings.Count(table, "\n")
		}
		logs.Files[name], rest = text, rest[len(day):]
	}
	if len(declarations) > 0 {
		text := []byte("# Each of these counts as a fighter apart. To make two into one, take out the entry\n" +
			"# with the wrong name, and give the other that name as an aka.\n")
		for _, d := range declarations {
			text = append(text, "\n[[fighter]]\nname = "+logbook.Quote(d.Name.Text)...)
			if d.Like.Given() {
				text = append(text, "    # very like "+d.Like.Text...)
			}
			text = append(text, '\n')
		}
		logs.Files["fighters.toml"] = text
	}
	for _, name := range extras {
		logs.Files["extras.toml"] = append(logs.Files["extras.toml"], "[[extra]]\nname = "+logbook.Quote(name.Text)+"\n\n"...)
	}
	return logs
}

// Blame adds the campaign's problems to the sheet's. One that is in the logs, which are to be saved
// in a folder, is moved to the row that it came from.
func (s *Sheet) Blame(problems problem.List, logs *Logs, folder string) {
	for _, p := range problems {
		if name, ours := strings.CutPrefix(p.File, folder+"/"); ours && logs.rows[name] != nil {
			bout := max(sort.SearchInts(logs.starts[name], p.Line+1)-1, 0)
			p.Position = s.At(logs.rows[name][bout], 0).Position()
		}
		s.Problems = append(s.Problems, p)
	}
}
