package cli_test

import (
	"bytes"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/testcampaign"
	"fightsheet/templates"
)

// circledPhrases is a phrase file in a pseudo-language: English with each letter in a circle, so that Latin ones stand out.
func circledPhrases() string {
	commentOrText := regexp.MustCompile(`(?m)^\s*#.*|^has_article.*|(?s:""".*?"""|'''.*?''')|"(\\.|[^"\\])*"|'[^']*'`)
	syntaxOrLetter := regexp.MustCompile(`\\u\w{4}|\\.|\{\w+(\|\w+)?[}:?]|\|(he|she|many)=|[A-Za-z]`)
	return commentOrText.ReplaceAllStringFunc(templates.English, func(text string) string {
		if !strings.ContainsAny(text[:1], `"'`) {
			return text
		}
		return syntaxOrLetter.ReplaceAllStringFunc(text, func(found string) string {
			if len(found) > 1 {
				return found
			}
			return string(rune(strings.ToLower(found)[0]) - 'a' + 'ⓐ')
		})
	})
}

// wordsShown returns what a page shows or reads out, but for the problems of a log, which are in English.
func wordsShown(n *html.Node) (text string) {
	switch {
	case n.Type == html.TextNode:
		return n.Data
	case slices.Contains([]atom.Atom{atom.Script, atom.Style, atom.Pre}, n.DataAtom) || markup.HasClass(n, "problems"):
		return ""
	case n.DataAtom == atom.Option && n.Parent.DataAtom == atom.Datalist:
		return markup.Attribute(n, "value")
	case n.DataAtom == atom.Select && markup.Attribute(n, "name") == "encoding":
		return ""
	}
	text = markup.Attribute(n, "title") + " " + markup.Attribute(n, "aria-label")
	for child := range n.ChildNodes() {
		text += " " + wordsShown(child)
	}
	return text
}

// circledDesk is at a campaign whose own words have no Latin letter either.
type circledDesk struct{ runningDesk }

var (
	// notPhrases are the names of files, the stage that a draw writes into its log, a sheet's headers, and the usual branch.
	notPhrases = regexp.MustCompile(`\S+\.(toml|md|csv|html)\S*|content/\S+|Final:|` +
		`DATE|WINNER|LOSER|NAME|PLAYER|RANK|DIVISION|3 x |gh-pages`)
	latinWords = regexp.MustCompile(`[A-Za-z]+`)
)

// see gets a page, or sends it a form's names and values in turn. It fails if the page has a word that is no phrase.
func (d circledDesk) see(address string, fields ...string) string {
	d.t.Helper()
	var form url.Values
	if fields != nil {
		form = url.Values{}
		for pair := range slices.Chunk(fields, 2) {
			form.Add(pair[0], pair[1])
		}
	}
	_, page := d.request(d.address+address, form)
	if strings.Contains(page, `<a class="button" href="undo">`) && d.content()["broken.toml"] == "" {
		d.t.Fatalf("the campaign has errors:\n%s", page)
	}
	root, _ := html.Parse(strings.NewReader(page))
	text := strings.ReplaceAll(strings.Join(strings.Fields(wordsShown(root)), " "), d.dir, "")
	text = notPhrases.ReplaceAllString(text, "")
	if foreign := latinWords.FindAllString(text, -1); foreign != nil || !strings.Contains(page, `lang="eo"`) {
		d.t.Errorf("%s with %q has %q", address, fields, foreign)
	}
	return page
}

// find returns a pattern's first group in a page, and fails if it has none.
func (d circledDesk) find(page, pattern string) string {
	d.t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(page)
	if found == nil {
		d.t.Fatalf("there is no %s in:\n%s", pattern, page)
	}
	return html.UnescapeString(found[len(found)-1])
}

// upload returns the address of a sheet's reading.
func (d circledDesk) upload(sheet string) string {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.WriteField("form", "upload")
	file, _ := form.CreateFormFile("sheet", "sheet.csv")
	_, _ = file.Write([]byte(sheet))
	_ = form.Close()
	response, err := http.Post(d.address+"people/import", form.FormDataContentType(), &body)
	if err != nil {
		d.t.Fatal(err)
	}
	_ = response.Body.Close()
	return "people/sheet?" + response.Request.URL.RawQuery
}

