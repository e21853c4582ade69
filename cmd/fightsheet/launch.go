package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// campaignName is that of the folder beside the program. The desk makes it when the GM starts a campaign.
const campaignName = "My campaign"

// launch opens the desk for someone who has double-clicked, and so has named no campaign.
func launch() int {
	dir, err := os.Executable()
	if err == nil {
		dir, err = thisComputer().campaignFor(filepath.Dir(resolved(dir)))
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "The desk cannot open: %v.\n", err)
		return 1
	}
	fmt.Println("Your campaign is kept in", dir)
	return run("desk", "--campaign", dir)
}

// computer has the folders in which a campaign would be lost, or in the way. Any may be empty.
type computer struct {
	home              string
	temporary, system []string
}

func thisComputer() computer {
	home, _ := os.UserHomeDir()
	cache, _ := os.UserCacheDir() // where some file managers unpack what is opened inside an archive
	return computer{
		home:      home,
		temporary: []string{os.TempDir(), cache, "/var/tmp", "/private/tmp"},
		system: []string{
			"/usr", "/bin", "/sbin", "/opt", "/etc", "/Applications", "/Library", "/System",
			os.Getenv("SystemRoot"), os.Getenv("ProgramFiles"), os.Getenv("ProgramFiles(x86)"),
		},
	}
}

// campaignFor returns the campaign's folder, from the program's. One that is there already is opened wherever it is.
func (c computer) campaignFor(program string) (string, error) {
	beside := filepath.Join(program, campaignName)
	for _, dir := range []string{beside, program} {
		if info, err := os.Stat(filepath.Join(dir, "content")); err == nil && info.IsDir() {
			return dir, nil
		}
	}
	holdsProgram := func(folder string) bool { return holds(folder, program) }
	const refusal = "fightsheet is in %s, %s.\nYour campaign is kept beside it, so %s, and open the desk from there"
	switch {
	case slices.ContainsFunc(c.temporary, holdsProgram):
		return "", fmt.Errorf(refusal, program, "which is a temporary folder", "unpack the whole archive into Documents")
	case holdsProgram(c.home) && holds(program, c.home):
		return "", fmt.Errorf(refusal, program, "at the top of your home folder", "give it a folder of its own in Documents")
	case slices.ContainsFunc(c.system, holdsProgram) && !holdsProgram(c.home):
		return "", fmt.Errorf(refusal, program, "which is the system's", "give it a folder of its own in Documents")
	}
	return beside, nil
}

// holds reports whether a path is a folder, or is inside it.
func holds(folder, path string) bool {
	within, err := filepath.Rel(resolved(folder), resolved(path))
	return folder != "" && err == nil && filepath.IsLocal(within)
}

// resolved follows links, and spells out Windows' short names.
func resolved(path string) string {
	if full, err := filepath.EvalSymlinks(path); err == nil {
		return full
	}
	return path
}
