package db

import (
	"context"
	"fmt"
	"strings"
)

// CheckIntegrity reads the whole database, and returns [ErrCorrupt] if its
// pages, indexes or references between rows are damaged. PostgreSQL enforces
// references itself, so there it checks that every table can be read through.
func (d *DB) CheckIntegrity(ctx context.Context) error {
	if d.onPostgres() {
		return d.named(d.readGlobal(ctx, checkPostgres))
	}
	// A new connection reads the disk, where a pooled one has pages cached.
	return d.named(peekSQLite(ctx, d.path, checkSQLite))
}

func checkSQLite(r *Reader) error {
	findings, err := r.texts(`PRAGMA integrity_check(3)`)
	if err != nil {
		return err
	}
	if report := strings.Join(findings, "; "); report != "ok" {
		return fmt.Errorf("%w (%s)", ErrCorrupt, strings.ReplaceAll(report, "\n", " "))
	}
	orphaned, err := r.texts(`SELECT DISTINCT "table" FROM pragma_foreign_key_check`)
	if err == nil && len(orphaned) > 0 {
		return fmt.Errorf("%w (rows of %s refer to rows that are gone)", ErrCorrupt, strings.Join(orphaned, ", "))
	}
	return err
}

func checkPostgres(r *Reader) error {
	tables, err := r.texts(postgresTables)
	if err != nil {
		return err
	}
	for _, table := range tables {
		var size int64
		if err := r.row(`SELECT COALESCE(SUM(length(t::text)), 0) FROM ` + quoted(table) + ` t`).Scan(&size); err != nil {
			return err
		}
	}
	return nil
}

func quoted(identifier string) string {
	return `"` + strings.ReplaceAll(identifier, `"`, `""`) + `"`
}
