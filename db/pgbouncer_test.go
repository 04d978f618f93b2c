package db

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"troubadour/db/dbtest"
	"troubadour/internal/outputtest"
)

// throughPgBouncer starts one in session mode before a test's PostgreSQL, and returns its URL.
func throughPgBouncer(t *testing.T) string {
	direct := dbtest.Postgres(t)
	t.Setenv("PATH", os.Getenv("PATH")+string(os.PathListSeparator)+"/usr/sbin")
	if _, err := exec.LookPath("pgbouncer"); err != nil {
		t.Skip("install pgbouncer to run this test")
	}
	server, err := pgx.ParseConfig(direct)
	succeeds(t, err)
	free, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	succeeds(t, err)
	address := free.Addr().(*net.TCPAddr)
	succeeds(t, free.Close())

	config := filepath.Join(t.TempDir(), "pgbouncer.ini")
	succeeds(t, os.WriteFile(config, fmt.Appendf(nil, `[databases]
game = host=%s port=%d dbname=%s user=%s password='%s'
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = session
`, server.Host, server.Port, server.Database, server.User, server.Password, address.Port), 0o600))
	command := exec.Command("pgbouncer", config)
	if os.Geteuid() == 0 { // It refuses to run as root.
		command = exec.Command("pgbouncer", "--user", "nobody", config)
	}
	var log outputtest.Buffer
	command.Stderr = &log
	succeeds(t, command.Start())
	t.Cleanup(func() { _ = command.Process.Kill(); _ = command.Wait() })
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if conn, err := net.DialTCP("tcp", nil, address); err == nil {
			conn.Close()
			break
		} else if time.Now().After(deadline) {
			t.Fatalf("%v:\n%s", err, log.String())
		}
	}
	settings := url.Values{"sslmode": {"disable"}, "search_path": {server.RuntimeParams["search_path"]}}
	return "postgres://ann@" + address.String() + "/game?" + settings.Encode()
}

func TestThroughPgBouncerItConnectsAndItsTimeoutsApply(t *testing.T) {
	location := throughPgBouncer(t)
	release, err := MarkServed(t.Context(), location)
	succeeds(t, err)
	defer release()
	_, err = MarkServed(t.Context(), location)
	failsWith(t, err, ErrServed)

	d := openNotes(t, location)
	succeeds(t, errors.Join(writeNote(t, d, "a"), writeNote(t, d, "b")))
	holdsNotes(t, d, "a", "b")
	impatient := openAs(t, location+"&lock_timeout=10", "")
	in(t, d, 1, func(tx *Tx) {
		for _, setting := range []string{"lock_timeout", "idle_in_transaction_session_timeout"} {
			same(t, column[string](tx.Reader, `SHOW `+setting), []string{"30s"})
		}
		failsWith(t, writeNote(t, impatient, "c"), ErrBusy)
	})
}
