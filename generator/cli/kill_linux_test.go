package cli_test

// These tests kill a command at every step of its saving. They trace it as a debugger would, so
// that it halts before and after each system call, and look at the disk while it is halted.
// So the program needs no hook, and no timing is involved.

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

var beforeTheKill = testcampaign.Files{
	"content/night.toml": night("Ann"),
	"club.csv":           "date,winner,loser\n1995-01-01,Ann,Bo\n1995-02-01,Bo,Ann\n1996-01-01,Ann,Bo\n",
}

func TestAKillLeavesAllOfAFileOrANewFolderOrNone(t *testing.T) {
	for _, args := range [][]string{{"add", "Ann beat Bo"}, {"import", "club.csv"}, {"newsletter", "new"}} {
		t.Run(args[0], func(t *testing.T) {
			killAtEveryStep(t, args, func(dir string, finished testcampaign.Files) {
				if maps.Equal(visible(t, dir), unhidden(finished)) {
					if said, err := commandIn(dir, []string{"undo"}).CombinedOutput(); !maps.Equal(visible(t, dir), beforeTheKill) {
						t.Fatalf("it cannot be taken back: %v: %s", err, said)
					}
					return
				}
				if left := visible(t, dir); !maps.Equal(left, beforeTheKill) {
					t.Fatalf("the files are neither as they were nor as they should be: %q", left)
				}
				if said, err := commandIn(dir, args).CombinedOutput(); err != nil {
					t.Fatalf("the next try fails: %v: %s", err, said)
				}
				if left := testcampaign.Read(t, dir); !maps.Equal(left, finished) {
					t.Fatalf("the next try leaves %q", left)
				}
			})
		})
	}
}

func TestAKillAmongSeveralFilesLeavesEachWhole(t *testing.T) {
	killAtEveryStep(t, []string{"theme", "belt", "card"}, func(dir string, finished testcampaign.Files) {
		for name, text := range visible(t, dir) {
			if want, wanted := finished[name]; !wanted || text != want {
				t.Fatalf("%s is left as %q", name, text)
			}
		}
	})
}

func TestAKilledUndoLeavesAllOfAFolderOrNoneAndCanGoOn(t *testing.T) {
	skipIfShort(t)
	seen := map[string]bool{}
	for range mostTrials {
		dir := t.TempDir()
		beforeTheKill.Write(t, dir)
		if said, err := commandIn(dir, []string{"import", "club.csv"}).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, said)
		}
		imported := visible(t, dir)
		seen[listing(dir)] = true
		if !killWhen(t, commandIn(dir, []string{"undo"}), func() bool { return !seen[listing(dir)] }) {
			if len(seen) < 3 {
				t.Fatal("no kill came in the middle")
			}
			return
		}
		seen[listing(dir)] = true
		if left := visible(t, dir); !maps.Equal(left, imported) && !maps.Equal(left, beforeTheKill) {
			t.Fatalf("part of the folder is left: %q", left)
		}
		said, _ := commandIn(dir, []string{"undo"}).CombinedOutput() // there may be nothing left to undo
		if left := visible(t, dir); !maps.Equal(left, beforeTheKill) {
			t.Fatalf("the next try says %s, and leaves %q", said, left)
		}
	}
	t.Fatal("the command never got to its end")
}

func commandIn(dir string, args []string) *exec.Cmd {
	command := exec.Command("fightsheet", args...)
	command.Dir = dir
	return command
}

// visible returns the files that are not in a hidden folder, or hidden themselves.
func visible(t *testing.T, dir string) testcampaign.Files { return unhidden(testcampaign.Read(t, dir)) }

func unhidden(files testcampaign.Files) testcampaign.Files {
	files = maps.Clone(files)
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.Contains(name, "/.") })
	return files
}

// killAtEveryStep runs a command on fresh campaigns, and kills it one change to the disk later each
// time. Check is given what each kill left, and the files of a run that was not killed.
func killAtEveryStep(t *testing.T, args []string, check func(dir string, finished testcampaign.Files)) {
	skipIfShort(t)
	fresh := func() string {
		dir := t.TempDir()
		beforeTheKill.Write(t, dir)
		return dir
	}
	dir := fresh()
	seen := map[string]bool{listing(dir): true}
	if said, err := commandIn(dir, args).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	finished, midWrite := testcampaign.Read(t, dir), 0
	for range mostTrials {
		dir := fresh()
		killed := killWhen(t, commandIn(dir, args), func() bool { return !seen[listing(dir)] })
		if !killed {
			if midWrite == 0 {
				t.Fatal("no kill came between making a file and filling it")
			}
			return
		}
		seen[listing(dir)] = true
		for _, text := range testcampaign.Read(t, dir) {
			if text == "" { // as no finished file is
				midWrite++
			}
		}
		check(dir, finished)
	}
	t.Fatal("the command never got to its end")
}

// listing gives the name, mode and size of all that is in a folder, which may be changing.
func listing(dir string) string {
	var listed strings.Builder
	_ = filepath.Walk(dir, func(name string, info fs.FileInfo, err error) error { // what has just gone is left out
		if err == nil && info.IsDir() {
			fmt.Fprintln(&listed, strings.TrimPrefix(name, dir))
		} else if err == nil {
			fmt.Fprintln(&listed, strings.TrimPrefix(name, dir), info.Mode(), info.Size())
		}
		return nil
	})
	return listed.String()
}

// killWhen runs a command, and asks whether it is time on either side of each of its system calls.
// It returns once the command has ended, and reports whether that was by the kill.
func killWhen(t *testing.T, command *exec.Cmd, isTime func() bool) bool {
	// With PTRACE_O_TRACESYSGOOD, this tells a halt at a system call from one for a signal.
	const atSystemCall = syscall.SIGTRAP | 0x80
	runtime.LockOSThread() // only the thread that starts a traced process may direct it
	defer runtime.UnlockOSThread()
	command.SysProcAttr = &syscall.SysProcAttr{Ptrace: true, Setpgid: true}
	if err := command.Start(); errors.Is(err, syscall.EPERM) {
		t.Skip("this system does not let a process trace its child")
	} else if err != nil {
		t.Fatal(err)
	}
	pid := command.Process.Pid
	defer func() { _ = command.Process.Release() }() // it is waited for below
	for {
		var status syscall.WaitStatus
		thread, err := syscall.Wait4(-pid, &status, syscall.WALL, nil)
		// Directing a thread fails only if it has just ended, which the next wait reports.
		switch signal := status.StopSignal(); {
		case errors.Is(err, syscall.EINTR):
		case err != nil:
			t.Fatal(err)
		case !status.Stopped() && thread == pid:
			return status.Signal() == syscall.SIGKILL
		case !status.Stopped(): // another of its threads has ended
		case signal == atSystemCall && isTime():
			_ = syscall.Kill(pid, syscall.SIGKILL)
		case signal == atSystemCall, signal == syscall.SIGSTOP: // a new thread starts with a SIGSTOP
			_ = syscall.PtraceSyscall(thread, 0)
		case signal == syscall.SIGTRAP: // the program has just started, or has started a thread
			_ = syscall.PtraceSetOptions(thread, syscall.PTRACE_O_TRACECLONE|syscall.PTRACE_O_TRACESYSGOOD)
			_ = syscall.PtraceSyscall(thread, 0)
		default:
			_ = syscall.PtraceSyscall(thread, int(signal))
		}
	}
}
