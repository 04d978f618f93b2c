// Package sqltest changes a test's database behind the bot's back.
package sqltest

import (
	"database/sql"
	"testing"

	"troubadour/db"
)

// Meddle runs SQL as another program would.
func Meddle(t testing.TB, location, statement string) {
	t.Helper()
	pool := connect(t, location)
	defer pool.Close()
	_, err := pool.ExecContext(t.Context(), statement)
	must(t, err)
}

func connect(t testing.TB, location string) *sql.DB {
	t.Helper()
	driver, source := "sqlite", location+"?_pragma=busy_timeout(30000)"
	if db.IsPostgres(location) {
		driver, source = "pgx", location
	}
	pool, err := sql.Open(driver, source)
	must(t, err)
	return pool
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
