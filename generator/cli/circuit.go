package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/pipeline"
)

// circuitRun is what populate and advance have in common.
type circuitRun struct {
	*app
	options pipeline.Options
	request author.CircuitRequest
	dryRun  bool
}

func (r *circuitRun) addFlags(command *cobra.Command) {
	command.Flags().Uint64Var(&r.request.Seed, "seed", 0, "a `number` that settles all the luck; left out, one is drawn and printed")
	command.Flags().BoolVar(&r.dryRun, "dry-run", false, "say what would happen, and write nothing")
}

type circuitJob func(*author.Transaction, author.CircuitRequest) (*author.CircuitProposal, error)

// run saves what a job proposes, and prints what tell makes of it.
func (r *circuitRun) run(ctx context.Context, seeded bool, job circuitJob, tell func(*author.CircuitProposal) []string) error {
	if !seeded {
		r.request.Seed = author.NewSeed()
	}
	r.options.GM = true
	t, err := r.begin(ctx, r.options)
	if err != nil {
		return err
	}
	defer t.Close()
	bar := newProgress(r.stderr, "Fighting")
	r.request.Progress = bar.step
	p, err := job(t, r.request)
	bar.finish()
	if errors.Is(err, author.ErrBroken) {
		return r.mendFirst(t)
	} else if err != nil {
		return err
	}
	if err := r.report(p.Problems, nothingWritten); err != nil {
		return err
	}
	outcome := fmt.Sprintf("Logged in %s, with --seed %d. To take it back, run fightsheet undo.", r.inCampaign(p.Path), r.request.Seed)
	if r.dryRun {
		outcome = fmt.Sprintf("%s For this very run, give --seed %d.", nothingWritten, r.request.Seed)
	} else if err := p.Save(); err != nil {
		return err
	}
	r.sayf("%s", lines(append(tell(p), outcome)...))
	return nil
}

// tellHeldBack says so, if a run goes past the today that the GM has set.
func tellHeldBack(p *author.CircuitProposal) []string {
	const held = "What comes after %s is held back, since today is set to that. To release it, put today = %s in content/campaign.toml."
	if p.IsHeldBack() {
		return []string{fmt.Sprintf(held, p.Before.Campaign.Settings.Today.Long(), p.To)}
	}
	return nil
}
