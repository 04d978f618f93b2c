package db

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"time"

	"troubadour/internal/squeeze"
)

// These types store Go values in the two column types that both databases
// share, BIGINT and TEXT. Each points at a field, to write it or to fill it.

// flag is a bool as 0 or 1.
type flag struct{ field *bool }

func (f flag) Value() (driver.Value, error) {
	if *f.field {
		return int64(1), nil
	}
	return int64(0), nil
}

func (f flag) Scan(src any) error {
	return scanInt(src, func(n int64) { *f.field = n != 0 })
}

// stamp is a time as Unix milliseconds, with 0 for the zero time.
type stamp struct{ field *time.Time }

func (s stamp) Value() (driver.Value, error) { return millis(*s.field), nil }

func (s stamp) Scan(src any) error {
	return scanInt(src, func(n int64) {
		if *s.field = (time.Time{}); n != 0 {
			*s.field = time.UnixMilli(n).UTC()
		}
	})
}

func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

// span is a duration in milliseconds.
type span struct{ field *time.Duration }

func (s span) Value() (driver.Value, error) { return s.field.Milliseconds(), nil }

func (s span) Scan(src any) error {
	return scanInt(src, func(n int64) { *s.field = time.Duration(n) * time.Millisecond })
}

func scanInt(src any, set func(int64)) error {
	var n sql.NullInt64
	err := n.Scan(src)
	set(n.Int64)
	return err
}

// document is a value as JSON.
type document[T any] struct{ field *T }

func asJSON[T any](field *T) document[T] { return document[T]{field} }

func (d document[T]) Value() (driver.Value, error) {
	text, err := encode(d.field)
	return string(text), err
}

func (d document[T]) Scan(src any) error {
	var text sql.NullString
	if err := text.Scan(src); err != nil {
		return err
	}
	return decode([]byte(text.String), d.field)
}

// packed is a document that is written compressed, and read in either form.
type packed[T any] struct{ field *T }

func asPacked[T any](field *T) packed[T] { return packed[T]{field} }

func (p packed[T]) Value() (driver.Value, error) {
	text, err := encode(p.field)
	return squeeze.Pack(text), err
}

func (p packed[T]) Scan(src any) error {
	var text sql.NullString
	if err := text.Scan(src); err != nil {
		return err
	}
	return decodePacked([]byte(text.String), p.field)
}

// jsonFormat numbers the layout of stored battles. Raise it for any change that
// an older version would misread. In 1, nothing is packed or folded.
const jsonFormat = 2

// format writes jsonFormat, and refuses to read a row of a later one.
type format struct{}

func (format) Value() (driver.Value, error) { return int64(jsonFormat), nil }

func (format) Scan(src any) error {
	var stored int64
	if err := scanInt(src, func(n int64) { stored = n }); err != nil || stored <= jsonFormat {
		return err
	}
	return fmt.Errorf("format %d: %w", stored, ErrNewer)
}
