package roster

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"fightsheet/generator/internal/files/picture"
	"fightsheet/generator/internal/problem"
)

// dataPrefix starts a picture that is in the file itself, as base64.
const dataPrefix = "data:"

// portraitFile is a picture as the GM gave it, or the reason that there is none.
type portraitFile struct {
	data      []byte
	extension string
	err       error
}

// findPortrait warns of a portrait that cannot be had, since the fighter is of use without one.
func (r *Roster) findPortrait(f *Fighter) {
	typed := f.Values[Portrait]
	if typed == "" {
		return
	}
	if r.pictures[typed] == nil {
		r.pictures[typed] = r.readPicture(typed)
	}
	if err := r.pictures[typed].err; err != nil {
		r.warn(f, Portrait, &problem.Refusal{
			Reason: fmt.Sprintf("%s: the portrait is left out, since it %v", f.Name.Text, err),
			Advice: "Put a JPEG, PNG, GIF or WebP beside this file before you import it, or add a portrait to the entry afterwards.",
			Phrase: problem.Say("desk_refusal.no_portrait", "name", f.Name.Text),
		})
		if !strings.HasPrefix(typed, dataPrefix) {
			f.note("Portrait", "`"+typed+"`")
		}
		delete(f.Values, Portrait)
		return
	}
	f.picture = r.pictures[typed]
}

func (r *Roster) readPicture(typed string) *portraitFile {
	data, err := r.pictureBytes(typed)
	if err == nil {
		_, err = picture.Prepare(data, true)
	}
	if err != nil {
		return &portraitFile{err: err}
	}
	_, format, err := image.DecodeConfig(bytes.NewReader(data))
	return &portraitFile{data, strings.Replace(format, "jpeg", "jpg", 1), err}
}

// pictureBytes gives an error that completes a sentence about the portrait.
func (r *Roster) pictureBytes(typed string) ([]byte, error) {
	if encoded, ok := strings.CutPrefix(typed, dataPrefix); ok {
		encoded = encoded[strings.LastIndex(encoded, ",")+1:]
		encoded = strings.NewReplacer("-", "+", "_", "/", "=", "", " ", "").Replace(encoded)
		data, err := base64.RawStdEncoding.DecodeString(encoded)
		if err != nil {
			return nil, errors.New("is damaged")
		}
		return data, nil
	}
	if strings.Contains(typed, "://") {
		return nil, errors.New("is on the web, and nothing is fetched")
	}
	// Foundry writes a path as in a web address, and from a folder of its own, so the file's name alone is tried too.
	slashed := strings.ReplaceAll(typed, `\`, "/")
	unescaped, _ := url.PathUnescape(slashed) // one that is no address is tried as it is
	unescaped = cmp.Or(unescaped, slashed)
	for _, name := range []string{path.Clean(slashed), path.Clean(unescaped), path.Base(unescaped)} {
		for _, folder := range r.options.Pictures {
			if data, err := fs.ReadFile(folder, name); err == nil {
				return data, nil
			}
		}
	}
	return nil, fmt.Errorf("is not to be found at %q", typed)
}
