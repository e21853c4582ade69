package author

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/entry"
	"fightsheet/generator/internal/author/fixtures"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/bracket"
)

// TournamentRequest is a tournament as the GM asks for it.
type TournamentRequest struct {
	Name, Event, Division string
	Date                  campaign.Date
	Format                campaign.Format
	Guests                bool
	// Entrants are each a fighter, a team, or fighters joined by "and". Top adds so many more from the head of the standings.
	Entrants []string
	Top      int
	Ask      entry.Ask
	// Asking is the language of its questions, and of the names of line-ups. Nil means English.
	Asking *locale.Locale
}

// TournamentProposal books a whole tournament, in a log of its own.
type TournamentProposal struct {
	*Proposal
	// Path is that of the log, from the campaign's folder.
	Path string
	// Division is the one that it is held in and seeded by, and Seeds has the best first.
	Division campaign.Name
	Seeds    []Entrant
	Fixtures []fixtures.Fixture
	// Newcomers are the fighters that the campaign did not have.
	Newcomers   []string
	FreshStarts []FreshStart
}

// ProposeTournament seeds the entrants by what the players know, and so needs a transaction that reads their edition.
func (t *Transaction) ProposeTournament(request TournamentRequest) (*TournamentProposal, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	c := t.Before.Campaign
	clerk := t.newClerk()
	clerk.Ask, clerk.Asking = request.Ask, request.Asking
	if err := request.check(clerk.Cast, t.Before.Today); err != nil {
		return nil, err
	}
	f := &field{clerk: clerk, history: t.Before.History, guests: request.Guests}
	if err := f.gather(request); err != nil {
		return nil, err
	}
	if fewest, most := fixtures.Limits(request.Format); len(f.entrants) < fewest || len(f.entrants) > most {
		return nil, inPart("entrants", &problem.Refusal{
			Reason: fmt.Sprintf("a %s takes from %d to %d entrants, and this has %d", request.Format, fewest, most, len(f.entrants)),
			Advice: `Name each in quotes of its own, as in "Rosa Quill" "Teo Marsh", or take the best with --top 8.`,
			Phrase: problem.Say("desk_refusal.entrants", "fewest", fewest, "most", most, "n", len(f.entrants)),
		})
	}
	p := &TournamentProposal{Division: f.division, Seeds: f.seeded(), Newcomers: clerk.Newcomers}
	p.Fixtures = fixtures.List(request.Format, len(p.Seeds), fixtures.StagesIn(c.Settings.Language))
	log, err := p.write(clerk, request)
	if err != nil {
		return nil, err
	}
	p.Path = path.Join(load.Folder, log.Path)
	if p.Proposal, err = t.Propose(editsOn(clerk.Desk)); err != nil {
		return nil, err
	}
	p.findFreshStarts(campaign.NewName(request.Name))
	return p, nil
}

func (r TournamentRequest) check(cast *directory.Cast, today campaign.Date) error {
	switch name := campaign.NewName(r.Name); {
	case cast.Tournaments.Has(name):
		return inPart("name", refusal.Say("desk_refusal.tournament_taken", "name", name.String()))
	case !name.Given() || cast.Fighters.Has(name) || cast.Teams.Has(name):
		return inPart("name", refusal.Say("desk_refusal.tournament_name", "name", name.String()).
			ForTerminal(`Put its name before the entrants, as in: fightsheet tournament "May Cup" "Rosa Quill" "Teo Marsh"`))
	case r.Date < today:
		return inPart("date", refusal.Say("desk_refusal.passed", "day", r.Date, "today", today).
			ForTerminal("Give a later --date. To log a tournament that is over, book it with --as-of its day, and add its results."))
	}
	return nil
}

// Byes returns the seeds who are not in the first stage.
func (p *TournamentProposal) Byes() (seeds []int) {
	for seed := range p.Seeds {
		opens := func(f fixtures.Fixture) bool {
			return f.Stage == p.Fixtures[0].Stage && slices.Contains(f.Sides[:], seed)
		}
		if !slices.ContainsFunc(p.Fixtures, opens) {
			seeds = append(seeds, seed)
		}
	}
	return seeds
}

// write starts the log. Its heading does not name the tournament, so that another bout can join the card without joining that.
func (p *TournamentProposal) write(clerk *entry.Clerk, request TournamentRequest) (*logbook.Log, error) {
	side := func(seed int) []string {
		if seed == bracket.Nobody {
			return []string{"TBA"}
		}
		return p.Seeds[seed].Fighters
	}
	each := logbook.Heading{
		Date: request.Date, Event: cmp.Or(request.Event, request.Name), Guests: request.Guests,
		Tournament: request.Name, Format: request.Format.String(),
	}
	if len(clerk.Cast.Divisions.Names) > 1 || request.Division != "" {
		each.Division = p.Division.Text
	}
	var bouts []*logbook.Bout
	for _, f := range p.Fixtures {
		bouts = append(bouts, &logbook.Bout{Heading: each, Sides: campaign.NewSides(side(f.Sides[0]), side(f.Sides[1])), Stage: f.Stage})
	}
	if err := clerk.MakeRoom(bouts); err != nil {
		return nil, err
	}
	heading := logbook.Shared(bouts)
	heading.Tournament, heading.Format = "", ""
	log := clerk.Desk.Start("bouts/"+request.Date.String()+"-"+address.Slug(campaign.NewName(request.Name).Key), heading)
	for _, b := range bouts {
		log.Append(b, heading)
	}
	return log, nil
}

func (p *TournamentProposal) findFreshStarts(tournament campaign.Name) {
	h := p.After.History
	if h == nil {
		return
	}
	for _, b := range h.Bookings {
		if b.Tournament == nil || b.Tournament.Name.Key != tournament.Key {
			continue
		}
		for _, start := range findFreshStarts(h, h.Bout(b)) {
			if !slices.Contains(p.FreshStarts, start) {
				p.FreshStarts = append(p.FreshStarts, start)
			}
		}
	}
}
