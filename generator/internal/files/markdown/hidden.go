package markdown

import (
	"regexp"
	"slices"
	"strings"
)

// Two noncharacters enclose the GM's part of a text, for Render to mark.
const (
	hiddenStart = "\ufdd0"
	hiddenEnd   = "\ufdd1"
)

var noMarks = strings.NewReplacer(hiddenStart, "", hiddenEnd, "")

// SpanError is a marker that leaves it unclear what is hidden.
type SpanError struct {
	// Marker is the text at fault, and Earlier counts the times that the same text comes before it.
	Marker          string
	Earlier         int
	Message, Advice string
}

// span is hidden text, from its first marker to the end of its second.
type span struct{ start, end int }

// Hide finds what is between %% and %%, or <!-- and -->, wherever it is. It
// returns the text with no trace of that, and the whole text with it marked,
// which is empty if nothing is hidden. With any error, there is no public text.
func Hide(typed string) (public, whole string, errs []SpanError) {
	// Most texts have no marker. The last of these is how hiddenStart and hiddenEnd both begin.
	if !strings.Contains(typed, "%%") && !strings.Contains(typed, "<!") && !strings.Contains(typed, "-->") &&
		!strings.Contains(typed, "\xef\xb7") {
		return typed, "", nil
	}
	f := finder{text: noMarks.Replace(typed)}
	// Neither kind of marker shields the other: what either would hide is hidden.
	f.findPercents()
	f.findComments()
	if f.errs != nil {
		return "", "", f.errs
	}
	if f.spans == nil {
		return f.text, "", nil
	}
	spans := merge(f.spans)
	return remove(f.text, spans), mark(f.text, spans), nil
}

type finder struct {
	text  string
	spans []span
	errs  []SpanError
}

func (f *finder) fail(at int, marker, message, advice string) {
	const enough = 100
	if len(f.errs) < enough {
		f.errs = append(f.errs, SpanError{marker, strings.Count(f.text[:at], marker), message, advice})
	}
}

func (f *finder) findPercents() {
	const advice = "Close it with %% on the same line. To hide several lines, put %% on a line of its own above them, and again below."
	block, next := -1, 0
	for line := range strings.Lines(f.text) {
		start := next
		next += len(line)
		switch alone := strings.TrimSpace(line) == "%%"; {
		case alone && block < 0:
			block = start + strings.Index(line, "%%")
		case alone:
			f.spans = append(f.spans, span{block, start + strings.Index(line, "%%") + 2})
			block = -1
		case strings.Contains(line, "%%%"):
			const message = "three % signs leave it unclear where the hidden text starts or ends"
			f.fail(start+strings.Index(line, "%%%"), "%%%", message, "Put a space between the marker %% and any other % sign.")
		case strings.Count(line, "%%")%2 == 1:
			f.fail(start+strings.LastIndex(line, "%%"), "%%", "this %% has no partner on its line, so it is unclear what to hide", advice)
		case block < 0:
			for _, pair := range percentPair.FindAllStringIndex(line, -1) {
				f.spans = append(f.spans, span{start + pair[0], start + pair[1]})
			}
		}
	}
	if block >= 0 && f.errs == nil {
		f.fail(block, "%%", "this %% is never closed, so it is unclear what to hide", "Put %% on a line of its own below the hidden text.")
	}
}

var (
	percentPair = regexp.MustCompile(`%%.*?%%`)
	// commentStart also finds one that has lost a hyphen, or had them made a dash.
	commentStart = regexp.MustCompile(`<!(--|-|[‐‑–—])`)
	// brokenComment finds one whose start has lost its exclamation mark, or gained a space.
	brokenComment = regexp.MustCompile(`(<(?: +!| *! +)?--) [^<>]* -->`)
)

