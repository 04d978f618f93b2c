package discord

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"sync"
	"time"
)

const (
	maxDMChannels = 1 << 14
	// leastDMWait follows Discord's complaint of too many new direct messages, which need not give a time.
	leastDMWait = 5 * time.Second
)

// OpenDM returns the channel of the bot's direct messages with a user. Discord limits how fast they are
// opened, so the client remembers them, and returns that limit as FaultRateLimited without waiting for it.
func (c *Client) OpenDM(ctx context.Context, user ID) (ID, error) {
	if channel := c.dms.of(user); channel != 0 {
		return channel, nil
	}
	req := botRequest(http.MethodPost, "/users/@me/channels")
	req.body, req.impatient = map[string]ID{"recipient_id": user}, true
	channel, err := c.create(ctx, req)
	if err == nil {
		c.dms.keep(user, channel)
	} else if failure, ok := errors.AsType[*Error](err); ok && failure.Code == codeOpeningDMsTooFast {
		failure.RetryAfter = max(failure.RetryAfter, leastDMWait)
	}
	return channel, err
}

// dmChannels remembers, by user, at least the maxDMChannels channels last used, and at most twice as many.
type dmChannels struct {
	mu           sync.Mutex
	newer, older map[ID]ID
}

func (d *dmChannels) of(user ID) ID {
	d.mu.Lock()
	channel := cmp.Or(d.newer[user], d.older[user])
	d.mu.Unlock()
	if channel != 0 {
		d.keep(user, channel)
	}
	return channel
}

func (d *dmChannels) keep(user, channel ID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.newer == nil || len(d.newer) == maxDMChannels {
		d.newer, d.older = map[ID]ID{}, d.newer
	}
	d.newer[user] = channel
}

func (d *dmChannels) forget(channel ID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	gone := func(_, kept ID) bool { return kept == channel }
	maps.DeleteFunc(d.newer, gone)
	maps.DeleteFunc(d.older, gone)
}
