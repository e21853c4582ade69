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
