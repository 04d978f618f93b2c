package cli

import "syscall"

// forbidCoreDumps does not use the limit on their size, which Linux ignores when it pipes them to a program.
func forbidCoreDumps() error {
	if _, _, errno := syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_SET_DUMPABLE, 0, 0); errno != 0 {
		return errno
	}
	return nil
}
