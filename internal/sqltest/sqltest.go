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
	driver, source := "sqlite", location+"?_pragma=busy_timeout(30000)"
	if db.IsPostgres(location) {
		driver, source = "pgx", location
	}
	pool, err := sql.Open(driver, source)
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	if _, err := pool.ExecContext(t.Context(), statement); err != nil {
		t.Fatal(err)
	}
}
