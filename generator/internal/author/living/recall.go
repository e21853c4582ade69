package living

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
)

// admitBelt puts a belt at stake if one fighter who may be touched holds it in both editions, and the GM has no plans for it.
// A vacant belt is the GM's to fill, unless a generated fighter left it.
func (s *survey) admitBelt(b *edition.Belt) {
	i := slices.IndexFunc(s.truth.Belts, func(actual *edition.Belt) bool { return actual.Name.Key == b.Name.Key })
	if i < 0 || len(b.Lineage) == 0 || len(s.truth.Belts[i].Bookings) > 0 {
		return
	}
	reign, holders, actual := b.Latest(), b.HoldersToday(), s.truth.Belts[i].HoldersToday()
	switch {
	case len(holders) == 1 && len(actual) == 1 && s.self(holders[0].Fighter.Name) == s.self(actual[0].Fighter.Name):
		if f := s.admitted[holders[0].Fighter]; f != nil {
			last := reign.From
			for _, defence := range reign.Bouts {
				last = max(last, defence.Card.Date)
			}
			f.division.belts = append(f.division.belts, &belt{name: b.Name.Text, holder: f, due: s.nextDefence(cmp.Or(last, s.day))})
		}
	case len(holders) == 0 && len(actual) == 0 && len(reign.VacatedBy) == 1:
		last := reign.VacatedBy[0].Fighter
		if own := s.declared[last.Name.Key]; own != nil && own.Generated && last.Home != nil && s.byDivision[last.Home.Name.Key] != nil {
			d := s.byDivision[last.Home.Name.Key]
			d.belts = append(d.belts, &belt{name: b.Name.Text})
		}
	}
}

// recallSize makes the roster as large as its founders were, so that it does not drift from one run to the next.
// They are those who share the commonest debut in a run of populate. With none, it is as large as it is today.
func (s *survey) recallSize(c *campaign.Campaign) {
	founders, size := map[*division]int{}, 0
	for _, log := range c.Logs {
		if !strings.HasSuffix(log.Path, "-populate/"+peopleFile) {
			continue
		}
		debuts, first := map[campaign.Date]int{}, campaign.Date(0)
		for _, f := range log.Fighters {
			if debuts[f.Debut]++; debuts[f.Debut] > debuts[first] {
				first = f.Debut
			}
		}
		for _, f := range log.Fighters {
			if d := s.byDivision[f.Division.Key]; d != nil && f.Generated && f.Debut == first {
				founders[d]++
				size++
			}
		}
	}
	if size > 0 {
		for _, d := range s.divisions {
			d.share = founders[d]
		}
	}
	s.size = cmp.Or(c.Settings.Circuit.Size, size, s.size)
}

func isFromARun(log *campaign.Log) bool { return strings.Contains(log.Path, "/"+Folder+"/") }

// recallPace owes each division what it has fallen behind by in the past half year, up to a card either way.
// So many short runs have as many bouts as one long one.
func (s *survey) recallPace(c *campaign.Campaign) {
	const halfYear, aCard = 182, 7
	since := s.day
	for _, log := range c.Logs {
		if isFromARun(log) && len(log.Bouts) > 0 {
			since = min(since, log.Heading.Date)
		}
	}
	since = max(since, s.day.DaysOn(-halfYear))
	for _, log := range c.Logs {
		if d := s.byDivision[log.Heading.Division.Key]; d != nil && isFromARun(log) && log.Heading.Date > since {
			d.owed -= float64(len(log.Bouts))
		}
	}
	for _, d := range s.divisions {
		d.owed = min(max(d.owed+s.boutsDue(d, float64(s.day.DaysSince(since))/daysInYear), -aCard), aCard)
	}
}

// recall takes up the managers, venues and tournaments of earlier runs.
func (s *survey) recall(c *campaign.Campaign) {
	for _, g := range s.sheets.Managers {
		isTheGMs := func(f *edition.Fighter) bool { return !cmp.Or(s.declared[f.Name.Key], &campaign.Fighter{}).Generated }
		if len(g.Members) > 0 && !slices.ContainsFunc(g.Members, isTheGMs) {
			s.managers = append(s.managers, g.Name.Text)
		}
	}
	for _, log := range c.Logs {
		h := log.Heading
		if !isFromARun(log) || !h.Venue.Given() {
			continue
		}
		if !slices.Contains(s.venues, h.Venue.Text) {
			s.venues = append(s.venues, h.Venue.Text)
		}
		name, isYearly := strings.CutSuffix(h.Tournament.Text, " "+strconv.Itoa(h.Date.Year()))
		if d := s.byDivision[h.Division.Key]; isYearly && d != nil && h.Date.Year() >= d.cupYear {
			d.cup, d.cupYear = name, h.Date.Year()
		}
	}
}
