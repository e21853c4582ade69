package testcampaign

import (
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
)

// The secret material of an Intrigue. It shares names, days, cards and slugs with
// what is public, and is spelt and filed so as to come first.

// Telltale is in every secret text, in one letter case or another.
const Telltale = "whisper"

// Picture returns a PNG file.
func Picture(width int) string {
	var file strings.Builder
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 1))) // a Builder cannot fail
	return file.String()
}

// whisper returns a secret text.
func (p *plot) whisper() string {
	return Telltale + p.hidden.pick(" one", " of [[The Boss]]", " **two**", " ![x](shut.png)", " to [[Ana Díaz|her]]")
}

// span returns hidden text to put inside a line, or nothing.
func (p *plot) span() string {
	return p.hidden.maybe(3, " %%%% %s %%%%", p.whisper()) + p.hidden.maybe(5, " <!-- %s -->", p.whisper())
}

// paragraphs joins public paragraphs, with hidden text in and between them.
func (p *plot) paragraphs(public ...string) string {
	var text strings.Builder
	for _, paragraph := range public {
		text.WriteString(p.hidden.maybe(4, "%%%%\n# %s\n\n- %[1]s\n%%%%\n", p.whisper()))
		text.WriteString(p.hidden.maybe(6, "<!--\n%s\n-->\n\n", p.whisper()))
		text.WriteString(strings.Replace(paragraph, " ", p.span()+" ", 1) + p.span() + "\n\n")
	}
	return text.String()
}

func (p *plot) gmNotes() string { return p.hidden.maybe(3, "gm_notes = '%s'\n", p.whisper()) }

func (p *plot) notes(public string) string {
	return "notes = '''\n" + p.paragraphs(public) + "'''\n" + p.gmNotes()
}

func (p *plot) secretLosers(winner, stranger string) string {
	if p.Secrets == 0 {
		return "loser = 'Somebody'\n"
	}
	others := append([]string{stranger, "Hermit", "Whisper Kid"}, regulars...)
	others = slices.DeleteFunc(others, func(name string) bool { return name == winner })
	first, second := p.hidden.two(others)
	return fmt.Sprintf("loser = [%q%s]\nnotes = '%s'\n", strings.ToUpper(first), p.hidden.maybe(3, ", %q", second), p.whisper())
}

func (p *plot) secretBout() string {
	winner := p.hidden.pick(regulars...)
	return fmt.Sprintf("[[bout]]\nwinner = %q\n%s", strings.ToLower(winner), p.secretLosers(winner, "The Boss")) +
		p.hidden.maybe(2, "venue = 'Whisper Hall'\nstory = 'Whispers'\n")
}

// conspire adds the files that are wholly kept from the players.
func (p *plot) conspire() {
	d, later := p.hidden, day(p.today()+1+p.hidden.below(900))
	p.files["shut.png"] = Picture(2)
	p.files["0/cast.toml"] = fmt.Sprintf(`secret = true
%snotes = '%s'
[[fighter]]
name = "The Boss"
player = "Whisperer"
portrait = "shut.png"
record = "50-0"
manager = "SID VANE"
team = "Whisper Gang"
division = "Cellar"
[[fighter]]
name = "Ana Diaz"
id = %q
rank = 5
[[manager]]
name = "MADAME TARN"
aka = "Whisper Queen"
voice = "anxious"
portrait = "shut.png"
notes = '%[2]s'
`, d.maybe(2, "revealed = %s\n", later), p.whisper(), d.pick("ana-diaz", "bruno-kell"))
	p.files["0/moves.toml"] = fmt.Sprintf(
		"date = %s\n[[career]]\nfighter = 'The Boss'\nmanager = 'Lou Marsh'\nclaims = '99-0'\nrank = 9\nnotes = '%s'\n",
		day(d.below(p.today()+1)), p.whisper())
	p.files["0/booked.toml"] = fmt.Sprintf("date = %s\ndivision = 'Ring'\n"+
		"[[bout]]\nbetween = ['The Boss', 'Bruno Kell']\nannounced = 1990-01-01\n"+
		"[[bout]]\nbetween = ['Cass Wilder', 'Whisper Kid']\nsecret = true\n", day(p.today()+30))
	for n := range 1 + d.below(4) {
		night := d.below(p.Nights + 12)
		const card = "secret = true\ndate = %s\nevent = 'NIGHT %d'\ndivision = %q\nnotes = '%s'\n%s%s"
		p.files[fmt.Sprintf("0/%d.toml", n)] = fmt.Sprintf(card,
			day(night*daysApart), night%5, d.pick(divisions...), p.whisper(), p.secretBout(), p.secretBout())
	}
	p.files["issues/0.md"] = fmt.Sprintf("+++\ndraft = true\ndate = %s\n+++\n%s", d.pick(later, day(0)), p.whisper())
	if p.fixedToday() {
		p.files["issues/00.md"] = fmt.Sprintf("+++\ndate = %s\n+++\n%s", later, p.whisper())
		p.files["0/ahead.toml"] = fmt.Sprintf("date = %s\ndivision = 'Ring'\n"+
			"[[bout]]\nwinner = 'walk-in'\nloser = 'Whisper Kid'\n"+
			"[[career]]\nfighter = 'Ana Díaz'\nteam = 'Whisper Gang'\n", later)
	}
	p.files["pages/About.markdown"] = "+++\n" + d.pick("secret", "draft") + " = true\ntitle = 'The Boss'\n+++\n" + p.whisper()
	p.files[d.pick("about.md", "plans/Lou Marsh.md")] = p.whisper()
}
