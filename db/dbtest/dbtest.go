// Package dbtest gives each test a database of its own: a SQLite file, or a
// PostgreSQL schema when TROUBADOUR_TEST_POSTGRES holds a URL.
package dbtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

const postgresVariable = "TROUBADOUR_TEST_POSTGRES"

// Location returns an empty place for a database, removed when the test ends.
func Location(t testing.TB) string {
	t.Helper()
	if os.Getenv(postgresVariable) != "" {
		return Postgres(t)
	}
	return SQLite(t)
}

// SQLite is [Location] for a test that needs a file.
func SQLite(t testing.TB) string {
	t.Helper()
	return filepath.Join(t.TempDir(), "troubadour.db")
}

// Postgres is [Location] for a test that needs PostgreSQL, and skips without it.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv(postgresVariable)
	if server == "" {
		t.Skipf("set %s to a PostgreSQL URL to run this test", postgresVariable)
	}
	location, err := url.Parse(server)
	if err != nil {
		t.Fatalf("%s is not a URL", postgresVariable)
	}
	schema := "test_" + strings.ToLower(rand.Text())
	run(t, server, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { run(t, server, "DROP SCHEMA "+schema+" CASCADE") })

	settings := location.Query()
	settings.Set("search_path", schema)
	location.RawQuery = settings.Encode()
	return location.String()
}

func run(t testing.TB, server, statement string) {
	t.Helper()
	ctx := context.Background() // The test's own has ended by the time of its cleanup.
	conn, err := pgx.Connect(ctx, server)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		t.Fatal(err)
	}
}
