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

	"golang.org/x/text/language"

	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale/refusal"
)

//go:embed starter
var starterFiles embed.FS

// starter is the small campaign of one language. Its files are in the folder named by the language's code.
type starter struct {
	language language.Tag
	// night is the file with its bouts.
	night string
	// aboutFirstDay is the comment on a line that only Found writes.
	aboutFirstDay string
}

var starters = []starter{
	{language.English, "bouts/first-night.toml", "The first day of your story. Today starts here, and moves on with each result or issue."},
	{
		language.BrazilianPortuguese, "bouts/primeira-noite.toml",
		"O primeiro dia da sua história. O hoje começa aqui, e avança a cada resultado ou edição.",
	},
}

// noFighters is the starter's file that Found writes in place of its fighters. It has only comments.
const noFighters = "no-fighters.toml"

// StarterLanguages lists those that a campaign can be started in.
func StarterLanguages() []language.Tag {
	return lists.Map(starters, func(s starter) language.Tag { return s.language })
}

// StarterNight returns the file that Start writes its bouts in, from the content folder.
func StarterNight(tag language.Tag) string { return starterIn(tag).night }

// starterIn returns a language's starter, or else the English one.
func starterIn(tag language.Tag) starter {
	return starters[max(slices.Index(StarterLanguages(), tag), 0)]
}

// madeUp lists the files with invented fighters in them.
func (s starter) madeUp() []string { return []string{"fighters.toml", s.night} }

func (s starter) file(name string) []byte {
	data, _ := starterFiles.ReadFile(path.Join("starter", s.language.String(), name)) // it is embedded
	return data
}

// HasCampaign reports whether a folder's content folder has anything in it but hidden files.
func HasCampaign(dir string) bool {
	entries, _ := os.ReadDir(filepath.Join(dir, load.Folder)) // if it cannot be read, writing says why
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return !load.Skipped(entry.Name()) })
}

// Start writes a small campaign to type over.
func Start(ctx context.Context, dir string, options Options, tag language.Tag) error {
	s := starterIn(tag)
	files := map[string][]byte{load.SettingsFile: s.file(load.SettingsFile)}
	for _, name := range s.madeUp() {
		files[name] = s.file(name)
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
		return refusal.Say("desk_refusal.has_files", "folder", content).
			ForTerminal("To start another campaign, name a new folder: fightsheet init my-campaign")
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
	for _, s := range starters {
		for _, name := range s.madeUp() {
			if data, err := disk.ReadInput(filepath.Join(dir, load.Folder, name)); err == nil && isAsStarted(data, s.file(name)) {
				paths = append(paths, path.Join(load.Folder, name))
			}
		}
	}
	return paths
}

// announcement is the line that the starter of earlier releases lacks.
var announcement = regexp.MustCompile(`(?m)^announced = .*\n`)

func isAsStarted(data, started []byte) bool {
	return bytes.Equal(data, started) || bytes.Equal(data, announcement.ReplaceAll(started, nil))
}
