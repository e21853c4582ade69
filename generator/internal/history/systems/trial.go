// Package systems sets the four ranking systems against each other, and against
// what happened. A system's favourite comes from the figures before a bout alone.
package systems

import (
	"cmp"
	"math"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

const (
	// Enough is the fewest bouts from which anything is concluded.
	Enough = 30
	// sure is the number of standard errors in a 95% confidence interval.
	sure = 1.96
	// Bands is how many ranges a favourite's chance is sorted into, from 50% up.
	Bands = 5
	// grain is the least difference that is not the noise of arithmetic.
	grain = 1e-9
)

// Score is how often a favourite went on to win.
type Score struct {
	Bouts int
	// Won counts a draw as half, where draws are counted.
	Won float64
}

// Share returns the part that was won.
func (s Score) Share() float64 { return s.Won / float64(s.Bouts) }

// Range returns what the true share may be, by Wilson's interval.
func (s Score) Range() (low, high float64) {
	n, share := float64(s.Bouts), s.Share()
	slack := sure * sure / n
	reach := float64(sure * math.Sqrt(float64(share*(1-share))/n+slack/(4*n)))
	return (share + slack/2 - reach) / (1 + slack), (share + slack/2 + reach) / (1 + slack)
}

// Band is the bouts in which Elo gave its favourite much the same chance.
type Band struct {
	Score
	expected float64
}

// Expected returns the share that Elo predicted.
func (b Band) Expected() float64 { return b.expected / float64(b.Bouts) }

// Trial is how the systems did over some bouts. Its arrays of four are indexed by rating.System.
type Trial struct {
	// Bouts counts those with a winner that were rated on the night.
	Bouts int
	// Picks scores each system over the bouts in which it had a favourite, and Shared over those in which all four had.
	Picks, Shared [4]Score
	// Elo scores Elo's favourites by their chance. It counts draws too.
	Elo [Bands]Band
	// better[a][b] counts the shared bouts in which system a was right and system b wrong.
	better [4][4]int
}

// Try returns the whole campaign's trial, and each division's by its index.
// A revealed bout is left out: its figures are of a day after the fight. So is one in which the systems
// do not each choose between two records of one division: a melee, or one with an extra or a guest.
func Try(h *history.History) (all *Trial, divisions []Trial) {
	all, divisions = &Trial{}, make([]Trial, len(h.Divisions))
	for _, b := range h.Bouts {
		isOutsider := func(c edition.Corner) bool { return c.IsExtra() || c.Guest != nil }
		if !b.Lead().Rated || b.Revealed != 0 || b.Sides.IsMelee() || slices.ContainsFunc(b.Sides.Everyone(), isOutsider) {
			continue
		}
		picks := favourites(b)
		all.add(b, picks)
		divisions[b.Division.Index].add(b, picks)
	}
	return all, divisions
}

// favourites gives 1 where a system had the first side ahead, −1 where the second,
// and 0 where they were level. It goes by mean rank and then by mean figure, with the
// allowance for numbers that Elo and points have.
func favourites(b *history.Bout) (picks [4]int) {
	var ranks, figures [4]float64
	for side, entries := range b.Entries.All() {
		weight := float64(1-2*side) / float64(len(entries))
		for i := range entries {
			s := entries[i].Before.On(b.Rules(), b.Day)
			for _, system := range rating.Systems {
				ranks[system] += float64(weight * float64(s.Own[system]))
				figures[system] += float64(weight * s.Figure(system))
			}
		}
	}
	ranks[rating.Elo], figures[rating.Elo] = b.Chance()-0.5, 0
	ranks[rating.Points] = -b.Lead().Points.Gap
	for system := range picks {
		picks[system] = cmp.Or(sign(ranks[system]), sign(figures[system]))
	}
	return picks
}

func sign(x float64) int {
	if math.Abs(x) < grain {
		return 0
	}
	return cmp.Compare(x, 0)
}

func (t *Trial) add(b *history.Bout, picks [4]int) {
	if picks[rating.Elo] != 0 {
		chance, scored := b.Chance(), b.Lead().Result.Score()
		if picks[rating.Elo] < 0 {
			chance, scored = 1-chance, 1-scored
		}
		band := &t.Elo[min(int((chance-0.5)*2*Bands+grain), Bands-1)]
		band.Bouts++
		band.Won += scored
		band.expected += chance
	}
	if b.Outcome != campaign.Won {
		return
	}
	t.Bouts++
	shared := picks[0]*picks[1]*picks[2]*picks[3] != 0
	for system, pick := range picks {
		t.Picks[system].count(pick)
		if !shared {
			continue
		}
		t.Shared[system].count(pick)
		for other := range picks {
			if pick > picks[other] {
				t.better[system][other]++
			}
		}
	}
}

func (s *Score) count(pick int) {
	if pick != 0 {
		s.Bouts++
		s.Won += float64(max(pick, 0))
	}
}

// Verdict returns the system that did best on the shared bouts, and those that it
// beat by more than luck would explain, by McNemar's test.
func (t *Trial) Verdict() (best rating.System, beaten []rating.System) {
	for _, system := range rating.Systems {
		if t.Shared[system].Won > t.Shared[best].Won {
			best = system
		}
	}
	for _, other := range rating.Systems {
		right, wrong := float64(t.better[best][other]), float64(t.better[other][best])
		if t.Shared[best].Bouts >= Enough && right-wrong-1 > sure*math.Sqrt(right+wrong) {
			beaten = append(beaten, other)
		}
	}
	return best, beaten
}
