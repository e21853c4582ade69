package cli

import (
	"github.com/spf13/cobra"

	"fightsheet/generator/internal/desk"
	"fightsheet/generator/internal/publish/preview"
)

func (a *app) deskCommand() *cobra.Command {
	port, open := 0, true
	command := &cobra.Command{
		Use:   "desk",
		Short: "Run the campaign from a browser",
		Long: `Desk opens the GM's pages in a browser, beside a preview of the site. There you can log
and correct bouts, add fighters, plan, write an issue and publish. In a folder with no
campaign, it offers to start one.

Only this computer can reach it, and only at the address that it prints.`,
		Example: `  fightsheet desk
  fightsheet desk --open=false    only print the address`,
		Args: noArguments,
		RunE: action(func(command *cobra.Command, _ []string) error {
			listener, err := listen(preview.NewAudience(""), port, command.Flags().Changed("port"))
			if err != nil {
				return err
			}
			ctx, stop := untilInterrupted(command.Context())
			defer stop()
			d := desk.New(ctx, a.dir)
			address := preview.Addresses(listener)[0] + d.Base[1:]
			a.sayf("The desk is at %s\nLeave this window open while you use it. To stop, close it or press Ctrl-C.\n", address)
			if open {
				go a.openBrowser(address)
			}
			collector := newIdleCollector()
			defer collector.close()
			return preview.Serve(ctx, listener, collector.between(d))
		}),
	}
	command.Flags().IntVar(&port, "port", preview.UsualPort, "listen on this `port`; left out, the first that is free")
	command.Flags().BoolVar(&open, "open", true, "open the desk in a browser")
	return command
}
