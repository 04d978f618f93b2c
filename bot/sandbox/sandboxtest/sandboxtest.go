// Package sandboxtest starts sandboxes for tests, and fails a test in which
// the bot breaks Discord's rules.
package sandboxtest

import (
	"os"
	"sync"
	"testing"

	"troubadour/bot/sandbox"
)

// specVariable names a file with Discord's OpenAPI description, from
// https://github.com/discord/discord-api-spec.
const specVariable = "DISCORD_OPENAPI"

var environmentSpec = sync.OnceValues(func() (*Spec, error) {
	if path := os.Getenv(specVariable); path != "" {
		return LoadSpec(path)
	}
	return nil, nil
})

// New starts a sandbox that closes with the test. The test fails on any
// violation that it has not taken. If DISCORD_OPENAPI names a file, it also
// fails on any request or reply that departs from that description; benchmarks
// skip this, so as not to time it.
func New(t testing.TB, opts sandbox.Options) *sandbox.Discord {
	t.Helper()
	var audit audit
	if _, timed := t.(*testing.B); !timed {
		spec, err := environmentSpec()
		if err != nil {
			t.Fatalf("%s: %v", specVariable, err)
		}
		if spec != nil {
			opts.Observe = audit.observer(spec, opts.Observe)
		}
	}
	d, err := sandbox.Start(opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		d.Close()
		for _, v := range d.Violations() {
			t.Errorf("the bot broke Discord's contract: %v", v)
		}
		for _, err := range audit.findings() {
			t.Error(err)
		}
	})
	return d
}

// An audit keeps the first few departures from the spec.
type audit struct {
	mu    sync.Mutex
	found []error
}

func (a *audit) observer(spec *Spec, next func(sandbox.Exchange)) func(sandbox.Exchange) {
	return func(e sandbox.Exchange) {
		if err := spec.Check(e); err != nil {
			a.mu.Lock()
			if len(a.found) < 10 {
				a.found = append(a.found, err)
			}
			a.mu.Unlock()
		}
		if next != nil {
			next(e)
		}
	}
}

func (a *audit) findings() []error {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.found
}
