package cli_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/testcampaign"
)

var (
	// papers are in inches.
	papers = map[string]cdppage.PrintToPDFParams{
		"A4":     {PaperWidth: 8.27, PaperHeight: 11.69},
		"Letter": {PaperWidth: 8.5, PaperHeight: 11},
	}
	pdfPage = regexp.MustCompile(`/Type\s*/Page\b`)
)

func (site onDisk) wantTwoSidesAtMost(issues ...int) {
	site.t.Helper()
	for _, n := range issues {
		site.do(chromedp.Navigate(site.address(fmt.Sprintf("public/issues/%d.html", n))))
		site.await(`document.querySelector(".issue") !== null && document.fonts.status === "loaded"`)
		for name, paper := range papers {
			pdf, err := chromedp.Call(site.ctx, cdppage.PrintToPDF, paper)
			if err != nil {
				site.t.Fatal(err)
			}
			if sides := len(pdfPage.FindAll(pdf.Data, -1)); sides < 1 || sides > 2 {
				site.t.Errorf("issue %d takes %d sides of %s", n, sides, name)
			}
		}
	}
}

// inEachLanguage gives a test the line that goes at the top of campaign.toml.
func inEachLanguage(t *testing.T, test func(t *testing.T, setting string)) {
	t.Run("English", func(t *testing.T) { test(t, "") })
	t.Run("Portuguese", func(t *testing.T) { test(t, "language = 'pt-BR'\n") })
}

func TestTheDemosIssuesFitOnOneSheet(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, setting string) {
		demo := testcampaign.Read(t, "../../content")
		demo["campaign.toml"] = setting + demo["campaign.toml"]
		buildOnDisk(t, demo).wantTwoSidesAtMost(1, 2, 3, 4, 5)
	})
}

func TestAMonthOfAPopulatedCircuitFitsOnOneSheet(t *testing.T) {
	inEachLanguage(t, printPopulatedMonths)
}

func printPopulatedMonths(t *testing.T, setting string) {
	site := onDisk{startBrowser(t), filepath.Join(t.TempDir(), "campaign")}
	mustRun(t, "init", site.dir)
	mustRun(t, "-C", site.dir, "populate", "--seed", "7")
	for _, day := range []string{"1993-11-12", "1993-12-12", "1994-01-12", "1994-02-12", "1994-03-12"} {
		testcampaign.Files{"content/issues/" + day + ".md": "+++\ndate = " + day + "\n+++\n"}.Write(t, site.dir)
	}
	settings := setting + testcampaign.Read(t, filepath.Join(site.dir, "content"))["campaign.toml"]
	testcampaign.Files{"content/campaign.toml": settings}.Write(t, site.dir)
	mustRun(t, "-C", site.dir, "build")
	site.wantTwoSidesAtMost(2, 3, 4, 5) // the first covers all the years before it
}
