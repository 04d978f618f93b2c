package upkeep

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// pruneBatch keeps each pruning transaction short enough not to delay a turn.
const pruneBatch = 20

// rowBatch does so for rows that go one by one.
const rowBatch = 200

// tidingLife outlasts the time for which the herald's news can wait or count toward its limit.
const tidingLife = 3 * calendar.Day

// Retention is how long what is no longer in play is kept. 0 is for ever.
type Retention struct {
	TurnLogs       time.Duration // of finished battles
	RemovedServers time.Duration // all the data of a server that has removed the bot
}

func (keep Retention) expires(server db.Server, now time.Time) bool {
	return keep.RemovedServers > 0 && !server.RemovedAt.IsZero() && now.Sub(server.RemovedAt) >= keep.RemovedServers
}

// AnyServerExpired reports whether Tidy would delete a server.
func (a Area) AnyServerExpired(ctx context.Context, keep Retention) (expired bool, err error) {
	removed, err := a.Core.DB.RemovedServers(ctx)
	for _, server := range removed {
		err := a.Core.DB.Read(ctx, server, func(r *db.Reader) error {
			expired = keep.expires(r.Server(), a.Core.Now())
			return nil
		})
		if expired || err != nil {
			return expired, err
		}
	}
	return false, err
}

// Tidy deletes what has outlived its retention. Heroes and results go only
// with their server. A fault in one server does not hold up the rest.
func (a Area) Tidy(ctx context.Context, keep Retention) error {
	servers, err := a.Core.DB.Servers(ctx)
	for _, server := range servers {
		if fault := a.tidyServer(ctx, server, keep); fault != nil && err == nil {
			err = fmt.Errorf("server %d: %w", server, fault)
		}
	}
	return errors.Join(err, a.Core.DB.PrunePuzzles(ctx, db.DayOf(a.Core.Now())))
}

func (a Area) tidyServer(ctx context.Context, server db.ServerID, keep Retention) (err error) {
	for from, more := db.InteractionID(0), true; more && err == nil; {
		more = false
		err = a.Core.Transact(ctx, work.Caller{Server: server}, func(w *work.Work) error {
			if keep.expires(w.Server, w.Now) {
				w.Tx.DeleteServer()
				w.Tx.RequestScrub()
				return nil
			}
			if next := w.Tx.ForgetInteractionsFrom(from, w.Now.Add(-calendar.Day), rowBatch); next != 0 {
				from, more = next, true
			}
			more = w.Tx.ForgetNotices(w.Now.Add(-calendar.Day), w.Now.Add(-work.NoticeLife), rowBatch) == rowBatch || more
			more = w.Tx.ForgetLimits(w.Now, rowBatch) == rowBatch || more
			w.Tx.ForgetTidings(w.Now.Add(-tidingLife))
			more = keep.TurnLogs > 0 && w.Tx.PruneLogs(w.Now.Add(-keep.TurnLogs), pruneBatch) == pruneBatch || more
			more = inventory.Prune(w) || more
			more = market.Prune(w) || more
			return nil
		})
	}
	return err
}

// NoteMembership records whether the bot is in a server. Its data is kept for a
// while after a removal, in case that was a mistake.
func (a Area) NoteMembership(ctx context.Context, server db.ServerID, member bool) error {
	changed := false
	err := a.Core.DB.Read(ctx, server, func(r *db.Reader) error {
		row := r.Server()
		changed = row.Salt != "" && row.RemovedAt.IsZero() != member
		return nil
	})
	if err != nil || !changed {
		return err
	}
	return a.Core.Transact(ctx, work.Caller{Server: server}, func(w *work.Work) error {
		if w.Server.RemovedAt = w.Now; member {
			w.Server.RemovedAt = time.Time{}
		}
		w.Tx.PutServer(w.Server)
		return nil
	})
}

// NoteServers takes the whole list of the bot's servers, to catch the comings
// and goings that it was not running to see.
func (a Area) NoteServers(ctx context.Context, current []db.ServerID) error {
	known, err := a.Core.DB.Servers(ctx)
	if err != nil {
		return err
	}
	removed, err := a.Core.DB.RemovedServers(ctx)
	if err != nil {
		return err
	}
	current = slices.Sorted(slices.Values(current))
	for _, server := range known {
		_, member := slices.BinarySearch(current, server)
		if _, wasRemoved := slices.BinarySearch(removed, server); member == wasRemoved {
			if err := a.NoteMembership(ctx, server, member); err != nil {
				return err
			}
		}
	}
	return nil
}
