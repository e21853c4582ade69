// Package markup writes HTML, and is the one place where text becomes it.
package markup

import (
	"html/template"
	"strings"
)

// HTML is markup that is safe to print. Other packages get one from here or from a constant,
// and may join them with +. None converts a string to it, and a test sees to that.
type HTML = template.HTML

var fixedEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;")

// Fixed escapes words as they would be typed into a template, for text or for an attribute
// in double quotes. An apostrophe stays as it is.
func Fixed(words string) HTML { return HTML(fixedEscapes.Replace(words)) }
