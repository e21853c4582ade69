package send

import (
	"context"
	_ "embed"
	"os"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/publish/diff"
	"fightsheet/generator/internal/publish/outbox"
)

//go:embed review.html
var reviewText string

// review is the page that shows what a publication would change, and takes the GM's yes.
type review struct {
	// Before and After are sentences around the Parts.
	Before, After []string
	Parts         []part
	// Failure is why nothing was sent. Form is nil if there is nothing to send.
	Failure string
	Form    *visit.Form
	// Download is whether the last zip is up to date, and can be had.
	Download bool

	visit  *visit.Visit
	parcel *outbox.Parcel
}

type part struct {
	Title string
	Lists []diff.List
}

var topicTitles = map[diff.Topic]string{
	diff.Public: "desk_send.becomes_public", diff.Withdrawn: "desk_send.withdrawn",
	diff.Moved: "desk_send.moved", diff.Rewritten: "desk_send.rewritten",
}

// newReview takes a sentence that says what the parcel is compared with, and the label of the button that sends it.
func newReview(v *visit.Visit, e *outbox.Edition, p *outbox.Parcel, since, button string) *review {
	r, report := &review{visit: v, parcel: p}, p.Report
	switch {
	case p.Unreadable:
		since = v.Say("desk_send.unreadable")
	case !report.Built:
		since = v.Say("desk_send.first")
	}
	r.Before = append([]string{since}, heldBack(v, e.Result)...)
	if !report.Changed {
		return r
	}
	if len(report.Public) == 0 {
		r.Before = append(r.Before, v.Say("desk_send.nothing_new"))
	}
	for _, told := range report.Parts(v.Locale, e.History) {
		r.Parts = append(r.Parts, part{v.Say(topicTitles[told.Topic]), told.Lists})
	}
	if r.Parts != nil {
		r.Before = append(r.Before, v.Say("desk_send.read_it"))
	}
	files := report.Files
	r.After = []string{v.Say("desk_send.files", "added", files.Added, "changed", files.Changed, "removed", files.Removed)}
	r.Form = v.Form("publish", "", (&visit.Field{Name: "seal", Kind: visit.Hidden}).With(p.Seal))
	r.Form.AddButton(visit.Save, button)
	return r
}

// send sends the parcel if the GM has said yes to this very one, and reports whether it has gone.
func (r *review) send() bool {
	if r.Form == nil || !r.Form.Sent() {
		return false
	}
	if r.Form.Text("seal") != r.parcel.Seal {
		r.Failure = r.visit.Say("desk_send.moved_on")
		r.Form.Field("seal").With(r.parcel.Seal)
	} else if err := r.parcel.Send(context.WithoutCancel(r.visit.Context())); err != nil {
		r.Failure = r.visit.Explain(err)
	}
	return r.Failure == ""
}

func (r *review) page(title string) *visit.Page {
	return &visit.Page{Title: title, Template: reviewText, View: r, Preview: visit.Preview{Address: address.Front}}
}

func push(v *visit.Visit) (*visit.Page, error) {
	e, err := playersEdition(v)
	if err != nil {
		return nil, err
	}
	if e.Publish.To == "" {
		return &visit.Page{Next: placesPage}, nil
	}
	title := v.Say("desk_send.git_title")
	p, err := e.ForBranch(v.Context(), outbox.Branch{Remote: e.Publish.To, Name: e.Publish.Branch, Base: v.Dir, Scratch: v.Dir})
	if err != nil {
		return (&review{Failure: v.Explain(err)}).page(title), nil
	}
	defer p.Close()
	r := newReview(v, e, p, v.Say("desk_send.since_push"), v.Say("desk_send.publish_it"))
	if r.send() {
		note := &visit.Note{Title: v.Say("desk_send.published", "place", v.Word(p.Place)), Final: true}
		note.Add(whereToRead(v, e))
		if !p.Report.Built {
			note.Add(v.Say("desk_send.turn_on_pages"))
		}
		if issues := e.History.Published(); len(issues) > 0 {
			note.Links = []visit.Link{{Address: discordAddress(issues[len(issues)-1]), Label: v.Say("desk_send.discord")}}
		}
		return v.Done(placesPage, note), nil
	}
	if !p.Report.Changed {
		r.Before[0] = v.Say("desk_send.up_to_date", "place", v.Word(p.Place))
		return r.page(title), nil
	}
	if len(p.Report.Withdrawn) > 0 {
		r.After = append(r.After, v.Say("desk_send.history"))
	}
	if p.BesideCampaign {
		r.After = append(r.After, v.Say("desk_send.keep_private"))
	}
	r.After = append(r.After, v.Say("desk_send.goes_to", "place", v.Word(p.Place)))
	return r.page(title), nil
}

func whereToRead(v *visit.Visit, e *outbox.Edition) string {
	if e.History.BaseURL == "" {
		return v.Say("desk_send.give_address")
	}
	return v.Say("desk_send.read_at", "address", e.History.BaseURL)
}

func prepareZip(v *visit.Visit) (*outbox.Edition, *outbox.Parcel, error) {
	e, err := playersEdition(v)
	if err != nil {
		return nil, nil, err
	}
	p, err := e.ForZip("")
	return e, p, err
}

func makeZip(v *visit.Visit) (*visit.Page, error) {
	e, p, err := prepareZip(v)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	r := newReview(v, e, p, v.Say("desk_send.since_zip"), v.Say("desk_send.make_zip"))
	if r.send() {
		return v.Done(zipPage, &visit.Note{Title: v.Say("desk_send.zip_made"), Final: true}), nil
	}
	if !p.Report.Changed {
		r.Before[0], r.Download, r.After = v.Say("desk_send.zip_ready"), true, []string{v.Say("desk_send.drop_it"), whereToRead(v, e)}
	}
	return r.page(v.Say("desk_send.zip_title")), nil
}

// download gives the last zip, unless it is out of date, and so may have something that has since been made secret.
func download(v *visit.Visit) (*visit.Page, error) {
	_, p, err := prepareZip(v)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	if p.Report.Changed {
		return &visit.Page{Next: zipPage}, nil
	}
	data, err := os.ReadFile(outbox.LastZip(v.Dir))
	return &visit.Page{Data: data, Type: "application/zip", FileName: "site.zip"}, err
}
