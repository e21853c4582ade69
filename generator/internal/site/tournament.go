package site

import (
	"html/template"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/bracket"
)

type tournamentView struct {
	Name string
	Now  standView
	// Only the first page has more than the name and the cards.
	Bracket     *bracketView
	Table       *crossTableView
	Others      []billView
	OthersTitle string
	Cards       []billView
	Pager       template.HTML
}

// standView is how a tournament stands.
type standView struct {
	Tournament, Faces, Winner, Next template.HTML
	Dateline                        string
}

func lastBout(t *edition.Tournament) *edition.Bout { return t.Bouts[len(t.Bouts)-1] }

func (w writer) planTournaments() {
	for _, t := range w.Tournaments {
		w.addSheets(t.Address, len(t.Bouts), boutsPerPage, func(s sheet) page { return w.tournament(t, s) })
	}
	w.addSheets(address.Tournaments, len(w.Tournaments), boutsPerPage, func(s sheet) page {
		view := struct {
			Count       string
			Tournaments []standView
			Pager       template.HTML
		}{english.Count(len(w.Tournaments), "tournament"), each(newestFirst(w.tournamentsByDate(), s), w.stand), w.pager(s)}
		return page{Title: "Tournaments", Description: "Every tournament, newest first.", template: "tournaments.html", view: view}
	})
}

func (p *plan) tournamentsByDate() []*edition.Tournament {
	return slices.SortedStableFunc(slices.Values(p.Tournaments), func(a, b *edition.Tournament) int { return int(lastBout(a).Card.Date - lastBout(b).Card.Date) })
}

// indexWinners lists the tournaments that each fighter and each team has won.
func (p *plan) indexWinners() map[*edition.Profile][]*edition.Tournament {
	won := map[*edition.Profile][]*edition.Tournament{}
	for _, t := range p.Tournaments {
		side := t.Winner()
		if team := sharedTeam(side); team != nil {
			won[&team.Profile] = append(won[&team.Profile], t)
		}
		for _, c := range side {
			for f := c.Fighter; f != nil; f = f.Wearer {
				won[&f.Profile] = append(won[&f.Profile], t)
			}
		}
	}
	return won
}

func (w writer) stand(t *edition.Tournament) standView {
	from, to := t.Bouts[0].Card.Date, lastBout(t).Card.Date
	v := standView{Tournament: w.linkTo(&t.Profile), Dateline: from.Long()}
	if from != to {
		v.Dateline = from.Short() + " to " + to.Short()
	}
	if t.Knockout != nil {
		v.Dateline = "Knockout · " + v.Dateline
	} else if t.RoundRobin != nil {
		v.Dateline = "Round robin · " + v.Dateline
	}
	if winner := unmarked(t.Winner()); len(winner) > 0 {
		v.Faces, v.Winner = w.facesOf(winner), w.side(winner)
	}
	if i := slices.IndexFunc(t.Bouts, func(b *edition.Bout) bool { return !b.Fought() }); i >= 0 {
		v.Next = "The next bout is " + w.atCard(t.Bouts[i]) + "."
	} else if table := t.RoundRobin; table != nil && table.Left == 0 && v.Winner == "" {
		leaders := slices.DeleteFunc(slices.Clone(table.Rows), func(row *bracket.Row) bool { return row.Place > 1 })
		if len(leaders) > 1 {
			v.Next = "Level at the top: " + someOf(leaders, func(row *bracket.Row) template.HTML { return w.sideName(unmarked(t.Entrants[row.Entrant])) }) + "."
		}
	}
	return v
}

func (w writer) tournament(t *edition.Tournament, s sheet) page {
	v := tournamentView{Name: t.Name.Text, Now: w.stand(t), Cards: w.bills(t.Bouts[s.from:s.to]), Pager: w.pager(s)}
	if s.number == 1 {
		if v.Others = w.bills(t.Others[:min(len(t.Others), boutsPerPage)]); t.Knockout != nil {
			v.Bracket, v.OthersTitle = w.bracket(t), "Outside the bracket"
		} else if t.RoundRobin != nil {
			v.Table, v.OthersTitle = w.crossTable(t), "Outside the table"
		}
	}
	description := v.Now.Dateline + "."
	if winner := t.Winner(); winner != nil {
		description = "Won by " + figure.Names(winner) + ". " + description
	}
	return page{Title: t.Name.Text, Description: description, template: "tournament.html", view: &v}
}

// bills groups a tournament's bouts by their cards, and keeps their order.
func (w writer) bills(bouts []*edition.Bout) (bills []billView) {
	for len(bouts) > 0 {
		n := 1
		for n < len(bouts) && bouts[n].Card == bouts[0].Card {
			n++
		}
		bill := w.billOf(bouts[0].Card, nil)
		bill.Bouts = each(bouts[:n], func(b *edition.Bout) briefView {
			return w.briefFor(w.Bout(b), join(" · ", w.atStake(b), escape(b.Stage)))
		})
		bills, bouts = append(bills, bill), bouts[n:]
	}
	return bills
}
