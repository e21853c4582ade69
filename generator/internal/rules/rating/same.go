package rating

// SameConstants reports whether two sets of rules differ in nothing but which system is official.
func (r *Rules) SameConstants(o *Rules) bool {
	return r.Elo.Equal(&o.Elo) && r.Points == o.Points && r.Classic == o.Classic && r.Weighted.Equal(&o.Weighted) && r.SameLimits(o)
}

// SameLimits reports whether they have the same fight minimums, and treat time away alike.
func (r *Rules) SameLimits(o *Rules) bool {
	return r.MinFights == o.MinFights && r.IdleMonths == o.IdleMonths && r.InactiveMonths == o.InactiveMonths
}
