package cli

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// patience is how long work may take before it shows its progress.
const patience = 300 * time.Millisecond

// progress is a bar for slow work. It draws only on a terminal.
type progress struct {
	to    io.Writer // nil off a terminal
	label string
	start time.Time

	mutex sync.Mutex
	done  int
	bar   *progressbar.ProgressBar
}

func newProgress(to io.Writer, label string) *progress {
	if file, ok := to.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		to = nil
	}
	return &progress{to: to, label: label, start: time.Now()}
}

func (p *progress) step(total int) {
	if p.to == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.done++
	if p.bar == nil && time.Since(p.start) > patience {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.to), progressbar.OptionSetDescription(p.label),
			progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false), progressbar.OptionSetWidth(24),
			progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	if p.bar != nil {
		_ = p.bar.Set(p.done) // a bar that cannot draw stops no work
	}
}

// finish clears the bar for good. It must not overlap a step.
func (p *progress) finish() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
	p.to, p.bar = nil, nil
}
