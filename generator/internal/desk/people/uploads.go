package people

import (
	"crypto/rand"
	"slices"

	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/lists"
)

// upload is a file that the GM has sent.
type upload struct {
	id, name string
	data     []byte
}

// uploads keeps the last few in memory, since a browser forgets the chosen file whenever a form comes back.
type uploads struct{ kept []*upload }

const mostUploads = 4

// take keeps the file that a field has, and returns it. If none was chosen, it returns nil.
func (u *uploads) take(v *visit.Visit, field string) (*upload, error) {
	name, data, err := v.Upload(field)
	if data == nil || err != nil {
		return nil, err
	}
	file := &upload{rand.Text(), name, data}
	u.kept = append(slices.Clone(lists.Last(u.kept, mostUploads-1)), file)
	return file, nil
}

// find returns nil for a file that is no longer kept.
func (u *uploads) find(id string) *upload {
	if i := slices.IndexFunc(u.kept, func(file *upload) bool { return file.id == id }); i >= 0 {
		return u.kept[i]
	}
	return nil
}
