// Package process builds the real binary and runs it against the sandbox, for
// tests and benchmarks that need signals, exit statuses or several replicas.
package process

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	_ "troubadour/cli" // so that a change to the program outdates a cached test result
)

// folder holds the binary while Main runs.
var folder string

// Main runs a package's tests and then removes the binary. Call it from TestMain.
func Main(m *testing.M) {
	var err error
	if folder, err = os.MkdirTemp("", "troubadour-binary-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(folder, "troubadour.exe") // Windows needs the suffix, and the others ignore it
	compile := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", "-o", path, "troubadour")
	compile.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := compile.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return path, nil
})

func binary(t testing.TB) string {
	t.Helper()
	if folder == "" {
		t.Fatal("the package's TestMain must call process.Main")
	}
	path, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}
