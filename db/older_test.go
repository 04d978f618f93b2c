package db

import (
	"context"
	"errors"
	"testing"
	"time"

	"troubadour/db/dbtest"
)

func tryUpgrade(t *testing.T, location string) error {
	t.Helper()
	d, err := Open(t.Context(), location, Options{})
	if err == nil {
		d.Close()
	}
	return err
}

func TestAnUpgradeWaitsWhileAnOlderBotHoldsTheMark(t *testing.T) {
	t.Parallel()
	location := dbtest.Location(t)
	old := openReleased(t, location)
	mark := old.markSQLite
	if old.onPostgres() {
		mark = old.markPostgres
	}
	unmark, err := mark(t.Context())
	succeeds(t, err)
	failsWith(t, tryUpgrade(t, location), ErrOlderBot)
	unmark()
	succeeds(t, old.Close())

	release, err := MarkServed(t.Context(), location)
	for errors.Is(err, ErrServed) { // PostgreSQL takes a moment to end the session
		release, err = MarkServed(t.Context(), location)
	}
	succeeds(t, err)
	defer release()
	succeeds(t, tryUpgrade(t, location))
}

func TestAnUpgradeWaitsWhileAnOlderReplicaPulsesByAnyClock(t *testing.T) {
	t.Parallel()
	location := dbtest.Postgres(t)
	old := openReleased(t, location)
	defer old.Close()
	pulse := func(ctx context.Context) error {
		_, err := old.writePool.ExecContext(ctx, `INSERT INTO uptime VALUES (1, $1, 0) ON CONFLICT (id) DO UPDATE SET last_alive = $1`, millis(time.Now().Add(-5*time.Minute)))
		return err
	}
	succeeds(t, pulse(t.Context()))
	alive, stop := context.WithCancel(t.Context())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for alive.Err() == nil && pulse(t.Context()) == nil {
			time.Sleep(50 * time.Millisecond)
		}
	}()
	failsWith(t, tryUpgrade(t, location), ErrOlderBot)
	versions, err := readAll(t.Context(), old, func(r *Reader) []int { return column[int](r, `SELECT MAX(version_id) FROM `+versionTable) })
	succeeds(t, err)
	same(t, versions, []int{1})
	stop()
	<-stopped
	succeeds(t, tryUpgrade(t, location))
}
