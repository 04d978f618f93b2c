// Fitstages evens out the generated stages by playing them, and writes the table
// that package content embeds. Run it with go generate ./game/content.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"runtime/debug"

	"troubadour/game/content"
)

func main() {
	log.SetFlags(0)
	debug.SetGCPercent(800) // battles make much garbage and keep none
	if len(os.Args) != 2 {
		log.Fatal("usage: fitstages FILE")
	}
	if err := writeTable(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// writeTable gives each fit a line, so that a diff shows which stages changed.
func writeTable(ctx context.Context, path string) error {
	var lines [][]byte
	for _, slot := range content.FittedSlots() {
		fit, err := fitSlot(ctx, content.Builtin(), slot)
		if err != nil {
			return err
		}
		line, err := json.Marshal(fit)
		if err != nil {
			return err
		}
		log.Printf("%s", line)
		lines = append(lines, line)
	}
	return os.WriteFile(path, fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n"))), 0o600)
}
