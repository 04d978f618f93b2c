package db

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Reasons for which [Transfer] fails.
var (
	ErrTransferDirection = errors.New("a transfer goes from a SQLite file to a postgres:// URL")
	ErrNotEmpty          = errors.New("the database already holds games; transfer to an empty one")
	ErrCopyDiffers       = errors.New("the copy differs from the original, so none of it was kept")
)

// TableCount says how many rows of a table were copied and compared.
type TableCount struct {
	Table string
	Rows  int64
}

// Transfer copies the SQLite database at from, which nothing may have open,
// into an empty PostgreSQL database. It commits only once every table reads
// back the same, so a failed transfer can be run again.
func Transfer(ctx context.Context, from, to string) ([]TableCount, error) {
	if IsPostgres(from) || !IsPostgres(to) {
		return nil, ErrTransferDirection
	}
	source, err := openUnused(ctx, from)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	target, err := Open(ctx, to, Options{Kind: source.kind})
	if err != nil {
		return nil, err
	}
	defer target.Close()
	return source.copyTo(ctx, target)
}

func openUnused(ctx context.Context, path string) (*DB, error) {
	d, err := connect(path, Options{})
	if err != nil {
		return nil, err
	}
	err = d.recognise(ctx)
	if err == nil {
		err = d.checkUnused(ctx)
	}
	if err := errors.Join(d.named(err), d.Close()); err != nil {
		return nil, err
	}
	return Open(ctx, path, Options{})
}

func (d *DB) copyTo(ctx context.Context, target *DB) (counts []TableCount, err error) {
	if err := d.CheckIntegrity(ctx); err != nil {
		return nil, err
	}
	err = d.readGlobal(ctx, func(source *Reader) error {
		return target.withPgx(ctx, func(tx pgx.Tx) (err error) {
			counts, err = copyTables(source, tx)
			return err
		})
	})
	if err != nil {
		return nil, target.named(err)
	}
	return counts, nil
}

func copyTables(source *Reader, tx pgx.Tx) ([]TableCount, error) {
	tables, err := source.tablesParentsFirst()
	if err != nil {
		return nil, err
	}
	if err := takeEmpty(source.ctx, tx, tables); err != nil {
		return nil, err
	}
	var counts []TableCount
	for _, table := range tables {
		rows, err := copyTable(source, tx, table)
		if err != nil {
			return nil, fmt.Errorf("table %s: %w", table, err)
		}
		counts = append(counts, TableCount{table, rows})
	}
	return counts, nil
}

// tablesParentsFirst lists each table after those it refers to.
func (r *Reader) tablesParentsFirst() ([]string, error) {
	var ordered []string
	seen := map[string]bool{versionTable: true}
	var visit func(query string, args ...any) error
	visit = func(query string, args ...any) error {
		tables, err := r.texts(query, args...)
		for _, table := range tables {
			if !seen[table] && err == nil {
				seen[table] = true
				err = visit(`SELECT "table" FROM pragma_foreign_key_list($1)`, table)
				ordered = append(ordered, table)
			}
		}
		return err
	}
	err := visit(sqliteTables)
	return ordered, err
}

// takeEmpty locks the tables, and clears the rows that a new database starts with.
func takeEmpty(ctx context.Context, tx pgx.Tx, tables []string) error {
	if _, err := tx.Exec(ctx, `SET CONSTRAINTS ALL DEFERRED; LOCK TABLE `+quotedList(tables)); err != nil {
		return err
	}
	var played bool
	if err := tx.QueryRow(ctx, `SELECT EXISTS (SELECT 1 FROM servers)`).Scan(&played); err != nil {
		return err
	}
	if played {
		return ErrNotEmpty
	}
	_, err := tx.Exec(ctx, `TRUNCATE `+quotedList(tables))
	return err
}

func copyTable(source *Reader, tx pgx.Tx, table string) (int64, error) {
	columns, err := source.texts(`SELECT name FROM pragma_table_info($1)`, table)
	if err != nil {
		return 0, err
	}
	query := `SELECT ` + quotedList(columns) + ` FROM ` + quoted(table)
	originals, err := source.rows(query)
	if err != nil {
		return 0, err
	}
	defer originals.Close()

	row, pointers := make([]any, len(columns)), make([]any, len(columns))
	for i := range row {
		pointers[i] = &row[i]
	}
	var sent, stored digest
	_, err = tx.CopyFrom(source.ctx, pgx.Identifier{table}, columns, pgx.CopyFromFunc(func() ([]any, error) {
		if !originals.Next() {
			return nil, originals.Err()
		}
		err := originals.Scan(pointers...)
		sent.add(row)
		return slices.Clone(row), err
	}))
	if err != nil {
		return 0, err
	}

	copies, _ := tx.Query(source.ctx, query) // Its error comes out of ForEachRow.
	if _, err := pgx.ForEachRow(copies, pointers, func() error { stored.add(row); return nil }); err != nil {
		return 0, err
	}
	if sent != stored {
		return 0, ErrCopyDiffers
	}
	_, err = tx.Exec(source.ctx, `ANALYZE `+quoted(table))
	return sent.rows, err
}

// digest sums the hashes of rows, so their order, which depends on each
// database's collation, does not matter.
type digest struct {
	rows int64
	sum  [sha256.Size]byte
}

func (d *digest) add(row []any) {
	d.rows++
	for i, b := range sha256.Sum256(fmt.Appendf(nil, "%#v", row)) {
		d.sum[i] += b
	}
}

func quotedList(identifiers []string) string {
	var list []string
	for _, identifier := range identifiers {
		list = append(list, quoted(identifier))
	}
	return strings.Join(list, ", ")
}
