package publish

import (
	"context"
	"errors"
	"time"

	"troubadour/bot/discord"
	"troubadour/bot/internal/herald"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/service"
	"troubadour/internal/chore"
)

const (
	// patience is how often a post may fail, about a quarter of an hour's worth, for a reason that time will not mend.
	patience = 12
	// longLimit is the shortest rate limit that is waited out in the outbox, and not by quick retries.
	longLimit = 5 * time.Second
	// blockedWait spares an address that Cloudflare has blocked, as each try can prolong that.
	blockedWait = 5 * time.Minute
)

// stalls are the faults that no retry will mend.
var stalls = map[discord.Fault]service.Stall{
	discord.FaultChannelGone:  service.ChannelGone,
	discord.FaultWrongChannel: service.ChannelGone,
	discord.FaultLocked:       service.ThreadLocked,
	discord.FaultArchived:     service.ThreadLocked, // and it could not be reopened
	discord.FaultThreadCap:    service.ThreadLocked, // the server has no room to reopen it
	discord.FaultNoPermission: service.NoPermission,
}

// Deliver sends one post and records what came of it. Its error means that
// nothing could be recorded. The next call for that post then only tries the
// record again, so that a full disk does not repeat posts.
func (p *Publisher) Deliver(ctx context.Context, post service.Post) error {
	key := nonce(post, 0)
	record := p.memory.unrecorded.Get(key)
	if record == nil {
		record = p.attempt(ctx, post)
	}
	if err := record(ctx); err != nil {
		p.memory.unrecorded.Set(key, record)
		return err
	}
	p.memory.unrecorded.Forget(key)
	return nil
}

// attempt tries a post once, and returns how to record the outcome.
func (p *Publisher) attempt(ctx context.Context, post service.Post) (record func(context.Context) error) {
	var letter *outbox.Letter
	err := chore.Safely(func() (err error) {
		if letter, err = p.service.Prepare(ctx, &post); letter == nil || err != nil {
			return err
		}
		sending, cancel := context.WithTimeout(ctx, outbox.PostLease*3/4)
		defer cancel()
		return p.send(sending, letter)
	})
	switch {
	case err == nil && letter == nil:
		return func(context.Context) error { return nil }
	case err == nil:
		p.memory.newest.Set(queueOf(post), post)
		return func(ctx context.Context) error { return p.service.Delivered(ctx, letter) }
	case ctx.Err() != nil:
		return func(ctx context.Context) error { return p.service.Retry(ctx, post) }
	}
	return p.afterFailure(post, letter, err)
}

// afterFailure decides what becomes of a post that failed. Only a fault that is
// Discord's own, or the host's to mend, is retried without end.
func (p *Publisher) afterFailure(post service.Post, letter *outbox.Letter, err error) (record func(context.Context) error) {
	log := p.log.With("server", post.Server, "battle", post.Battle, "error", err)
	failure, fromDiscord := errors.AsType[*discord.Error](err)
	fault, spent := discord.FaultOf(err), post.Failures >= patience
	stall, permanent := stalls[fault]
	switch {
	case letter != nil && letter.Subject().Battle == 0 && (permanent || unexplained(fault) || spent && (!letter.Patient || !passing(fault))):
		if letter.Kind == herald.Post {
			log.Warn("the herald could not post, which /admin herald tells the server's moderators")
		} else {
			log.Warn("a player could not be reached, so their news waits in /play")
		}
		return func(ctx context.Context) error { return p.service.Undeliverable(ctx, letter, stall) }
	case permanent:
		log.Warn("a battle has nowhere to post")
		return func(ctx context.Context) error { return p.service.Undeliverable(ctx, letter, stall) }
	case spent && !fromDiscord:
		log.Error("a post cannot be written; run `troubadour verify`")
		return func(ctx context.Context) error { return p.service.Abandon(ctx, post, err) }
	case spent && unexplained(fault):
		log.Error("Discord keeps refusing a battle's posts, so it waits for one of its players")
		return func(ctx context.Context) error { return p.service.Undeliverable(ctx, letter, outbox.PostsRefused) }
	case fault == discord.FaultBlocked:
		log.Error("Cloudflare blocks this address from Discord; check what else on it calls Discord", "retry_in", blockedWait)
		return func(ctx context.Context) error { return p.service.Postpone(ctx, post, blockedWait) }
	case fromDiscord && failure.RetryAfter >= longLimit:
		log.Warn("a post waits for a rate limit", "retry_in", failure.RetryAfter)
		return func(ctx context.Context) error { return p.service.Postpone(ctx, post, failure.RetryAfter) }
	}
	log.Warn("a post failed, and will be tried again")
	return func(ctx context.Context) error { return p.service.Retry(ctx, post) }
}

// passing reports whether a fault says nothing about the request, which should be made again as it was.
func passing(fault discord.Fault) bool {
	return fault.Temporary() || fault == discord.FaultUnauthorized
}

// unexplained reports whether a fault is down to neither the moment nor the channel.
func unexplained(fault discord.Fault) bool {
	_, permanent := stalls[fault]
	return fault != discord.FaultNone && !permanent && !passing(fault)
}
