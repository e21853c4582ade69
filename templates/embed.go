// Package templates holds the built-in theme, and its phrases.
package templates

import "embed"

// FS holds the theme's templates and, under assets, the files that every site gets.
//
//go:embed *.html assets
var FS embed.FS

// EnglishFile is where English is, within this folder.
const EnglishFile = "phrases/en.toml"

// English is the phrase file with every word that a reader of the site sees.
//
//go:embed phrases/en.toml
var English string

// SayFile is where Say is, within this folder.
const SayFile = "phrases/say.js"

// Say is the JavaScript that fills in phrases in the browser. Each script gets a copy of the parts that it calls.
//
//go:embed phrases/say.js
var Say string
