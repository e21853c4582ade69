package disk

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// patience is how long a wait for a lock may last before it is remarked on.
const patience = 2 * time.Second

// Lock waits until no other fightsheet is writing to a folder, and calls waiting if
// that is slow. A killed program's lock goes with it. On a drive that has no
// locks, as some network shares do not, the work goes ahead without one.
func Lock(ctx context.Context, dir string, waiting func()) (unlock func(), err error) {
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" { // which cannot lock a folder
		lock = flock.New(filepath.Join(dir, ".fightsheet-lock"))
	}
	defer time.AfterFunc(patience, waiting).Stop()
	if locked, _ := lock.TryLockContext(ctx, 10*time.Millisecond); !locked {
		return func() {}, ctx.Err()
	}
	return func() {
		if _ = lock.Unlock(); lock.Path() != dir {
			_ = os.Remove(lock.Path()) // fails, as it should, if the next writer has it open
		}
	}, nil
}
