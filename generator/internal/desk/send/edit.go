package send

import (
	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/amend"
	"fightsheet/generator/internal/desk/change"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/problem"
)

// fileForm is a form that edits one file.
type fileForm struct {
	*change.Form
	visit *visit.Visit
	path  string
	file  author.File
}

// newFileForm takes fields that start with what the file has.
func newFileForm(v *visit.Visit, name, title, path string, file author.File, fields ...*visit.Field) *fileForm {
	saved := amend.Values{}
	for _, field := range fields {
		saved[field.Name] = field.Values
	}
	f := &fileForm{change.NewForm(v, name, saved, file.Version, fields...), v, path, file}
	if f.Title = title; f.Sent() {
		f.StopIfStale()
	}
	return f
}

// save makes some edits to the file. It returns a note of that, or nil if the form is stopped.
func (f *fileForm) save(step string, edit author.Edit) *visit.Note {
	v := f.visit
	note := &visit.Note{Title: v.Say("desk_send.saved")}
	edit.Path, edit.Version = f.path, f.Version()
	f.Try(step, true, func(t *author.Transaction) (*author.Proposal, error) {
		p, err := t.ProposeEdit(edit)
		switch {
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
