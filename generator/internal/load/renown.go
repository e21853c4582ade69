package load

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
)

// readRenownRules lays the keys of [renown] over the defaults.
func readRenownRules(t *tomlfile.Table, r *renown.Rules) {
	setAmounts(t.Take("win"), &r.Win, "beating an equal or lower rank, a higher one, and a far higher one")
	setAmounts(t.Take("loss"), &r.Loss, "losing to an equal or higher rank, a lower one, and a far lower one")
	setWhole(t.Take("far"), &r.Far, 1, rating.Top-rating.Bottom)
	setWhole(t.Take("level_at"), &r.LevelAt, 0, maxPoints)
	t.Finish("[renown]", func(key string) string {
		if key == "glory" || key == "honor" {
			return "Points are given in a [[fighter]], a [[bout]] or a [[career]] entry. Here, win and loss set the Glory of a result."
		}
		return adviseOnKey(key)
	})
}

func setAmounts(v tomlfile.Value, to *[3]int, meaning string) {
	members := v.List()
	if v.Given() && len(members) != len(to) {
		v.Errorf("%s needs three numbers, and has %d", v.Key(), len(members)).Advise("Write %s = [1, 2, 3], for %s.", v.Key(), meaning)
		return
	}
	for i, member := range members {
		if n, _ := member.Integer(); n < 0 && v.Key() == "loss" {
			member.Errorf("loss is what a loss costs, so it cannot be %d", n).Advise("Leave out the minus sign.")
		} else {
			setWhole(member, &to[i], 0, maxPoints)
		}
	}
}

// readAward reads the Glory and Honor of a fighter, or of a career entry.
func readAward(t *tomlfile.Table) (award renown.Award) {
	for _, kind := range renown.Kinds {
		grant := &award[kind]
		grant.Level, grant.SetsLevel = t.Take(kind.String()+"_level").Whole(0, renown.TopLevel)
		if points := t.Take(kind.String()); points.IsTable() {
			points.Errorf("%s takes names only in a bout", kind).
				Advise("Here it is a number of points, as in %s = 2. For a level, write %[1]s_level.", kind)
		} else {
			setWhole(points, &grant.Points, -maxPoints, maxPoints)
		}
	}
	return award
}

// readBoutAwards leaves it to the edition to find each name in the bout, since that knows what each aka means.
func readBoutAwards(t *tomlfile.Table) (awards []campaign.Award) {
	for _, kind := range renown.Kinds {
		for _, v := range t.Take(kind.String()).Named(`"Name" = 2`) {
			if points, ok := v.Whole(-maxPoints, maxPoints); ok {
				awards = append(awards, campaign.Award{Fighter: campaign.NewName(v.Key()), Kind: kind, Points: points, At: v.KeyAt()})
			}
		}
	}
	return awards
}

func (f *file) checkAwardsAreEarned(b *campaign.Bout) {
	if len(b.Awards) > 0 && b.Outcome == campaign.Booked {
		kind := b.Awards[0].Kind.String()
		f.problems.Errorf(b.At.Key(kind), "this bout gives %s, but has not been fought", kind).
			Advise(`Add winner = "Name" or result = "draw". To give points before the bout, use a [[career]] entry.`)
	}
}
