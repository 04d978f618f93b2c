package db

import (
	"context"
	"errors"
	"time"
)

// ErrOlderBot reports an upgrade that cannot be made under a running bot.
var ErrOlderBot = errors.New("an older version of Troubadour is running on this database, and would change items without entering them in this version's ledger; " +
	"stop every older bot, and the upgrade will go ahead")

// oldestCompatible is the first schema whose bots can go on running through an upgrade. Earlier ones do not keep the ledger and the counts.
const oldestCompatible = 22

// checkNoOlderBot looks for the mark that a bot holds, and on PostgreSQL, where replicas hold none, for their pulses.
func (d *DB) checkNoOlderBot(ctx context.Context, version int64) error {
	if version == 0 || version >= oldestCompatible {
		return nil
	}
	alive, err := d.servedByAnother(ctx)
	if err == nil && !alive && d.onPostgres() {
		alive, err = d.hearsPulse(ctx)
	}
	if alive {
		return ErrOlderBot
	}
	return err
}

// hearsPulse listens for the next pulse unless the last was long ago, since another machine's clock may differ from ours.
func (d *DB) hearsPulse(ctx context.Context) (bool, error) {
	const pause = 250 * time.Millisecond
	last, err := d.Uptime(ctx)
	if err != nil || time.Since(last.LastAlive).Abs() > mostSkew {
		return false, err
	}
	for range mostSilence / pause {
		select {
		case <-ctx.Done():
			return false, ctx.Err()
		case <-time.After(pause):
		}
		if next, err := d.Uptime(ctx); err != nil || !next.LastAlive.Equal(last.LastAlive) {
			return err == nil, err
		}
	}
	return false, nil
}
