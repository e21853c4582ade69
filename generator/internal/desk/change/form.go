// Package change is what the jobs that edit a table share: a form that outlasts changes to its file, and the note of what moved.
package change

import (
	"encoding/json"
	"errors"
	"slices"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/amend"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/problem"
)

// Form edits a table. Its fields are named for the table's values.
type Form struct {
	*visit.Form
	// Together names fields that mean something only as a whole, so that the GM's change to one keeps them all.
	Together []string

	visit *visit.Visit
	// now and version are those of the table and its file, as this visit found them.
	now     amend.Values
	version string
}

// The hidden fields that say what the GM was shown.
const (
	versionField = "version"
	shownField   = "shown"
)

// NewForm fills some fields in from a table's values. The version is that of its file.
func NewForm(v *visit.Visit, name string, now amend.Values, version string, fields ...*visit.Field) *Form {
	for _, field := range fields {
		field.With(now[field.Name]...)
	}
	fields = append(fields,
		(&visit.Field{Name: versionField, Kind: visit.Hidden}).With(version),
		(&visit.Field{Name: shownField, Kind: visit.Hidden}).With(encode(now)))
	return &Form{Form: v.Form(name, "", fields...), visit: v, now: now, version: version}
}

func encode(values amend.Values) string {
	text, _ := json.Marshal(values) // it has only text
	return string(text)
}

// Version returns that of the file when the form was opened.
func (f *Form) Version() string { return f.Text(versionField) }

// Values returns what the GM has in the fields.
func (f *Form) Values() amend.Values {
	values := amend.Values{}
	for _, field := range f.Fields {
		if field.Kind != visit.Hidden && field.Kind != visit.File {
			values[field.Name] = field.Values
		}
	}
	return values
}

// Save saves an edit, and returns it. It returns nil if anything stops it, which the form then shows.
func (f *Form) Save(step string, propose func(*author.Transaction) (*author.EditProposal, error)) (saved *author.EditProposal) {
	f.StopIfStale()
	done := f.Try(step, true, func(t *author.Transaction) (_ *author.Proposal, err error) {
		saved, err = propose(t)
		if err != nil {
			return nil, f.explain(err)
		}
		for _, p := range saved.Problems {
			if p.Severity == problem.Error {
				f.BlameKey(saved.KeyOf(p), f.visit.Explain(&problem.Refusal{Reason: p.Message, Advice: p.Hint}))
			}
		}
		if saved.IsEmpty() {
			f.Mistakes = append(f.Mistakes, f.visit.Say("desk_change.unchanged"))
		}
		if f.Stopped() {
			return nil, nil
		}
		return saved.Proposal, nil
	})
	if done == nil {
		return nil
	}
	return saved
}

// explain shows the errors that an edit has words for, and returns any other.
func (f *Form) explain(err error) error {
	if mistake, ok := errors.AsType[*amend.Mistake](err); ok {
		f.BlameKey(mistake.Key, f.visit.Explain(mistake))
	} else if errors.Is(err, author.ErrGone) {
		f.Mistakes = append(f.Mistakes, f.visit.Say("desk_change.gone"))
	} else {
		return err
	}
	return nil
}

// Changed reports whether a field differs from what the file has.
func (f *Form) Changed(name string) bool { return !slices.Equal(f.Field(name).Values, f.now[name]) }

// StopIfStale stops the form if its file has changed, and readies it for the file as it is now.
// What the GM typed stays, and the other fields follow the file.
func (f *Form) StopIfStale() {
	// The table and the version are not read at one instant, so either may be the one to show a change.
	if f.now == nil || f.Version() == f.version && (f.version == "" || f.Text(shownField) == encode(f.now)) {
		return
	}
	var shown amend.Values
	_ = json.Unmarshal([]byte(f.Text(shownField)), &shown) // without it, every field counts as typed
	typed := f.Values()
	var moved, clashing []string
	for _, field := range f.Fields {
		if _, isValue := typed[field.Name]; !isValue || shown.Same(f.now, field.Name) {
			continue
		}
		whole := []string{field.Name}
		if slices.Contains(f.Together, field.Name) {
			whole = f.Together
		}
		if typed.Same(shown, whole...) {
			field.With(f.now[field.Name]...)
			moved = append(moved, field.Label)
		} else {
			clashing = append(clashing, field.Label)
		}
	}
	f.Field(versionField).With(f.version)
	f.Field(shownField).With(encode(f.now))
	f.Mistakes = append(f.Mistakes, f.visit.Say("desk_change.stale"))
	if moved != nil {
		f.Mistakes = append(f.Mistakes, f.visit.Say("desk_change.follows_file", "fields", f.visit.Series(moved)))
	}
	if clashing != nil {
		f.Mistakes = append(f.Mistakes, f.visit.Say("desk_change.clashes", "fields", f.visit.Series(clashing)))
	}
}

// Rare folds some fields away.
func Rare(fields ...*visit.Field) []*visit.Field {
	for _, field := range fields {
		field.Rare = true
	}
	return fields
}
