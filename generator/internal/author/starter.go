package author

import (
	"bytes"
	"context"
	"embed"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
)

//go:embed starter
var starter embed.FS

// madeUp are the starter's files with invented fighters in them. Its settings are the only other.
var madeUp = []string{"fighters.toml", "bouts/first-night.toml"}

func starterFile(name string) []byte {
	data, _ := starter.ReadFile("starter/" + name) // it is embedded
	return data
}

// Start writes a small campaign to type over. The content folder may exist, if it has only hidden
// files in it. If saving fails, that folder is left empty, so that Start can be tried again.
func Start(ctx context.Context, dir string, options Options) error {
	content := filepath.Join(dir, load.Folder)
	entries, _ := os.ReadDir(content) // if it cannot be read, writing says why
	if slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return !load.Skipped(entry.Name()) }) {
		return &problem.Refusal{
			Reason: content + " has files in it already, so nothing was written",
			Advice: "To start another campaign, name a new folder: fightsheet init my-campaign",
		}
	}
	if err := os.MkdirAll(content, 0o777); err != nil {
		return err
	}
	t, err := Begin(ctx, dir, options)
	if err != nil {
		return err
	}
	defer t.Close()
	files := map[string][]byte{load.SettingsFile: starterFile(load.SettingsFile)}
	for _, name := range madeUp {
		files[name] = starterFile(name)
	}
	proposal, err := t.Propose(newFiles(load.Folder, files))
	if err != nil {
		return err
	}
	return proposal.Save()
}

// StarterExamples returns the files of invented fighters and bouts that are still as Start wrote them.
// Their paths are from the campaign's folder.
func StarterExamples(dir string) (paths []string) {
	for _, name := range madeUp {
		if data, err := disk.ReadInput(filepath.Join(dir, load.Folder, name)); err == nil && isAsStarted(data, name) {
			paths = append(paths, path.Join(load.Folder, name))
		}
	}
	return paths
}

// announcement is the line that the starter of earlier releases lacks.
var announcement = regexp.MustCompile(`(?m)^announced = .*\n`)

func isAsStarted(data []byte, name string) bool {
	return bytes.Equal(data, starterFile(name)) || bytes.Equal(data, announcement.ReplaceAll(starterFile(name), nil))
}
