package outbox

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/publish/output"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/theme"
)

// recordFolder is in the campaign's folder, and has a copy of the last zip, to compare the next one with.
const recordFolder = ".fightsheet-published"

// LastZip is where the campaign in a folder keeps the last zip that was made of it.
func LastZip(dir string) string { return filepath.Join(dir, recordFolder, "site.zip") }

// ForZip compares the edition with the last zip that was made. Sending it writes the file, and then
// LastZip. If file is empty, it writes only LastZip.
func (e *Edition) ForZip(file string) (*Parcel, error) {
	if e.Problems.Failed() {
		return nil, ErrBroken
	}
	if err := e.checkZipPlace(file); err != nil {
		return nil, err
	}
	files := e.files()
	p := &Parcel{Where: file, send: func(ctx context.Context) error { return e.sendZip(ctx, file, files) }}
	archive, err := zip.OpenReader(LastZip(e.dir))
	if err != nil {
		p.Unreadable = !errors.Is(err, fs.ErrNotExist)
		return p, p.compare(publication{}, files)
	}
	defer func() { _ = archive.Close() }() // only read
	last := publication{FS: archive}
	var version []byte
	for _, f := range archive.File {
		last.names = append(last.names, f.Name)
		version = fmt.Appendf(version, "%q %x\n", f.Name, f.CRC32)
	}
	last.version = string(version)
	if p.compare(last, files) != nil { // a fault that is not the copy's comes up again
		p.Unreadable = true
		return p, p.compare(publication{}, files)
	}
	return p, nil
}

// checkZipPlace keeps a zip from replacing anything but an earlier one, and from being read or sent as part of something else.
func (e *Edition) checkZipPlace(file string) error {
	if file == "" {
		return nil
	}
	refuse := func(reason string) error {
		return &problem.Refusal{Reason: file + " " + reason, Advice: "Give the zip another place or name, as in --zip site.zip."}
	}
	for _, name := range []string{load.Folder, theme.Folder, "public", "private", ".git", recordFolder} {
		if folder := filepath.Join(e.dir, name); output.Within(file, folder) {
			return refuse("is in " + folder + ", where it does not belong")
		}
	}
	if info, err := os.Stat(filepath.Dir(file)); err != nil || !info.IsDir() {
		return refuse("is in a folder that does not exist")
	}
	switch info, err := os.Stat(file); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case info.IsDir():
		return refuse("is a folder")
	case !info.Mode().IsRegular() || info.Size() > 0 && !isZipOfSite(file):
		return refuse("is there already, and is not a zip of the players' edition")
	}
	return nil
}

func isZipOfSite(file string) bool {
	archive, err := zip.OpenReader(file)
	if err != nil {
		return false
	}
	defer func() { _ = archive.Close() }()               // only read
	data, _ := fs.ReadFile(archive, output.ManifestName) // with no manifest there is no edition
	held, _ := output.ParseManifest(data)
	return held == edition.Players
}

// sendZip writes the record in full before the file, but puts it in place after, so that it never tells of a zip that was not made.
func (e *Edition) sendZip(ctx context.Context, file string, files []site.File) error {
	record := LastZip(e.dir)
	if err := makeIgnoredFolder(filepath.Dir(record)); err != nil {
		return cannotWrite(record, err)
	}
	return replaceFile(record, func(draft *os.File) error {
		if err := writeZip(ctx, draft, files); err != nil || file == "" {
			return err
		}
		return replaceFile(file, func(copied *os.File) error {
			if _, err := draft.Seek(0, io.SeekStart); err != nil {
				return err
			}
			_, err := io.Copy(copied, draft)
			return err
		})
	})
}

// makeIgnoredFolder makes a folder that git passes over, should the campaign be in a repository.
func makeIgnoredFolder(dir string) error {
	around, err := os.OpenRoot(filepath.Dir(dir)) // so that no link leads elsewhere
	if err != nil {
		return err
	}
	defer func() { _ = around.Close() }() // only read
	if err := around.MkdirAll(filepath.Base(dir), 0o777); err != nil {
		return err
	}
	return around.WriteFile(filepath.Join(filepath.Base(dir), ".gitignore"), []byte("*\n"), 0o666)
}

// replaceFile fills a draft beside a file, and then renames it into place.
func replaceFile(name string, fill func(draft *os.File) error) error {
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(name), ".fightsheet-"+rand.Text()), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannotWrite(name, err)
	}
	defer func() { _ = os.Remove(draft.Name()) }() // it is gone already, unless something failed
	if err = cmp.Or(fill(draft), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), name)
	}
	if errors.As(err, new(*fs.PathError)) || errors.As(err, new(*os.LinkError)) {
		return cannotWrite(name, err)
	}
	return err
}

func cannotWrite(name string, err error) error {
	return &problem.Refusal{Reason: name + " cannot be written: " + disk.Cause(err).Error(), Advice: "Put that right, and publish again."}
}

// writeZip puts the files at the top of a zip, as hosts expect. Their date is fixed, so the same site gives the same bytes.
func writeZip(ctx context.Context, w io.Writer, files []site.File) error {
	archive, date := zip.NewWriter(w), time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)
	var data bytes.Buffer
	for _, file := range files {
		data.Reset()
		if err := cmp.Or(ctx.Err(), file.Render(&data)); err != nil {
			return err
		}
		header := &zip.FileHeader{Name: file.Address, Method: zip.Deflate, Modified: date}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := data.WriteTo(entry); err != nil {
			return err
		}
	}
	return archive.Close()
}
