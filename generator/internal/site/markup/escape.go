// Package markup writes HTML, and is the one place where text becomes it.
package markup

import (
	"encoding/json"
	"html/template"
	"strconv"
	"strings"
)

// HTML is markup that is safe to print. Other packages get it from here, from a template or from
// a constant, and may join it with +. None converts a string to it, and a test sees to that.
type HTML = template.HTML

// escapes has what each byte becomes, if it cannot stay as it is.
var escapes = [256]string{0: "\ufffd", '"': "&#34;", '&': "&amp;", '\'': "&#39;", '<': "&lt;", '>': "&gt;"}

// special marks the same bytes, in a table that is small enough to be quick.
var special = [256]bool{0: true, '"': true, '&': true, '\'': true, '<': true, '>': true}

// Escape turns plain text into HTML, for an element or for an attribute in quotes.
func Escape(text string) HTML {
	for i := range len(text) {
		if special[text[i]] {
			return HTML(appendEscaped(nil, text))
		}
	}
	return HTML(text)
}

func appendEscaped(html []byte, text string) []byte {
	done := 0
	for i := range len(text) {
		if special[text[i]] {
			html = append(append(html, text[done:i]...), escapes[text[i]]...)
			done = i + 1
		}
	}
	return append(html, text[done:]...)
}

// Fixed escapes words as they would be typed into a template, for an element or for an attribute
// in double quotes. An apostrophe stays as it is.
func Fixed(words string) HTML { return HTML(strings.ReplaceAll(string(Escape(words)), "&#39;", "'")) }

// Int prints a number that is no figure for a reader, such as a width.
func Int(n int) HTML { return HTML(strconv.Itoa(n)) }

// Join puts a separator between the parts that are not empty.
func Join(separator HTML, parts ...HTML) HTML {
	size, longest := 0, HTML("")
	for _, part := range parts {
		size += len(part)
		if len(part) > len(longest) {
			longest = part
		}
	}
	if size == len(longest) {
		return longest
	}
	var joined strings.Builder
	joined.Grow(size + len(separator)*len(parts))
	for _, part := range parts {
		if part != "" && joined.Len() > 0 {
			joined.WriteString(string(separator))
		}
		joined.WriteString(string(part))
	}
	return HTML(joined.String())
}

// Small sets a detail apart from what it follows. With no detail it is nothing.
func Small(detail HTML) HTML {
	if detail == "" {
		return ""
	}
	return " <small>" + detail + "</small>"
}

// Row is a table's row, with a heading and some cells of plain text.
func Row(attributes, head HTML, cells ...string) HTML {
	parts := append(make([]HTML, 0, 24), "<tr", attributes, `><th scope="row">`, head)
	for _, cell := range cells {
		parts = append(parts, "<td>", Escape(cell))
	}
	return Join("", parts...)
}

// Attributes gives an element its anchor and its classes.
func Attributes(id, class string) template.HTMLAttr {
	return template.HTMLAttr(`id="` + Escape(id) + `" class="` + Escape(class) + `"`)
}

// JSON writes a value for a script element, which nothing in it can close.
func JSON(value any) template.JS {
	text, _ := json.Marshal(value) // it is only given strings, lists and finite numbers
	return template.JS(text)
}

// Rendered takes what a template, or a drawing that escapes its own text, has written.
func Rendered(output string) HTML { return HTML(output) }

// AnchorsFrom makes the links within a page work from outside it.
func AnchorsFrom(page string, body HTML) HTML {
	return HTML(strings.ReplaceAll(string(body), `<a href="#`, `<a href="`+string(Escape(page))+"#"))
}
