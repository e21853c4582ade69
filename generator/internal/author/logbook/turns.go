package logbook

import (
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
)

// AppendTurns adds [[bout.turn]] and [[bout.resolve]] tables, given as text, to the bout that has just been appended.
func (l *Log) AppendTurns(tables string) {
	if tables != "" {
		l.appendTable("\n" + tables)
	}
}

// PutTurns adds them to any bout of the log. It reports false if the way that the bout is written leaves no room for them.
func (l *Log) PutTurns(b *campaign.Bout, tables string) bool {
	if tables == "" {
		return true
	}
	s, fits := tomlfile.Below(l.plain(), tomlfile.Steps(b.At.Path), strings.TrimRight(tables, "\n"))
	if fits {
		l.splice(s)
	}
	return fits
}
