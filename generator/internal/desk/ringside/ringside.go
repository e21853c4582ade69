// Package ringside is the job at the desk that saves a bout from Ringside. It has no page: the ringside page
// of either preview sends it a log, from templates/assets/ringside/desk.js.
package ringside

import (
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/problem"
)

// Routes gives its address.
func Routes() visit.Routes { return visit.Routes{"ringside/save": answer} }

// outcome is what the page is told. With a Refusal, nothing was saved.
type outcome struct {
	File     string `json:"file"`
	Already  bool   `json:"already"`
	Warnings string `json:"warnings"`
	Refusal  string `json:"refusal"`
}

func answer(v *visit.Visit) (*visit.Page, error) {
	if v.Method != http.MethodPost {
		return &visit.Page{Next: "gm/ringside/index.html"}, nil
	}
	result, err := save(v)
	if err != nil {
		result = outcome{Refusal: v.Explain(err)}
	}
	data, err := json.Marshal(result)
	return &visit.Page{Data: data, Type: "application/json"}, err
}

func save(v *visit.Visit) (outcome, error) {
	request := author.RingsideRequest{Log: v.PostFormValue("log"), Name: v.PostFormValue("name")}
	request.Twins, _ = strconv.Atoi(v.PostFormValue("twins")) // left out, there are none
	t, err := v.Begin(v.Say("desk_night.ringside_step", "name", strings.TrimSuffix(request.Name, ".toml")))
	if err != nil {
		return outcome{}, err
	}
	defer t.Close()
	p, err := t.ProposeRingside(request)
	switch {
	case err != nil:
		return outcome{}, err
	case p.Proposal == nil:
		return outcome{File: p.Path, Already: true}, nil
	case p.Problems.Failed():
		return outcome{Refusal: describe(v, p, problem.Error)}, nil
	}
	return outcome{File: p.Path, Warnings: describe(v, p, problem.Warning)}, p.Save()
}

// describe words the first of a proposal's problems that has some severity, since the page has room for no more.
func describe(v *visit.Visit, p *author.RingsideProposal, severity problem.Severity) string {
	for _, found := range p.Problems {
		if found.Severity != severity {
			continue
		}
		advice := found.Hint
		if strings.Contains(advice, `"settles"`) { // the page has a button for that
			advice = v.Say("ringside_desk.booking_changed")
		}
		return v.Explain(&problem.Refusal{Reason: found.Message, Advice: advice})
	}
	return ""
}
