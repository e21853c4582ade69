package disk

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

const (
	// patience is how long a wait for a lock may last before it is remarked on.
	patience = 2 * time.Second
	pause    = 10 * time.Millisecond
	tries    = 10
)

// Lock waits until no other fightsheet is writing to a folder, and calls waiting if
// that is slow. A killed program's lock goes with it. On a drive that has no
// locks, as some network shares do not, the work goes ahead without one.
func Lock(ctx context.Context, dir string, waiting func()) (unlock func(), err error) {
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" { // which cannot lock a folder
		lock = flock.New(filepath.Join(dir, ".fightsheet-lock"))
	}
	defer time.AfterFunc(patience, waiting).Stop()
	// On Windows, an error may only mean that the last writer is removing the file.
	for failures := 0; !lock.Locked(); failures++ {
		if failures == tries || ctx.Err() != nil {
			return func() {}, ctx.Err()
		}
		if _, err := lock.TryLockContext(ctx, pause); err != nil {
			time.Sleep(pause)
		}
	}
	return func() {
		_ = lock.Unlock()
		if lock.Path() != dir {
			_ = os.Remove(lock.Path()) // fails, as it should, if the next writer has it open
		}
	}, nil
}