var greekCampaign = testcampaign.Files{
	"campaign.toml": "language = 'eo'\n",
	"people.toml": `fighter = [
	{ name = 'Ρόζα Πένα', player = 'Σαμ', manager = 'Μάνος', team = 'Λύκοι', notes = 'Λόγια.' },
	{ name = 'Θέος Βάλτος' }, { name = 'Ίδα' }, { name = 'Λου', secret = true },
]
career = [
	{ fighter = 'Ίδα', date = 1994-03-13, rank = 3, glory = 2, team = 'Λύκοι' },
	{ fighter = 'Θέος Βάλτος', date = 1994-03-13, claims = '9-0-0', awarded = 'Κρίκος' },
]
`,
	"night.toml": `date = 1994-03-12
bout = [
	{ winner = 'Ρόζα Πένα', loser = 'Θέος Βάλτος', belt = 'Ζώνη', notes = 'Ωραία.' },
	{ winner = 'Ίδα', loser = 'Θέος Βάλτος' }, { winner = 'Λου', loser = 'Ίδα', secret = true },
	{ between = ['Ίδα', 'Ρόζα Πένα'], date = 1994-04-02 },
]
`,
	"issues/1.md": "+++\ndate = 1994-03-14\n+++\nΓεια.\n",
}

func startCircledDesk(t *testing.T) circledDesk {
	d := circledDesk{startDesk(t, greekCampaign)}
	phrases := strings.ReplaceAll(circledPhrases(), "\nko = \"ⓚⓞ\"", "\nko = 'νοκάουτ'")
	testcampaign.Files{"phrases/eo.toml": phrases}.Write(t, filepath.Join(d.dir, "templates"))
	return d
}

func TestEveryWordAtTheDeskIsAPhrase(t *testing.T) {
	d := startCircledDesk(t)
	for _, address := range strings.Fields(`night right people people/fighter people/fighter?name=Ίδα people/manager?name=Μάνος
		people/career people/award people/import people/sheet plan send send/issue?file=content/issues/1.md send/discord?issue=1
		undo nowhere players/nowhere.html`) {
		d.see(address)
	}
	d.find(d.see("send/zip", "form", "publish", "seal", d.find(d.see("send/zip"), `name="seal" value="(.*?)"`)), `site\.zip`)
	d.see(d.find(d.see("right"), `href="(right/bout.*?)"`))
	d.see(d.upload("DATE,WINNER,LOSER\n1994-03-20,Ίδα,Ρόζα Πένα\n"), "form", "sheet")
	d.find(d.see("night", "form", "pick", "winner", "Ρόζα Πέμα", "loser", "Ίδα"), `note question`)
	d.find(d.see("night", "form", "pick", "winner", "Θέος Βάλτος", "loser", "Ρόζα Πένα", "date", "1994-03-13", "belt", "Ζώνη"), `note done`)
	d.find(d.see("plan", "form", "match", "side", "Ρόζα Πένα"), `name="book"`)
	d.find(d.see("plan", "form", "tournament", "name", "Κύπελλο", "date", "1994-05-01", "top", "2"), `Final:`)
	d.find(d.see("night"), `By&#34;:&#34;KO`) // no log would read this language's word as a knockout
	d.find(d.see("people/career", "form", "career", "fighter", "Ίδα", "date", "1994-03-14", "rank", "5", "retires", "on"), `note done`)
	d.find(d.see("send/zip"), `→`)
	d.see("undo")

	testcampaign.Files{"broken.toml": "[[bout"}.Write(t, filepath.Join(d.dir, "content"))
	d.find(d.see("night"), `class="problems"`)
	d.find(d.see("gm/index.html"), `<pre>`)
}

