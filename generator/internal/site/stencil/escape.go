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

	escapes = [256]string{0: "\ufffd", '"': "&#34;", '&': "&amp;", '\'': "&#39;", '+': "&#43;", '<': "&lt;", '>': "&gt;"}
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
	if s.text {
		escapeText(b, text)
		return true
	}
	b.WriteString(text)
	return s.plain != "" && strings.Trim(text, s.plain) == ""
}

// escapeText writes a string as the library does among text or in quotes.
func escapeText(b *bytes.Buffer, text string) {
	done := 0
	for i := range len(text) {
		if escape := escapes[text[i]]; escape != "" {
			b.WriteString(text[done:i])
			b.WriteString(escape)
			done = i + 1
		}
	}
	b.WriteString(text[done:])
}
