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

// Run delivers the outbox until ctx ends, many battles at once.
func (p *Publisher) Run(ctx context.Context) {
	sending, stopSending := context.WithCancel(context.WithoutCancel(ctx))
	defer stopSending()
	team, back := couriers{laneOf: map[queue]outbox.Lane{}}, make(chan queue, crew[0])
	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	for ctx.Err() == nil {
		for len(back) > 0 {
			team.welcome(<-back)
		}
		for _, post := range p.takePosts(ctx, &team) {
			go func() {
				if !p.carry(sending, post) {
					chore.Sleep(ctx, pollEvery) // or it would be taken again at once
				}
				back <- queueOf(post)
			}()
		}
		select {
		case q := <-back:
			team.welcome(q)
		case <-p.service.Posted():
		case <-poll.C:
		case <-ctx.Done():
		}
	}
	defer time.AfterFunc(grace, stopSending).Stop()
	for range team.laneOf {
		<-back
	}
}

// takePosts gives the posts for which it has booked a courier, the most urgent first.
func (p *Publisher) takePosts(ctx context.Context, team *couriers) (taken []service.Post) {
	free := team.free()
	if free == (outbox.PerLane[int]{}) {
		return nil
	}
	ready, err := p.service.TakeByLane(ctx, free, team.out)
	p.log.Report(ctx, "read the outbox", err)
	for lane, posts := range ready {
		for _, post := range posts {
			if free[lane] > 0 && team.send(outbox.Lane(lane), post) {
				free[lane]--
				taken = append(taken, post)
			}
		}
	}
	return taken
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
