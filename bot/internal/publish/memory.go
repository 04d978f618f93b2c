package publish

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/internal/memo"
)

const (
	// Requests that are expected to be refused are still made this often, in all
	// servers together, to see whether a permission is back.
	probesPerSecond, probeBurst = 1, 20
)

// postMemory is what delivery knows and the database does not. Losing it costs
// a few requests. Its zero value is ready for use.
type postMemory struct {
	// unrecorded holds, by nonce, the outcome of a try that the database could not take.
	unrecorded memo.Map[string, func(context.Context) error]
	newest     memo.Map[queue, service.Post] // that each subject has had delivered
	// lacking is what Discord has refused the bot in a channel, or in a user's direct messages.
	lacking memo.Map[discord.ID, discord.Permissions]

	once   sync.Once
	probes *rate.Limiter
}

// presumedLacking is what to do without, unasked. Discord bans an address for
// too many refused requests, so a busy server must not draw one with each post.
// It goes by game time, so that a script does not depend on how fast it runs.
func (m *postMemory) presumedLacking(place discord.ID, now time.Time) discord.Permissions {
	m.once.Do(func() { m.probes = rate.NewLimiter(probesPerSecond, probeBurst) })
	lacking := m.lacking.Get(place)
	if lacking != 0 && m.probes.AllowN(now, 1) {
		return 0
	}
	return lacking
}

// learn notes a message that a channel took, and the permissions that it did without.
func (m *postMemory) learn(channel discord.ID, lacking discord.Permissions, taken discord.Message) {
	lacking |= m.lacking.Get(channel)
	if len(taken.Files) > 0 {
		lacking &^= discord.AttachFiles
	}
	if lacking == 0 {
		m.lacking.Forget(channel)
	} else {
		m.lacking.Set(channel, lacking)
	}
}
