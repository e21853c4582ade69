package author

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
)

// Edit changes one table of a log, or a Markdown file's front matter and text. It touches only its own lines.
//
//	Edit{Path: log.Path, Version: v, Table: TableAt(bout.At), Keys: []logbook.Key{logbook.Text("by", "KO")}}
//	Edit{Path: "content/campaign.toml", Version: v, Table: []string{"rules", "elo"}, Keys: ...}
//	Edit{Path: "content/issues/003.md", Version: v, Keys: ..., Text: &editorial}
//	Edit{Add: "career", Keys: ...}
type Edit struct {
	// Path is from the campaign's folder. A log that is not there yet is made.
	Path string
	// Version is that of the file when the GM was shown it.
	Version string
	// Table is empty for the top of the file. A [table] that is not there yet is made.
	Table []string
	Keys  []logbook.Key
	// Delete takes the whole table out, with those inside it.
	Delete bool
	// Text, unless it is nil, replaces what is below the front matter.
	Text *string
	// Add is a kind of table, such as "fighter". The keys then make a new one, in a log that suits it, and nothing else is needed.
	Add string
}

// TableAt returns the Table for a bout, a fighter or the like, from where it was read.
func TableAt(at problem.Spot) []string { return tomlfile.Steps(at.Path) }

// ErrStale is the error for an edit to a file that has changed since the GM was shown it. It comes inside a *FileError.
var ErrStale = errors.New("it has changed since this form was opened")

// File is what a form needs of a file that it is to edit.
type File struct {
	// Version differs whenever the file's bytes do. It is empty for a file that is not there.
	Version string
	// Text is what is below a Markdown file's front matter.
	Text string
}

// ReadFile reads a file of the campaign in a folder, by its path from there. It takes no lock.
func ReadFile(dir, name string) (File, error) {
	content := &folder{dir: filepath.Join(dir, load.Folder)}
	if err := content.open(); err != nil {
		return File{}, err
	}
	defer content.close()
	log, err := content.openLog(name)
	if err != nil {
		return File{}, err
	}
	return File{Version: versionOf(log.Original()), Text: log.Text()}, nil
}

// ReadFile is the same, within a transaction.
func (t *Transaction) ReadFile(name string) (File, error) { return ReadFile(t.dir, name) }

