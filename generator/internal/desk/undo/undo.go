// Package undo is the page at the desk that takes back the last step. It works even if the campaign has errors.
package undo

import (
	"errors"
	"strconv"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/lists"
)

// Routes gives its page.
func Routes() visit.Routes { return visit.Routes{"undo": page} }

const skip = "skip"

func page(v *visit.Visit) (*visit.Page, error) {
	t, err := v.Begin("undo")
	if err != nil {
		return nil, err
	}
	defer t.Close()
	shown := &visit.Page{Title: v.Say("desk.undo"), Template: `<p>{{say "desk_undo.nothing"}}</p>`}
	last, err := t.LastStep()
	if errors.Is(err, author.ErrNothingToUndo) {
		return shown, nil
	} else if err != nil {
		return nil, err
	}
	// The form names its step, so that an old page cannot take back another.
	step := strconv.Itoa(last.Left) + " " + last.Command
	f := v.Form("undo", "", (&visit.Field{Name: "step", Kind: visit.Hidden}).With(step))
	shown.Template, shown.View = `{{template "form" .}}`, f
	if f.Text("step") != step {
		f.Field("step").With(step)
		f.Mistakes = append(f.Mistakes, v.Say("desk_undo.moved_on"))
	}
	if f.Pressed(skip) && !f.Stopped() {
		return v.Done("undo", &visit.Note{Title: v.Say("desk_undo.skipped", "step", last.Command), Final: true}), last.Skip()
	}
	f.Outlook = &visit.Note{Title: v.Say("desk_undo.last", "step", last.Command)}
	if p := propose(v, last, f.Outlook); p != nil {
		if f.Pressed(visit.Save) && !f.Stopped() {
			return v.Done("undo", &visit.Note{Title: v.Say("desk_undo.done", "step", last.Command), Final: true}), p.Save()
		}
		f.AddButton(visit.Save, v.Say("desk_undo.take_back"))
	} else {
		f.AddButton(skip, v.Say("desk_undo.skip"))
	}
	return shown, nil
}

// propose says in a note what undoing would do. If it cannot be done, it says why and returns nil.
func propose(v *visit.Visit, last *author.Undo, note *visit.Note) *author.UndoProposal {
	const most = 10
	p, err := last.Propose()
	if conflict, edited := errors.AsType[*author.ConflictError](err); edited {
		for _, c := range lists.First(conflict.Conflicts, most) {
			note.Add(v.Say("desk_undo.edited", "file", c.Path))
		}
		return nil
	} else if err != nil {
		note.Add(v.Explain(err))
		return nil
	}
	if p.Problems.Failed() {
		note.Add(v.Say("desk_undo.leaves_errors"))
		note.Warnings = p.Problems
		return nil
	}
	for _, path := range lists.First(append(p.Restored, p.Merged...), most) {
		note.Add(v.Say("desk_undo.restores", "file", path))
	}
	for _, removed := range lists.First(p.Removed, most) {
		note.Add(v.Say("desk_undo.removes", "file", removed.Path))
	}
	return p
}
