package site

import (
	"html/template"
	"unsafe"
)

// pad is memory for the fragments of one page, which the next page writes over. The
// commonest fragments would otherwise be most of a build's garbage. So nothing that is
// made on a pad may outlive its page. A nil pad makes ordinary strings.
type pad struct{ text []byte }

// borrow returns a string that lasts only while the bytes stay as they are.
func borrow(text []byte) string { return unsafe.String(unsafe.SliceData(text), len(text)) }

// write returns what a function appends, in about so many bytes.
func (p *pad) write(size int, add func([]byte) []byte) string {
	if p == nil {
		return borrow(add(make([]byte, 0, size)))
	}
	start := len(p.text)
	p.text = add(p.text)
	return borrow(p.text[start:])
}

// markup joins strings that are HTML already, or need no escaping.
func (p *pad) markup(parts ...string) template.HTML {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	return template.HTML(p.write(size, func(text []byte) []byte {
		for _, part := range parts {
			text = append(text, part...)
		}
		return text
	}))
}

// join puts a separator between the parts that are not empty.
func (p *pad) join(separator template.HTML, parts ...template.HTML) template.HTML {
	size, longest := 0, template.HTML("")
	for _, part := range parts {
		if size += len(part); len(part) > len(longest) {
			longest = part
		}
	}
	if size == len(longest) {
		return longest
	}
	return template.HTML(p.write(size+len(separator)*len(parts), func(text []byte) []byte {
		start := len(text)
		for _, part := range parts {
			if part != "" && len(text) > start {
				text = append(text, separator...)
			}
			text = append(text, part...)
		}
		return text
	}))
}
