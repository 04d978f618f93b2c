package service

import (
	"context"
	"fmt"
	"slices"
	"time"

	"troubadour/db"
)

// pruneBatch keeps each pruning transaction short enough not to delay a turn.
const pruneBatch = 20

// Retention is how long what is no longer in play is kept. 0 is for ever.
type Retention struct {
	TurnLogs       time.Duration // of finished battles
	RemovedServers time.Duration // all the data of a server that has removed the bot
}

func (keep Retention) expires(server db.Server, now time.Time) bool {
	return keep.RemovedServers > 0 && !server.RemovedAt.IsZero() && now.Sub(server.RemovedAt) >= keep.RemovedServers
}

// AnyServerExpired reports whether Tidy would delete a server.
func (s *Service) AnyServerExpired(ctx context.Context, keep Retention) (expired bool, err error) {
	removed, err := s.db.RemovedServers(ctx)
	for _, server := range removed {
		err := s.db.Read(ctx, server, func(r *db.Reader) error {
			expired = keep.expires(r.Server(), s.Now())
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
func (s *Service) Tidy(ctx context.Context, keep Retention) error {
	servers, err := s.db.Servers(ctx)
	for _, server := range servers {
		if fault := s.tidyServer(ctx, server, keep); fault != nil && err == nil {
			err = fmt.Errorf("server %d: %w", server, fault)
		}
	}
	return err
}

func (s *Service) tidyServer(ctx context.Context, server ServerID, keep Retention) (err error) {
	for more := true; more && err == nil; {
		more = false
		err = s.transact(ctx, Caller{Server: server}, func(w *work) error {
			if keep.expires(w.server, w.now) {
				w.tx.DeleteServer()
				w.tx.RequestScrub()
				return nil
			}
			w.tx.ForgetInteractions(w.now.Add(-Day))
			w.tx.ForgetNotices(w.now.Add(-Day), w.now.Add(-noticeLife))
			w.tx.ForgetLimits(w.now)
			w.forgetGifts()
			more = keep.TurnLogs > 0 && w.tx.PruneLogs(w.now.Add(-keep.TurnLogs), pruneBatch) == pruneBatch
			return nil
		})
	}
	return err
}

// NoteMembership records whether the bot is in a server. Its data is kept for a
// while after a removal, in case that was a mistake.
func (s *Service) NoteMembership(ctx context.Context, server ServerID, member bool) error {
	changed := false
	err := s.db.Read(ctx, server, func(r *db.Reader) error {
		row := r.Server()
		changed = row.Salt != "" && row.RemovedAt.IsZero() != member
		return nil
	})
	if err != nil || !changed {
		return err
	}
	return s.transact(ctx, Caller{Server: server}, func(w *work) error {
		if w.server.RemovedAt = w.now; member {
			w.server.RemovedAt = time.Time{}
		}
		w.tx.PutServer(w.server)
		return nil
	})
}

// NoteServers takes the whole list of the bot's servers, to catch the comings
// and goings that it was not running to see.
func (s *Service) NoteServers(ctx context.Context, current []ServerID) error {
	known, err := s.db.Servers(ctx)
	if err != nil {
		return err
	}
	removed, err := s.db.RemovedServers(ctx)
	if err != nil {
		return err
	}
	current = slices.Sorted(slices.Values(current))
	for _, server := range known {
		_, member := slices.BinarySearch(current, server)
		if _, wasRemoved := slices.BinarySearch(removed, server); member == wasRemoved {
			if err := s.NoteMembership(ctx, server, member); err != nil {
				return err
			}
		}
	}
	return nil
}
