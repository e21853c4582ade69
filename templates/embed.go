// Package templates holds the built-in theme, and its phrases.
package templates

import "embed"

// FS holds the theme's templates and, under assets, the files that every site gets.
//
//go:embed *.html assets
var FS embed.FS

// English is the phrase file with every word that a reader of the site sees.
//
//go:embed phrases/en.toml
var English string

// Portuguese is the same in Brazilian Portuguese.
//
//go:embed phrases/pt-BR.toml
var Portuguese string

// Say is the JavaScript that fills in phrases in the browser. Each script gets a copy of the parts that it calls.
//
//go:embed phrases/say.js
var Say string
