package main

import (
	"os"
	"path"
	"regexp"
	"slices"
)

// link matches a Markdown link, and captures its words and the path that it leads to.
var link = regexp.MustCompile(`\[([^\]]+)\]\(([^)#]+)[^)]*\)`)

// readManual reads one of the manual's files. A link to a part of the source that is not among them becomes plain words.
func readManual(name string, manual []string) ([]byte, error) {
	text, err := os.ReadFile(name)
	if path.Ext(name) != ".md" {
		return text, err
	}
	return link.ReplaceAllFunc(text, func(whole []byte) []byte {
		parts := link.FindSubmatch(whole)
		to := path.Join(path.Dir(name), string(parts[2]))
		if _, err := os.Stat(to); err != nil || slices.Contains(manual, to) {
			return whole
		}
		return parts[1]
	}), err
}