func (f *finder) findComments() {
	const nearMiss = "this looks like the start of a comment, but would hide nothing"
	for _, broken := range brokenComment.FindAllStringSubmatchIndex(f.text, -1) {
		f.fail(broken[2], f.text[broken[2]:broken[3]], nearMiss, "A comment starts with <!-- exactly. For an arrow, use another sign.")
	}
	starts := commentStart.FindAllStringIndex(f.text, -1)
	for i, start := range starts {
		marker, limit := f.text[start[0]:start[1]], len(f.text)
		if i+1 < len(starts) {
			limit = starts[i+1][0]
		}
		switch length := strings.Index(f.text[start[1]:limit], "-->"); {
		case marker != "<!--":
			f.fail(start[0], marker, nearMiss, "A comment starts with <!-- and ends with -->, each with two plain hyphens.")
		case length < 0:
			const message = "this comment is never closed, so it is unclear what to hide"
			f.fail(start[0], marker, message, "End it with -->, before any other comment starts.")
		default:
			f.spans = append(f.spans, span{start[0], start[1] + length + len("-->")})
		}
	}
}

func merge(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int { return a.start - b.start })
	merged := spans[:1]
	for _, next := range spans[1:] {
		if last := &merged[len(merged)-1]; next.start < last.end {
			last.end = max(last.end, next.end)
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}

// replace rewrites each span of a text.
func replace(text string, spans []span, with func(hidden string) string) string {
	var b strings.Builder
	done := 0
	for _, s := range spans {
		b.WriteString(text[done:s.start] + with(text[s.start:s.end]))
		done = s.end
	}
	return b.String() + text[done:]
}

var (
	// A gap is where spans were, with the spaces round them.
	gap       = regexp.MustCompile(`[ \t]*(?:` + hiddenStart + `[ \t]*)+`)
	emptyLine = regexp.MustCompile(`^[ \t>]*(?:(?:[-*+]|\d+[.)]|#+)[ \t]+)?(?:` + hiddenStart + `\s*)+$`)
)

// remove takes the spans out and closes up each gap, since a stray space, line or
// bullet would show that something was there.
func remove(text string, spans []span) string {
	var b strings.Builder
	for line := range strings.Lines(replace(text, spans, func(string) string { return hiddenStart })) {
		if emptyLine.MatchString(line) {
			continue
		}
		done := 0
		for _, at := range gap.FindAllStringIndex(line, -1) {
			b.WriteString(line[done:at[0]] + closeGap(line[:at[0]], line[at[0]:at[1]], line[at[1]:]))
			done = at[1]
		}
		b.WriteString(line[done:])
	}
	return b.String()
}

func closeGap(before, gap, after string) string {
	switch {
	case before == "":
		indent, _, _ := strings.Cut(gap, hiddenStart)
		return indent
	case strings.TrimSpace(after) == "" && strings.HasSuffix(gap, "  "):
		return "  " // a line break
	case after == "" || strings.ContainsAny(after[:1], "\n.,;:!?)") || !strings.ContainsAny(gap, " \t"):
		return ""
	}
	return " "
}

var markers = strings.NewReplacer("%%", "", "<!--", "", "-->", "")

// mark puts hiddenStart and hiddenEnd round each span, in place of its markers.
func mark(text string, spans []span) string {
	return replace(text, spans, func(hidden string) string {
		words := markers.Replace(hidden)
		if !strings.Contains(words, "\n") {
			return hiddenStart + strings.TrimSpace(words) + hiddenEnd
		}
		return "\n\n" + hiddenStart + "\n\n" + words + "\n\n" + hiddenEnd + "\n\n"
	})
}

var (
	loneMark  = regexp.MustCompile(`<p>([` + hiddenStart + hiddenEnd + `])</p>\n`)
	htmlPiece = regexp.MustCompile(`<[^>]*>|[` + hiddenStart + hiddenEnd + `]|[^<` + hiddenStart + hiddenEnd + `]+`)
)

// highlight wraps each run of hidden words in HTML on its own, since a span may
// start in one element and end in another.
func highlight(html string) string {
	if !strings.Contains(html, hiddenStart) {
		return html
	}
	hidden := false
	return htmlPiece.ReplaceAllStringFunc(loneMark.ReplaceAllString(html, "$1"), func(piece string) string {
		if start, end := strings.LastIndex(piece, hiddenStart), strings.LastIndex(piece, hiddenEnd); start != end {
			hidden = start > end
			piece = noMarks.Replace(piece)
		}
		if hidden && strings.TrimSpace(piece) != "" && (piece[0] != '<' || strings.HasPrefix(piece, "<img")) {
			return "<mark>" + piece + "</mark>"
		}
		return piece
	})
}
