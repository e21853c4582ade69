package load

import (
	"bytes"

	"fightsheet/generator/internal/campaign"
)

// Cache keeps what the last load made of each file, and gives it again for the
// same path and bytes. The zero value is ready for use, by one load at a time.
type Cache struct {
	files    map[string]*file
	pictures map[imageJob]converted
}

// converted is the bytes of a picture's file, and the result of converting them.
type converted struct {
	data  []byte
	image *campaign.Image
	err   error
}

func (c *Cache) file(path string, data []byte) *file {
	if known := c.files[path]; known != nil && known.data != nil && bytes.Equal(known.data, data) {
		return known
	}
	return nil
}

func (c *Cache) picture(job imageJob, data []byte) (converted, bool) {
	known := c.pictures[job]
	return known, known.data != nil && bytes.Equal(known.data, data)
}

func (c *Cache) keepFiles(files []*file) {
	c.files = make(map[string]*file, len(files))
	for _, f := range files {
		c.files[f.path] = f
	}
}

func (c *Cache) keepPictures(jobs []imageJob, done []converted) {
	c.pictures = make(map[imageJob]converted, len(jobs))
	for i, job := range jobs {
		c.pictures[job] = done[i]
	}
}
