package logbook

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load"
)

// Folder is the campaign's content folder. Names are paths within it.
type Folder interface {
	ReadFile(name string) ([]byte, error)
	// FreeName returns a name for a new file.
	FreeName(stem, extension string) string
}

// Desk holds the logs that one change has opened, so that two edits to a file add up.
type Desk struct {
	Folder Folder
	// Logs are in the order opened. Some may be as they were.
	Logs []*Log
}

// Open reads one of the campaign's logs from the disk again, to edit it.
func (d *Desk) Open(known *campaign.Log) (*Log, error) {
	name := strings.TrimPrefix(known.Path, load.Folder+"/")
	if i := slices.IndexFunc(d.Logs, func(l *Log) bool { return l.Path == name }); i >= 0 {
		return d.Logs[i], nil
	}
	data, err := d.Folder.ReadFile(name)
	if err != nil {
		return nil, err
	}
	log, err := ReadLog(name, data)
	if err == nil {
		d.Logs = append(d.Logs, log)
	}
	return log, err
}

// Start makes a new log, with a name that starts with stem.
func (d *Desk) Start(stem string, h Heading) *Log {
	log := NewLog(d.Folder.FreeName(stem, ".toml"), h)
	d.Logs = append(d.Logs, log)
	return log
}

// MarkMainEvent keeps a booking last on its card.
func (d *Desk) MarkMainEvent(booking Logged) error {
	if booking.MainEvent {
		return nil
	}
	log, err := d.Open(booking.Log)
	if err == nil {
		log.set(booking.Bout, field{"main_event", "true"})
	}
	return err
}
