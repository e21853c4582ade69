package rating

// Amendment is new values for some of the rules.
type Amendment struct {
	// Keys are those that change, as a GM types them: "system", "elo.c". Values has what they change to.
	Keys   []string
	Values Rules
}

// Amend returns the rules with an amendment's values in place of their own.
func (r Rules) Amend(a *Amendment) Rules {
	for _, key := range a.Keys {
		amendable[key](&r, &a.Values)
	}
	return r
}

var amendable = map[string]func(to, from *Rules){
	"system":                   func(to, from *Rules) { to.System = from.System },
	"min_fights":               func(to, from *Rules) { to.MinFights = from.MinFights },
	"idle_months":              func(to, from *Rules) { to.IdleMonths = from.IdleMonths },
	"inactive_months":          func(to, from *Rules) { to.InactiveMonths = from.InactiveMonths },
	"elo.start":                func(to, from *Rules) { to.Elo.Start = from.Elo.Start },
	"elo.c":                    func(to, from *Rules) { to.Elo.C = from.Elo.C },
	"elo.per_extra_fighter":    func(to, from *Rules) { to.Elo.PerExtraFighter = from.Elo.PerExtraFighter },
	"elo.ranks":                func(to, from *Rules) { to.Elo.Ranks = from.Elo.Ranks },
	"points.stake":             func(to, from *Rules) { to.Points.Stake = from.Points.Stake },
	"points.reach":             func(to, from *Rules) { to.Points.Reach = from.Points.Reach },
	"points.equal_draw":        func(to, from *Rules) { to.Points.EqualDraw = from.Points.EqualDraw },
	"points.promote_base":      func(to, from *Rules) { to.Points.PromoteBase = from.Points.PromoteBase },
	"points.promote_per_rank":  func(to, from *Rules) { to.Points.PromotePerRank = from.Points.PromotePerRank },
	"points.demote_at":         func(to, from *Rules) { to.Points.DemoteAt = from.Points.DemoteAt },
	"points.per_extra_fighter": func(to, from *Rules) { to.Points.PerExtraFighter = from.Points.PerExtraFighter },
	"classic.fights":           func(to, from *Rules) { to.Classic.Fights = from.Classic.Fights },
	"classic.percent":          func(to, from *Rules) { to.Classic.Percent = from.Classic.Percent },
	"weighted.divisors":        func(to, from *Rules) { to.Weighted.Divisors = from.Weighted.Divisors },
}
