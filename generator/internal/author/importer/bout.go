package importer

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
)

// bout returns nil for a row that has errors, or is to be skipped.
func (l line) bout(dates *calendar) *Bout {
	if l.exported() && l.text(result) == unnamedResult {
		l.unnamed++
		return nil
	}
	before, b := len(l.Problems), &Bout{Row: l.row.Number, forfeitWord: "forfeit"}
	if l.Portuguese {
		b.forfeitWord = "W.O."
	}
	said := l.readStatus()
	if said&cancelled != 0 {
		l.calledOff = append(l.calledOff, b.Row)
		return nil
	}
	b.Date, b.minute = dates.read(l, "date")
	if b.Date == 0 && len(l.Problems) == before {
		b.Date = l.Date
		if b.Date == 0 {
			l.errorf("date", "this row has no date").Advise("Fill it in, or give every such row one day with --date.")
		}
	}
	b.Revealed, _ = dates.read(l, "revealed")
	l.details(b, said)
	if !l.readSides(b) {
		return nil
	}
	b.owner, b.id = l.owner(b), l.id()
	l.decide(b, said)
	if len(l.Problems) == before && !l.exported() {
		l.checkUnannounced(b)
		l.checkUnread(b)
	}
	if len(l.Problems) > before {
		return nil
	}
	return b
}

// sheetError matches what a spreadsheet shows for a formula that fails.
var sheetError = regexp.MustCompile(`^(#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!|NAME\?)|Err:\d+)$`)

func (l line) details(b *Bout, said meaning) {
	for role, field := range map[Role]*string{
		"event": &b.Event, "venue": &b.Venue, "division": &b.Division, "story": &b.Story,
		"tournament": &b.Tournament, "format": &b.Format, "stage": &b.Stage, "by": &b.By, "move": &b.Move,
	} {
		switch text := l.text(role); {
		case l.exported():
			*field = text
		case sheetError.MatchString(text):
			l.errorf(role, "%q is a formula's error", text).Advise("Mend the formula, or empty the cell.")
		case isNothing(text), isOpen(text) && (role == "by" || role == "move" || role == "division"):
		default:
			*field = text
		}
	}
	for role, field := range map[Role]*string{"notes": &b.Notes, "gm_notes": &b.GMNotes} {
		for _, c := range l.byRole[role] {
			*field = strings.TrimSpace(l.row.Cell(c.index))
		}
	}
	b.Belts = l.belts()
	var ok bool
	b.Round, ok = roundOf(l.text("round"))
	if !ok {
		l.errorf("round", "%q is not the number of a round", l.text("round")).
			Advise(`Correct it, or leave the column out with --column "%s=ignore".`, l.byRole["round"][0].Header)
	}
	b.Guests = l.yes("guests")
	l.awards(b)
	b.Exhibition, b.Hushed = l.yes("exhibition") || said&unrated != 0, l.yes("hushed") || said&hushedUp != 0
	// A site's own file says when a bout came out, and not how it was kept back.
	b.Secret = l.yes("secret") || said&keptSecret != 0 || b.Revealed != 0 && !b.Hushed
}

var roundWords = regexp.MustCompile(`^(?:r|rd\.?|round|assalto)? ?([\d.e+]+)(?:st|nd|rd|th|[o°](?: round| assalto)?)?$`)

func roundOf(text string) (int, bool) {
	const beyondAny = 1e6
	if parts := roundWords.FindStringSubmatch(campaign.NewName(text).Key); parts != nil {
		n, err := strconv.ParseFloat(parts[1], 64)
		return int(min(n, beyondAny)), err == nil && n == math.Trunc(n)
	}
	return 0, isOpen(text)
}

// yesOrNo reads a cell that is ticked or not. Ok is false of any other, and of an empty one.
func yesOrNo(text string) (yes, ok bool) {
	word := strings.TrimSuffix(strings.ToLower(text), "\ufe0f")
	yes = slices.Contains([]string{"yes", "y", "true", "t", "x", "1", "1.0", "✓", "✔", "☑", "✅", "sim", "s", "verdadeiro"}, word)
	return yes, yes || slices.Contains([]string{"no", "n", "false", "f", "0", "0.0", "☐", "✗", "❌", "não", "nao", "falso"}, word)
}

// yes reads a column for one of a bout's switches. Its cells may also use the header's word, or say that all is as usual.
func (l line) yes(role Role) bool {
	text := l.text(role)
	if yes, ok := yesOrNo(text); ok || isNothing(text) {
		return yes
	}
	said, sure := meaningOf(text)
	if own := switches[role]; sure && (said == own || said == 0) {
		return said == own
	}
	l.errorf(role, "%q is neither yes nor no", text).Advise("Under %q, write yes or no.", l.byRole[role][0].Header)
	return false
}

var switches = map[Role]meaning{"secret": keptSecret, "hushed": hushedUp, "exhibition": unrated, draw: level}
