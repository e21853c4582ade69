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

// HasCampaign reports whether a folder's content folder has anything in it but hidden files.
func HasCampaign(dir string) bool {
	entries, _ := os.ReadDir(filepath.Join(dir, load.Folder)) // if it cannot be read, writing says why
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return !load.Skipped(entry.Name()) })
}

// Start writes a small campaign to type over.
func Start(ctx context.Context, dir string, options Options) error {
	files := map[string][]byte{load.SettingsFile: starterFile(load.SettingsFile)}
	for _, name := range madeUp {
		files[name] = starterFile(name)
	}
	return start(ctx, dir, options, func(t *Transaction) (*Proposal, error) { return t.Propose(newFiles(load.Folder, files)) })
}

// start saves a proposal where there is no campaign. If that fails, the folders that it made for one go again.
func start(ctx context.Context, dir string, options Options, propose func(*Transaction) (*Proposal, error)) error {
	content := filepath.Join(dir, load.Folder)
	for _, folder := range []string{dir, content} {
		if _, err := os.Lstat(folder); err != nil {
			defer func() { _ = os.Remove(folder) }() // which fails if there is anything in it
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
	if HasCampaign(dir) {
		return &problem.Refusal{
			Reason: content + " has files in it already, so nothing was written",
			Advice: "To start another campaign, name a new folder: fightsheet init my-campaign",
		}
	}
	proposal, err := propose(t)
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
