package work

import (
	"context"
	"time"
)

// LongGap is the silence between pulses that counts as the bot having been down.
const LongGap = 15 * time.Second

// Pulse records that players can reach the bot now. If the last pulse was more
// than tolerance ago, the time since is given back to every battle.
func (a Area) Pulse(ctx context.Context, tolerance time.Duration) error {
	return a.Core.DB.Pulse(ctx, a.Core.Now(), tolerance)
}

// KeepTime is a Pulse of a running bot. It returns the time that it gave back,
// which is negative if the clock has been set back.
func (a Area) KeepTime(ctx context.Context) (time.Duration, error) {
	return a.Core.DB.KeepTime(ctx, a.Core.Now(), LongGap)
}

// NetNow is the time on the battles' clocks, which stand still while no bot
// runs. It keeps close to the last pulse, by which deadlines fire: this replica's
// clock may be behind another's, or a gap may be yet to be counted as time down.
func (sc *Scope) NetNow() time.Time {
	uptime := sc.Uptime()
	if uptime.LastAlive.IsZero() {
		return sc.Now
	}
	sincePulse := min(max(sc.Now.Sub(uptime.LastAlive), 0), LongGap)
	return uptime.LastAlive.Add(sincePulse - uptime.TotalDown)
}

// LastPulse is the game time up to which timers have fallen.
func (sc *Scope) LastPulse() time.Time {
	uptime := sc.Uptime()
	return uptime.LastAlive.Add(-uptime.TotalDown)
}
