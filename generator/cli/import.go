package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/author/remark"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem/english"
)

func (a *app) importCommand() *cobra.Command {
	reading, options, dryRun, isRoster := pipeline.Options{}, importer.Options{}, false, false
	command := &cobra.Command{
		Use:   "import file",
		Short: "Turn a spreadsheet of results, or a roster, into logs",
		Long: `Import reads CSV, TSV or .xlsx, with a row of headers and a row for each bout or
each fighter. It also reads a Fighter Sheet export or a Foundry actor. It writes all of
it or none, changes no result of yours, and skips the bouts and fighters that you have.`,
		Example: `  fightsheet import results.xlsx --dry-run
  fightsheet import results.csv --dates day --encoding windows-1252
  fightsheet import results.csv --column Sieger=winner --column Verlierer=loser
  fightsheet import results.csv --result H=first --result A=second
  fightsheet import party.fscharacters
  fightsheet import people.csv --roster --column Who=name --column Weight=fact`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("import takes one file, as in: fightsheet import results.csv")
			}
			if isRoster && options.AreForResults() {
				return errors.New("--result, --dates, --date and --mirrored are for results, and cannot go with --roster")
			}
			return nil
		},
		RunE: action(func(command *cobra.Command, args []string) error {
			data, err := disk.ReadInput(args[0])
			if err != nil {
				return err
			}
			t, err := a.begin(command.Context(), reading)
			if err != nil {
				return err
			}
			defer t.Close()
			if t.Before.Problems.Failed() {
				return a.mendFirst(t)
			}
			if isRoster || t.IsRoster(args[0], data, options) {
				p, err := t.ProposeRoster(args[0], data, options)
				if err != nil {
					return err
				}
				return a.finishRoster(p, dryRun)
			}
			p, err := t.ProposeImport(args[0], data, options)
			if err != nil {
				return err
			}
			return a.finishImport(p, dryRun, reading.AsOf != 0)
		}),
	}
	readingFlags(command, &reading)
	importFlags(command, &options)
	command.Flags().BoolVar(&isRoster, "roster", false, "read a row as a fighter, where the headers do not show that")
	command.Flags().BoolVar(&dryRun, "dry-run", false, "show what was understood, and write nothing")
	return command
}

// finishImport says what was understood of a sheet, and saves it if there is anything to save.
func (a *app) finishImport(p *author.ImportProposal, dryRun, asOf bool) error {
	var columns []toldColumn
	for _, c := range p.Sheet.Columns {
		columns = append(columns, toldColumn{c.Header, string(c.Role)})
	}
	a.sayf("%s", lines(append(tellColumns(columns), lists.Map(p.Sheet.Remarks, remark.Remark.String)...)...))
	if err := a.report(p.Problems, nothingWritten); err != nil {
		return err
	}
	if p.Skipped > 0 {
		a.sayf("Skipped: %s that the campaign has already.\n", english.Count(p.Skipped, "bout"))
	}
	bouts := p.Sheet.Bouts
	if len(bouts) == 0 {
		a.sayf("There is nothing new. %s\n", nothingWritten)
		return nil
	}
	what := fmt.Sprintf("%s, from %s to %s, into %s in %s.", english.Count(len(bouts), "bout"),
		bouts[0].Date.Long(), bouts[len(bouts)-1].Date.Long(), english.Count(p.Files, "file"), a.inCampaign(p.Folder))
	if dryRun {
		a.sayf("%s", lines(append(tellRows(bouts), "It would import "+what+" "+nothingWritten)...))
		return nil
	}
	if err := p.Save(); err != nil {
		return err
	}
	told := []string{"Imported " + what}
	if p.KeptOnTop != nil {
		told = append(told, tellKeptOnTop(p.KeptOnTop))
	}
	told = append(told, tellPreviews(p.Proposal)...)
	a.sayf("%s%s%s", lines(told...), tellStrays(p.Strays), heldUntilLater(p.After.HeldBack, asOf))
	a.sayf("%s", a.tellStarter(author.StarterExamples(a.dir)))
	return nil
}

// toldColumn is a column of results or of a roster. One that is left out has no role.
type toldColumn struct{ Header, Role string }

func tellColumns(columns []toldColumn) (told []string) {
	var read, left []string
	for _, c := range columns {
		switch {
		case c.Role == "" && c.Header != "":
			left = append(left, c.Header)
		case c.Role == "":
		case strings.EqualFold(c.Header, c.Role):
			read = append(read, c.Header)
		default:
			read = append(read, c.Header+" as "+c.Role)
		}
	}
	if read != nil {
		told = append(told, "Columns read: "+strings.Join(read, ", ")+".")
	}
	if left != nil {
		told = append(told, "Columns left out: "+strings.Join(left, ", ")+".")
	}
	return told
}

// tellRows shows the first and the last few bouts.
func tellRows(bouts []*importer.Bout) (told []string) {
	const ends = 10
	for i, b := range bouts {
		if i == ends && len(bouts) > 2*ends {
			told = append(told, "  … and "+english.Number(len(bouts)-2*ends)+" more …")
		} else if i < ends || i >= len(bouts)-ends {
			told = append(told, tellRow(b))
		}
	}
	return told
}

func tellRow(b *importer.Bout) string {
	verbs := [...]string{
		campaign.Booked: "is booked against", campaign.Won: "beat",
		campaign.Drawn: "drew with", campaign.NoContest: "had a no-contest with",
	}
	details := slices.DeleteFunc([]string{b.By, b.Move, b.Event, b.Division}, func(detail string) bool { return detail == "" })
	if b.Sides.IsMelee() {
		details = append(details, english.Count(b.Sides.Count(), "side"))
	}
	if b.Secret {
		details = append(details, "SECRET")
	}
	if b.Hushed {
		details = append(details, "HUSHED")
	}
	return strings.TrimSuffix(fmt.Sprintf("  Row %d, %s: %s %s %s. %s", b.Row, b.Date.Short(),
		english.List(b.Sides.First()), verbs[b.Outcome], english.List(b.Sides.Rest()), strings.Join(details, ", ")), " ")
}

// tellStarter points out the made-up files that are left from init.
func (a *app) tellStarter(paths []string) string {
	if len(paths) == 0 {
		return ""
	}
	var left []string
	for _, path := range paths {
		left = append(left, a.inCampaign(path))
	}
	return lines("The made-up examples from init are still in " + english.List(left) + ". Delete them when you like.")
}
