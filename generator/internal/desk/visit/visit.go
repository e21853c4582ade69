// Package visit is what the desk's jobs are written with: one request, its forms, and the page that answers it.
//
// A job is a package with a Routes function, which gives a Handler for each of its addresses. One
// handler both shows a page and takes what is sent from it:
//
//	func page(v *visit.Visit) (*visit.Page, error) {
//		f := v.Form("motto", v.Say("desk_x.title"), &visit.Field{Name: "text", Label: v.Say("desk_x.text")})
//		f.AddButton(visit.Save, v.Say("desk.save"))
//		if f.Sent() && f.Try("the step's name", f.Pressed(visit.Save), propose) != nil {
//			return v.Done("motto", &visit.Note{Title: v.Say("desk_x.saved")}), nil
//		}
//		return &visit.Page{Title: v.Say("desk_x.title"), Template: `{{template "form" .}}`, View: f}, nil
//	}
//
// Every word is a phrase, and every address is relative to the desk's own, which has the token. The desk runs one
// handler at a time, and answers a form that is sent twice without running it again. An error that a handler returns
// gets a page of its own, which keeps what was typed.
package visit

import (
	"context"
	"errors"
	"io"
	"net/http"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
)

// Handler answers a GET or a POST.
type Handler func(*Visit) (*Page, error)

// Routes are handlers by their addresses within the desk. What comes before any slash is the job, for the menu.
type Routes map[string]Handler

// Visit is one request. Its form values have been parsed.
type Visit struct {
	*http.Request
	*locale.Locale
	// Dir is the campaign's folder, and Base the path of the desk, which ends in a slash.
	Dir, Base string
	// Reading is how the campaign is read. A handler may change it.
	Reading pipeline.Options

	read     *pipeline.Result
	settings *campaign.Settings
}

// New starts a visit that reads the GM's edition, with its drafts.
func New(r *http.Request, l *locale.Locale, dir, base string, cache *pipeline.Cache) *Visit {
	reading := pipeline.Options{Options: edition.Options{Drafts: true}, GM: true, Cache: cache}
	return &Visit{Request: r, Locale: l, Dir: dir, Base: base, Reading: reading}
}

// Campaign reads the files as they are now, once for each visit. If they have errors, so does this: author.ErrBroken.
func (v *Visit) Campaign() (*pipeline.Result, error) {
	if v.read == nil {
		read, err := pipeline.Read(v.Dir, v.Reading)
		if err != nil {
			return nil, err
		}
		v.read = read
		v.noteSettings(read)
	}
	if v.read.Problems.Failed() {
		return nil, author.ErrBroken
	}
	return v.read, nil
}

// Begin starts a transaction, which goes on even if the browser leaves. The command is what undo will call the step.
func (v *Visit) Begin(command string) (*author.Transaction, error) {
	t, err := author.Begin(context.WithoutCancel(v.Context()), v.Dir, author.Options{Reading: v.Reading, Command: command})
	if err == nil {
		v.noteSettings(t.Before)
	}
	return t, err
}

// Upload returns a file that was sent. Its data is nil if none was chosen.
func (v *Visit) Upload(field string) (name string, data []byte, err error) {
	file, header, err := v.FormFile(field)
	if errors.Is(err, http.ErrMissingFile) || errors.Is(err, http.ErrNotMultipart) {
		return "", nil, nil
	} else if err != nil {
		return "", nil, err
	}
	defer func() { _ = file.Close() }() // it is in memory
	data, err = io.ReadAll(file)
	return header.Filename, data, err
}
