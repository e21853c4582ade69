package memo

import (
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
)

// Writer words one page of a report, in a voice. It keeps track of what it has said, so as to say nothing twice.
type Writer struct {
	l     *locale.Locale
	voice campaign.Voice
	// start is the way that each of the voice's phrases begins at.
	start int
	// fighter is the name of whoever is being written about. Every phrase has it as {a}.
	fighter prose.Text
	uses    map[string]int  // by key
	said    map[string]bool // by words
}

// NewWriter starts a page. The number chooses among the voice's ways to say a thing.
func NewWriter(l *locale.Locale, voice campaign.Voice, number int) *Writer {
	return &Writer{l: l, voice: voice, start: number, uses: map[string]int{}, said: map[string]bool{}}
}

// TurnTo starts on a fighter's part of the page.
func (w *Writer) TurnTo(f *edition.Fighter) {
	w.fighter = prose.Words(f.Name.Text).With(locale.TraitsFor(f.Pronouns))
}

// in returns a voice's own key for one such as "voice.won".
func in(voice campaign.Voice, key string) string {
	return voice.String() + strings.TrimPrefix(key, "voice")
}

// remark says a phrase as the voice would. When the voice has run out of ways it says it plainly, and after that not at all.
func (w *Writer) remark(key string, blanks ...any) prose.Text {
	if said := w.quip(key, blanks...); !said.Empty() {
		return said
	}
	return w.once(in(campaign.Plain, key), 0, blanks)
}

// quip is a remark that the page can do without, and so is made only in a manager's own voice.
func (w *Writer) quip(key string, blanks ...any) prose.Text {
	if w.voice == campaign.Plain {
		return prose.Text{}
	}
	return w.once(in(w.voice, key), w.start, blanks)
}

// once says a phrase in a way that the page has not had, if one is left.
func (w *Writer) once(key string, start int, blanks []any) prose.Text {
	used := w.uses[key]
	if used >= len(w.l.Phrase(key)) {
		return prose.Text{}
	}
	w.uses[key]++
	return w.way(key, start+used, blanks)
}

// fact says a phrase in each of its ways in turn, but never in words that the page has had. The last way is kept
// for when the others would all repeat themselves: it names the fighter, or else the fact is one that can be left out.
func (w *Writer) fact(key string, blanks ...any) prose.Text {
	used, last := w.uses[key], len(w.l.Phrase(key))-1
	w.uses[key]++
	for n := range last {
		if said := w.unlessSaid(w.way(key, (used+n)%last, blanks)); !said.Empty() {
			return said
		}
	}
	return w.unlessSaid(w.way(key, last, blanks))
}

func (w *Writer) unlessSaid(text prose.Text) prose.Text {
	words := text.Plain()
	if w.said[words] {
		return prose.Text{}
	}
	w.said[words] = true
	return text
}

func (w *Writer) way(key string, way int, blanks []any) prose.Text {
	return prose.SayWay(w.l, key, way, append(blanks, "a", w.fighter)...)
}

func sentences(parts ...prose.Text) prose.Text { return prose.Join(" ", parts...) }
