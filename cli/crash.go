package cli

import "runtime/debug"

// crashBySignal makes a panic or a fatal error end the process with SIGABRT. Go's
// own status for those is 2, which here means that a restart will not help.
func crashBySignal() error {
	debug.SetTraceback("crash")
	return forbidCoreDumps() // One would hold the token.
}
