package author

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/entry"
	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
)

// importFolder holds a numbered folder for each import.
const importFolder = "imported"

// ImportProposal puts a sheet's new bouts in a folder of logs. Its problems include the sheet's own,
// and each of them points to a row.
type ImportProposal struct {
	*Proposal
	// Sheet has only the bouts that are new to the campaign. Skipped counts the others.
	Sheet   *importer.Sheet
	Skipped int
	// Folder is the new one, from the campaign's folder. Files counts the logs in it.
	Folder string
	Files  int
	// KeptOnTop is a booking that is now marked as its card's main event, so that it stays that.
	KeptOnTop *campaign.Bout
	Strays    []Stray
}

// ProposeImport reads a spreadsheet of results. Its name says what kind of file it is, and names the folder.
func (t *Transaction) ProposeImport(name string, data []byte, options importer.Options) (*ImportProposal, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	c := t.Before.Campaign
	cast := directory.NewCast(c)
	earlier := regexp.MustCompile(`^` + path.Join(load.Folder, importFolder) + `/\d+-` + regexp.QuoteMeta(importStem(name)) + `/`)
	folder := t.newImportFolder(name)

	options.Belts, options.Portuguese = cast.Belts, cast.Portuguese
	sheet := importer.Read(name, data, options, &cast.Fighters)
	warnOfRoster(sheet)
	skipped := sheet.DropKnown(c, &cast.Fighters, earlier.MatchString)
	clerk := &entry.Clerk{Campaign: c, Cast: cast, Desk: &logbook.Desk{Folder: t.content}}
	var bouts []*logbook.Bout
	for _, row := range sheet.Bouts {
		bouts = append(bouts, &row.Bout)
	}
	clerk.Today = t.todayWith(bouts)
	if err := clerk.MakeRoom(bouts); err != nil {
		return nil, err
	}
	extras := c.Extras()
	newExtras := sheet.NewExtras(extras, &cast.Fighters)
	for _, name := range newExtras {
		extras[name.Key] = &campaign.Fighter{}
	}
	isExtra := func(typed campaign.Name) bool { _, one := extras.Count(typed); return extras[one.Key] != nil }
	logs := sheet.Logs(sheet.Declare(cast, isExtra, c.Settings.StrictRoster), newExtras)
	// The sound rows are checked even if others are not, so that one run reports all.
	proposal, err := t.Propose(append(editsOn(clerk.Desk), newFiles(folder, logs.Files)...))
	if err != nil {
		return nil, err
	}
	// The sheet's dates may pass the starter's made-up booking, which is no fault of the sheet's.
	examples := StarterExamples(t.dir)
	sheet.Blame(slices.DeleteFunc(proposal.Problems, func(p problem.Problem) bool {
		return p.Severity == problem.Warning && slices.Contains(examples, p.File)
	}), logs, folder)
	proposal.Problems = sheet.Problems.Sorted()
	p := &ImportProposal{
		Proposal: proposal, Sheet: sheet, Skipped: skipped, Folder: folder, Files: len(logs.Files), KeptOnTop: clerk.KeptOnTop,
	}
	if h := proposal.After.History; h != nil {
		p.Strays = findImportedStrays(h, bouts, c, cast)
	}
	return p, nil
}

// todayWith returns what the players' today will be once some bouts are logged.
func (t *Transaction) todayWith(bouts []*logbook.Bout) campaign.Date {
	today := t.Before.Today
	if t.options.Reading.AsOf != 0 || t.Before.Campaign.Settings.Today != 0 {
		return today
	}
	for _, b := range bouts {
		if b.Outcome != campaign.Booked && !b.Secret {
			today = max(today, b.Date)
		}
	}
	return today
}

// Save blames a failure on the folder, since the GM has never heard of the logs in it.
func (p *ImportProposal) Save() error { return p.saveFolder(p.Folder) }

// saveFolder saves a proposal whose new files are in one folder, and names that in any failure.
func (p *Proposal) saveFolder(folder string) error {
	err := p.Save()
	if failure, ok := errors.AsType[*FileError](err); ok {
		failure.Path = filepath.Join(p.transaction.dir, filepath.FromSlash(folder))
	}
	return err
}

// importStem is what an import's folder takes from the name of its file.
func importStem(name string) string {
	return address.Slug(campaign.NewName(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))).Key)
}

// newImportFolder returns the next numbered folder, from the campaign's folder.
func (t *Transaction) newImportFolder(name string) string {
	numbered := fmt.Sprintf("%s/%03d-%s", importFolder, t.content.lastNumber(importFolder)+1, importStem(name))
	return path.Join(load.Folder, t.content.FreeName(numbered, ""))
}

// newFiles returns the changes that make some files in a folder, in the order of their names.
func newFiles(folder string, files map[string][]byte) []Change {
	var changes []Change
	for _, name := range slices.Sorted(maps.Keys(files)) {
		changes = append(changes, Change{Path: path.Join(folder, name), Data: files[name]})
	}
	return changes
}
