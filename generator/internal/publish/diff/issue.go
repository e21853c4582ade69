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

// NoteRewrites has each issue among some files compare itself with a built site's as
// it renders. Once all have, rewritten gives the numbers of those that differed.
func NoteRewrites(old fs.FS, files []site.File) (rewritten func() []int) {
	numbers := make([]int, len(files))
	for i, file := range files {
		if !isIssue(file.Address) {
			continue
		}
		files[i].Render = func(b *bytes.Buffer) error {
			err := file.Render(b)
			if was, missing := fs.ReadFile(old, file.Address); missing == nil && !bytes.Equal(was, b.Bytes()) {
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

func compareIssue(at string, was, now []byte) (Rewrite, bool) {
	number, _ := strconv.Atoi(strings.TrimSuffix(path.Base(at), ".html")) // a published issue's address is its number
	before, after := markup.ReadMain(was).Paragraphs(), markup.ReadMain(now).Paragraphs()
	words := func(line string) string { return line }
	return Rewrite{number, at, without(before, after, words), without(after, before, words)}, !slices.Equal(before, after)
}
