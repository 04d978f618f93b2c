package cli

// forbidCoreDumps has nothing to do: Go keeps Windows Error Reporting off.
func forbidCoreDumps() error { return nil }
