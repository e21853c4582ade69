package inventory

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/renown"
)

// renown lists the Glory and Honor that the GM gave in bouts, and what fighters start with. A career entry's
// is listed with the other career events, and what a result earns follows from the result.
func (l *lister) renown() {
	for _, d := range l.Deeds {
		award := d.Given
		if d.Entry == nil && !award.Given() {
			for kind, score := range d.After {
				award[kind] = renown.Grant{SetsLevel: score.Level > 0, Level: score.Level, Points: score.Points}
			}
		}
		if d.Event == nil && award.Given() {
			l.add(d.Day, Fact{Kind: Career, Event: &Event{Kind: edition.Renowned, Who: []string{d.Fighter.Name.Text}, Award: award}})
		}
	}
}
