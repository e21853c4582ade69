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

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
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
	before, after := Lines(was), Lines(now)
	return Rewrite{number, at, without(before, after), without(after, before)}, !slices.Equal(before, after)
}

var lineTags = []atom.Atom{atom.P, atom.Li, atom.Tr, atom.Div, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6}

// Lines returns the words of a page's own content, without its links' addresses
// or its navigation.
func Lines(page []byte) (lines []string) {
	var line strings.Builder
	reading := !bytes.Contains(page, []byte("<main"))
	for tokens := html.NewTokenizer(bytes.NewReader(page)); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); {
		case token.DataAtom == atom.Main:
			reading = token.Type == html.StartTagToken
		case token.DataAtom == atom.Nav:
			reading = false // an issue's own comes last
		case reading && token.Type == html.TextToken:
			line.WriteString(token.Data)
		case slices.Contains(lineTags, token.DataAtom):
			if words := strings.Fields(line.String()); len(words) > 0 {
				lines = append(lines, strings.Join(words, " "))
			}
			line.Reset()
		}
	}
	return lines
}
