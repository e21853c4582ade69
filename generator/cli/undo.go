package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

func (a *app) undoCommand() *cobra.Command {
	var dryRun, skip bool
	command := &cobra.Command{
		Use:   "undo",
		Short: "Take back the last thing that a command wrote",
		Long: fmt.Sprintf(`Undo takes back the last thing that a command wrote in content or templates. Run it again
for the one before, up to %d steps back. It keeps your own edits, and refuses if you have
edited those very lines, or if the campaign would be left with errors.`, author.UndoSteps),
		Example: `  fightsheet undo
  fightsheet undo --dry-run   see what it would take back
  fightsheet undo --skip      keep the last step, to reach the one before`,
		Args: noArguments,
		RunE: action(func(command *cobra.Command, _ []string) error {
			t, err := a.begin(command.Context(), pipeline.Options{})
			if err != nil {
				return err
			}
			defer t.Close()
			last, err := t.LastStep()
			switch {
			case errors.Is(err, author.ErrNothingToUndo):
				const advice = "Undo takes back the last %d things that commands wrote, and not what you typed in an editor."
				return &problem.Refusal{Reason: err.Error(), Advice: fmt.Sprintf(advice, author.UndoSteps)}
			case err != nil:
				return err
			case skip:
				return a.skipStep(last, dryRun)
			}
			return a.undoStep(last, dryRun)
		}),
	}
	command.Flags().BoolVar(&dryRun, "dry-run", false, "show what would be taken back, and write nothing")
	command.Flags().BoolVar(&skip, "skip", false, "keep what the last step wrote, so that the next undo takes the one before")
	return command
}

func (a *app) skipStep(last *author.Undo, dryRun bool) error {
	if dryRun {
		a.sayf("%s", lines("It would skip: "+stepTitle(last.Command), nothingWritten))
		return nil
	}
	if err := last.Skip(); err != nil {
		return err
	}
	a.sayf("%s", lines("Skipped: "+stepTitle(last.Command), "What it wrote stays.", tellNextStep(last)))
	return nil
}

func (a *app) undoStep(last *author.Undo, dryRun bool) error {
	toSkip := "To keep it, and reach the step before, run: fightsheet undo --skip" + dirFlag(a.dir)
	p, err := last.Propose()
	if conflict, ok := errors.AsType[*author.ConflictError](err); ok {
		a.warnf("%s", lines("error: this cannot be taken back: "+stepTitle(last.Command)))
		a.warnf("%s", lines(a.tellConflicts(conflict.Conflicts)...))
		a.warnf("%s", lines(nothingWritten+" Put that back as it was and try again, or take the rest out yourself.", toSkip))
		return errReported
	} else if errors.Is(err, author.ErrDamagedStep) {
		return &problem.Refusal{Reason: err.Error(), Advice: toSkip}
	} else if err != nil {
		return err
	}
	if err := a.report(p.Problems, "That is how the campaign would be left. "+nothingWritten); err != nil {
		a.warnf("%s", lines("This was not taken back: "+stepTitle(last.Command), toSkip))
		return err
	}
	opening, closing := "It would take back: ", nothingWritten
	if !dryRun {
		if err := p.Save(); err != nil {
			return err
		}
		opening, closing = "Took back: ", tellNextStep(last)
	}
	if p.IsEmpty() {
		opening = "Nothing is left to take back of: "
	}
	a.sayf("%s%s%s", lines(opening+stepTitle(last.Command)), lines(a.tellUndone(p)...), lines(closing))
	return nil
}

func stepTitle(command string) string { return cmp.Or(command, "an unknown command") }

func tellNextStep(last *author.Undo) string {
	if last.Left == 0 {
		return "There is no more to undo."
	}
	return "Next to undo: " + stepTitle(last.Earlier)
}

func (a *app) tellUndone(p *author.UndoProposal) []string {
	var changed, removed, missing []string
	for _, path := range p.Restored {
		changed = append(changed, "  "+a.inCampaign(path)+": back as it was")
	}
	for _, path := range p.Merged {
		changed = append(changed, "  "+a.inCampaign(path)+": its change is out, with your later edits kept")
	}
	for _, r := range p.Removed {
		told := "  " + a.inCampaign(r.Path) + ": removed"
		if r.Files > 0 {
			told += ", with the " + english.Count(r.Files, "file") + " in it"
		}
		removed = append(removed, told)
	}
	for _, path := range p.Missing {
		missing = append(missing, "  "+a.inCampaign(path)+": not found. If you moved it, it stays where you put it")
	}
	return append(append(firstFew(changed), firstFew(removed)...), firstFew(missing)...)
}

func (a *app) tellConflicts(conflicts []author.Conflict) (told []string) {
	const mostFiles = 5
	for _, c := range conflicts[:min(len(conflicts), mostFiles)] {
		switch path := "  " + a.inCampaign(c.Path); {
		case c.Missing:
			told = append(told, path+" has been moved or deleted since.")
		case len(c.Wrote) == 0:
			told = append(told, path+" has been edited since.")
		default:
			told = append(told, path+" has been edited since, where it had:")
			for _, line := range firstFew(c.Wrote) {
				told = append(told, "    "+line)
			}
		}
	}
	if more := len(conflicts) - mostFiles; more > 0 {
		told = append(told, "  … and "+english.Count(more, "more file"))
	}
	return told
}

// firstFew cuts a long list of lines short.
func firstFew(told []string) []string {
	const most = 10
	if len(told) <= most {
		return told
	}
	return append(told[:most:most], "  … and "+english.Number(len(told)-most)+" more")
}
