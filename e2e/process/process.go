package process

import (
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/internal/outputtest"
)

// patience bounds each wait, so that a hang fails with the program's output.
const patience = 2 * time.Minute

// Host is where the binary runs. Discord and Database are required.
type Host struct {
	Discord  *sandbox.Discord
	Database string // a path or a URL
	// Env has further settings, such as "TROUBADOUR_LOG_FORMAT=json".
	Env []string
}

// Process is one run of the binary. It is killed when its test ends.
type Process struct {
	t       testing.TB
	command *exec.Cmd
	output  outputtest.Buffer
	ended   chan struct{}
}

// Start runs a subcommand in an empty folder, with none of the caller's own
// settings, and with the sandbox as its only Discord.
func (h Host) Start(t testing.TB, args ...string) *Process {
	t.Helper()
	p := &Process{t: t, command: exec.Command(binary(t), args...), ended: make(chan struct{})}
	p.command.Dir, p.command.Stdout, p.command.Stderr = t.TempDir(), &p.output, &p.output
	p.command.Env = slices.Concat(slices.DeleteFunc(os.Environ(), isSetting), h.Env, []string{
		"DISCORD_TOKEN=" + sandbox.Token, "TROUBADOUR_DISCORD_API_URL=" + h.Discord.APIURL(), "TROUBADOUR_DB=" + h.Database,
	})
	if err := p.command.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(p.ended)
		_ = p.command.Wait() // Wait reports the status
	}()
	t.Cleanup(p.Kill)
	return p
}

func isSetting(variable string) bool {
	return strings.HasPrefix(variable, "TROUBADOUR_") || strings.HasPrefix(variable, "DISCORD_")
}

// Run runs a subcommand to its end and returns its output. The test stops unless it succeeds.
func (h Host) Run(t testing.TB, args ...string) string {
	t.Helper()
	p := h.Start(t, args...)
	if status := p.Wait(); status != 0 {
		t.Fatalf("%v: exit status %d:\n%s", args, status, p.Output())
	}
	return p.Output()
}

// Serve starts the bot, and returns once it is on the gateway. After a kill,
// first drop the old connection with [sandbox.Cut], lest it be taken for the new one.
func (h Host) Serve(t testing.TB) *Process {
	t.Helper()
	p := h.Start(t, "serve")
	p.Await("the gateway", h.Discord.Online)
	if err := h.Discord.WaitReady(t.Context()); err != nil {
		t.Fatal(err)
	}
	return p
}

// Await returns once met is true. The test stops if the process ends first.
func (p *Process) Await(what string, met func() bool) {
	p.t.Helper()
	poll, giveUp := time.NewTicker(5*time.Millisecond), time.After(patience)
	defer poll.Stop()
	for !met() {
		select {
		case <-poll.C:
		case <-giveUp:
			p.t.Fatalf("gave up waiting for %s:\n%s", what, p.Output())
		case <-p.ended:
			if !met() {
				p.t.Fatalf("the process ended with status %d before %s:\n%s", p.Wait(), what, p.Output())
			}
		}
	}
}

// Wait returns the exit status, which is -1 if a signal ended the process.
func (p *Process) Wait() int {
	p.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(patience):
		p.t.Fatalf("the process did not end:\n%s", p.Output())
	}
	return p.command.ProcessState.ExitCode()
}

// Ending waits for the end, and tells how it came.
func (p *Process) Ending() syscall.WaitStatus {
	p.t.Helper()
	p.Wait()
	return p.command.ProcessState.Sys().(syscall.WaitStatus)
}

// Kill sends SIGKILL, and waits for the end.
func (p *Process) Kill() {
	_ = p.command.Process.Kill() // it fails only if the process has ended already
	<-p.ended
}

// Terminate sends SIGTERM, and returns the exit status. On Windows it skips the test.
func (p *Process) Terminate() int {
	p.t.Helper()
	if runtime.GOOS == "windows" {
		p.t.Skip("Windows has no SIGTERM")
	}
	if err := p.command.Process.Signal(syscall.SIGTERM); err != nil {
		p.t.Fatalf("%v:\n%s", err, p.Output())
	}
	return p.Wait()
}

// PID is the operating system's id for the process.
func (p *Process) PID() int { return p.command.Process.Pid }

// Output is what the process has written so far, to standard output and error together.
func (p *Process) Output() string { return p.output.String() }
