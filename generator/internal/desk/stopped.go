package desk

import (
	_ "embed"
	"maps"
	"net/http"
	"slices"

	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
)

//go:embed stopped.html
var stoppedText string

type stoppedView struct {
	Reason   string
	Problems problem.List
	// Sent has the values of a form that could not go through, to be sent again.
	Sent []visit.Option
}

// stopped is the page for a request that cannot be answered.
func stopped(v *visit.Visit, status int, reason string) *visit.Page {
	return &visit.Page{Title: v.Say("desk.stopped"), Template: stoppedText, View: keepTyped(v, reason), Status: status}
}

// broken is the page for a campaign that has errors.
func broken(v *visit.Visit) *visit.Page {
	view := keepTyped(v, v.Say("desk.broken_advice"))
	reading := v.Reading
	reading.Pages, reading.OnDemand = true, true // the fault may be in a template or a phrase
	if read, err := pipeline.Read(v.Dir, reading); err == nil {
		view.Problems = read.Problems
	}
	page := &visit.Page{Title: v.Say("desk.broken"), Template: stoppedText, View: view}
	if v.Method == http.MethodPost {
		page.Status = http.StatusConflict
	}
	return page
}

func keepTyped(v *visit.Visit, reason string) *stoppedView {
	view := &stoppedView{Reason: reason}
	for _, name := range slices.Sorted(maps.Keys(v.PostForm)) {
		for _, value := range v.PostForm[name] {
			view.Sent = append(view.Sent, visit.Option{Label: name, Value: value})
		}
	}
	return view
}