func TestEveryWordOfAnImportIsAPhrase(t *testing.T) {
	d := startCircledDesk(t)
	for sheet, remarks := range map[string]int{
		"DATE,WINNER,LOSER\n25/3/94,Ίδα,Ρόζα Πέμα\n4/3/94,Ίδα,3 x Ναύτης\n,TOTAL,\n":               6,
		"NAME,PLAYER,RANK,DIVISION\nΝίκη,Άννα,3,Όπλα\nΘέος Βάλτας,,2,\nΊδα,,,\nΖωή,,,\nTOTAL,,,\n": 6,
	} {
		reading := d.find(d.see(d.upload(sheet)), `(?s)id="reading"(.*?)</div>`)
		if lines := strings.Count(reading, "<p>"); lines < remarks {
			t.Errorf("the reading of %q has too few remarks:\n%s", sheet, reading)
		}
	}
}

func TestAnImportsWarningIsStillAPhraseOnceItIsSaved(t *testing.T) {
	d := startCircledDesk(t)
	address := d.upload("DATE,WINNER,LOSER\n1994-03-20,Ίδα,Ρόζα Πέμα\n")
	seen := d.find(d.see(address), `name="seen" value="(.*?)"`)
	warning := d.find(d.see(address, "form", "sheet", "seen", seen, "do", "save"), `(?s)note done.*?<li>(.*?Ρόζα Πέμα.*?)</li>`)
	text := regexp.MustCompile(`<small>.*?</small>|<.*?>`).ReplaceAllString(warning, "")
	if latinWords.MatchString(text) {
		t.Errorf("the warning is %s", text)
	}
}

func TestEveryWordOfARefusalIsAPhrase(t *testing.T) {
	d := startCircledDesk(t)
	for _, refused := range []string{
		"night form say sentence Ίδα",
		"night form pick winner Ίδα",
		"people/career form career fighter Ίδα date 1994-03-20",
		"people/career form career fighter Κανείς date 1994-03-20 retires on",
		"plan form match side Κανείς",
		"plan form tournament name Κύπελλο date 1994-01-01 top 2",
		"plan form tournament name Κύπελλο date 1994-05-01 top 30",
		"plan form advance date 1994-01-01",
	} {
		words := strings.Fields(refused)
		if page := d.see(words[0], words[1:]...); !regexp.MustCompile(`class="(stopped|mistake)"`).MatchString(page) {
			t.Errorf("%s is not refused", refused)
		}
	}
	for _, sentence := range []string{
		"Ίδα beat Λου, a draw", "Ίδα beat Λου in round 2 τυχαία", "Ίδα beat Λου on 30/2/1994", "Ίδα beat Λου by",
		"Ίδα beat Λου on 14 March 1994",
	} {
		d.find(d.see("night", "form", "say", "sentence", sentence, "date", "1994-03-13"), `class="(stopped|mistake)"`)
	}
	d.find(d.see("night", "form", "say", "sentence", "Ίδα beat Ζωή τυχαία"), `ⓗⓐⓢ ⓝⓞ ⓒⓐⓟⓘⓣⓐⓛ`)
	bout := d.find(d.see("right"), `href="(right/bout.*?)"`)
	fields := []string{"side1", "Λου", "side2", "Ίδα", "result", "1", "date", "1994-03-12", "glory", "Ίδα"}
	for _, hidden := range regexp.MustCompile(`type="hidden" name="(.*?)" value="(.*?)"`).FindAllStringSubmatch(d.see(bout), -1) {
		fields = append(fields, hidden[1], html.UnescapeString(hidden[2]))
	}
	d.find(d.see(bout, fields...), `ⓣⓗⓔⓝ ⓣⓗⓔ ⓟⓞⓘⓝⓣⓢ`)
	_, refusal := d.request(d.address+"night", nil, "Origin", "http://127.0.0.1:1")
	if latinWords.MatchString(refusal) || strings.Contains(refusal, "<") {
		t.Errorf("another site is told %q", refusal)
	}
}

