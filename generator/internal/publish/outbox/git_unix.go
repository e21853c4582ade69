//go:build unix

package outbox

import (
	"os/exec"
	"syscall"
)

// leaveTerminal keeps ssh from asking a question where nobody would see it. Stopping the command then stops what it has started.
func leaveTerminal(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGTERM) }
}
