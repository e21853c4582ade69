package right

import (
	"cmp"
	"net/http"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/amend"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/change"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
)

const boutTemplate = `{{with .About}}<p><b>{{.}}</b><br><small>{{$.Details}}</small></p>{{end}}{{with .Form}}{{template "form" .}}{{end}}
<p class="links"><a href="right">{{say "desk_right.find_another"}}</a></p>`

type boutView struct {
	About, Details string
	Form           *visit.Form
}

func boutPage(v *visit.Visit) (*visit.Page, error) {
	c := author.Correction{Path: v.URL.Query().Get("log"), Mark: amend.ParseMark(v.URL.Query().Get("bout"))}
	file, unreadable := author.ReadFile(v.Dir, c.Path)
	read, err := v.Campaign()
	if err = cmp.Or(err, unreadable); err != nil {
		return nil, err
	}
	cast, shown := directory.NewCast(read.Campaign), &boutView{}
	page := &visit.Page{Title: v.Say("desk.right"), Template: boutTemplate, View: shown, Suggestions: visit.Suggest(read.History)}
	var now amend.Values
	if _, b := author.FindBout(read.Campaign, cast, c.Path, c.Mark); b != nil {
		now, page.Preview = amend.OfBout(b, cast), cardOf(read.History, b)
		shown.About, shown.Details = title(v, b, cast), details(v, b, read.Today)
	} else if v.Method != http.MethodPost {
		shown.About, page.Status = v.Say("desk_right.gone"), http.StatusNotFound
		return page, nil
	}
	f := boutForm(v, now, file.Version)
	if shown.Form = f.Form; !f.Sent() {
		return page, nil
	}
	c.Version, c.Values, c.Delete = f.Version(), f.Values(), f.Pressed(remove)
	step := v.Say("desk_right.step", "bout", shown.About)
	if c.Delete {
		step = v.Say("desk_right.delete_step", "bout", shown.About)
	}
	var p *author.CorrectionProposal
	saved := f.Save(step, func(t *author.Transaction) (_ *author.EditProposal, err error) {
		if p, err = t.ProposeCorrection(c); err != nil {
			return nil, err
		}
		return p.EditProposal, nil
	})
	if saved == nil {
		return page, nil
	}
	return v.Done("right", outcome(v, p, cast)), nil
}

// cardOf returns the page that has a bout, or else the front page. It is the GM's if the players do not see all of the bout.
func cardOf(h *history.History, b *campaign.Bout) (preview visit.Preview) {
	if preview.GM = b.Secret || b.Hushed; !preview.GM {
		h = h.Billed
	}
	for _, card := range h.Cards {
		if card.Date == b.Date && (preview.Address == "" || card.Name.Key == cmp.Or(b.Event, b.Venue).Key) {
			preview.Address = card.Address
		}
	}
	return preview
}

func outcome(v *visit.Visit, p *author.CorrectionProposal, cast *directory.Cast) *visit.Note {
	b := cmp.Or(p.Now, p.Was)
	note := &visit.Note{Title: v.Say("desk_right.deleted", "bout", title(v, b, cast)), Preview: cardOf(p.After.History, b)}
	if p.Now != nil {
		note.Title = v.Say("desk_right.corrected", "bout", title(v, b, cast))
		note.Add(details(v, b, p.After.Today))
	}
	if p.Was.Announced != 0 && b.Announced == 0 {
		note.Add(v.Say("desk_right.unannounced"))
	}
	if p.Newcomers != nil {
		note.Add(v.Say("desk_night.newcomers", "names", v.List(p.Newcomers)))
	}
	since := min(p.Was.Date, b.Date, cmp.Or(p.Was.Announced, b.Date), cmp.Or(b.Announced, b.Date))
	fighters := lists.Map(append(p.Was.Sides.Everyone(), b.Sides.Everyone()...), func(name campaign.Name) campaign.Name {
		own, _ := cast.Fighters.Own(name)
		return own
	})
	change.Tell(v, note, p.Proposal, since, fighters...)
	return note
}
