// Command fightsheet turns a campaign's bout logs into a fight-sheet site.
package main

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"fightsheet/generator/cli"
)

// launcherFlag is the one argument that an archive's launcher gives.
const launcherFlag = "--double-clicked"

func main() {
	cobra.MousetrapHelpText = "" // or cobra would turn away whoever starts it from Windows Explorer
	args, fromExplorer := os.Args[1:], mousetrap.StartedByExplorer()
	var status int
	if slices.Equal(args, []string{launcherFlag}) || fromExplorer && len(args) == 0 {
		status = launch()
	} else {
		status = run(args...)
	}
	if status != 0 && fromExplorer {
		fmt.Println("Press Enter to close this window.")
		_, _ = fmt.Scanln() // whatever is typed will do
	}
	os.Exit(status)
}

func run(args ...string) int { return cli.Run(context.Background(), args, os.Stdout, os.Stderr) }
