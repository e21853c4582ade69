package stencil

import (
	"bytes"
	"html/template"
	"reflect"
	"strconv"
	"strings"
	"text/template/parse"
)

var (
	stringType = reflect.TypeFor[string]()
	intType    = reflect.TypeFor[int]()

	// escapeText is what the library does to a string among text or in quotes.
	escapeText = strings.NewReplacer("\x00", "\ufffd", `"`, "&#34;", "&", "&amp;", "'", "&#39;", "+", "&#43;", "<", "&lt;", ">", "&gt;")
	special    = [256]bool{0: true, '"': true, '&': true, '\'': true, '+': true, '<': true, '>': true}
)

// setting is how values print in one kind of place in the HTML.
type setting struct {
	// trusted is the type that prints as it is, if any does.
	trusted reflect.Type
	// text means that escapeText is all that a string needs.
	text bool
	// plain, if text is false, lists the characters that are safe as they are. Any other is left to the library.
	plain string
}

const (
	digits = "0123456789"
	slug   = digits + "abcdefghijklmnopqrstuvwxyz-"
	path   = slug + "./_"
)

// settings are keyed by the escapers that the library has put after an action. If a later Go
// renames one, such actions are left to the library: slower, but still right.
var settings = map[string]setting{
	"htmlescaper":                         {trusted: reflect.TypeFor[template.HTML](), text: true},
	"attrescaper":                         {text: true},
	"rcdataescaper":                       {text: true},
	"htmlnamefilter":                      {trusted: reflect.TypeFor[template.HTMLAttr]()},
	"cssvaluefilter attrescaper":          {plain: digits},
	"urlescaper attrescaper":              {plain: slug},
	"urlnormalizer attrescaper":           {plain: path},
	"urlfilter urlnormalizer attrescaper": {plain: path},
	"urlfilter attrescaper":               {plain: path},
	"jsvalescaper":                        {trusted: reflect.TypeFor[template.JS]()},
}

func (c compiler) action(pipe *parse.PipeNode) renderer {
	var escapers []string
	for _, command := range pipe.Cmds[1:] {
		escaper, ours := strings.CutPrefix(function(command), "_html_template_")
		if !ours {
			return giveUp
		}
		escapers = append(escapers, escaper)
	}
	place, known := settings[strings.Join(escapers, " ")]
	if !known || len(pipe.Decl) > 0 {
		return giveUp
	}
	printed := c.command(pipe.Cmds[0])
	return func(b *bytes.Buffer, dot, top reflect.Value) bool {
		value := printed.get(dot, top)
		return value.IsValid() && place.print(b, value)
	}
}

func (s setting) print(b *bytes.Buffer, value reflect.Value) bool {
	var text string
	switch value.Type() {
	case s.trusted:
		b.WriteString(value.String())
		return true
	case stringType:
		text = value.String()
	case intType:
		text = strconv.Itoa(int(value.Int()))
	default:
		return false
	}
	if s.text && needsEscaping(text) {
		_, _ = escapeText.WriteString(b, text) // writing to a buffer cannot fail
		return true
	}
	b.WriteString(text)
	return s.text || s.plain != "" && strings.Trim(text, s.plain) == ""
}

// needsEscaping reports whether escapeText would change some text. Most needs no change, and this is the faster way to see it.
func needsEscaping(text string) bool {
	for i := range len(text) {
		if special[text[i]] {
			return true
		}
	}
	return false
}
