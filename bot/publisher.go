package bot

import (
	"context"
	"time"

	"troubadour/bot/service"
)

const (
	// couriers is how many posts can be on their way at once: enough for
	// Discord's global rate even when some of them wait on a busy channel.
	couriers = 32
	// pollEvery finds the posts that no commit here announced: retries, and other replicas'.
	pollEvery = time.Second
	// grace lets a post that is on its way at shutdown be marked as sent.
	grace = 3 * time.Second
)

// queue is one subject's posts, which go in order.
type queue struct {
	server  service.ServerID
	subject service.Subject
}

// publish delivers the outbox until ctx ends, many battles at once.
func (b *Bot) publish(ctx context.Context) {
	sending, stopSending := context.WithCancel(context.WithoutCancel(ctx))
	defer stopSending()
	busy, back := map[queue]bool{}, make(chan queue, couriers)
	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	for ctx.Err() == nil {
		for len(back) > 0 {
			delete(busy, <-back)
		}
		for _, post := range b.takePosts(ctx, len(busy)) {
			if q := (queue{post.Server, post.Subject()}); !busy[q] && len(busy) < couriers {
				busy[q] = true
				go func() {
					if !b.carry(sending, post) {
						sleep(ctx, pollEvery) // or it would be taken again at once
					}
					back <- q
				}()
			}
		}
		select {
		case q := <-back:
			delete(busy, q)
		case <-b.service.Posted():
		case <-poll.C:
		case <-ctx.Done():
		}
	}
	defer time.AfterFunc(grace, stopSending).Stop()
	for range busy {
		<-back
	}
}

func (b *Bot) takePosts(ctx context.Context, carrying int) []service.Post {
	if carrying == couriers {
		return nil
	}
	posts, err := b.service.TakePosts(ctx, couriers-carrying, carrying)
	b.report(ctx, "read the outbox", err)
	return posts
}

// carry delivers a post, keeps it from other replicas for as long as that takes,
// and reports whether the outcome was recorded.
func (b *Bot) carry(ctx context.Context, post service.Post) bool {
	done := make(chan error)
	go func() { done <- b.deliver(ctx, post) }()
	renew := time.NewTicker(service.LeaseTerm / 3)
	defer renew.Stop()
	for {
		select {
		case err := <-done:
			b.report(ctx, "record a post", err)
			return err == nil
		case <-renew.C:
			b.report(ctx, "renew the lease on a post", b.service.KeepPost(ctx, post))
		}
	}
}