func versionOf(data []byte) string {
	if data == nil {
		return ""
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

// openLog reads a file by its path from the campaign's folder. One that is not there is new and empty.
func (f *folder) openLog(name string) (*logbook.Log, error) {
	within, isContent := strings.CutPrefix(name, load.Folder+"/")
	if !isContent || !fs.ValidPath(name) || slices.ContainsFunc(strings.Split(within, "/"), load.Skipped) {
		return nil, fmt.Errorf("%s is not a file in %s", name, load.Folder)
	}
	if !f.has(within) {
		return logbook.NewLog(within, logbook.Heading{}), nil
	}
	data, err := f.ReadFile(within)
	if err != nil {
		return nil, err
	}
	return logbook.ReadLog(within, append([]byte{}, data...))
}

// EditProposal makes some edits.
type EditProposal struct {
	*Proposal
	edited []editedTable
}

type editedTable struct {
	log   *logbook.Log
	table []string
}

// ProposeEdit checks the campaign as it would be with some edits. Each names its table by the file as it
// was before them all. The error is ErrStale if a file has changed, and ErrBroken if its TOML cannot be read.
func (t *Transaction) ProposeEdit(edits ...Edit) (*EditProposal, error) {
	return t.proposeEdit(edits, nil)
}

// proposeEdit also takes new files that the edits need. They are saved first.
func (t *Transaction) proposeEdit(edits []Edit, files []Change) (*EditProposal, error) {
	p, desk := &EditProposal{}, &logbook.Desk{Folder: t.content}
	var deleted []editedTable
	for _, edit := range edits {
		log, err := t.logToEdit(desk, edit)
		if err != nil {
			return nil, err
		}
		if edit.Delete {
			deleted = append(deleted, editedTable{log, edit.Table})
		} else {
			p.edited = append(p.edited, editedTable{log, edit.makeIn(log)})
		}
	}
	// The last goes first, since the tables below one that goes are numbered anew.
	slices.SortStableFunc(deleted, func(a, b editedTable) int { return placeOf(b.table) - placeOf(a.table) })
	for _, d := range deleted {
		d.log.Delete(d.table)
	}
	var err error
	if p.Proposal, err = t.Propose(append(files, editsOn(desk)...)); err != nil {
		return nil, err
	}
	return p, nil
}

// placeOf returns which of its file's [[tables]] of one kind a table is, from 0, or else -1.
func placeOf(table []string) int {
	if len(table) > 1 {
		if n, err := strconv.Atoi(table[1]); err == nil {
			return n
		}
	}
	return -1
}

func (e Edit) makeIn(log *logbook.Log) (table []string) {
	if e.Add != "" {
		return log.Add(e.Add, e.Keys)
	}
	for _, key := range e.Keys {
		log.Set(e.Table, key)
	}
	if e.Text != nil {
		log.SetText(*e.Text)
	}
	return e.Table
}

func (t *Transaction) logToEdit(desk *logbook.Desk, edit Edit) (*logbook.Log, error) {
	if edit.Add != "" {
		return t.logToAddTo(desk, edit.Add)
	}
	log, err := t.content.openLog(edit.Path)
	switch {
	case err != nil:
		return nil, err
	case versionOf(log.Original()) != edit.Version:
		return nil, t.content.failure(log.Path, ErrStale)
	case !log.IsSound():
		return nil, ErrBroken
	case placeOf(edit.Table) >= 0 && !log.Has(edit.Table...), edit.Delete && len(edit.Table) == 0:
		return nil, fmt.Errorf("%s has no such table", edit.Path)
	}
	if i := slices.IndexFunc(desk.Logs, func(open *logbook.Log) bool { return open.Path == log.Path }); i >= 0 {
		return desk.Logs[i], nil
	}
	desk.Logs = append(desk.Logs, log)
	return log, nil
}

// logToAddTo returns the first log at the top of the content folder that has tables of some kind and no bouts, or else a new one.
// It passes over those with secrecy that a new table would inherit, and the starter's examples, which the GM is told to delete.
func (t *Transaction) logToAddTo(desk *logbook.Desk, kind string) (*logbook.Log, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	if i := slices.IndexFunc(desk.Logs, func(l *logbook.Log) bool { return l.Original() == nil && l.Has(kind) }); i >= 0 {
		return desk.Logs[i], nil
	}
	examples := StarterExamples(t.dir)
	for _, known := range t.Before.Campaign.Logs {
		isPlain := len(known.Bouts) == 0 && known.Secrecy == campaign.Secrecy{}
		if !isPlain || path.Dir(known.Path) != load.Folder || slices.Contains(examples, known.Path) {
			continue
		}
		if log, err := desk.Open(known); err != nil || log.Has(kind) && log.Takes(kind) {
			return log, err
		}
	}
	return desk.Start(kind+"s", logbook.Heading{}), nil
}

// IsEmpty reports whether the edits change nothing, so that there is nothing to save.
func (p *EditProposal) IsEmpty() bool { return len(p.changes) == 0 }

// KeyOf returns the key that one of the proposal's problems is about, in a table that was edited or added. It
// is logbook.TextKey for a Markdown file's text, and empty for a problem with a whole table, or with something else.
func (p *EditProposal) KeyOf(about problem.Problem) string {
	for _, e := range p.edited {
		if path.Join(load.Folder, e.log.Path) != about.File {
			continue
		}
		if key := e.log.KeyAt(e.table, about.Position); key != "" {
			return key
		}
	}
	return ""
}
