package letter

import (
	"encoding/base64"
	"html/template"
	"net/http"
	"path"
	"regexp"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/plaintext"
	"fightsheet/generator/internal/site/theme"
)

var pageFrame = template.Must(template.New("").Parse(`<!doctype html>
<html lang="{{.Language}}" style="--title-ems:{{.TitleEms}}">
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
	sheets := plaintext.Lenient(l.assets[theme.MainSheet]) + plaintext.Lenient(l.assets[theme.ColourSheet])
	style := styleAddress.ReplaceAllStringFunc(sheets, func(use string) string {
		if asset := l.assets[path.Join(theme.AssetFolder, styleAddress.FindStringSubmatch(use)[1])]; asset != nil {
			return `url("` + dataAddress(asset) + `")`
		}
		return use
	})
	return l.framed(pageFrame, l.standAlone(func(image *campaign.Image) string { return dataAddress(image.Bytes) }), style)
}

func dataAddress(data []byte) string {
	return "data:" + http.DetectContentType(data) + ";base64," + base64.StdEncoding.EncodeToString(data)
}
