package outbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"fightsheet/generator/internal/site"
)

// The clone's own names for the last publication and the next.
const (
	lastRef = "refs/fightsheet/last"
	nextRef = "refs/fightsheet/next"
)

// clone is a throwaway repository with the tip of one branch. It has no working tree and no index, so
// no ignore file, attribute, filter or line-end setting has a say in what is committed.
type clone struct {
	git
	dir string
	// address is the remote's, after any rewriting that the GM's settings ask for. It may hold a password.
	address string
	// given is the address before that, which is what git is handed.
	given, ref string
	// tip is the branch's commit, and is empty if there is no such branch.
	tip string
}

// newClone makes an empty clone, which signs in with the settings given as well as the GM's general ones.
func newClone(ctx context.Context, address string, b Branch, signIn []string) (*clone, error) {
	dir, err := os.MkdirTemp(b.Scratch, ".fightsheet-git-")
	if err != nil {
		return nil, err
	}
	dir = absolute(dir, ".")
	c := &clone{dir: dir, given: address, ref: "refs/heads/" + b.Name, git: git{attended: b.Attended, options: []string{
		"--git-dir", filepath.Join(dir, "site.git"), "-c", "core.hooksPath=" + filepath.Join(dir, "no-hooks"),
		"-c", "gc.auto=0", "-c", "maintenance.auto=false", "-c", "core.ignoreCase=false",
	}}}
	if err := c.start(ctx, signIn); err != nil {
		c.remove()
		return nil, err
	}
	return c, nil
}

func (c *clone) start(ctx context.Context, signIn []string) (err error) {
	if err := makeIgnoredFolder(c.dir); err != nil {
		return err
	}
	if _, err := c.run(ctx, "init", "--quiet", "--bare", "--template="); err != nil {
		return err
	}
	general := records(c.ask(ctx, "config", "-z", "--get-regexp", signInKeys))
	for _, setting := range signIn {
		if slices.Contains(general, setting) {
			continue
		}
		key, value, given := strings.Cut(setting, "\n")
		if !given {
			value = "true"
		}
		if _, err := c.run(ctx, "config", "--add", "--", key, value); err != nil {
			return err
		}
	}
	c.address, err = c.run(ctx, "ls-remote", "--get-url", "--", c.given)
	return err
}

// remove ignores an error, since what is left is hidden from git and from builds.
func (c *clone) remove() { _ = os.RemoveAll(c.dir) }

func (c *clone) fetch(ctx context.Context) error {
	_, err := c.run(ctx, "fetch", "--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules", "--", c.given, c.ref+":"+lastRef)
	if errors.As(err, new(*gitError)) && strings.Contains(strings.ToLower(err.Error()), "couldn't find remote ref") {
		return nil
	}
	if err == nil {
		c.tip, err = c.run(ctx, "rev-parse", "--verify", lastRef)
	}
	return err
}

// commit makes a commit on top of the tip, with these files and no others.
func (c *clone) commit(ctx context.Context, files []site.File, kept map[string]entry) error {
	reader, writer := io.Pipe()
	written := make(chan error, 1)
	go func() {
		written <- c.writeCommit(writer, files, kept)
		_ = writer.Close() // a pipe's Close cannot fail
	}()
	_, err := c.feed(ctx, reader, "fast-import", "--quiet", "--done", "--force")
	_ = reader.Close()
	if writeErr := <-written; !errors.Is(writeErr, io.ErrClosedPipe) {
		return cmp.Or(writeErr, err)
	}
	return err
}

// commitHead is all that a commit says of itself. It is public, so it has nothing of the GM's: no name, address or time zone.
const commitHead = `commit %s
committer fightsheet <fightsheet@example.invalid> %d +0000
data <<END
Publish the fight sheet
END
`

var pathEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// writeCommit writes a commit as git-fast-import reads it.
func (c *clone) writeCommit(w io.Writer, files []site.File, kept map[string]entry) error {
	head := fmt.Sprintf(commitHead, nextRef, time.Now().Unix())
	if c.tip != "" {
		head += "from " + c.tip + "\ndeleteall\n"
	}
	for name, e := range kept {
		head += fmt.Sprintf("M %s %s %s\n", e.mode, e.id, name)
	}
	if _, err := io.WriteString(w, head); err != nil {
		return err
	}
	var turn sync.Mutex
	err := site.RenderAll(files, func(address string, data []byte) error {
		turn.Lock()
		defer turn.Unlock()
		_, err := fmt.Fprintf(w, "M 100644 inline \"%s\"\ndata %d\n%s\n", pathEscapes.Replace(address), len(data), data)
		return err
	})
	if err == nil {
		_, err = io.WriteString(w, "done\n")
	}
	return err
}

// push moves the branch forward. The lease forces nothing, since the commit follows the tip. It makes the push fail
// if the branch is anywhere else, even further back.
func (c *clone) push(ctx context.Context) error {
	_, err := c.run(ctx, "push", "--quiet", "--no-follow-tags", "--no-signed", "--recurse-submodules=no",
		"--force-with-lease="+c.ref+":"+c.tip, "--", c.given, nextRef+":"+c.ref)
	return err
}
