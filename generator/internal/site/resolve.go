package site

import (
	"html/template"
	"slices"
	"strconv"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem/english"
)

// pauseView is a use of Heroic Resolve, with its vignette.
type pauseView struct {
	// Setting says where it was used, away from its own card.
	Setting, Fighter, Notes, Count, Dice template.HTML
	Working, Verdict                     string
	Flag                                 template.HTML
}

// poolView is what one team has spent in one story, and has left.
type poolView struct {
	Team, Pips template.HTML
	Story      string
	// Left words the uses that are left, and the next difficulty.
	Left string
	Uses []spentView
}

type spentView struct {
	Difficulty int
	Text       template.HTML
}

func (w writer) pause(r *edition.Resolve, away bool) pauseView {
	v := pauseView{Fighter: w.fighterLink(r.Fighter), Notes: w.prose(r.Notes, 4), Verdict: "Stays down.", Flag: resolveFlag(r)}
	v.Count = escape("The " + english.Ordinal(r.Number) + " use")
	if r.Team != nil {
		v.Count += " by " + w.groupLink(r.Team)
	}
	if r.Story != nil && r.Story.Name.Given() {
		v.Count += escape(" in " + r.Story.Name.Text)
	}
	if away {
		v.Setting = w.setting(r)
	}
	v.Dice = join(" ", each(r.Dice, func(die int) template.HTML {
		tag := [...]template.HTML{"s", "span", "b"}[1+w.House.Worth(die, r.Difficulty)]
		return "<" + tag + ">" + escape(strconv.Itoa(die)) + "</" + tag + ">"
	})...)
	v.Working = "Difficulty " + strconv.Itoa(r.Difficulty) + ": " + english.Spelt(r.Successes, "success")
	if r.Cancelled > 0 {
		v.Working += ", less " + english.Word(r.Cancelled) + " cancelled by " + [...]string{"a 1", "1s"}[min(r.Cancelled, 2)-1]
	}
	if v.Working += "."; r.Health() > 0 {
		v.Verdict = "Back up, with " + english.Spelt(r.Health(), "health level") + "."
		v.Working += " Willpower and Chi are full again."
	}
	return v
}

// setting says where and when a use was.
func (w writer) setting(r *edition.Resolve) template.HTML {
	if r.Bout == nil {
		return escape("Outside the ring, " + r.Day.Short())
	}
	return w.link(w.boutAddress(r.Bout), cardTitle(r.Bout.Card))
}

func resolveFlag(r *edition.Resolve) template.HTML {
	if r.Withheld {
		return flag("Off the record")
	}
	return ""
}

func (w writer) pausesAway(uses []*edition.Resolve) []pauseView {
	return each(uses, func(r *edition.Resolve) pauseView { return w.pause(r, true) })
}

// resolvesOf lists a fighter's uses, newest first, with those under a known mask.
func (p *plan) resolvesOf(f *edition.Fighter) (uses []*edition.Resolve) {
	if f.Player == "" && f.Wearer == nil {
		return nil
	}
	for _, r := range slices.Backward(p.Resolves) {
		if r.Fighter == f || r.Fighter.Self() == f {
			uses = append(uses, r)
		}
	}
	return uses
}

const offTheRecord = "Spent off the record."

func outcome(r *edition.Resolve) string {
	if r.Health() == 0 {
		return "stayed down"
	}
	return "got up with " + english.Spelt(r.Health(), "health level")
}

func (w writer) pool(pool edition.Pool) poolView {
	difficulties := w.House.Difficulties
	v := poolView{Team: "Those with no team", Story: pool.Story.Name.Text}
	if pool.Team != nil {
		v.Team = w.link(pool.Team.Address+"#resolve", pool.Team.Name.Text)
	}
	for n, difficulty := range difficulties {
		tag := template.HTML("b")
		if n < len(pool.Uses) {
			tag = "s"
		}
		v.Pips += "<" + tag + ">" + escape(strconv.Itoa(difficulty)) + "</" + tag + ">"
	}
	left := max(len(difficulties)-len(pool.Uses), 0)
	if v.Left = english.Capital(english.Spelt(left, "use")) + " left."; left > 0 && pool.Story == w.Story {
		v.Left += " The next is at difficulty " + strconv.Itoa(difficulties[len(pool.Uses)]) + "."
	}
	for n, r := range pool.Uses {
		spent := spentView{difficulties[min(n, len(difficulties)-1)], offTheRecord}
		if r != nil {
			spent = spentView{r.Difficulty, join(" ", w.fighterLink(r.Fighter)+" "+escape(outcome(r))+".", resolveFlag(r)) + small(w.setting(r))}
		}
		v.Uses = append(v.Uses, spent)
	}
	return v
}

// poolsOf lists a team's stories: the one that goes on, and then, latest first,
// the others in which it has spent any. No team is the players who have none.
func (p *plan) poolsOf(team *edition.Group) (pools []edition.Pool) {
	if len(p.House.Difficulties) > 0 && (team == nil || hasPlayer(team) || len(p.Pool(team, p.Story).Uses) > 0) {
		pools = append(pools, p.Pool(team, p.Story))
	}
	for _, story := range slices.Backward(p.Stories) {
		if pool := p.Pool(team, story); story != p.Story && len(pool.Uses) > 0 {
			pools = append(pools, pool)
		}
	}
	return pools
}

// playersTeams lists the teams of the player characters, with nil for having none.
func (p *plan) playersTeams() (teams []*edition.Group) {
	for _, f := range p.playerCharacters() {
		if !slices.Contains(teams, f.Team) {
			teams = append(teams, f.Team)
		}
	}
	return teams
}

// poolsToday is what the player characters have left.
func (w writer) poolsToday() []poolView {
	if len(w.House.Difficulties) == 0 {
		return nil
	}
	teams := w.playersTeams()
	return each(teams[:min(len(teams), frontPlayers)], func(team *edition.Group) poolView { return w.pool(w.Pool(team, w.Story)) })
}

// tableLinks leads to the two pages that are for the table.
func (w writer) tableLinks() []template.HTML {
	return []template.HTML{w.link(address.HouseRules, "House rules"), w.link(address.Ringside, "Ringside: run a bout")}
}