// A reason quotes what was typed, in Latin letters, so this looks for the Portuguese.
func TestTheDeskSaysInPortugueseWhyASentenceIsNotRead(t *testing.T) {
	d := startDesk(t, testcampaign.Files{"campaign.toml": "language = 'pt-BR'\n", "night.toml": smallCampaign["night.toml"]})
	for sentence, want := range map[string]string{
		"Rosa enfrentou Teo":                       "Não deu para entender: a frase não diz quem venceu.",
		"Rosa venceu Teo por nocaute, ninguém viu": `"ninguém" pode indicar um segredo. Para isso, diga "em segredo"`,
		"Rosa venceu Teo por sorte":                `"sorte" diz mais do que cabe registrar ali, pois não é um desfecho comum.`,
		"Rosa venceu Teo em 30/2/1994":             `"30/2/1994" não existe no calendário: esse mês tem 28 dias.`,
		"Rosa venceu Teo em 3/4/94":                `"3/4/94" precisa do ano com quatro dígitos.`,
		"Rosa x Teo, todos contra todos":           `Ponha "x" entre os lados, como em "A e B x C x D, C venceu".`,
		"Rosa Quill venceu Zulmira depressa":       `não é o nome de ninguém da campanha, e "depressa" não tem inicial maiúscula.`,
	} {
		_, page := d.request(d.address+"night", url.Values{"form": {"say"}, "sentence": {sentence}})
		if root, _ := html.Parse(strings.NewReader(page)); !strings.Contains(wordsShown(root), want) {
			t.Errorf("for %q, there is no %q in:\n%s", sentence, want, strings.Join(strings.Fields(wordsShown(root)), " "))
		}
	}
}

func TestEveryWordOfPublishingIsAPhrase(t *testing.T) {
	t.Setenv("GIT_ALLOW_PROTOCOL", "file")
	d := startCircledDesk(t)
	publish := func(address string) {
		d.see(address, "form", "publish", "seal", d.find(d.see(address), `name="seal" value="(.*?)"`))
	}
	d.see("send/publish")
	d.saveByHand("rules.toml", "[[rule_change]]\ndate = 1994-03-13\nidle_months = 4\n")
	publish("send/zip")
	d.saveByHand("rules.toml", "")
	d.find(d.see("send/zip"), `ⓒⓗⓐⓝⓖⓔ ⓞⓕ 13 ⓜⓐⓡⓒⓗ 1994`)

	if err := exec.Command("git", "init", "--bare", filepath.Join(d.dir, "Αποθήκη")).Run(); err != nil {
		t.Skip(err)
	}
	d.saveByHand("campaign.toml", "language = 'eo'\n[publish]\nto = 'Πουθενά'\n")
	d.find(d.see("send/git"), `class="stopped"`)
	d.saveByHand("campaign.toml", "language = 'eo'\n[publish]\nto = 'Αποθήκη'\nbranch = 'κλάδος'\n")
	publish("send/git")
	d.see("send/git")
}

// The circuit's names are invented in Latin letters, and Start has no campaign's phrases, so these look for English.
func TestStartAndTheCircuitAtTheDeskHaveNoEnglish(t *testing.T) {
	d := startDesk(t, nil)
	see := func(address string, form url.Values, want string) string {
		t.Helper()
		_, page := d.request(d.address+address, form, "Accept-Language", "pt-BR")
		root, _ := html.Parse(strings.NewReader(page))
		english := regexp.MustCompile(`\b(the|and|is|has|in|to|with|bouts?|fighters?|Open)\b`).FindAllString(wordsShown(root), -1)
		if english != nil || !strings.Contains(page, want) {
			t.Fatalf("%s has %q, or lacks %s:\n%s", address, english, want, page)
		}
		return page
	}
	see("start", nil, `id="start"`)
	see("start", url.Values{"form": {"start"}, "title": {"O Cais"}, "date": {"1994-03-12"}, "language": {"pt-BR"}}, "note done")
	for _, form := range []url.Values{
		{"form": {"populate"}, "years": {"1"}, "fighters": {"16"}}, {"form": {"advance"}, "span": {"3 months"}},
	} {
		page := see("plan", form, `value="save"`)
		for _, found := range regexp.MustCompile(`name="(shown|seed)" value="(.+?)"`).FindAllStringSubmatch(page, -1) {
			form.Set(found[1], found[2])
		}
		form.Set("do", "save")
		see("plan", form, "note done")
	}
}

