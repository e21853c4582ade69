// Package roster turns a list of fighters into [[fighter]] entries. The list is a sheet with a row for each,
// a Fighter Sheet export, or a Foundry actor. It writes nothing, and fetches nothing.
//
// Each kind of file is first read into fighters whose values are as they were typed. The same code then checks
// all of them. What could mean two things is an error, and what could hold a secret goes to gm_notes.
package roster

import (
	"fmt"
	"io/fs"
	"slices"

	"golang.org/x/text/encoding"

	"fightsheet/generator/internal/author/remark"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
)

// Options are what is known of a file, beside its bytes. All may be left out.
type Options struct {
	// Columns has the two halves of each HEADER=ROLE.
	Columns  [][2]string
	Encoding encoding.Encoding
	Sheet    string
	// Pictures are the folders in which a portrait's path is tried, in order.
	Pictures []fs.FS
	// Divisions are those that the campaign has.
	Divisions []campaign.Name
	// DayFirst is true where 7/5/1994 can mean only 7 May.
	DayFirst bool
}

// Roster is what was understood of a file.
type Roster struct {
	Name string
	// Columns are a sheet's. An export has none.
	Columns  []*Column
	Fighters []*Fighter
	// Skipped names those whom the campaign has already.
	Skipped []string
	// Remarks say what was concluded, and what was left out.
	Remarks  []remark.Remark
	Problems problem.List

	options Options
	// pictures has each portrait that has been read, by what the file says of it.
	pictures map[string]*portraitFile
}

// Fighter is a row of a sheet, or a character of an export.
type Fighter struct {
	Name campaign.Name
	// Row is 0 in an export.
	Row int
	// Values has nothing for a role that was left empty.
	Values map[Role]string

	// columns has where each value is in a sheet.
	columns map[Role]int
	facts   []campaign.Fact
	gmNotes []string
	// appID is what Fighter Sheet knows the character by.
	appID   string
	picture *portraitFile
	// setAside has the values that are written as comments, for the GM to decide on.
	setAside []Role
}

func newFighter(row int) *Fighter {
	return &Fighter{Row: row, Values: map[Role]string{}, columns: map[Role]int{}}
}

// Has reports whether the fighter's entry is to have a value for a role.
func (f *Fighter) Has(role Role) bool {
	return f.Values[role] != "" && !slices.Contains(f.setAside, role)
}

// note keeps some text for the GM alone.
func (f *Fighter) note(label, text string) {
	if text != "" {
		f.gmNotes = append(f.gmNotes, label+": "+text)
	}
}

// IsPlainly reports whether a file is an export, or a sheet with a roster's headers and none for bouts.
func IsPlainly(name string, data []byte, options Options) bool {
	if isExport(name, data) {
		return true
	}
	tables, _ := spreadsheet.Read(name, data, options.Encoding) // a file that cannot be read has none
	l, _ := (&Roster{options: options}).choose(tables)
	return l != nil && l.isPlainlyARoster()
}

// Read reads a file of any of the three kinds.
func Read(name string, data []byte, options Options) *Roster {
	r := &Roster{Name: name, options: options, pictures: map[string]*portraitFile{}}
	if isExport(name, data) {
		r.readExport(data)
	} else {
		r.readSheet(data)
	}
	if len(r.Fighters) == 0 && !r.Problems.Failed() {
		r.Problems.Errorf(r.at(0, 0), "there are no fighters in this file").Advise("A roster needs a name for each fighter.")
	}
	r.checkFighters()
	return r
}

// at returns the place of a cell. Columns count from 0, and row 0 is the file as a whole.
func (r *Roster) at(row, column int) problem.Spot {
	return problem.At(problem.Position{File: r.Name, Line: row, Column: column + 1})
}

// errorf reports one of a fighter's values. It names the fighter, since an export has no rows to go by.
func (r *Roster) errorf(f *Fighter, role Role, format string, args ...any) *problem.Problem {
	return r.Problems.Errorf(r.at(f.Row, f.columns[role]), "%s: %s", f.Name.Text, fmt.Sprintf(format, args...))
}

func (r *Roster) warn(f *Fighter, role Role, warning *problem.Refusal) {
	refusal.Warn(&r.Problems, r.at(f.Row, f.columns[role]), warning)
}

// remarkOn adds a remark whose phrase has a {list}. With nothing to list, it adds none.
func (r *Roster) remarkOn(key string, items []string) {
	if len(items) > 0 {
		r.Remarks = append(r.Remarks, remark.Remark{Phrase: problem.Say(key, "list", items)})
	}
}
