// Package crash_test runs the real binary, and ends it in the ways that a host's machine might.
package crash_test

import (
	"path/filepath"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/db/dbtest"
	"troubadour/e2e/process"
)

func TestMain(m *testing.M) { process.Main(m) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newHost has the stages in testdata, and no limits on how fast anyone plays.
func newHost(t testing.TB, options sandbox.Options) process.Host {
	t.Helper()
	content, err := filepath.Abs("testdata")
	must(t, err)
	options.NoRateLimits = true
	return process.Host{Discord: sandboxtest.New(t, options), Database: dbtest.Location(t), Env: []string{
		"TROUBADOUR_CONTENT_DIR=" + content,
		"TROUBADOUR_DISCORD_REQUESTS_PER_SECOND=1000000",
		"TROUBADOUR_LIMITS_COMMANDS_PER_MINUTE=1000000",
		"TROUBADOUR_LIMITS_COMMANDS_PER_MINUTE_PER_SERVER=1000000",
	}}
}
