// Package outbox sends the players' edition out: to a git branch, or into a zip. It prints nothing.
//
//	e, err := outbox.Build(dir, options)  // the players' edition; there is no way to ask for the GM's
//	p, err := e.ForBranch(ctx, branch)    // or ForZip: compares it with the last publication
//	defer p.Close()
//	show(p.Report)
//	err = p.Send(ctx)                     // sends what was compared, whatever has been saved since
//
// What is sent is rendered from the edition in memory. No folder is copied, so nothing else can go with it.
package outbox

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/publish/diff"
	"fightsheet/generator/internal/publish/output"
	"fightsheet/generator/internal/site"
)

// Options say how to read the campaign. They mean what pipeline's do.
type Options struct {
	AsOf     campaign.Date
	Strict   bool
	Progress func(total int)
}

// Edition is the players' edition of a campaign. If the campaign has errors it has only its Problems, and cannot be sent.
type Edition struct {
	*pipeline.Result
	dir string
}

// ErrBroken is the error for sending a campaign that has errors.
var ErrBroken = errors.New("the campaign has errors")

// Build reads the campaign in a folder. With no campaign there, the error is pipeline.ErrNoCampaign.
func Build(dir string, options Options) (*Edition, error) {
	result, err := pipeline.Read(dir, pipeline.Options{
		Options: edition.Options{AsOf: options.AsOf}, Pages: true, Strict: options.Strict, Progress: options.Progress,
	})
	if err != nil {
		return nil, err
	}
	return &Edition{result, dir}, nil
}

// Parcel is an edition that is ready to go to one place. It must be closed.
type Parcel struct {
	// Report compares it with the last publication. Report.Built is false if there is none.
	Report *diff.Report
	// Unreadable is whether the last publication is too damaged to compare with, so that all is reported as new.
	Unreadable bool
	// Where names the place, without any password.
	Where string
	// Place is Where for any language. Only a branch has one.
	Place *problem.Phrase
	// BesideCampaign is whether the place is a repository that the campaign is pushed to as well.
	BesideCampaign bool
	// Seal is the same for two parcels only if they send the same bytes to the same place, over the same publication.
	Seal string

	send  func(context.Context) error
	close func()
}

// Send publishes the parcel. If it fails, the place is as it was.
func (p *Parcel) Send(ctx context.Context) error { return p.send(ctx) }

// Close removes the parcel's working files.
func (p *Parcel) Close() {
	if p.close != nil {
		p.close()
	}
}

// files lists what a build would write, with any empty files that a host needs, in order of address.
func (e *Edition) files(empty ...string) []site.File {
	manifest := output.Manifest(edition.Players, lists.Map(e.Files, func(f site.File) string { return f.Address }))
	files := append(slices.Clone(e.Files), fixedFile(output.ManifestName, manifest))
	for _, name := range empty {
		files = append(files, fixedFile(name, nil))
	}
	slices.SortFunc(files, func(a, b site.File) int { return strings.Compare(a.Address, b.Address) })
	return files
}

func fixedFile(address string, data []byte) site.File {
	return site.File{Address: address, Render: func(b *bytes.Buffer) error {
		_, err := b.Write(data)
		return err
	}}
}

// publication is what was last sent to a place.
type publication struct {
	fs.FS
	// names are its files, and are nil if nothing has been sent.
	names []string
	// version tells it from any other publication, there or elsewhere.
	version string
}

// compare sets the parcel's Report and Seal.
func (p *Parcel) compare(last publication, files []site.File) (err error) {
	sums, summed := make([][sha256.Size]byte, len(files)), slices.Clone(files)
	for i, file := range files {
		summed[i].Render = func(b *bytes.Buffer) error {
			err := file.Render(b)
			sums[i] = sha256.Sum256(b.Bytes())
			return err
		}
	}
	p.Report, err = diff.Compare(last.FS, last.names, summed)
	if errors.Is(err, diff.ErrDamaged) {
		p.Unreadable = true
		p.Report, err = diff.Compare(last.FS, nil, summed)
	}
	all := []byte(last.version)
	for i, file := range files {
		all = fmt.Appendf(all, "\n%q %x", file.Address, sums[i])
	}
	p.Seal = fmt.Sprintf("%x", sha256.Sum256(all))
	return err
}
