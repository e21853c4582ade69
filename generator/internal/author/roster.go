package author

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/author/roster"
	"fightsheet/generator/internal/files/disk"
)

// RosterProposal puts a roster's new fighters, and their portraits, in one new folder.
// Its problems include the roster's own.
type RosterProposal struct {
	*Proposal
	// Roster has only the fighters who are new to the campaign.
	Roster *roster.Roster
	// Folder is the new one, and Path the log in it, both from the campaign's folder.
	Folder, Path string
}

// IsRoster reports whether a file is plainly a list of fighters. One that can be read as results never is.
func (t *Transaction) IsRoster(name string, data []byte, options importer.Options) bool {
	if t.Before.Problems.Failed() || options.AreForResults() || !roster.IsPlainly(name, data, rosterOptions(options)) {
		return false
	}
	cast := directory.NewCast(t.Before.Campaign)
	options.Belts, options.Portuguese = cast.Belts, cast.Portuguese
	sheet := importer.Read(name, data, options, &cast.Fighters)
	// Won and Lost could head either kind of sheet, but Opponent could not.
	return sheet.Problems.Failed() && couldHeadARoster(sheet.SideHeaders)
}

func couldHeadARoster(headers []string) bool {
	return !slices.ContainsFunc(headers, func(header string) bool { return !roster.IsHeader(header) })
}

// warnOfRoster warns of a sheet that reads as "12 beat 3", since its Won and Lost are counts.
func warnOfRoster(sheet *importer.Sheet) {
	if len(sheet.Bouts) == 0 || !couldHeadARoster(sheet.SideHeaders) {
		return
	}
	if b := sheet.Bouts[0]; !strings.ContainsFunc(strings.Join(b.Sides.Everyone(), ""), unicode.IsLetter) {
		sheet.Problems.Warnf(sheet.At(b.Row, 0), "this row was read as a bout, and its fighters are numbers").
			Advise("If the sheet has a row for each fighter, import it with --roster.")
	}
}

// ProposeRoster reads a list of fighters. Its name is its path, and portraits are looked for beside it and in content.
func (t *Transaction) ProposeRoster(name string, data []byte, options importer.Options) (*RosterProposal, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	cast, known := directory.NewCast(t.Before.Campaign), rosterOptions(options)
	known.Divisions, known.DayFirst = slices.Clone(cast.Divisions.Names), cast.Portuguese
	for _, dir := range []string{filepath.Dir(name), t.content.dir} {
		if folder, err := disk.Open(dir); err == nil { // one that cannot be opened has no portraits
			defer folder.Close()
			known.Pictures = append(known.Pictures, folder)
		}
	}
	r := roster.Read(name, data, known)
	if r.Problems.Failed() {
		r.Fighters = nil // a value that was refused would only be refused again, in other words
	}
	r.Join(t.Before.Campaign, cast)
	log, folder := r.Log(), t.newImportFolder(name)
	proposal, err := t.Propose(newFiles(folder, log.Files))
	if err != nil {
		return nil, err
	}
	r.Blame(proposal.Problems, log, folder)
	proposal.Problems = r.Problems.Sorted()
	return &RosterProposal{Proposal: proposal, Roster: r, Folder: folder, Path: path.Join(folder, roster.LogName)}, nil
}

// Save blames a failure on the folder, since the GM has never heard of the files in it.
func (p *RosterProposal) Save() error { return p.saveFolder(p.Folder) }

func rosterOptions(options importer.Options) roster.Options {
	known := roster.Options{Encoding: options.Encoding, Sheet: options.Sheet}
	for _, mapping := range options.Columns {
		known.Columns = append(known.Columns, mapping)
	}
	return known
}
