package output

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"sync/atomic"
	"syscall"

	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site"
)

// writeAll renders the files into their folders, and counts those that it had to write.
func writeAll(root *os.Root, folders []string, files []site.File, present map[string]bool, progress func(total int)) (int, error) {
	open := map[string]*os.Root{}
	for _, dir := range folders {
		if err := root.MkdirAll(dir, folderMode); err != nil {
			return 0, blame(root, dir, err)
		}
		sub, err := root.OpenRoot(dir)
		if err != nil {
			return 0, blame(root, dir, err)
		}
		defer closeFolder(sub)
		open[dir] = sub
	}
	var written atomic.Int64
	err := site.RenderAll(files, func(at string, data []byte) error {
		defer progress(len(files))
		folder, name := open[path.Dir(at)], path.Base(at)
		if present[at] && holds(folder, name, data) {
			return nil
		}
		// Writing over a file would also change any copy that is a hard link to it.
		if present[at] {
			if err := folder.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return blame(root, at, err)
			}
		}
		written.Add(1)
		return blame(root, at, create(folder, name, data))
	})
	return int(written.Load()), err
}

// nonblocking saves four system calls for each file: package os would otherwise set this flag and clear it again.
const nonblocking = syscall.O_NONBLOCK

// holds reports whether a file has exactly these bytes.
func holds(folder *os.Root, name string, data []byte) bool {
	file, err := folder.OpenFile(name, os.O_RDONLY|nonblocking, 0)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // only read
	there := make([]byte, len(data)+1)
	n, err := io.ReadFull(file, there)
	return (errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)) && bytes.Equal(there[:n], data)
}

func create(folder *os.Root, name string, data []byte) error {
	file, err := folder.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL|nonblocking, fileMode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Close())
}

// blame turns an error into a refusal that names the file which could not be written. Nil stays nil.
func blame(root *os.Root, at string, err error) error {
	if err == nil {
		return nil
	}
	return &problem.Refusal{
		Reason: filepath.Join(root.Name(), filepath.FromSlash(at)) + " cannot be written: " + disk.Cause(err).Error(),
		Advice: "The site is not whole, so do not publish it. Put that right, and build again.",
	}
}
