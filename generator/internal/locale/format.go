package locale

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/feature/plural"

	"fightsheet/generator/internal/campaign"
)

// Style is a way to print a blank's number or date.
type Style string

// The styles. With none, a number is as in "6,986", and a date as in "12 March 1994".
const (
	Digits  Style = "digits"  // 6986
	Spelt   Style = "words"   // twelve, if the language lists it
	Ordinal Style = "ordinal" // 22nd
	// These two are for a language whose numbers have a feminine form. In any other they are the same as those above.
	SpeltFeminine   Style = Spelt + feminineSuffix
	OrdinalFeminine Style = Ordinal + feminineSuffix
	Short           Style = "short"  // 12 Mar 1994
	Month           Style = "month"  // Mar 1994
	Yearly          Style = "yearly" // 12 March
)

const feminineSuffix = "_f"

var styles = []Style{"", Digits, Spelt, Ordinal, SpeltFeminine, OrdinalFeminine, Short, Month, Yearly}

// NumberKeys are the phrases that print a number in a style.
var NumberKeys = map[Style]string{
	Spelt: "number.in_words", SpeltFeminine: "number.in_words" + feminineSuffix,
	Ordinal: "number.ordinal", OrdinalFeminine: "number.ordinal" + feminineSuffix,
}

// NumberForms returns the wordings that print a number in a style, or nil if it is not such a style.
func (l *Locale) NumberForms(style Style) Forms {
	phrase := l.phrases[NumberKeys[style]]
	if phrase == nil {
		phrase = l.phrases[strings.TrimSuffix(NumberKeys[style], feminineSuffix)]
	}
	if phrase == nil {
		return nil
	}
	return phrase[0]
}

// Marks returns what the language prints between thousands, before decimals and before a negative number.
func (l *Locale) Marks() (thousands, decimal, minus string) {
	return l.thousands, l.decimalMark, l.minus
}

// Number prints a count, with its thousands marked.
func (l *Locale) Number(n int) string { return string(l.appendNumber(make([]byte, 0, 32), n, "")) }

// appendNumber prints a number in a style. The phrases for words and ordinals have no blank but the number.
func (l *Locale) appendNumber(text []byte, n int, style Style) []byte {
	var wording Wording
	switch style {
	case Spelt, SpeltFeminine:
		wording = l.pluralForm(l.NumberForms(style), plural.Cardinal, l.Decimal(n, 0))
	case Ordinal, OrdinalFeminine:
		wording = l.pluralForm(l.NumberForms(style), plural.Ordinal, l.Decimal(n, 0))
	default:
		return l.appendDigits(text, n, style)
	}
	for i := range wording {
		if piece := &wording[i]; piece.Kind == Blank {
			text = l.appendDigits(text, n, piece.Style)
		} else {
			text = append(text, piece.Text...)
		}
	}
	return text
}

func (l *Locale) appendDigits(text []byte, n int, style Style) []byte {
	switch {
	case n < 0:
		return l.appendDigits(append(text, l.minus...), -n, style)
	case n < 1000 || style == Digits:
		return strconv.AppendInt(text, int64(n), 10)
	}
	text = append(l.appendDigits(text, n/1000, style), l.thousands...)
	return append(text, strconv.Itoa(1000 + n%1000)[1:]...)
}

// Decimal prints units of a decimal place, so that 1250 at two places is "12.5". It drops
// trailing zeros and marks no thousands, as suits a rating.
func (l *Locale) Decimal(units, places int) string {
	if places == 0 && units >= 0 {
		return strconv.Itoa(units) // which makes no new string for a small number
	}
	return string(l.appendDecimal(make([]byte, 0, 32), units, places))
}

// Percent is Decimal, as in "62.5%".
func (l *Locale) Percent(units, places int) string {
	text := make([]byte, 0, 32)
	for i := range l.percent {
		if piece := &l.percent[i]; piece.Kind == Blank {
			text = l.appendDecimal(text, units, places)
		} else {
			text = append(text, piece.Text...)
		}
	}
	return string(text)
}

func (l *Locale) appendDecimal(text []byte, units, places int) []byte {
	for places > 0 && units%10 == 0 {
		units /= 10
		places--
	}
	if units < 0 {
		text, units = append(text, l.minus...), -units
	}
	// The digits are written from the right.
	var digits [24]byte
	first, point := len(digits), len(digits)-places
	for units > 0 || first >= point {
		first--
		digits[first] = '0' + byte(units%10)
		units /= 10
	}
	text = append(text, digits[first:point]...)
	if places > 0 {
		text = append(append(text, l.decimalMark...), digits[point:]...)
	}
	return text
}

// Date prints a day in full, or nothing for no day.
func (l *Locale) Date(day campaign.Date) string { return l.DateAs(day, "") }

// DateAs prints a day in a style, or nothing for no day.
func (l *Locale) DateAs(day campaign.Date, style Style) string {
	return string(l.appendDate(make([]byte, 0, 32), day, style))
}

func (l *Locale) appendDate(text []byte, date campaign.Date, style Style) []byte {
	if date == 0 {
		return text
	}
	key, months := "date.long", &l.months
	switch style {
	case Short:
		key, months = "date.short", &l.shortMonths
	case Month:
		key, months = "date.month", &l.shortMonths
	case Yearly:
		key = "date.yearly"
	default:
	}
	year, month, day := date.Parts()
	wording := l.simple[key]
	if wording == nil { // the first of the month may have a form of its own
		wording = l.Wording(key, 0, Blanks{"n", day})
	}
	for _, piece := range wording {
		switch {
		case piece.Kind != Blank:
			text = append(text, piece.Text...)
		case piece.Text == "day":
			text = l.appendNumber(text, day, piece.Style)
		case piece.Text == "month":
			text = append(text, months[month-1]...)
		default:
			text = l.appendNumber(text, year, piece.Style)
		}
	}
	return text
}

// List joins items as in "a, b and c".
func (l *Locale) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return l.Say("list.and", "others", l.Series(items[:last]), "last", items[last])
}

// Series joins the items that are not empty, as in "a, b, c".
func (l *Locale) Series(items []string) string {
	text := make([]byte, 0, 128)
	for _, item := range items {
		if len(text) > 0 && item != "" {
			text = append(text, l.comma...)
		}
		text = append(text, item...)
	}
	return string(text)
}

// SortByName returns a list in the order of the language's dictionary, with numbers in order of size.
func SortByName[T any](l *Locale, list []T, name func(T) campaign.Name) []T {
	type keyed struct {
		key  string
		item T
	}
	collator, buffer := collate.New(l.Tag, collate.Numeric), &collate.Buffer{}
	all := make([]keyed, len(list))
	for i, item := range list {
		all[i] = keyed{string(collator.KeyFromString(buffer, name(item).Key)), item}
	}
	slices.SortStableFunc(all, func(a, b keyed) int { return cmp.Compare(a.key, b.key) })
	sorted := make([]T, len(all))
	for i := range all {
		sorted[i] = all[i].item
	}
	return sorted
}
