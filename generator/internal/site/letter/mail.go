package letter

import (
	"html/template"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/site/markup"
)

// A mail program may drop a style sheet, so each element carries its own style.
const (
	display = "font-family:Oswald,'Arial Narrow',Arial,sans-serif;font-weight:bold;text-transform:uppercase;line-height:1.15;"
	typed   = "font-family:'Courier New',monospace;font-size:13px;color:#554d40;"
)

// mailStyles are by tag, or by class with a dot before it. An element gets its tag's style and then its classes'.
var mailStyles = map[string]string{
	"h1":         display + "font-size:34px;margin:12px 0 16px;text-align:center;",
	"h2":         display + "font-size:23px;margin:28px 0 8px;padding-top:6px;border-top:5px solid #16130f;",
	"h3":         display + "font-size:19px;margin:16px 0 2px;",
	"p":          "margin:8px 0;",
	"ul":         "margin:0;padding-left:20px;",
	"ol":         "margin:0;padding-left:30px;",
	"li":         "padding:4px 0;",
	"a":          "color:#16130f;",
	"small":      typed,
	"img":        "box-sizing:border-box;max-width:100%;height:auto;border:2px solid #16130f;",
	"blockquote": "margin:8px 0;padding-left:12px;border-left:4px solid #a3140e;font-style:italic;",
	"td":         "padding:2px 8px 2px 0;",
	"th":         "padding:2px 8px 2px 0;",
	".strap":     display + "margin:0;padding:6px 10px;background:#16130f;color:#efe8d6;text-align:center;",
	".dateline":  typed + "margin:0;",
	".pc":        "color:#a3140e;font-weight:bold;",
	".champ":     "color:#a3140e;text-decoration:none;",
	".up":        "white-space:nowrap;",
	".down":      "color:#a3140e;white-space:nowrap;",
	".stamp":     "padding:0 4px;border:2px solid #a3140e;color:#a3140e;font:bold 12px sans-serif;text-transform:uppercase;",
	".faces":     "text-align:center;",
	".face": "display:inline-block;width:88px;height:88px;margin:4px;border:2px solid #16130f;" +
		"font:bold 36px/88px sans-serif;vertical-align:top;object-fit:cover;",
	".pause":   "margin:12px 0;padding:4px 12px;border:5px double #16130f;text-align:center;",
	".billing": typed + "text-transform:uppercase;",
	".felled":  display + "font-size:22px;",
	".dice":    "font:18px 'Courier New',monospace;",
	".rest":    "font-style:italic;",
}

var mailFrame = template.Must(template.New("").Parse(`<!doctype html>
<html lang="{{.Language}}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">` +
	`<title>{{.Subject}}</title></head>
<body style="margin:0;background:#efe8d6;">
<div style="max-width:600px;margin:0 auto;padding:12px;background:#efe8d6;color:#16130f;` +
	`font:16px/1.45 Georgia,serif;overflow-wrap:anywhere;">
<p style="` + display + `margin:0 0 8px;font-size:28px;color:#a3140e;text-align:center;">{{.Site}}</p>
{{.Body}}
<p style="` + typed + `margin-top:28px;padding-top:8px;border-top:5px double #16130f;">` +
	`{{with .Online}}<a href="{{.}}" style="color:#16130f;">{{$.ReadOnline}}</a>. {{end}}{{.Colophon}}</p>
</div>
</body></html>
`))

// Mail is the issue as HTML for a mail. The function gives the address of each picture in it.
func (l *Letter) Mail(picture func(*campaign.Image) string) ([]byte, error) {
	root := l.standAlone(picture)
	for n := range root.Descendants() {
		if n.Type == html.ElementNode {
			styleForMail(n)
		}
	}
	return l.framed(mailFrame, root, "")
}

func styleForMail(n *html.Node) {
	style := mailStyles[n.Data]
	for class := range strings.FieldsSeq(markup.Attribute(n, "class")) {
		style += mailStyles["."+class]
	}
	switch {
	case markup.HasClass(n.Parent, "faces"):
		style += "display:inline-block;"
	case n.DataAtom == atom.Ul && n.Parent.Parent != nil && markup.HasClass(n.Parent.Parent, "stories"):
		style += "padding-left:0;list-style:none;" // its items are paragraphs
	case markup.HasClass(n, "face") && n.DataAtom == atom.Img:
		// Some mail programs size a picture by these attributes, and not by its style.
		setAttribute(n, "width", "88")
		setAttribute(n, "height", "88")
	case n.DataAtom == atom.Article, n.DataAtom == atom.Header, n.DataAtom == atom.Section:
		n.DataAtom, n.Data = atom.Div, "div" // some mail programs do not know these tags
	}
	if style != "" {
		setAttribute(n, "style", style+markup.Attribute(n, "style"))
	}
}
