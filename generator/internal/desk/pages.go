package desk

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"slices"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/desk/start"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/pipeline"
)

// mostSent is the most that a request may carry, in megabytes. It is all kept in memory.
const mostSent = 20

func (d *Desk) servePage(w http.ResponseWriter, r *http.Request, at string) {
	r.Body = http.MaxBytesReader(w, r.Body, mostSent<<20)
	err := cmp.Or(r.ParseForm(), r.ParseMultipartForm(mostSent<<20))

	d.turn.Lock()
	defer d.turn.Unlock()
	v := visit.New(r, d.language(r), d.dir, d.Base, &d.cache)
	var page *visit.Page
	switch _, tooBig := errors.AsType[*http.MaxBytesError](err); {
	case tooBig:
		page = stopped(v, http.StatusRequestEntityTooLarge, v.Say("desk.too_big", "n", mostSent))
	case err != nil && !errors.Is(err, http.ErrNotMultipart):
		page = stopped(v, http.StatusBadRequest, v.Explain(err))
	case at == "" && !author.HasCampaign(d.dir):
		page = &visit.Page{Next: start.Address}
	case at == "":
		page = &visit.Page{Next: "night"}
	case d.routes[at] == nil:
		page = stopped(v, http.StatusNotFound, v.Say("desk.no_page"))
	default:
		page = d.answer(v, d.routes[at])
	}
	d.send(w, v, page)
}

// answer runs a handler, unless it has saved this very form already.
func (d *Desk) answer(v *visit.Visit, handler visit.Handler) *visit.Page {
	id := receiptFor(v.Request)
	if earlier := d.done.find(id); earlier != nil && v.Method == http.MethodPost {
		return earlier.page()
	}
	page, err := handler(v)
	switch {
	case errors.Is(err, pipeline.ErrNoCampaign):
		return &visit.Page{Next: start.Address}
	case errors.Is(err, author.ErrBroken):
		return broken(v)
	case err != nil:
		return stopped(v, http.StatusInternalServerError, v.Explain(err))
	case page.Next != "" && page.Note != nil:
		d.done = append(lists.Last(d.done, mostReceipts), &receipt{id, page.Next, page.Note})
		return d.done.find(id).page()
	}
	if last := d.done.find(v.URL.Query().Get("done")); last != nil && v.Method == http.MethodGet {
		page.Note = last.note
	}
	return page
}

func (d *Desk) send(w http.ResponseWriter, v *visit.Visit, page *visit.Page) {
	if page.Next != "" {
		http.Redirect(w, v.Request, d.Base+page.Next, http.StatusSeeOther)
		return
	}
	data, kind := page.Data, page.Type
	if data == nil {
		var err error
		if data, err = v.Render(page); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		kind = "text/html; charset=utf-8"
	}
	if page.FileName != "" {
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": page.FileName}))
	}
	w.Header().Set("Content-Type", kind)
	w.WriteHeader(cmp.Or(page.Status, http.StatusOK))
	_, _ = w.Write(data) // fails only if the browser has gone
}

// receipt is what came of a form that was saved.
type receipt struct {
	id, next string
	note     *visit.Note
}

type receipts []*receipt

const mostReceipts = 500

// receiptFor is the same only for one showing of a form, sent with the same values.
func receiptFor(r *http.Request) string {
	return fmt.Sprintf("%.12x", sha256.Sum256([]byte(r.URL.Path+"?"+r.PostForm.Encode())))
}

func (all receipts) find(id string) *receipt {
	if i := slices.IndexFunc(all, func(r *receipt) bool { return r.id == id }); i >= 0 {
		return all[i]
	}
	return nil
}

// page sends the browser on to where the note is shown.
func (r *receipt) page() *visit.Page {
	next, _ := url.Parse(r.next) // a handler made it
	query := next.Query()
	query.Set("done", r.id)
	next.RawQuery = query.Encode()
	return &visit.Page{Next: next.String()}
}
