package outbox

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"
)

// entry is a file, a link or a submodule in a commit.
type entry struct{ mode, id string }

func (e entry) isFile() bool { return strings.HasPrefix(e.mode, "100") }

// tree reads the files of a clone's tip, from any goroutine. It must be closed.
type tree struct {
	entries map[string]entry
	close   func()

	// turn guards the two ends of a git cat-file --batch.
	turn      sync.Mutex
	questions io.Writer
	answers   *bufio.Reader
}

func (c *clone) open(ctx context.Context) (*tree, error) {
	t := &tree{entries: map[string]entry{}, close: func() {}}
	if c.tip == "" {
		return t, nil
	}
	listing, err := c.run(ctx, "ls-tree", "-r", "-z", "--full-tree", c.tip)
	if err != nil {
		return nil, err
	}
	for _, record := range records(listing) {
		about, name, _ := strings.Cut(record, "\t")
		var e entry
		if _, err := fmt.Sscan(about, &e.mode, new(string), &e.id); err != nil {
			return nil, &gitError{"ls-tree printed " + record}
		}
		t.entries[name] = e
	}
	command := c.command(ctx, "cat-file", "--batch")
	questions, inErr := command.StdinPipe()
	answers, outErr := command.StdoutPipe()
	if err := errors.Join(inErr, outErr, command.Start()); err != nil {
		return nil, err
	}
	t.questions, t.answers = questions, bufio.NewReader(answers)
	t.close = func() { _, _ = questions.Close(), command.Wait() } // a failure has shown in a read
	return t, nil
}

// Open implements fs.FS. Files are read only whole, with ReadFile.
func (t *tree) Open(string) (fs.File, error) { return nil, errors.ErrUnsupported }

// ReadFile implements fs.ReadFileFS.
func (t *tree) ReadFile(name string) ([]byte, error) {
	e, there := t.entries[name]
	if !there {
		return nil, fs.ErrNotExist
	}
	t.turn.Lock()
	defer t.turn.Unlock()
	var size uint32
	_, err := fmt.Fprintln(t.questions, e.id)
	if err == nil {
		_, err = fmt.Fscanln(t.answers, new(string), new(string), &size)
	}
	data := make([]byte, int(size)+1) // a line break follows the file
	if err == nil {
		_, err = io.ReadFull(t.answers, data)
	}
	if err != nil {
		return nil, &gitError{name + " could not be read from the branch: " + err.Error()}
	}
	return data[:size], nil
}
