package diff

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/markup"
)

// Rewrite is a back issue whose words or figures would change.
type Rewrite struct {
	Number  int    `json:"number"`
	Address string `json:"address"`
	// Before and After are the lines that only one version has.
	Before []string `json:"before"`
	After  []string `json:"after"`
}

func isIssue(at string) bool {
	return path.Dir(at) == path.Dir(address.Issues) && !strings.HasPrefix(path.Base(at), "index.")
}

// NoteRewrites wraps the Render of each issue in files, so that it also compares the issue with the
// built site's. Call rewritten once, after all are rendered, for the numbers of those that differ.
func NoteRewrites(old fs.FS, files []site.File) (rewritten func() []int) {
	numbers := make([]int, len(files))
	for i, file := range files {
		if !isIssue(file.Address) {
			continue
		}
		files[i].Render = func(b *bytes.Buffer) error {
			err := file.Render(b)
			if was, readErr := fs.ReadFile(old, file.Address); readErr == nil && !bytes.Equal(was, b.Bytes()) {
				if rewrite, differs := compareIssue(file.Address, was, b.Bytes()); differs {
					numbers[i] = rewrite.Number
				}
			}
			return err
		}
	}
	return func() []int {
		return slices.Sorted(slices.Values(slices.DeleteFunc(numbers, func(n int) bool { return n == 0 })))
	}
}

// compareIssue reports whether an issue's text differs. A change to its markup alone does not count.
func compareIssue(at string, was, now []byte) (Rewrite, bool) {
	number, _ := strconv.Atoi(strings.TrimSuffix(path.Base(at), ".html")) // a published issue's address is its number
	before, after := markup.ReadMain(was).Paragraphs(), markup.ReadMain(now).Paragraphs()
	words := func(line string) string { return line }
	rewrite := Rewrite{Number: number, Address: at, Before: without(before, after, words), After: without(after, before, words)}
	return rewrite, !slices.Equal(before, after)
}
