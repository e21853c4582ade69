// Package tables sets out standings, and what a bout moved, in columns for a terminal.
package tables

import (
	"io"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/figure"
)

// Standings writes the tables in columns.
func Standings(w io.Writer, h *history.History, tables []history.Table) error {
	var b strings.Builder
	b.WriteString(h.Title)
	if h.Today != 0 {
		b.WriteString(", as of " + h.Today.Long())
	}
	if h.Secrets != nil {
		b.WriteString(" (the GM's edition)")
	}
	b.WriteString("\n")
	if len(tables) == 0 {
		b.WriteString("\nNobody is ranked yet.\n")
	}
	for _, table := range tables {
		writeTable(&b, table)
	}
	_, err := io.WriteString(w, b.String())
	return err
}

func writeTable(b *strings.Builder, table history.Table) {
	en := locale.English()
	system := table.Rules().System
	b.WriteString("\n" + table.Division.Name.Text + " (" + figure.Title(en, system) + ")\n")
	if len(table.Rows) == 0 {
		b.WriteString("Nobody is ranked yet.\n")
		return
	}
	lines := [][]string{{"#", "Fighter", "Rank", "Record", figure.Label(en, system), "Last", "Next"}}
	for i := range table.Rows {
		row := &table.Rows[i]
		place := strconv.Itoa(row.Place)
		note := figure.Next(en, &row.Standing)
		if !row.Active {
			place = "-"
			note = figure.Status(en, &row.Standing)
		}
		if held := figure.Held(en, &row.Standing); held != "" {
			note = strings.TrimSuffix(note, ".") + ". " + held
		}
		official := figure.Official(en, &row.Standing)
		lines = append(lines, []string{
			place, row.Fighter.Name.Text, strconv.Itoa(row.Rank), row.Record.String(), official, figure.LastChange(en, row), note,
		})
	}
	for i, line := range Align(lines, 1) {
		if i == table.Contenders+1 {
			b.WriteString("Inactive\n")
		}
		b.WriteString(line + "\n")
	}
}

// Align pads cells, in place, by their width on a terminal, which text/tabwriter does not know for
// wide scripts. The name column and the last one are aligned to the left, and the others to the right.
func Align(lines [][]string, nameColumn int) []string {
	widths := make([]int, len(lines[0])-1)
	for _, cells := range lines {
		for i := range widths {
			widths[i] = max(widths[i], uniseg.StringWidth(cells[i]))
		}
	}
	aligned := make([]string, len(lines))
	for n, cells := range lines {
		for i, width := range widths {
			if padding := strings.Repeat(" ", width-uniseg.StringWidth(cells[i])); i == nameColumn {
				cells[i] += padding
			} else {
				cells[i] = padding + cells[i]
			}
		}
		aligned[n] = strings.Join(cells, "  ")
	}
	return aligned
}
