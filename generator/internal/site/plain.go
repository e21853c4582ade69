package site

import (
	"html"
	"html/template"
	"regexp"
	"strings"
)

// These patterns are for this package's own HTML, where a < can only start a tag.
var (
	anyTag      = regexp.MustCompile(`<[^>]*>`)
	outsideLink = regexp.MustCompile(`<a href="([^".#][^"]*)"`)
	imageName   = regexp.MustCompile(`<img src="[^"]*(` + imageFolder + `[^"/]+)"`)
)

// plain returns the words of a fragment, without its marks.
func plain(fragment template.HTML) string {
	return strings.Join(strings.Fields(html.UnescapeString(anyTag.ReplaceAllString(string(withoutMarks(fragment)), ""))), " ")
}

// anchorsFrom makes the links within a page work from outside it.
func anchorsFrom(page string, fragment template.HTML) string {
	return strings.ReplaceAll(string(fragment), `<a href="#`, `<a href="`+html.EscapeString(page)+"#")
}
