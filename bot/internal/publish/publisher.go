// Package publish sends the outbox. It alone posts in public: each subject's posts in
// order and at least once, with a nonce by which Discord drops a repeat.
package publish

import (
	"context"
	"time"

	"troubadour/bot/discord"
	"troubadour/bot/internal/draw"
	"troubadour/bot/internal/outbox"
	"troubadour/game"
	"troubadour/internal/chore"
	"troubadour/internal/phrase"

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

// Publisher turns posts into messages, and records what came of each. It is safe for concurrent use.
type Publisher struct {
	service *service.Service
	client  *discord.Client
	studio  *draw.Studio
	log     *chore.Log
	words   *phrase.Catalogue
	memory  postMemory
}

// New makes a Publisher. It starts nothing.
func New(s *service.Service, client *discord.Client, studio *draw.Studio, words *phrase.Catalogue, log *chore.Log) *Publisher {
	return &Publisher{service: s, client: client, studio: studio, words: words, log: log}
}

// queue is one subject's posts, which go in order.
type queue struct {
	server  service.ServerID
	subject outbox.Subject
}

// Run delivers the outbox until ctx ends, many battles at once.
func (p *Publisher) Run(ctx context.Context) {
	sending, stopSending := context.WithCancel(context.WithoutCancel(ctx))
	defer stopSending()
	busy, back := map[queue]bool{}, make(chan queue, couriers)
	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	for ctx.Err() == nil {
		for len(back) > 0 {
			delete(busy, <-back)
		}
		for _, post := range p.takePosts(ctx, len(busy)) {
			if q := (queue{post.Server, post.Subject()}); !busy[q] && len(busy) < couriers {
				busy[q] = true
				go func() {
					if !p.carry(sending, post) {
						chore.Sleep(ctx, pollEvery) // or it would be taken again at once
					}
					back <- q
				}()
			}
		}
		select {
		case q := <-back:
			delete(busy, q)
		case <-p.service.Posted():
		case <-poll.C:
		case <-ctx.Done():
		}
	}
	defer time.AfterFunc(grace, stopSending).Stop()
	for range busy {
		<-back
	}
}

func (p *Publisher) takePosts(ctx context.Context, carrying int) []service.Post {
	if carrying == couriers {
		return nil
	}
	posts, err := p.service.TakePosts(ctx, couriers-carrying, carrying)
	p.log.Report(ctx, "read the outbox", err)
	return posts
}

// carry delivers a post, keeps it from other replicas for as long as that takes,
// and reports whether the outcome was recorded.
func (p *Publisher) carry(ctx context.Context, post service.Post) bool {
	done := make(chan error)
	go func() { done <- p.Deliver(ctx, post) }()
	renew := time.NewTicker(outbox.LeaseTerm / 3)
	defer renew.Stop()
	for {
		select {
		case err := <-done:
			p.log.Report(ctx, "record a post", err)
			return err == nil
		case <-renew.C:
			p.log.Report(ctx, "renew the lease on a post", p.service.KeepPost(ctx, post))
		}
	}
}

// Await reports whether this process sends the posts of a battle's newest turn before ctx ends.
func (p *Publisher) Await(ctx context.Context, server service.ServerID, b service.Battle) bool {
	const lookEvery = 15 * time.Millisecond
	for {
		post := p.memory.newest.Get(queue{server, outbox.Subject{Battle: b.ID}})
		if post.Turn >= b.Turn && (b.Phase != game.Over || post.Kind == service.SummaryPost) {
			return true
		}
		if !chore.Sleep(ctx, lookEvery) {
			return false
		}
	}
}
