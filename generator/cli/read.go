package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

// dateFlag is a day on the command line.
type dateFlag struct{ day *campaign.Date }

func (f dateFlag) Type() string { return "DATE" }

func (f dateFlag) String() string {
	if *f.day == 0 {
		return ""
	}
	return f.day.String()
}

func (f dateFlag) Set(typed string) (err error) {
	*f.day, err = campaign.ParseDate(typed)
	if err != nil {
		return fmt.Errorf("it %w. Write year-month-day, as in 1994-03-12", err)
	}
	return nil
}

// readingFlags adds the flags of every command that reads the campaign.
func readingFlags(command *cobra.Command, options *pipeline.Options) {
	command.Flags().Var(dateFlag{&options.AsOf}, "as-of", "take this day, such as 1994-03-12, as today")
	command.Flags().BoolVar(&options.GM, "gm", false, "use the GM's edition, with every secret in it")
}

func strictFlag(command *cobra.Command, options *pipeline.Options) {
	command.Flags().BoolVar(&options.Strict, "strict", false, "treat warnings as errors")
}

// open runs the campaign through the pipeline, whatever its problems.
func (a *app) open(options pipeline.Options) (*pipeline.Result, error) {
	bar := newProgress(a.stderr, "Reading")
	defer bar.finish()
	options.Progress = bar.step
	result, err := pipeline.Read(a.dir, options)
	if errors.Is(err, pipeline.ErrNoCampaign) {
		return nil, a.noCampaign()
	}
	return result, err
}

// read prints the campaign's problems, and fails if any is an error.
func (a *app) read(options pipeline.Options, consequence string) (*pipeline.Result, error) {
	result, err := a.open(options)
	if err != nil {
		return nil, err
	}
	if err := a.report(result.Problems, consequence); err != nil || len(result.Problems) == 0 {
		return result, err
	}
	// A sheet's dates soon pass the starter's made-up booking.
	examples := author.StarterExamples(a.dir)
	if slices.ContainsFunc(result.Problems, func(p problem.Problem) bool { return slices.Contains(examples, p.File) }) {
		a.warnf("%s", a.tellStarter(examples))
	}
	return result, nil
}

// report prints problems. If any is an error it fails, and says the consequence, such as that nothing was written.
func (a *app) report(problems problem.List, consequence string) error {
	a.warnf("%s", problems)
	if !problems.Failed() {
		return nil
	}
	a.warnf("%s\n", strings.TrimSpace(problems.Tally()+". "+consequence))
	return errReported
}

// noCampaign points to the campaign that the GM is inside or beside, if there is one.
func (a *app) noCampaign() error {
	refusal := &problem.Refusal{
		Reason: "there is no campaign here: " + filepath.Join(a.dir, load.Folder) + " does not exist",
		Advice: "Go to the campaign's folder, or name it with -C. To start one, run: fightsheet init my-campaign",
	}
	nearby := []string{"..", filepath.Join("..", "..")}
	entries, _ := os.ReadDir(a.dir) // with no folder there is no more to suggest
	for _, entry := range entries {
		nearby = append(nearby, entry.Name())
	}
	for _, near := range nearby {
		if _, err := os.Stat(filepath.Join(a.dir, near, load.Folder, load.SettingsFile)); err == nil && entries != nil {
			refusal.Advice = "There is one close by. Go to its folder, or add: -C " + quote(filepath.Join(a.dir, near))
			break
		}
	}
	return refusal
}

// dirFlag returns the -C flag that a suggested command needs, if the campaign is not in the working folder.
func dirFlag(dir string) string {
	if filepath.Clean(dir) == "." {
		return ""
	}
	return " -C " + quote(dir)
}

// quote makes a path one word for a shell.
func quote(path string) string {
	if strings.ContainsAny(path, " '&()") {
		return `"` + path + `"`
	}
	return path
}

// describe counts what is in an edition.
func describe(result *pipeline.Result) string {
	h := result.History
	told := english.List([]string{
		english.Count(len(h.Bouts), "bout"), english.Count(len(h.Cards), "card"), english.Count(len(h.Fighters), "fighter"),
	})
	if h.Today != 0 {
		told += ", as of " + h.Today.Long()
	}
	return told
}
