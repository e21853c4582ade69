package outbox

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/publish/output"
)

// DefaultBranch is the branch that is published to if none is named.
const DefaultBranch = "gh-pages"

const (
	// domainFile is where GitHub Pages keeps a site's own domain.
	domainFile = "CNAME"
	// noJekyllFile tells GitHub Pages to serve the files as they are.
	noJekyllFile = ".nojekyll"
)

// Branch is a git branch to publish to.
type Branch struct {
	// Remote is an address, a path, or the name of a remote of the campaign's repository. Name may be empty.
	Remote, Name string
	// Base is the folder that a relative path starts from.
	Base string
	// Attended is whether someone is at the terminal, for git to ask for a password.
	Attended bool
	// Scratch is the folder in which to make a folder of working files. Empty means the system's.
	Scratch string
}

// ForBranch compares the edition with what is on a branch. Sending it pushes one commit on top of
// that, unless the branch has moved since. It sends nothing if nothing would change.
func (e *Edition) ForBranch(ctx context.Context, b Branch) (*Parcel, error) {
	b.Name = cmp.Or(b.Name, DefaultBranch)
	if e.Problems.Failed() {
		return nil, ErrBroken
	}
	if err := cmp.Or(CheckRemote(b.Remote), CheckBranch(b.Name)); err != nil {
		return nil, err
	}
	if !HasGit() {
		return nil, ErrNoGit
	}
	own := findOwnRepository(ctx, e.dir)
	address, err := own.locate(b)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	c, err := newClone(ctx, address, b, own.signIn)
	if err != nil {
		return nil, explain(err, address)
	}
	place := problem.Say("desk_send.branch_at", "branch", b.Name, "address", WithoutPassword(c.address))
	p := &Parcel{Where: locale.English().Word(place), Place: place, BesideCampaign: own.pushesTo(c.address), close: c.remove}
	if err = own.checkApart(ctx, c.address, b.Name); err == nil {
		err = e.fill(ctx, p, c)
	}
	if err != nil {
		p.Close()
		return nil, cmp.Or(ctx.Err(), explain(err, c.address))
	}
	return p, nil
}

// fill fetches the branch, and makes the parcel ready to replace it.
func (e *Edition) fill(ctx context.Context, p *Parcel, c *clone) error {
	if err := c.fetch(ctx); err != nil {
		return err
	}
	held, err := c.open(ctx)
	if err != nil {
		return err
	}
	defer held.close()
	last := publication{FS: held, version: p.Where + " " + c.tip}
	if last.names, err = siteOn(held, p.Place); err != nil {
		return err
	}
	files := e.files(noJekyllFile)
	kept := map[string]entry{}
	if domain, there := held.entries[domainFile]; there {
		kept[domainFile] = domain
	}
	p.send = func(ctx context.Context) error {
		if !p.Report.Changed {
			return nil
		}
		if err := c.commit(ctx, files, kept); err != nil {
			return explain(err, c.address)
		}
		return explain(c.push(ctx), c.address)
	}
	return p.compare(last, files)
}

// siteOn lists the files on a branch that a publication replaces, and is nil if it has no site yet.
// It refuses a branch that holds anything else.
func siteOn(held *tree, where *problem.Phrase) ([]string, error) {
	var listed []string
	manifest, hasSite := held.entries[output.ManifestName]
	if hasSite && manifest.isFile() {
		data, err := fs.ReadFile(held, output.ManifestName)
		if err != nil {
			return nil, err
		}
		var kind string
		switch kind, listed = output.ParseManifest(data); kind {
		case edition.GM:
			return nil, refusal.Say("desk_refusal.holds_secrets", "place", where)
		case "":
			return nil, refusal.Say("desk_refusal.damaged_list", "file", output.ManifestName, "place", where)
		}
	}
	listed = slices.Sorted(slices.Values(append(listed, output.ManifestName, noJekyllFile, domainFile)))
	names := slices.Sorted(maps.Keys(held.entries))
	foreign := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		_, ours := slices.BinarySearch(listed, name)
		return held.entries[name].isFile() && (ours || disk.IsClutter(path.Base(name)))
	})
	switch {
	case slices.ContainsFunc(foreign, func(name string) bool { return strings.HasSuffix("/"+name, "/"+load.Folder+"/"+load.SettingsFile) }):
		return nil, refusal.Say("desk_refusal.holds_campaign", "place", where)
	case len(foreign) > 0:
		return nil, refusal.Say("desk_refusal.holds_files", "place", where, "file", foreign[0])
	case !hasSite:
		return nil, nil
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == domainFile }), nil
}
