package export

import (
	"bytes"
	"encoding/base64"
	"html/template"
	"net/http"
	"path"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/theme"
)

var pageFrame = template.Must(template.New("").Parse(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{.Subject}}</title>
<style>{{.Style}}</style>
</head>
<body>
<header class="masthead"><span class="title">{{.Site}}</span></header>
<main>{{.Body}}</main>
<footer class="colophon"><p>{{with .Online}}<a href="{{.}}">Read it online</a>. {{end}}` + colophon + `</p></footer>
</body>
</html>
`))

var styleAddress = regexp.MustCompile(`url\(["']?([^"')]+)["']?\)`)

// Page is the issue as one HTML file, with its styles, fonts and pictures inside.
func Page(l *site.Letter) ([]byte, error) {
	d, err := newDraft(l)
	if err != nil {
		return nil, err
	}
	d.repoint(func(image *campaign.Image) string { return dataAddress(image.Bytes) })
	body, err := d.html()
	if err != nil {
		return nil, err
	}
	style := styleAddress.ReplaceAllStringFunc(sheetText(l.Assets[theme.MainSheet])+sheetText(l.Assets[theme.ColourSheet]), func(use string) string {
		if asset := l.Assets[path.Join(theme.AssetFolder, styleAddress.FindStringSubmatch(use)[1])]; asset != nil {
			return `url("` + dataAddress(asset) + `")`
		}
		return use
	})
	var page bytes.Buffer
	err = pageFrame.Execute(&page, struct {
		Subject, Site, Online string
		Style                 template.CSS
		Body                  template.HTML
	}{d.subject(), l.Site, d.online(), template.CSS(style), template.HTML(body)})
	return page.Bytes(), err
}

// sheetText reads a style sheet as a browser would.
func sheetText(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // bad bytes are replaced
	return string(text)
}

func dataAddress(data []byte) string {
	return "data:" + http.DetectContentType(data) + ";base64," + base64.StdEncoding.EncodeToString(data)
}
