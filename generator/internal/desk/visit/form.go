package visit

import (
	"crypto/rand"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
)

// Kind is how a field is filled in. The template goes by its value.
type Kind string

// The kinds of field. Text is the zero value.
const (
	Text   Kind = ""
	Long   Kind = "long"
	Date   Kind = "date"
	Number Kind = "number"
	Check  Kind = "check"
	// Menu and Radio have Options. Checks has them too, and may have several values.
	Menu   Kind = "menu"
	Radio  Kind = "radio"
	Checks Kind = "checks"
	// Names is a text for each of several values, with room for another.
	Names  Kind = "names"
	File   Kind = "file"
	Hidden Kind = "hidden"
)

// Field is one thing that a form asks.
type Field struct {
	Name, Label, Hint string
	Kind              Kind
	// Values has what the field starts with, and then what was sent. A Check has any value if it is ticked.
	Values  []string
	Options []Option
	// Suggest is the id of one of the page's Suggestions. For a File, it is the kinds that are accepted.
	Suggest string
	// Rare fields are folded away, unless one has a mistake.
	Rare, Required bool
	// Keys are those of a log that the field stands for, besides its Name. A problem with one is shown beside it.
	Keys     []string
	Mistakes []string
}

// Option is one choice in a field.
type Option struct{ Value, Label string }

// With gives the field what it starts with. Empty values are left out.
func (f *Field) With(values ...string) *Field {
	f.Values = lists.Keep(values, func(value string) bool { return value != "" })
	return f
}

// Value returns the first of the Values, if there is one.
func (f *Field) Value() string { return strings.Join(lists.First(f.Values, 1), "") }

// Has reports whether a value is among the Values.
func (f *Field) Has(value string) bool {
	return slices.Contains(f.Values, value) || value == "" && f.Values == nil
}

// Button sends a form. The first is the one that Enter presses.
type Button struct{ Name, Label string }

// The usual buttons.
const (
	Save = "save"
	// Look shows what would be saved.
	Look = "look"
)

// Form is some fields, with whatever came of sending them.
type Form struct {
	// Name tells it from the page's other forms. With no Title, it has no heading.
	Name, Title string
	Fields      []*Field
	Buttons     []Button
	// Live has a script press Look as the GM types.
	Live bool
	// Mistakes are those that belong to no field.
	Mistakes []string
	// Outlook is what saving would do.
	Outlook *Note
	// Question is what must be answered before the form can go through, and Answers are those given so far.
	Question *Field
	Answers  []*Field
	// Once makes each showing of the form another, so that only a true repeat is taken for one.
	Once string

	visit *Visit
	sent  bool
}

// Form makes one. If it is the one that was sent, its fields have what was typed, less the spaces around it.
func (v *Visit) Form(name, title string, fields ...*Field) *Form {
	f := &Form{Name: name, Title: title, Fields: fields, Once: rand.Text(), visit: v}
	f.sent = v.Method == http.MethodPost && v.PostFormValue("form") == name
	if !f.sent {
		return f
	}
	for _, field := range fields {
		field.With(lists.Map(v.PostForm[field.Name], func(typed string) string {
			return strings.TrimSpace(strings.ReplaceAll(typed, "\r\n", "\n"))
		})...)
		if field.Required && field.Kind != File && field.Values == nil {
			field.Mistakes = append(field.Mistakes, v.Say("desk.required"))
		}
	}
	f.logDivisions()
	return f
}

// AddButton puts one after the rest.
func (f *Form) AddButton(name, label string) { f.Buttons = append(f.Buttons, Button{name, label}) }

// Sent reports whether this is the form that the browser sent.
func (f *Form) Sent() bool { return f.sent }

// Pressed reports whether it was sent by one button.
func (f *Form) Pressed(button string) bool { return f.sent && f.visit.PostFormValue("do") == button }

// Field returns the one with a name, which the form must have.
func (f *Form) Field(name string) *Field {
	return f.Fields[slices.IndexFunc(f.Fields, func(field *Field) bool { return field.Name == name })]
}

// Text returns a field's value.
func (f *Form) Text(name string) string { return f.Field(name).Value() }

// Checked reports whether a Check is ticked.
func (f *Form) Checked(name string) bool { return f.Text(name) != "" }

// Date reads a field, which is 0 if it is empty. Anything but a date is its mistake.
func (f *Form) Date(name string) campaign.Date {
	if f.Text(name) == "" {
		return 0
	}
	day, err := campaign.ParseDate(f.Text(name))
	if err != nil {
		f.Blame(name, f.visit.Say("desk.not_a_date"))
	}
	return day
}

// Number reads a whole one, in the same way.
func (f *Form) Number(name string, least, most int) int {
	n, err := strconv.Atoi(f.Text(name))
	if f.Text(name) != "" && (err != nil || n < least || n > most) {
		f.Blame(name, f.visit.Say("desk.not_a_number", "least", least, "most", most))
	}
	return n
}

// Blame shows a mistake beside a field.
func (f *Form) Blame(name, mistake string) {
	if field := f.Field(name); !slices.Contains(field.Mistakes, mistake) {
		field.Mistakes = append(field.Mistakes, mistake)
	}
}

// Stopped reports whether the form has a mistake or a question.
func (f *Form) Stopped() bool { return f.Mistakes != nil || f.Question != nil || hasMistake(f.Fields) }

func hasMistake(fields []*Field) bool {
	return slices.ContainsFunc(fields, func(field *Field) bool { return field.Mistakes != nil })
}

// Usual returns the fields that are always shown.
func (f *Form) Usual() []*Field {
	return lists.Keep(f.Fields, func(field *Field) bool { return !field.Rare })
}

// Rare returns the fields that are folded away.
func (f *Form) Rare() []*Field {
	return lists.Keep(f.Fields, func(field *Field) bool { return field.Rare })
}

// Unfolded reports whether the rare fields must be seen.
func (f *Form) Unfolded() bool { return hasMistake(f.Rare()) }

// Uploads reports whether the form has a file.
func (f *Form) Uploads() bool {
	return slices.ContainsFunc(f.Fields, func(field *Field) bool { return field.Kind == File })
}
