package db

import (
	"database/sql"
	"fmt"
	"strings"
)

// The queries on Reader and Tx return no error. As with a bufio.Scanner, the
// first failure is kept, every later query finds and does nothing, and the
// transaction rolls back and returns that failure whatever its function does.

// Err is the failure that has doomed the transaction, if any.
func (r *Reader) Err() error { return r.failure }

// table maps the rows of one server-scoped table to a struct.
type table[T any] struct {
	fields           func(*T) []any // pointers, in the order of the columns
	selects, upserts string
}

// newTable takes the columns other than server_id, split into the rest of the
// primary key and the others.
func newTable[T any](name, key, others string, fields func(*T) []any) table[T] {
	var updates []string
	for _, column := range strings.Split(others, ",") {
		updates = append(updates, fmt.Sprintf("%[1]s = excluded.%[1]s", strings.TrimSpace(column)))
	}
	values := "$1"
	for i := range fields(new(T)) {
		values += fmt.Sprintf(", $%d", i+2)
	}
	return table[T]{
		fields:  fields,
		selects: fmt.Sprintf("SELECT %s, %s FROM %s WHERE server_id = $1 ", key, others, name),
		upserts: fmt.Sprintf("INSERT INTO %s (server_id, %s, %s) VALUES (%s) ON CONFLICT (server_id, %[2]s) DO UPDATE SET %[5]s",
			name, key, others, values, strings.Join(updates, ", ")),
	}
}

// list finds the server's rows. The clause follows "WHERE server_id = $1", and its arguments start at $2.
func (t table[T]) list(r *Reader, clause string, args ...any) []T {
	return collect(r, t.fields, t.selects+clause, r.scoped(args)...)
}

func (t table[T]) find(r *Reader, clause string, args ...any) (T, bool) {
	return first(t.list(r, clause, args...))
}

// put inserts the row, or replaces the one with its key.
func (t table[T]) put(tx *Tx, row *T) { tx.change(t.upserts, t.fields(row)...) }

func (r *Reader) scoped(args []any) []any { return append([]any{r.server}, args...) }

// change runs a statement whose $1 is the server, and returns how many rows it touched.
func (tx *Tx) change(statement string, args ...any) int64 {
	return tx.changeAll(statement, tx.scoped(args)...)
}

func (tx *Tx) changeAll(statement string, args ...any) int64 {
	result, err := tx.exec(statement, args...)
	if err != nil {
		return 0
	}
	n, err := result.RowsAffected()
	tx.abortOn(err)
	return n
}

func collect[T any](r *Reader, fields func(*T) []any, query string, args ...any) []T {
	rows, err := r.rows(query, args...)
	if err != nil {
		return nil
	}
	found, err := scanAll(rows, fields)
	r.abortOn(err)
	return found
}

func scanAll[T any](rows *sql.Rows, fields func(*T) []any) (found []T, err error) {
	defer rows.Close()
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		found = append(found, row)
	}
	return found, rows.Err()
}

// column reads a query of one column.
func column[T any](r *Reader, query string, args ...any) []T {
	return collect(r, func(value *T) []any { return []any{value} }, query, args...)
}

// number reads a query of one number, whose $1 is the server.
func (r *Reader) number(query string, args ...any) int64 {
	n, _ := first(column[int64](r, query, r.scoped(args)...))
	return n
}

func first[T any](list []T) (value T, found bool) {
	if len(list) == 0 {
		return value, false
	}
	return list[0], true
}
