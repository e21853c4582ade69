package living

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/rating"
)

const peopleFile = "people.toml"

// File is one log of a run. Its name is from the run's folder.
type File struct{ Name, Text string }

// Logs returns all that has happened: the newcomers, their careers, and a file for each card.
func (w *World) Logs() []File {
	var people strings.Builder
	for _, f := range w.recruits {
		people.WriteString(f.declare(f.declared, f.debut))
	}
	people.WriteString(w.declareManagers(func(string) bool { return true }))
	files := withCareers(people.String(), w.careers)
	used := map[string]int{}
	for _, c := range w.cards {
		name := fmt.Sprintf("%d/%s-%s", c.Date.Year(), c.Date, address.Slug(campaign.NewName(c.Event).Key))
		if used[name]++; used[name] > 1 {
			c.Event += " " + strconv.Itoa(used[name])
			name += "-" + strconv.Itoa(used[name])
		}
		var text strings.Builder
		text.WriteString(c.String())
		for _, b := range c.bouts {
			b.Heading = c.Heading
			text.WriteString(b.Under(c.Heading))
		}
		files = append(files, File{name + ".toml", text.String()})
	}
	return files
}

// Veterans returns the logs for a past that is not to be told. Those still in action debut on some day,
// with the figures and the belts that they have earned. It also says how many they are.
func (w *World) Veterans(debut campaign.Date) (files []File, fighters int) {
	var people strings.Builder
	var awards []careerEntry
	inWork := map[string]bool{}
	for _, d := range w.divisions {
		for _, f := range d.fighters {
			if !f.resting {
				people.WriteString(w.declareVeteran(f, debut))
				inWork[f.manager] = true
				fighters++
			}
		}
		for _, b := range d.belts {
			if b.holder != nil {
				awards = append(awards, careerEntry{debut, b.holder.Name, []string{key("awarded", b.name)}})
			}
		}
	}
	people.WriteString(w.declareManagers(func(name string) bool { return inWork[name] }))
	return withCareers(people.String(), awards), fighters
}

func (w *World) declareVeteran(f *fighter, debut campaign.Date) string {
	now, record := declaration{division: f.division.name, manager: f.manager, team: f.team}, f.sheet.Book().Record
	if record.Fights() == 0 {
		now.rating = f.declared.rating
		return f.declare(now, debut)
	}
	now.rating = float64(rating.Round(f.sheet.Elo))
	// A rank would be a floor for good. A rating gives the same rank under points, and leaves the fighter free to fall.
	if rules := f.division.rulesOn(debut); rules.System == rating.Points {
		now.rating = rules.Elo.RatingFor(f.sheet.Rung.Rank, now.rating)
	}
	return f.declare(now, debut) + fmt.Sprintf("%s\nkos = %d\n", key("record", record.String()), f.kos)
}

func (f *fighter) declare(d declaration, debut campaign.Date) string {
	text := "\n[[fighter]]\n"
	for _, line := range [][2]string{
		{"name", f.Name}, {"mask_of", f.wearer}, {"nickname", f.Nickname}, {"style", f.Style}, {"from", f.From}, {"signature", f.Signature},
		{"division", d.division}, {"manager", d.manager}, {"team", d.team},
	} {
		if line[1] != "" {
			text += key(line[0], line[1]) + "\n"
		}
	}
	text += fmt.Sprintf("debut = %s\ngenerated = true\nstrength = %.0f\n", debut, f.peak)
	if d.rating > 0 {
		text += fmt.Sprintf("rating = %.0f\n", d.rating)
	}
	return text
}

func withCareers(people string, careers []careerEntry) (files []File) {
	var text strings.Builder
	slices.SortStableFunc(careers, func(a, b careerEntry) int { return int(a.day - b.day) })
	for _, c := range careers {
		fmt.Fprintf(&text, "\n[[career]]\ndate = %s\n%s\n%s\n", c.day, key("fighter", c.fighter), strings.Join(c.keys, "\n"))
	}
	for _, file := range []File{{peopleFile, people}, {"careers.toml", text.String()}} {
		if file.Text != "" {
			files = append(files, File{file.Name, strings.TrimPrefix(file.Text, "\n")})
		}
	}
	return files
}
