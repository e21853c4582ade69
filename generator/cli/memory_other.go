//go:build !linux

package cli

// askForHugePages has nothing to ask of other systems.
func askForHugePages() {}
