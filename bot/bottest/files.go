package bottest

import (
	"os"
	"path/filepath"

	"troubadour/bot/sandbox"
)

// File writes a file for a line to upload, and returns its path.
func (g *Game) File(name string, data []byte) string {
	g.t.Helper()
	path := filepath.Join(g.t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		g.t.Fatal(err)
	}
	return path
}

// Download is the first file that the bot sent to be saved. The test stops if there is none.
func (s Seen) Download() sandbox.File {
	s.t.Helper()
	for _, output := range s.Outputs {
		for _, file := range output.Message.Shown() {
			if file.Download || !file.IsImage() {
				return file
			}
		}
	}
	s.t.Fatalf("%s: no file came with:\n%s", s.line, s.Text())
	return sandbox.File{}
}