func TestTheDeskLogsTheDefaultDivisionAsAnyLanguageReadsIt(t *testing.T) {
	d := startDesk(t, testcampaign.Files{"campaign.toml": "language = 'pt-BR'\n", "night.toml": smallCampaign["night.toml"]})
	_, page := d.request(d.address+"people/fighter", nil)
	if !strings.Contains(page, `<option value="Aberta">`) || !strings.Contains(page, "O Boletim das Lutas") {
		t.Errorf("the defaults are not in Portuguese:\n%s", page)
	}
	d.request(d.address+"night", url.Values{
		"form": {"pick"}, "winner": {"Teo Marsh"}, "loser": {"Rosa Quill"}, "date": {"1994-03-19"}, "division": {"Aberta"},
	})
	d.mustHave("bouts/1994-03-19.toml", `division = "Open"`)
}

func TestTheDeskKeepsItsLanguageWhenTheSettingsAreBroken(t *testing.T) {
	for _, fault := range []string{"today = 'soon'\n", "title = \"Unclosed\n", "[rules\n"} {
		d := startDesk(t, testcampaign.Files{"campaign.toml": "language = 'pt-BR'\n" + fault})
		if _, page := d.request(d.address+"night", nil); !strings.Contains(page, "A campanha tem erros") {
			t.Errorf("with %q, the page is:\n%s", fault, page)
		}
	}
}

func TestANewCampaignIsOfferedInTheBrowsersLanguage(t *testing.T) {
	d := startDesk(t, nil)
	for liked, want := range map[string]string{"": "en", "fr, pt-PT;q=0.8, en;q=0.5": "pt-BR", "en-GB, pt;q=0.5": "en", ";;": "en"} {
		_, page := d.request(d.address, nil, "Accept-Language", liked)
		if !strings.Contains(page, `lang="`+want+`"`) || !strings.Contains(page, `value="`+want+`" checked`) {
			t.Errorf("for %q, the page is:\n%s", liked, page)
		}
	}
	form := url.Values{"form": {"start"}, "title": {"O Cais"}, "date": {"1994-03-12"}, "language": {"pt-BR"}}
	if _, page := d.request(d.address+"start", form, "Accept-Language", "en"); !strings.Contains(page, "Começou: O Cais.") {
		t.Errorf("the desk does not go on in the language that was chosen:\n%s", page)
	}
	d.mustHave("campaign.toml", `(?m)^language = "pt-BR"`)
}

func TestTheDeskTakesPortuguese(t *testing.T) {
	content := maps.Clone(smallCampaign)
	content["campaign.toml"] = "language = 'pt-BR'\n"
	d := sitAtDesk(t, content)
	d.typeIn("#say", "Em uma frase", "Teo Marhs venceu Rosa Quill por nocaute no round 2")
	d.press("#say", "Registrar", "alguém de fora, que entra como Teo Marhs")
	d.typeIn("#say", "Teo Marsh", " ")
	d.press("#say", "Registrar", "Teo Marsh venceu Rosa Quill")

	d.goTo("people/fighter?name=Rosa+Quill")
	d.typeIn("main", "Pronomes", "ela/dela")
	d.press("main", "Salvar", "Ficha salva: Rosa Quill")
	d.desk.mustHave("fighters.toml", `pronouns = "ela/dela"`)
}

func TestEveryLanguageLogsFinishesThatAreReadRightly(t *testing.T) {
	for _, l := range []*locale.Locale{locale.English(), locale.Portuguese()} {
		for _, key := range []string{"desk_night.ko", "desk_night.decision", "desk_night.submission", "desk_night.forfeit"} {
			if f := campaign.NewFinish(l.Say(key)); f.KO != (key == "desk_night.ko") || f.Forfeit != (key == "desk_night.forfeit") {
				t.Errorf("%s is read as %+v", key, f)
			}
		}
	}
}
