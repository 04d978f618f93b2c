package discord

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// Discord resets the token of a bot that logs in 1,000 times in a day. The first quickLogins of any day need
// only the usual gap. Later ones are spaced so that no more than as many again fit, which keeps every day
// under the limit without ever locking the bot out for hours.
const (
	day         = 24 * time.Hour
	quickLogins = 400
	slowGap     = day / quickLogins
	// spareLogins of Discord's own count are left unused, in case another program shares the token.
	spareLogins = 20
	// recordTimeout is how long after the time in the ledger a login can have been sent.
	recordTimeout = 10 * time.Second
)

// LoginLedger remembers gateway logins across restarts, so that a crash loop cannot spend them all.
// It is never asked about logins more than a day old, and may forget those.
type LoginLedger interface {
	// Logins counts the logins after since, and gives the time of the latest.
	Logins(ctx context.Context, since time.Time) (count int, latest time.Time, err error)
	// RecordLogin durably notes a login that is about to be made. If it fails, the login is not made.
	RecordLogin(ctx context.Context, at time.Time) error
}

type loginBudget struct {
	client   *Client
	ledger   LoginLedger
	gap      time.Duration
	started  time.Time
	lastSent time.Time
}

// await blocks until a login is allowed, and returns the gateway's address.
func (b *loginBudget) await(ctx context.Context) (string, error) {
	if err := b.awaitGap(ctx); err != nil {
		return "", err
	}
	for {
		info, err := b.client.GatewayInfo(ctx)
		if err != nil || info.LoginsLeft > min(spareLogins, info.LoginsPerDay/10) {
			return info.URL, err
		}
		wait := min(max(info.LoginsResetIn, time.Second), time.Hour)
		b.client.log.Error("Discord's daily logins are nearly spent; check that no other program uses this token",
			"left", info.LoginsLeft, "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return "", err
		}
	}
}

func (b *loginBudget) awaitGap(ctx context.Context) error {
	count, latest, err := b.ledger.Logins(ctx, time.Now().Add(-day))
	if err != nil {
		return fmt.Errorf("read the count of logins: %w", err)
	}
	gap := b.gap + b.gap/10 // Discord times the gap on arrival, which jitter can shorten
	if count >= quickLogins {
		gap = slowGap
		b.client.log.Error("slowing logins to protect the token; find out why the bot restarts or reconnects so often",
			"logins_today", count, "gap", gap)
	}
	// An earlier process sent its login some time after recording it, and before this one started.
	sentBy := slices.MinFunc([]time.Time{latest.Add(recordTimeout), b.started}, time.Time.Compare)
	latest = slices.MaxFunc([]time.Time{latest, sentBy, b.lastSent}, time.Time.Compare)
	// The cap is for a clock that has been set back since the latest login.
	return sleep(ctx, min(time.Until(latest.Add(gap)), gap))
}

// spend records a login before making it, so that a crash between the two can only overcount.
func (b *loginBudget) spend(ctx context.Context, login func()) error {
	ctx, cancel := context.WithTimeout(ctx, recordTimeout)
	defer cancel()
	if err := b.ledger.RecordLogin(ctx, time.Now()); err != nil {
		return fmt.Errorf("record a login: %w", err)
	}
	login()
	b.lastSent = time.Now()
	return nil
}

// memoryLedger is the LoginLedger of a gateway that was given none.
type memoryLedger struct {
	logins []time.Time
}

func (l *memoryLedger) Logins(_ context.Context, since time.Time) (int, time.Time, error) {
	l.logins = slices.DeleteFunc(l.logins, func(at time.Time) bool { return !at.After(since) })
	if len(l.logins) == 0 {
		return 0, time.Time{}, nil
	}
	return len(l.logins), l.logins[len(l.logins)-1], nil
}

func (l *memoryLedger) RecordLogin(_ context.Context, at time.Time) error {
	l.logins = append(l.logins, at)
	return nil
}
