package testcampaign

import (
	"fmt"
	"strings"
)

// Shapes are campaigns that are lopsided in one way each, by name.
var Shapes = map[string]func() Files{
	"one-fighter-20000-bouts": func() Files {
		return shaped(20000, 10, true, func(n int) string { return duel(0, 1+n%2000, n%3 == 0) })
	},
	"one-file-100000-bouts": func() Files {
		return shaped(100000, 100000, true, func(n int) string { return duel(n%10000, (n+1+n/10000)%10000, n%3 == 0) })
	},
	"10000-undeclared-names": func() Files {
		return shaped(20000, 10, false, func(n int) string { return duel(n%10000, (n+1+n/10000)%10000, n%3 == 0) })
	},
	"15000-masks": func() Files {
		files := Files{}
		for n := range 15000 {
			files[fmt.Sprintf("masks/%02d.toml", n/250)] += fmt.Sprintf(`
[[fighter]]
name = "Mask %[1]d"
mask_of = "The Wearer"
[[bout]]
date = %[2]d-03-01
winner = "Mask %[1]d"
loser = %[3]q
[[career]]
date = %[2]d-04-01
fighter = "Mask %[1]d"
unmasked = true
`, n, 1900+n/250, invented(n%1000))
		}
		return files
	},
	"200-divisions": func() Files {
		return shaped(100000, 10, true, func(n int) string {
			return duel(n%10000, (n+200+n/10000*200)%10000, n%3 == 0) + fmt.Sprintf("division = 'Division %d'\n", n%200)
		})
	},
}

// invented makes a name from a number, a syllable for each digit. It says it twice, so that no two names are a slip apart.
func invented(n int) string {
	syllables := strings.Fields("ka lo mi tan gor ish pa ru wen zu")
	name := ""
	for _, digit := range fmt.Sprintf("%04d", n) {
		name += syllables[digit-'0']
	}
	return name + " " + name
}

func duel(one, other int, upset bool) string {
	if upset {
		one, other = other, one
	}
	return fmt.Sprintf("winner = %q\nloser = %q\n", invented(one), invented(other))
}

func shaped(bouts, perFile int, declared bool, bout func(n int) string) Files {
	files, log := Files{}, strings.Builder{}
	for n := range bouts {
		log.WriteString("\n[[bout]]\ndate = " + day(n/10) + "\n" + bout(n))
		if (n+1)%perFile == 0 {
			files[fmt.Sprintf("bouts/%d/%d.toml", n/1000, n)] = log.String()
			log.Reset()
		}
	}
	for n := 0; declared && n < 10000; n++ {
		fmt.Fprintf(&log, "[[fighter]]\nname = %q\n", invented(n))
	}
	files["fighters.toml"] = log.String()
	return files
}
