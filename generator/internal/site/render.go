package site

import (
	"bytes"
	"path"
	"runtime"
	"slices"
	"sync/atomic"

	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site/theme"

	"golang.org/x/sync/errgroup"
)

// RenderAll renders files in parallel, and hands each to use, which must not keep
// the bytes. It stops at the first error.
func RenderAll(files []File, use func(address string, data []byte) error) error {
	var group errgroup.Group
	var failed atomic.Bool
	// Each worker starts in a stretch of its own, and so mostly in a folder of its
	// own: a disk creates one file at a time in each. Then it helps the others.
	workers := runtime.GOMAXPROCS(0)
	taken := make([]atomic.Int64, workers)
	for worker := range workers {
		group.Go(func() error {
			var buffer bytes.Buffer
			for n := range workers {
				turn := (worker + n) % workers
				stretch := files[len(files)*turn/workers : len(files)*(turn+1)/workers]
				for i := taken[turn].Add(1); i <= int64(len(stretch)) && !failed.Load(); i = taken[turn].Add(1) {
					if err := renderOne(stretch[i-1], &buffer, use); err != nil {
						failed.Store(true)
						return err
					}
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func renderOne(file File, buffer *bytes.Buffer, use func(address string, data []byte) error) error {
	const usualMost = 1 << 20
	if buffer.Reset(); buffer.Cap() > usualMost { // the few large files come first, and their room is not wanted again
		*buffer = bytes.Buffer{}
	}
	if err := file.Render(buffer); err != nil {
		return err
	}
	return use(file.Address, buffer.Bytes())
}

// Try renders what the GM's own templates could break, and keeps nothing, so that
// a fault is found before any file is written.
func Try(files []File, look *theme.Theme, problems *problem.List) {
	if !look.Custom() {
		return
	}
	if look.OnlyMasthead() { // which the pages of a folder share
		tried := map[string]bool{}
		files = slices.DeleteFunc(slices.Clone(files), func(f File) bool {
			folder := path.Dir(f.Address)
			spare := path.Ext(f.Address) != ".html" || tried[folder]
			tried[folder] = tried[folder] || !spare
			return spare
		})
	}
	if err := RenderAll(files, func(string, []byte) error { return nil }); err != nil {
		look.Explain(err, problems)
	}
}
