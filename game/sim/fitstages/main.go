// Fitstages evens out the generated stages by playing them, and writes the table
// that package content embeds. Run it with go generate ./game/content.
//
// Given slots such as endless:57 or weekly:3, it fits only those again, with more battles.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"runtime/debug"
	"slices"

	"troubadour/game/content"
)

// refitCare multiplies the battles of a slot that is fitted again.
const refitCare = 4

func main() {
	log.SetFlags(0)
	debug.SetGCPercent(800) // battles make much garbage and keep none
	var err error
	switch ctx := context.Background(); len(os.Args) {
	case 1:
		log.Fatal("usage: fitstages FILE [SERIES:NUMBER ...]")
	case 2:
		err = fitAll(ctx, os.Args[1])
	default:
		err = refit(ctx, os.Args[1], os.Args[2:])
	}
	if err != nil {
		log.Fatal(err)
	}
}

func fitAll(ctx context.Context, path string) error {
	var table []content.Fit
	for _, slot := range content.FittedSlots() {
		fit, err := fitSlot(ctx, content.Builtin(), slot, 1)
		if err != nil {
			return err
		}
		log.Printf("%+v", fit)
		table = append(table, fit)
	}
	return writeTable(path, table)
}

func refit(ctx context.Context, path string, names []string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var table []content.Fit
	if err = json.Unmarshal(text, &table); err != nil {
		return fmt.Errorf("read %s: %w", path, err)
	}
	for _, name := range names {
		i := slices.IndexFunc(table, func(f content.Fit) bool { return fmt.Sprintf("%s:%d", f.Series, f.Number) == name })
		if i < 0 {
			return fmt.Errorf("%s has no slot %q; name one as endless:57 or weekly:3", path, name)
		}
		if table[i], err = fitSlot(ctx, content.Builtin(), table[i].Slot, refitCare); err != nil {
			return err
		}
		log.Printf("%+v", table[i])
	}
	return writeTable(path, table)
}

// writeTable gives each fit a line, so that a diff shows which stages changed.
func writeTable(path string, table []content.Fit) (err error) {
	lines := make([][]byte, len(table))
	for i := range table {
		if lines[i], err = json.Marshal(table[i]); err != nil {
			return err
		}
	}
	return os.WriteFile(path, fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n"))), 0o600)
}
