package crash_test

import (
	"strings"
	"syscall"
	"testing"

	"troubadour/bot/sandbox"
)

// Go ends a program on these signals as it does on a panic or a fatal error.
// systemd restarts a program that a signal has ended, and not one that exits with 2.
func TestACrashIsNotTakenForAWrongConfigAndDumpsNoCore(t *testing.T) {
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_CORE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{Cur: limit.Max, Max: limit.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_CORE, &limit)) }()

	for _, signal := range []syscall.Signal{syscall.SIGQUIT, syscall.SIGABRT, syscall.SIGSEGV} {
		p := newHost(t, sandbox.Options{NoLoginGap: true}).Serve(t)
		must(t, syscall.Kill(p.PID(), signal))
		if end := p.Ending(); !end.Signaled() || end.Signal() != syscall.SIGABRT || end.CoreDump() {
			t.Errorf("on %v: status %d, signal %d, core dumped: %v", signal, end.ExitStatus(), end.Signal(), end.CoreDump())
		}
		if output := p.Output(); !strings.Contains(output, "goroutine ") || strings.Contains(output, sandbox.Token) {
			t.Errorf("on %v it should print its stacks, and not the token:\n%s", signal, output)
		}
	}
}
