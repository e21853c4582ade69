//go:build !unix

package outbox

import "os/exec"

// leaveTerminal has ssh put any question in a window, since a process here cannot give up its console.
func leaveTerminal(command *exec.Cmd) { command.Env = append(command.Env, "SSH_ASKPASS_REQUIRE=force") }
