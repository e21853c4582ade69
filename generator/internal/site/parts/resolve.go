package parts

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

// Pause is a use of Heroic Resolve, with its vignette.
type Pause struct {
	// Setting says where it was used, away from its own card.
	Setting, Fighter, Felled, Notes, Count, Dice markup.HTML
	Working, Verdict                             string
	Flag                                         markup.HTML
}

// NewPause shows a use that has been worded.
func NewPause(s *page.Site, p tell.Pause) Pause {
	return Pause{
		Setting: s.HTML(p.Setting), Fighter: s.HTML(p.Fighter), Felled: s.HTML(p.Felled), Notes: s.HTML(p.Notes),
		Count: s.HTML(p.Count), Dice: s.HTML(p.Dice), Working: p.Working, Verdict: p.Verdict, Flag: s.HTML(p.Flag),
	}
}

// Pool is what one team has spent in one story, and has left.
type Pool struct {
	Team, Pips markup.HTML
	Story      string
	// Left words the uses that are left, and the next difficulty.
	Left string
	Uses []use
}

type use struct {
	Difficulty int
	Text       markup.HTML
}

// NewPools shows some pools.
func NewPools(s *page.Site, pools []edition.Pool) []Pool {
	return lists.Map(pools, func(pool edition.Pool) Pool { return newPool(s, pool) })
}

// PoolsToday shows what the player characters have left.
func PoolsToday(s *page.Site) []Pool {
	if len(s.House.Difficulties) == 0 {
		return nil
	}
	return lists.Map(lists.First(s.PlayersTeams(), MostPlayers),
		func(team *edition.Group) Pool { return newPool(s, s.Pool(team, s.Story)) })
}

func newPool(s *page.Site, pool edition.Pool) Pool {
	difficulties := s.House.Difficulties
	v := Pool{Team: s.Tell("resolve.no_team"), Story: pool.Story.Name.Text, Left: tell.UsesLeft(s.L, s.Edition, pool)}
	if pool.Team != nil {
		v.Team = s.Link(pool.Team.Address+"#resolve", pool.Team.Name.Text)
	}
	for n, difficulty := range difficulties {
		kind := prose.Keyword
		if n < len(pool.Uses) {
			kind = prose.Spent
		}
		v.Pips += s.HTML(prose.Marked(kind, s.L.Number(difficulty)))
	}
	for n, r := range pool.Uses {
		difficulty := difficulties[min(n, len(difficulties)-1)]
		if r != nil {
			difficulty = r.Difficulty
		}
		v.Uses = append(v.Uses, use{difficulty, s.HTML(tell.Spent(s.L, s.Flags, r))})
	}
	return v
}

// TableLinks leads to the two pages that are for the gaming table.
func TableLinks(s *page.Site) []markup.HTML {
	return []markup.HTML{s.Link(address.HouseRules, s.Say("house.title")), s.Link(address.Ringside, s.Say("house.run_a_bout"))}
}

// SystemsLinks leads to the two pages on the ranking systems.
func SystemsLinks(s *page.Site) []markup.HTML {
	return []markup.HTML{s.Link(address.HowItWorks, s.Say("rules.title")), s.Link(address.Systems, s.Say("trial.title"))}
}
