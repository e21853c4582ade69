package cli

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem/english"
)

// importFolder holds a numbered folder for each import, so that later ones are rated later.
const importFolder = "imported"

func (a *app) importCommand() *cobra.Command {
	reading, options, dryRun := pipeline.Options{}, importer.Options{}, false
	command := &cobra.Command{
		Use:   "import file",
		Short: "Turn a spreadsheet of results into logs",
		Long: `Import reads CSV, TSV or .xlsx, with a row of headers and a row for each bout. It
writes all of it or none, changes no log of yours, and skips the bouts that you have.`,
		Example: `  fightsheet import results.xlsx --dry-run
  fightsheet import results.csv --dates day --encoding windows-1252
  fightsheet import results.csv --column Sieger=winner --column Verlierer=loser
  fightsheet import results.csv --result H=first --result A=second`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("import takes one file, as in: fightsheet import results.csv")
			}
			return nil
		},
		RunE: action(func(command *cobra.Command, args []string) error {
			data, err := disk.ReadInput(args[0])
			if err != nil {
				return err
			}
			return a.atDesk(command.Context(), reading, func(d *desk) error { return d.importSheet(args[0], data, options, dryRun) })
		}),
	}
	readingFlags(command, &reading)
	importFlags(command, &options)
	command.Flags().BoolVar(&dryRun, "dry-run", false, "show what was understood, and write nothing")
	return command
}

func (d *desk) importSheet(name string, data []byte, options importer.Options, dryRun bool) error {
	c := d.before.Campaign
	cast := directory.NewCast(c)
	sheet := importer.Read(name, data, options, &cast.Fighters)
	stem := address.Slug(campaign.NewName(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))).Key)
	earlier := regexp.MustCompile(`^` + path.Join(load.Folder, importFolder) + `/\d+-` + regexp.QuoteMeta(stem) + `/`)
	known := sheet.DropKnown(c, &cast.Fighters, earlier.MatchString)
	logs := sheet.Logs(sheet.Declare(cast, c.Settings.StrictRoster))
	folder := d.folder.Free(fmt.Sprintf("%s/%03d-%s", importFolder, d.folder.LastNumber(importFolder)+1, stem), "")
	unsaved := map[string][]byte{}
	for within, text := range logs.Files {
		unsaved[path.Join(folder, within)] = text
	}
	// The sound rows are checked even if others are not, so that one run reports all.
	after, err := d.try(unsaved)
	if err != nil {
		return err
	}
	sheet.Blame(after.Problems, logs, path.Join(load.Folder, folder))
	d.sayf("%s", lines(append(tellColumns(sheet.Columns), sheet.Remarks...)...))
	if err := d.report(sheet.Problems.Sorted(), nothingWritten); err != nil {
		return err
	}
	if known > 0 {
		d.sayf("Skipped: %s that the campaign has already.\n", english.Count(known, "bout"))
	}
	if len(sheet.Bouts) == 0 {
		d.sayf("There is nothing new. %s\n", nothingWritten)
		return nil
	}
	what := fmt.Sprintf("%s, from %s to %s, into %s in %s.", english.Count(len(sheet.Bouts), "bout"), sheet.Bouts[0].Date.Long(), sheet.Bouts[len(sheet.Bouts)-1].Date.Long(),
		english.Count(len(logs.Files), "file"), filepath.Join(d.dir, load.Folder, folder))
	if dryRun {
		d.sayf("%s", lines(append(tellRows(sheet.Bouts), "It would import "+what+" "+nothingWritten)...))
		return nil
	}
	if err := d.folder.SaveFolder(folder, logs.Files); err != nil {
		return err
	}
	d.sayf("%s%s%s", lines("Imported "+what), heldUntilLater(after.HeldBack, d.options.AsOf != 0), d.tellStarter())
	return nil
}

func tellColumns(columns []*importer.Column) (told []string) {
	var read, left []string
	for _, c := range columns {
		switch {
		case c.Role == "" && c.Header != "":
			left = append(left, c.Header)
		case c.Role == "":
		case strings.EqualFold(c.Header, string(c.Role)):
			read = append(read, c.Header)
		default:
			read = append(read, c.Header+" as "+string(c.Role))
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
			details := slices.DeleteFunc([]string{b.By, b.Move, b.Event, b.Division, map[bool]string{true: "SECRET"}[b.Secret], map[bool]string{true: "HUSHED"}[b.Hushed]}, func(detail string) bool { return detail == "" })
			verb := [...]string{campaign.Booked: "is booked against", campaign.Won: "beat", campaign.Drawn: "drew with", campaign.NoContest: "had a no-contest with"}[b.Outcome]
			told = append(told, strings.TrimSuffix(fmt.Sprintf("  Row %d, %s: %s %s %s. %s", b.Row, b.Date.Short(), english.List(b.Sides.First()), verb, english.List(b.Sides.Rest()), strings.Join(details, ", ")), " "))
		}
	}
	return told
}

// tellStarter points out the made-up files from init, if they are still as it wrote them.
func (d *desk) tellStarter() string {
	var left []string
	for _, name := range []string{"fighters.toml", "bouts/first-night.toml"} {
		sample, _ := starter.ReadFile("starter/" + name) // it is embedded
		if log, err := d.folder.Read(name); err == nil && bytes.Equal(log.Bytes(), sample) {
			left = append(left, filepath.Join(d.dir, load.Folder, name))
		}
	}
	if left == nil {
		return ""
	}
	return lines("The made-up examples from init are still in " + english.List(left) + ". Delete them when you like.")
}
