package cli

import (
	"fmt"
	"strings"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/remark"
	"fightsheet/generator/internal/author/roster"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem/english"
)

// finishRoster says what was understood of a roster, and saves it if there is anything to save.
func (a *app) finishRoster(p *author.RosterProposal, dryRun bool) error {
	r := p.Roster
	var columns []toldColumn
	for _, c := range r.Columns {
		columns = append(columns, toldColumn{c.Header, string(c.Role)})
	}
	a.sayf("%s", lines(append(tellColumns(columns), lists.Map(r.Remarks, remark.Remark.String)...)...))
	if err := a.report(p.Problems, nothingWritten); err != nil {
		return err
	}
	if len(r.Skipped) > 0 {
		a.sayf("%s", lines("Skipped, and not updated, since the campaign has them already: "+locale.English().Some(r.Skipped)+"."))
	}
	if len(r.Fighters) == 0 {
		a.sayf("There is nothing new. %s\n", nothingWritten)
		return nil
	}
	what := fmt.Sprintf("%s into %s.", english.Count(len(r.Fighters), "fighter"), a.inCampaign(p.Path))
	if dryRun {
		for _, f := range r.Fighters {
			a.sayf("%s", lines(tellFighter(f)))
		}
		a.sayf("%s", lines("It would import "+what+" "+nothingWritten))
		return nil
	}
	if err := p.Save(); err != nil {
		return err
	}
	a.sayf("%s%s", lines("Imported "+what), a.tellStarter(author.StarterExamples(a.dir)))
	return nil
}

func tellFighter(f *roster.Fighter) string {
	var details []string
	for _, part := range []struct {
		role  roster.Role
		words string
	}{
		{roster.Style, "#"}, {roster.Division, "#"}, {roster.Record, "#"}, {roster.KOs, "# by KO"}, {roster.Rank, "rank #"},
		{roster.Rating, "rating #"}, {roster.GloryLevel, "Glory #"}, {roster.HonorLevel, "Honor #"},
		{roster.Portrait, "a portrait"}, {roster.MaskOf, "MASK of #"}, {roster.Secret, "SECRET"},
	} {
		if f.Has(part.role) {
			details = append(details, strings.Replace(part.words, "#", f.Values[part.role], 1))
		}
	}
	return strings.TrimSuffix("  "+f.Name.Text+": "+strings.Join(details, ", "), ": ")
}
