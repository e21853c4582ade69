// Package load reads a content folder into a campaign. Campaign and CheckNames
// report everything that can be seen to be wrong without following the calendar.
package load

import (
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load/settle"
	"fightsheet/generator/internal/problem"
)

// Folder is the name of the content folder, as problems print it.
const Folder = "content"

// Campaign reads the content folder. It returns all that could be read, errors
// or not, so that later stages can report their problems in the same run.
// Unsaved files are read as if they were on the disk. Progress is called once for each
// file read, from any goroutine. Around is the folder that content is in, and may be nil.
func Campaign(content, around fs.FS, unsaved map[string][]byte, cache *Cache, progress func(int)) (*campaign.Campaign, problem.List) {
	var problems problem.List
	paths := slices.AppendSeq(List(content, &problems), maps.Keys(unsaved))
	paths = slices.DeleteFunc(paths, isPicture)
	slices.Sort(paths)
	paths = slices.Compact(paths)
	c := &campaign.Campaign{Settings: campaign.DefaultSettings(), Incomplete: problems.Failed()}

	read := make([]*file, len(paths))
	// With two readers to a core, one parses while the other waits for the disk.
	inParallel(len(paths), 2*runtime.GOMAXPROCS(0), func(i int) {
		read[i] = readFile(content, unsaved, paths[i], cache)
		progress(len(paths))
	})
	cache.keepFiles(read)
	files := withoutCopies(read, &problems)
	c.Incomplete = c.Incomplete || len(files) < len(read)
	for _, f := range files {
		problems = append(problems, f.problems...)
		c.Incomplete = c.Incomplete || f.partial
		if f.settings != nil {
			c.Settings = *f.settings
		}
		if f.log != nil {
			c.Logs = append(c.Logs, f.log)
		}
		if f.page != nil {
			c.Pages = append(c.Pages, f.page)
		}
		if f.issue != nil {
			c.Issues = append(c.Issues, f.issue)
		}
	}
	settle.Bookings(c, &problems)
	checkTwins(files, &problems)
	if around != nil {
		checkBeside(around, read, &problems)
	}
	c.Images = loadImages(withUnsaved{content, unsaved}, files, cache, &problems)
	return c, problems
}

// CheckNames reports the slips in the names that a campaign uses.
func CheckNames(c *campaign.Campaign) (problems problem.List) {
	checkNames(c, &problems)
	checkDivisions(c, &problems)
	checkRuleChanges(c, &problems)
	return problems
}

// inParallel calls do for each number from 0 to n-1, on a number of goroutines, and waits for them.
func inParallel(n, workers int, do func(i int)) {
	var group sync.WaitGroup
	var taken atomic.Int64
	for range workers {
		group.Go(func() {
			for {
				i := int(taken.Add(1)) - 1
				if i >= n {
					return
				}
				do(i)
			}
		})
	}
	group.Wait()
}
