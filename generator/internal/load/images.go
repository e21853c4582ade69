package load

import (
	"errors"
	"io/fs"
	"net/url"
	"path"
	"runtime"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/files/markdown"
	"fightsheet/generator/internal/files/picture"
	"fightsheet/generator/internal/problem"
)

// imageUse is one place that asks for a picture.
type imageUse struct {
	ref campaign.ImageRef
	at  problem.Spot
}

func (f *file) useImage(typed string, portrait bool, at problem.Spot) campaign.ImageRef {
	if typed == "" {
		return campaign.ImageRef{}
	}
	ref := campaign.ImageRef{Dir: path.Dir(f.path), Path: typed, Portrait: portrait}
	f.images = append(f.images, imageUse{ref, at})
	return ref
}

// imageJob is one file to convert to one size, for all that ask for it.
type imageJob struct {
	path     string
	portrait bool
}

func loadImages(content fs.FS, files []*file, cache *Cache, problems *problem.List) map[campaign.ImageRef]*campaign.Image {
	var jobs []imageJob
	uses := map[imageJob][]imageUse{}
	for _, f := range files {
		for _, use := range f.images {
			found, ok := findImage(content, use, problems)
			if !ok {
				continue
			}
			job := imageJob{found, use.ref.Portrait}
			if uses[job] == nil {
				jobs = append(jobs, job)
			}
			uses[job] = append(uses[job], use)
		}
	}
	done := make([]converted, len(jobs))
	inParallel(len(jobs), runtime.GOMAXPROCS(0), func(i int) { done[i] = convert(content, jobs[i], cache) })
	cache.keepPictures(jobs, done)
	images := map[campaign.ImageRef]*campaign.Image{}
	for i, job := range jobs {
		for _, use := range uses[job] {
			images[use.ref] = done[i].image
			if done[i].err != nil {
				problems.Errorf(use.at, "%s %v", shown(job.path), done[i].err).
					Advise("Open it in a picture viewer, and save a copy as a JPEG or a PNG.")
			}
		}
	}
	return images
}

func convert(content fs.FS, job imageJob, cache *Cache) converted {
	data, err := fs.ReadFile(content, job.path)
	if err != nil {
		return converted{err: errors.New("cannot be read: " + disk.Cause(err).Error())}
	}
	if known, ok := cache.picture(job, data); ok {
		return known
	}
	image, err := picture.Prepare(data, job.portrait)
	return converted{data, image, err}
}

// findImage looks beside the file that asks, and then at the top of content.
func findImage(content fs.FS, use imageUse, problems *problem.List) (string, bool) {
	var tried []string
	for _, typed := range spellings(use.ref.Path) {
		for _, candidate := range []string{path.Join(use.ref.Dir, typed), path.Join(".", typed)} {
			if !fs.ValidPath(candidate) || strings.Contains(typed, ":/") {
				continue
			}
			if found, ok := findIgnoringCase(content, candidate); ok {
				return found, true
			}
			tried = append(tried, shown(candidate))
		}
	}
	if tried == nil {
		problems.Errorf(use.at, "%q leads out of %s", use.ref.Path, Folder).
			Advise("Copy the picture into %s, and give its path from there.", Folder)
	} else {
		places := strings.Join(slices.Compact(tried[:min(len(tried), 2)]), " and ")
		problems.Errorf(use.at, "there is no picture called %q", use.ref.Path).Advise("It was looked for at %s.", places)
	}
	return "", false
}

// spellings lists what a path may mean. A backslash may be Windows' or Markdown's, and a % may be a web address's.
func spellings(written string) (all []string) {
	for _, typed := range slices.Compact([]string{written, markdown.Unescape(written)}) {
		typed = strings.ReplaceAll(typed, `\`, "/")
		all = append(all, typed)
		if plain, err := url.PathUnescape(typed); err == nil {
			all = append(all, plain)
		}
	}
	return all
}

// findIgnoringCase matches names as Windows and macOS do, so that a campaign
// builds the same everywhere.
func findIgnoringCase(content fs.FS, name string) (string, bool) {
	if _, err := fs.Stat(content, name); err == nil || name == "." {
		return name, true
	}
	dir, ok := findIgnoringCase(content, path.Dir(name))
	if !ok {
		return "", false
	}
	entries, _ := fs.ReadDir(content, dir) // an unreadable folder was reported when listed
	for _, entry := range entries {
		if campaign.NewName(entry.Name()).Key == campaign.NewName(path.Base(name)).Key {
			return path.Join(dir, entry.Name()), true
		}
	}
	return "", false
}
