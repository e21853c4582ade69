package letter

import (
	"encoding/base64"
	"html/template"
	"net/http"
	"path"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/site/theme"
)

var pageFrame = template.Must(template.New("").Parse(`<!doctype html>
<html lang="{{.Language}}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{.Subject}}</title>
<style>{{.Style}}</style>
</head>
<body>
<header class="masthead"><span class="title">{{.Site}}</span></header>
<main>{{.Body}}</main>
<footer class="colophon"><p>{{with .Online}}<a href="{{.}}">{{$.ReadOnline}}</a>. {{end}}{{.Colophon}}</p></footer>
</body>
</html>
`))

var styleAddress = regexp.MustCompile(`url\(["']?([^"')]+)["']?\)`)

// Page is the issue as one HTML file, with its styles, fonts and pictures inside.
func (l *Letter) Page() ([]byte, error) {
	sheets := sheetText(l.assets[theme.MainSheet]) + sheetText(l.assets[theme.ColourSheet])
	style := styleAddress.ReplaceAllStringFunc(sheets, func(use string) string {
		if asset := l.assets[path.Join(theme.AssetFolder, styleAddress.FindStringSubmatch(use)[1])]; asset != nil {
			return `url("` + dataAddress(asset) + `")`
		}
		return use
	})
	return l.framed(pageFrame, l.standAlone(func(image *campaign.Image) string { return dataAddress(image.Bytes) }), style)
}

// sheetText reads a style sheet as a browser would.
func sheetText(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // bad bytes are replaced
	return string(text)
}

func dataAddress(data []byte) string {
	return "data:" + http.DetectContentType(data) + ";base64," + base64.StdEncoding.EncodeToString(data)
}
