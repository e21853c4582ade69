package author

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/load"
)

// UndoSteps is how many saves can be taken back.
const UndoSteps = 20

const (
	// journalFolder is in the content folder, and has a numbered file for each save. It is hidden,
	// so no reading or watcher sees it.
	journalFolder = ".fightsheet-undo"
	stepEnding    = ".json.gz"
	// stepFormat goes up when an older version would misread a step.
	stepFormat = 1
	// ignoreAll is a .gitignore that keeps its whole folder out of git.
	ignoreAll = "# fightsheet's own. What is here holds secrets, and stays out of git.\n*\n"
)

// step is what the journal keeps of one save.
type step struct {
	Format  int        `json:"format"`
	Command string     `json:"command"`
	Files   []stepFile `json:"files"`
}

// stepFile is a change as it was saved. Before is nil for a new file.
type stepFile struct {
	Path   string `json:"path"`
	Before []byte `json:"before"`
	After  []byte `json:"after"`
}

func stepName(number int) string { return fmt.Sprintf("%s/%06d%s", journalFolder, number, stepEnding) }

// stepNumbers lists the journal's steps, oldest first.
func (t *Transaction) stepNumbers() (numbers []int, err error) {
	entries, err := fs.ReadDir(t.content.root.FS(), journalFolder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, t.content.failure(journalFolder, err)
	}
	for _, entry := range entries {
		number, _ := strconv.Atoi(strings.TrimSuffix(entry.Name(), stepEnding)) // any other name fails the next test
		if path.Base(stepName(number)) == entry.Name() {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers, nil
}

// saveAndRecord saves some changes and their step in the journal, as one set. The step goes first, so
// that whatever a kill leaves of the changes can be taken back.
func (t *Transaction) saveAndRecord(changes []Change) error {
	if len(changes) == 0 {
		return nil
	}
	numbers, err := t.stepNumbers()
	if err != nil {
		return err
	}
	data, err := encodeStep(t.options.Command, changes)
	if err != nil {
		return err
	}
	var record []Change
	if ignore := journalFolder + "/.gitignore"; !t.content.has(ignore) {
		record = append(record, Change{Path: path.Join(load.Folder, ignore), Data: []byte(ignoreAll)})
	}
	last := 0
	if len(numbers) > 0 {
		last = numbers[len(numbers)-1]
	}
	// A command that was killed before it changed anything may have left this very step.
	if left, _ := t.content.root.ReadFile(stepName(last)); !bytes.Equal(left, data) {
		record = append(record, Change{Path: path.Join(load.Folder, stepName(last+1)), Data: data, private: true})
		numbers = append(numbers, last+1)
	}
	if err := t.save(append(record, changes...)); err != nil {
		return err
	}
	for _, number := range numbers[:max(0, len(numbers)-UndoSteps)] {
		_ = t.content.root.Remove(stepName(number)) // the next save tries again
	}
	return nil
}

func encodeStep(command string, changes []Change) ([]byte, error) {
	s := step{Format: stepFormat, Command: command}
	for _, c := range changes {
		s.Files = append(s.Files, stepFile{Path: c.Path, Before: c.Was, After: c.Data})
	}
	var data bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&data, gzip.BestSpeed) // the level is a valid one
	err := cmp.Or(json.NewEncoder(packer).Encode(s), packer.Close())
	return data.Bytes(), err
}

// decodeStep returns false for a step that is damaged, or is from a later version.
func (t *Transaction) decodeStep(data []byte) (s step, ok bool) {
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return step{}, false
	}
	text, err := io.ReadAll(unpacker) // reading to the end tests the checksum
	if err != nil || json.Unmarshal(text, &s) != nil || s.Format != stepFormat {
		return step{}, false
	}
	for _, file := range s.Files {
		if f, _ := t.locate(file.Path); f == nil {
			return step{}, false
		}
	}
	return s, true
}
