package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"strings"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/publish/preview"
	"fightsheet/generator/internal/publish/watch"
)

func (a *app) serveCommand() *cobra.Command {
	options, host, port, open := pipeline.Options{Pages: true, OnDemand: true}, "", 0, false
	command := &cobra.Command{
		Use:   "serve",
		Short: "Preview the site, and reload it at every save",
		Long: `Serve shows the site in a browser, drafts included, and reloads it whenever you
save a file. A mistake appears over the page. It writes nothing.

Only this computer can see it. With --host, others on your network can too, and
then it shows no drafts and no mistakes.`,
		Example: `  fightsheet serve --open
  fightsheet serve --gm
  fightsheet serve --host 0.0.0.0    for the phones at the table`,
		Args: noArguments,
		RunE: action(func(command *cobra.Command, _ []string) error {
			audience := preview.NewAudience(host)
			if audience.Shared && options.GM {
				return usageError{errors.New("--gm cannot go with --host: everyone on the network could read the secrets")}
			}
			options.Drafts = !audience.Shared
			listener, err := listen(audience, port, command.Flags().Changed("port"))
			if err != nil {
				return err
			}
			defer func() { _ = listener.Close() }() // closed already, if it was served
			return a.serve(command.Context(), options, audience, listener, open)
		}),
	}
	readingFlags(command, &options)
	command.Flags().IntVar(&port, "port", preview.UsualPort, "listen on this `port`; left out, the first that is free")
	command.Flags().StringVar(&host, "host", "", "listen on this `address`; 0.0.0.0 lets in your whole network")
	command.Flags().BoolVar(&open, "open", false, "open the site in a browser")
	return command
}

func listen(audience preview.Audience, port int, chosen bool) (net.Listener, error) {
	if port < 0 || port > math.MaxUint16 {
		return nil, usageError{fmt.Errorf("--port goes from 0 to %d", math.MaxUint16)}
	}
	open, advice := audience.ListenFrom, "Give --host an address of this computer, or 0.0.0.0 for all of them."
	if chosen {
		open, advice = audience.Listen, "Choose another --port, or leave it out to get a free one."
	}
	listener, err := open(port)
	if failure := new(net.OpError); errors.As(err, &failure) {
		return nil, &problem.Refusal{
			Reason: fmt.Sprintf("cannot listen on %s, port %d: %v", audience.Host, port, failure.Err),
			Advice: advice,
		}
	}
	return listener, err
}

func (a *app) serve(ctx context.Context, options pipeline.Options, audience preview.Audience, listener net.Listener, open bool) error {
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	server, addresses := preview.NewServer(audience, options.GM), preview.Addresses(listener)
	server.Fault = func(problems problem.List) { a.warnf("%s", problems) }
	watcher := &watch.Watcher{Options: options, Pace: watch.Usual}
	if audience.Shared {
		watcher.Pace = watch.Live()
	}
	group.Go(func() error {
		return a.follow(ctx, watcher, "The preview waits for the fix", func(u watch.Update) (string, error) {
			server.Show(u.Result)
			if u.First {
				group.Go(func() error { return preview.Serve(ctx, listener, server) })
				a.announce(addresses, audience, options.GM)
				if open {
					go a.openBrowser(addresses[0])
				}
			}
			return "Ready", nil
		})
	})
	return group.Wait()
}

func (a *app) announce(addresses []string, audience preview.Audience, gm bool) {
	whose := "the site"
	if gm {
		whose = "the GM's edition"
	}
	a.sayf("Serving %s at %s\n", whose, addresses[0])
	if len(addresses) > 1 {
		a.sayf("On a phone, open %s\n", strings.Join(addresses[1:], " or "))
	}
	if audience.Shared {
		a.sayf("Anyone on your network can see it, so drafts are left out and problems show only here.\n")
	}
}

func (a *app) openBrowser(address string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(address) != nil {
		a.warnf("No browser could be started. Open %s yourself.\n", address)
	}
}
