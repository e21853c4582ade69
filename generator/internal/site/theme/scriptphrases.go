package theme

import "fightsheet/generator/internal/locale"

// scriptPhrases is the sitePhrases of templates/phrases/say.js: wordings, by name and then by plural form.
type scriptPhrases map[string]map[string][]any

type scriptBlank struct {
	Blank   string       `json:"blank"`
	Style   locale.Style `json:"style,omitempty"`
	Capital bool         `json:"capital,omitempty"`
}

// scriptPart is printed only if the blanks that it needs are given. A span becomes a part
// that needs none, since a script prints a span's words with no markup. So does a choice, as its first case.
type scriptPart struct {
	Needs []string `json:"needs,omitempty"`
	Inner []any    `json:"inner"`
}

// add stores the first wording of the phrase with a key. It also adds the phrases for any number styles that it uses.
func (p scriptPhrases) add(l *locale.Locale, key string) {
	if phrase := l.Phrase(key); phrase != nil {
		p.addForms(l, key, phrase[0])
	}
}

func (p scriptPhrases) addForms(l *locale.Locale, name string, forms locale.Forms) {
	if p[name] != nil || forms == nil {
		return
	}
	p[name] = map[string][]any{}
	for form, wording := range forms {
		p[name][form] = p.wording(l, wording)
	}
}

func (p scriptPhrases) wording(l *locale.Locale, wording locale.Wording) []any {
	pieces := make([]any, len(wording))
	for i, piece := range wording {
		switch piece.Kind {
		case locale.Words:
			pieces[i] = piece.Text
		case locale.Blank:
			pieces[i] = scriptBlank{piece.Text, piece.Style, piece.Capital}
			p.addForms(l, string(piece.Style), l.NumberForms(piece.Style))
		case locale.Span, locale.Choice:
			pieces[i] = scriptPart{Inner: p.wording(l, piece.Inner)}
		case locale.Optional:
			pieces[i] = scriptPart{Needs: blanksDirectlyIn(piece.Inner), Inner: p.wording(l, piece.Inner)}
		}
	}
	return pieces
}

func blanksDirectlyIn(wording locale.Wording) (names []string) {
	for _, piece := range wording {
		if piece.Kind == locale.Blank {
			names = append(names, piece.Text)
		}
	}
	return names
}
