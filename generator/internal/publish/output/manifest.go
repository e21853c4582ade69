package output

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/problem"
)

// ManifestName is the file in which a site lists its own files.
const ManifestName = ".fightsheet-manifest"

// manifest lists the files that fightsheet may replace or remove in a folder.
type manifest struct {
	Format  int    `json:"format"`
	Edition string `json:"edition"`
	// Sum is a checksum of Edition and Files, to detect damage. An older manifest has none.
	Sum   string   `json:"sum"`
	Files []string `json:"files"`
}

func newManifest(edition string, files []string) *manifest {
	sum := crc32.ChecksumIEEE([]byte(edition + "\n" + strings.Join(files, "\n")))
	return &manifest{Format: 1, Edition: edition, Sum: fmt.Sprintf("%08x", sum), Files: files}
}

func (m *manifest) sound() bool {
	return (m.Edition == edition.Players || m.Edition == edition.GM) && m.Files != nil &&
		(m.Sum == "" || m.Sum == newManifest(m.Edition, m.Files).Sum) &&
		!slices.ContainsFunc(m.Files, func(name string) bool { return !fs.ValidPath(name) })
}

func (m *manifest) encode() []byte {
	data, _ := json.MarshalIndent(m, "", "") // strings and a number cannot fail
	return append(data, '\n')
}

// decodeManifest returns nil for a damaged one.
func decodeManifest(data []byte) *manifest {
	m := &manifest{}
	if json.Unmarshal(data, m) != nil || !m.sound() {
		return nil
	}
	return m
}

// Manifest is the manifest that a build would write for these files.
func Manifest(edition string, files []string) []byte {
	return newManifest(edition, slices.Sorted(slices.Values(files))).encode()
}

// ParseManifest says which edition and files a manifest lists. The edition is empty if it is damaged.
func ParseManifest(data []byte) (edition string, files []string) {
	if m := decodeManifest(data); m != nil {
		return m.Edition, m.Files
	}
	return "", nil
}

// readManifest returns nil for a folder that has none.
func readManifest(dir string) (*manifest, error) {
	data, err := disk.ReadFile(filepath.Join(dir, ManifestName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	m := decodeManifest(data)
	if m == nil {
		return nil, unusableManifest(dir, "is damaged")
	}
	return m, nil
}

// unusableManifest refuses a folder whose manifest is missing or damaged.
func unusableManifest(dir, why string) error {
	return &problem.Refusal{
		Reason: fmt.Sprintf("%s %s, so there is no telling which files there are fightsheet's", filepath.Join(dir, ManifestName), why),
		Advice: "Move out anything of your own, delete the folder, and build again.",
	}
}

// lostManifest reports whether a folder with no manifest looks to have a site in it.
func (f *Folder) lostManifest() bool {
	_, err := os.Lstat(filepath.Join(f.Dir, filepath.FromSlash(address.Standings)))
	return err == nil
}

// Built reports whether a site has been built in the folder.
func (f *Folder) Built() bool {
	_, err := os.Stat(filepath.Join(f.Dir, ManifestName))
	return err == nil
}

// Written lists the files of the site in the folder, and is nil if there is none.
func (f *Folder) Written() ([]string, error) {
	if err := f.checkPlace(); err != nil {
		return nil, err
	}
	m, err := readManifest(f.Dir)
	if m == nil {
		if err == nil && f.lostManifest() {
			err = f.checkEmpty()
		}
		return nil, err
	}
	return m.Files, nil
}

// write replaces the manifest in one step, so that an interruption cannot damage it.
func (m *manifest) write(root *os.Root) error {
	const draft = ManifestName + ".new"
	data := m.encode()
	if err := root.RemoveAll(draft); err != nil {
		return err
	}
	if holds(root, ManifestName, data) {
		return nil
	}
	if err := create(root, draft, data); err != nil {
		return err
	}
	return root.Rename(draft, ManifestName)
}
