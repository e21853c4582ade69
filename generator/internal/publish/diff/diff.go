// Package diff says what a build would change, for the readers of the site that
// was last built. It compares the two sites' files, and writes nothing.
package diff

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/history/standings"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/inventory"
)

// ErrDamaged is the error for an old site whose facts or standings cannot be read.
var ErrDamaged = errors.New("damaged, so there is nothing to compare with")

// Report is what would change.
type Report struct {
	Format  int    `json:"format"`
	Edition string `json:"edition"`
	// Built is false if there is no site to compare with, so that all is new.
	Built bool `json:"built"`
	// Changed is whether a build would add, change or remove any file.
	Changed   bool      `json:"changed"`
	Public    []Fact    `json:"becomes_public"`
	Withdrawn []Fact    `json:"withdrawn"`
	Standings []Move    `json:"standings"`
	Issues    []Rewrite `json:"rewritten_issues"`
	Files     Tally     `json:"files"`

	// builtAsOf is the day that the built site stands at, as yyyy-mm-dd, or empty.
	builtAsOf string
}

// Tally counts files.
type Tally struct {
	Added   int `json:"added"`
	Changed int `json:"changed"`
	Removed int `json:"removed"`
}

// Compare renders files and compares them with the built site in old. Written lists the files
// that the last build wrote there, and is nil if there was no build.
func Compare(old fs.FS, written []string, files []site.File) (*Report, error) {
	c := &comparison{Report: &Report{Format: 1, Built: written != nil, Issues: []Rewrite{}}, old: old, written: map[string]bool{}}
	for _, name := range written {
		c.written[name] = true
	}
	if err := site.RenderAll(files, c.compare); err != nil {
		return nil, err
	}
	c.Files.Removed = len(written) - c.kept
	c.Changed = c.Files != Tally{}
	slices.SortFunc(c.Issues, func(a, b Rewrite) int { return a.Number - b.Number })
	return c.Report, nil
}

type comparison struct {
	*Report
	old     fs.FS
	written map[string]bool

	// mutex guards the Report and kept, since files are rendered in parallel.
	mutex sync.Mutex
	// kept counts the written files that the new site has too.
	kept int
}

func (c *comparison) compare(at string, now []byte) error {
	var was []byte
	err := fs.ErrNotExist
	if c.written[at] {
		was, err = fs.ReadFile(c.old, at)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.written[at] {
		c.kept++
	}
	changed := err == nil && !bytes.Equal(was, now)
	if changed {
		c.Files.Changed++
	} else if err != nil {
		c.Files.Added++
	}
	switch {
	case at == inventory.Address:
		return compareJSON(at, was, now, c.compareFacts)
	case at == address.Standings:
		return compareJSON(at, was, now, func(was, now standings.Document) {
			c.Edition = now.Edition
			c.Standings = moves(was.Standings, now.Standings)
			if was.AsOf != nil {
				c.builtAsOf = *was.AsOf
			}
		})
	case changed && isIssue(at):
		if rewrite, rewritten := compareIssue(at, was, now); rewritten {
			c.Issues = append(c.Issues, rewrite)
		}
	}
	return nil
}

// compareJSON decodes the old and the new JSON at one address, and hands both to compare. The old may be missing.
func compareJSON[T any](at string, was, now []byte, compare func(was, now T)) error {
	var before, after T
	if was != nil && json.Unmarshal(was, &before) != nil {
		return fmt.Errorf("%s in the built site is %w. Build again to replace it", at, ErrDamaged)
	}
	err := json.Unmarshal(now, &after)
	compare(before, after)
	return err
}
