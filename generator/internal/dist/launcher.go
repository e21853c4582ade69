package main

import (
	"bytes"
	_ "embed"
)

var (
	//go:embed launchers/desk.sh
	shellLauncher []byte
	//go:embed launchers/desk.cmd
	windowsLauncher []byte
)

// launcher is the file that opens the desk when it is double-clicked.
func (t target) launcher() (name string, text []byte) {
	const stem = "Open the desk"
	switch t.system {
	case "windows":
		return stem + ".cmd", bytes.ReplaceAll(windowsLauncher, []byte("\n"), []byte("\r\n")) // cmd can miss a label otherwise
	case "darwin":
		return stem + ".command", shellLauncher
	}
	return stem + ".sh", shellLauncher
}
