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
var Portuguese = portuguese + site + voices + news + desk

var (
	//go:embed phrases/pt-BR.toml
	portuguese string
	//go:embed phrases/pt-BR.site.toml
	site string
	//go:embed phrases/pt-BR.voices.toml
	voices string
	//go:embed phrases/pt-BR.news.toml
	news string
	//go:embed phrases/pt-BR.desk.toml
	desk string
)

// Say is the JavaScript that fills in phrases in the browser. Each script gets a copy of the parts that it calls.
//
//go:embed phrases/say.js
var Say string
