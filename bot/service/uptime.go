package service

import (
	"context"
	"time"
)

// Pulse records that players can reach the bot now. If the last pulse was more
// than tolerance ago, the time since is given back to every battle.
func (s *Service) Pulse(ctx context.Context, tolerance time.Duration) error {
	return s.db.Pulse(ctx, s.Now(), tolerance)
}

// KeepTime is a Pulse of a running bot. It returns the time that it gave back,
// which is negative if the clock has been set back.
func (s *Service) KeepTime(ctx context.Context) (time.Duration, error) {
	return s.db.KeepTime(ctx, s.Now(), LongGap)
}

// netNow is the time on the battles' clocks, which stand still while no bot
// runs. It keeps close to the last pulse, by which deadlines fire: this replica's
// clock may be behind another's, or a gap may be yet to be counted as time down.
func (sc *scope) netNow() time.Time {
	uptime := sc.Uptime()
	if uptime.LastAlive.IsZero() {
		return sc.now
	}
	sincePulse := min(max(sc.now.Sub(uptime.LastAlive), 0), LongGap)
	return uptime.LastAlive.Add(sincePulse - uptime.TotalDown)
}
