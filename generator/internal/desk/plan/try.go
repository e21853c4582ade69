package plan

import (
	"errors"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/desk/visit"
)

// proposer works out a change, and describes it.
type proposer func(*author.Transaction) (*author.Proposal, *visit.Note, error)

// try is Form.Try, with each of author's refusals beside its field. It returns the note if nothing stops the form.
func try(v *visit.Visit, f *visit.Form, step string, save bool, propose proposer) (note *visit.Note) {
	f.Try(step, save, func(t *author.Transaction) (p *author.Proposal, err error) {
		p, note, err = propose(t)
		if mistake, inPart := errors.AsType[*author.PartError](err); inPart && f.Question == nil {
			f.BlameKey(mistake.Part, v.Explain(err))
			return nil, nil
		}
		return p, err
	})
	if f.Stopped() {
		return nil
	}
	return note
}

// asPlayers runs something with the players' edition in place of the GM's.
func asPlayers(v *visit.Visit, do func() *visit.Note) *visit.Note {
	defer func(gm bool) { v.Reading.GM = gm }(v.Reading.GM)
	v.Reading.GM = false
	return do()
}

// shownField holds the fingerprint of what a form last showed.
func shownField() *visit.Field { return &visit.Field{Name: "shown", Kind: visit.Hidden} }

// buttons are the labels for a change that is seen before it is saved.
type buttons struct{ look, save, again string }

// showThenSave runs a form that has a shownField. It saves only the very change that the form showed last, and then
// returns its note. If the campaign or the fields have changed since, it shows what would be saved now.
func showThenSave(v *visit.Visit, f *visit.Form, step string, labels buttons, propose proposer) *visit.Note {
	if f.Sent() {
		save, shown := f.Pressed(visit.Save), f.Text("shown")
		note := try(v, f, step, save, func(t *author.Transaction) (*author.Proposal, *visit.Note, error) {
			p, note, err := propose(t)
			if err != nil || p.Problems.Failed() {
				return p, nil, err
			}
			f.Outlook = note
			if now := f.Field("shown").With(p.Fingerprint()).Value(); save && now != shown {
				f.Mistakes = append(f.Mistakes, v.Say("desk_plan.changed"))
			}
			return p, note, nil
		})
		if save && note != nil {
			return note
		}
	}
	if f.Outlook == nil {
		f.AddButton(visit.Look, labels.look)
		return nil
	}
	f.Outlook.Add(v.Say("desk_plan.not_yet"))
	f.AddButton(visit.Save, labels.save)
	f.AddButton(visit.Look, labels.again)
	return nil
}
