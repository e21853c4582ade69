// Command dist makes the release archives and their checksums. It runs at the top of
// the repository, and takes a folder and then targets such as linux/amd64. The same
// commit and Go version give the same bytes.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"
)

const program = "./cmd/fightsheet"

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: dist FOLDER SYSTEM/PROCESSOR...")
	}
	if err := release(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func release(dir string, targets []string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, name := range targets {
		system, processor, _ := strings.Cut(name, "/")
		name, archive, err := target{system, processor}.archive(dir)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), archive, 0o666); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		log.Printf("%s, %d MB", filepath.Join(dir, name), len(archive)>>20)
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o666)
}

type target struct{ system, processor string }

func (t target) goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor)
	command.Stderr = os.Stderr
	said, err := command.Output()
	return strings.TrimSpace(string(said)), err
}

func (t target) binary(scratch string) ([]byte, error) {
	built := filepath.Join(scratch, "binary")
	if _, err := t.goCommand("build", "-trimpath", "-ldflags=-s -w", "-o", built, program); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(built)
	return data, errors.Join(err, os.Remove(built))
}

// contents is one folder, with the program, its launcher, the manual and the licences.
func (t target) contents(scratch, folder, binaryName string) (fs.FS, error) {
	files, fixed := fstest.MapFS{}, time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	var failures []error
	add := func(name string, mode fs.FileMode, read func() ([]byte, error)) {
		data, err := read()
		files[folder+name] = &fstest.MapFile{Data: data, Mode: mode, ModTime: fixed}
		failures = append(failures, err)
	}
	for _, name := range []string{"", "/docs"} {
		files[folder+name] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: fixed}
	}
	add("/"+binaryName, 0o755, func() ([]byte, error) { return t.binary(scratch) })
	launcher, script := t.launcher()
	add("/"+launcher, 0o755, func() ([]byte, error) { return script, nil })
	add("/THIRD-PARTY-LICENCES.txt", 0o644, t.licences)
	docs, _ := fs.Glob(os.DirFS("."), "docs/*") // the pattern is sound
	manual := append([]string{"README.md", "LICENSE"}, docs...)
	for _, name := range manual {
		add("/"+name, 0o644, func() ([]byte, error) { return readManual(name, manual) })
	}
	return files, errors.Join(failures...)
}

func (t target) archive(scratch string) (name string, data []byte, err error) {
	folder := "fightsheet-" + strings.Replace(t.system, "darwin", "macos", 1) + "-" + t.processor
	binaryName, extension, pack := "fightsheet", ".tar.gz", packTar
	if t.system == "windows" {
		binaryName, extension, pack = "fightsheet.exe", ".zip", packZip
	}
	files, err := t.contents(scratch, folder, binaryName)
	if err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	err = pack(&packed, files)
	return folder + extension, packed.Bytes(), err
}

func packTar(into *bytes.Buffer, files fs.FS) error {
	squeezed := gzip.NewWriter(into)
	archive := tar.NewWriter(squeezed)
	return errors.Join(archive.AddFS(files), archive.Close(), squeezed.Close())
}

func packZip(into *bytes.Buffer, files fs.FS) error {
	archive := zip.NewWriter(into)
	return errors.Join(archive.AddFS(files), archive.Close())
}
