package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/pipeline"
)

// completeNames offers the edition's fighters to a shell, and its teams if they are wanted.
func (a *app) completeNames(options *pipeline.Options, teams bool) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		var names []cobra.Completion
		if result, err := pipeline.Read(a.dir, *options); err == nil && result.History != nil {
			start := campaign.NewName(strings.ReplaceAll(strings.TrimLeft(typed, `"'`), `\`, "")).Key
			offer := func(p *edition.Profile) {
				if strings.HasPrefix(p.Name.Key, start) {
					names = append(names, p.Name.Text)
				}
			}
			for _, f := range result.History.Fighters {
				offer(&f.Profile)
			}
			for i := 0; teams && i < len(result.History.Teams); i++ {
				offer(&result.History.Teams[i].Profile)
			}
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
}

// completeDivisions offers the campaign's divisions to every command that has --division.
func (a *app) completeDivisions(root *cobra.Command) {
	offer := func(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
		if result, err := pipeline.Read(a.dir, pipeline.Options{}); err == nil && result.History != nil {
			for _, d := range result.History.Divisions {
				names = append(names, d.Name.Text)
			}
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
	for _, command := range root.Commands() {
		_ = command.RegisterFlagCompletionFunc("division", offer) // fails only for a command with no such flag
	}
}
