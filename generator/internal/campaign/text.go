package campaign

import "fightsheet/generator/internal/problem"

// Notes is the Markdown of a table, a file or a page. Any of its texts may be nil.
type Notes struct {
	// Public is what the players may read, once its file is no secret.
	Public *Text
	Secrecy
	// Whole is Public with its hidden spans put back, or nil if it had none. GM is gm_notes.
	Whole, GM *Text
}

// Given reports whether there is any text, for anyone.
func (n Notes) Given() bool { return n.Public != nil || n.Whole != nil || n.GM != nil }

// Text is checked Markdown, with what it refers to.
type Text struct {
	Markdown string
	// Links are the names inside [[ ]], as typed.
	Links []string
	// Paths are the targets of ordinary links that stay within the site.
	Paths  []string
	Images []ImageRef
	At     problem.Spot
}

// ImageRef is a picture as a file asks for it. The zero value asks for none.
type ImageRef struct {
	// Dir is the folder of the file that asks, and Path is as typed there.
	Dir, Path string
	Portrait  bool
}

// Image is a picture made ready for the web.
type Image struct {
	// Name is a hash of the bytes, with their extension.
	Name          string
	Width, Height int
	Bytes         []byte
}
