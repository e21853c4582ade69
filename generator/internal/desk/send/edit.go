package send

import (
	"errors"
	"slices"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/problem"
)

// fileForm is a form that edits one file, and knows which of its fields the GM has changed.
type fileForm struct {
	*visit.Form
	visit *visit.Visit
	path  string
	file  author.File
	// saved has each field's values as the file has them.
	saved map[string][]string
}

const versionField = "version"

// newFileForm takes fields that start with what the file has.
func newFileForm(v *visit.Visit, name, title, path string, file author.File, fields ...*visit.Field) *fileForm {
	f := &fileForm{visit: v, path: path, file: file, saved: map[string][]string{}}
	for _, field := range fields {
		f.saved[field.Name] = field.Values
	}
	f.Form = v.Form(name, title, append(fields, (&visit.Field{Name: versionField, Kind: visit.Hidden}).With(file.Version))...)
	return f
}

func (f *fileForm) changed(name string) bool {
	return !slices.Equal(f.Field(name).Values, f.saved[name])
}

// save makes some edits to the file. It returns a note of that, or nil if the form is stopped.
func (f *fileForm) save(step string, edit author.Edit) *visit.Note {
	v := f.visit
	note := &visit.Note{Title: v.Say("desk_send.saved")}
	edit.Path, edit.Version = f.path, f.Text(versionField)
	f.Try(step, true, func(t *author.Transaction) (*author.Proposal, error) {
		p, err := t.ProposeEdit(edit)
		switch {
		case errors.Is(err, author.ErrStale):
			f.Mistakes = append(f.Mistakes, v.Say("desk_send.stale", "file", f.path))
			f.Field(versionField).With(f.file.Version)
		case err != nil:
			return nil, err
		case p.Problems.Failed():
			for _, about := range p.Problems {
				if about.Severity == problem.Error {
					f.BlameKey(p.KeyOf(about), v.Explain(&problem.Refusal{Reason: about.Message, Advice: about.Hint}))
				}
			}
		case p.IsEmpty():
			note.Title, note.Final = v.Say("desk_send.unchanged"), true
		default:
			note.Warnings = p.Problems
			return p.Proposal, nil
		}
		return nil, nil
	})
	if f.Stopped() {
		return nil
	}
	return note
}
