package bot

import (
	"context"
	"sync"
	"time"

	"troubadour/bot/service"
)

const (
	// couriers is how many posts can be on their way at once: enough for
	// Discord's global rate even when some of them wait on a busy channel.
	couriers  = 32
	postBatch = 256
	// pollEvery finds the posts that no commit here announced: retries, and other replicas'.
	pollEvery = time.Second
	// grace lets a post that is on its way at shutdown be marked as sent.
	grace = 3 * time.Second
)

// queue is one battle's posts, which go in order.
type queue struct {
	server service.ServerID
	battle service.BattleID
}

// publish delivers the outbox until ctx ends, many battles at once.
func (b *Bot) publish(ctx context.Context) {
	sending, stopSending := context.WithCancel(context.WithoutCancel(ctx))
	defer stopSending()
	var (
		onTheirWay sync.WaitGroup
		busy       sync.Map // of queue
		free       = make(chan struct{}, couriers)
		delivered  = make(chan struct{}, 1)
	)
	carry := func(post service.Post, q queue) {
		err := b.deliver(sending, post)
		b.report(sending, "record a post", err)
		busy.Delete(q)
		<-free
		if err == nil { // after a failure, wait for the poll
			select {
			case delivered <- struct{}{}:
			default:
			}
		}
	}
	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	for ctx.Err() == nil {
		posts, err := b.service.ReadyPosts(ctx, postBatch)
		b.report(ctx, "read the outbox", err)
		for _, post := range posts {
			q := queue{post.Server, post.Battle}
			if _, taken := busy.LoadOrStore(q, true); taken {
				continue
			}
			select {
			case free <- struct{}{}:
				onTheirWay.Go(func() { carry(post, q) })
			case <-ctx.Done():
			}
		}
		select {
		case <-b.service.Posted():
		case <-delivered:
		case <-poll.C:
		case <-ctx.Done():
		}
	}
	defer time.AfterFunc(grace, stopSending).Stop()
	onTheirWay.Wait()
}
