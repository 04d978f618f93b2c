package load_test

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"troubadour/bot/sandbox"
)

const postPatience = time.Minute

type turn struct {
	player  sandbox.Player
	command string
}

// channel is one battle's, where one turn at a time awaits its post.
type channel struct {
	sync.Mutex
	posts chan sandbox.Message
}

// stage plays turns and times them. Posts in no player's channel come of deadlines.
type stage struct {
	turns    []turn
	channels map[sandbox.ID]*channel
	overdue  int64
	fired    atomic.Int64
}

func newStage(d *sandbox.Discord, turns []turn, overdue int) *stage {
	s := &stage{turns: turns, channels: map[sandbox.ID]*channel{}, overdue: int64(overdue)}
	for _, turn := range turns {
		s.channels[turn.player.Channel()] = &channel{posts: make(chan sandbox.Message, 1)}
	}
	d.Subscribe(func(e sandbox.Event) {
		switch c := s.channels[e.Message.Channel]; {
		case e.Kind != sandbox.Posted || e.Message.Private:
		case c == nil:
			s.fired.Add(1)
		default:
			c.posts <- e.Message
		}
	})
	return s
}

func (s *stage) play(ctx context.Context, players, perSecond int) (report, error) {
	pace := rate.NewLimiter(rate.Inf, 1)
	if perSecond > 0 {
		pace.SetLimit(rate.Limit(perSecond))
	}
	tasks, ctx := errgroup.WithContext(ctx)
	tasks.SetLimit(players)
	replies, posts := make([]time.Duration, len(s.turns)), make([]time.Duration, len(s.turns))
	started, played := time.Now(), 0
	for i, turn := range s.turns {
		if pace.Wait(ctx) != nil || s.overdue > 0 && s.fired.Load() == s.overdue {
			break
		}
		c := s.channels[turn.player.Channel()]
		c.Lock()
		tasks.Go(func() (err error) {
			defer c.Unlock()
			replies[i], posts[i], err = turn.time(ctx, c.posts)
			return err
		})
		played++
	}
	err := tasks.Wait()
	return report{took: time.Since(started), replies: replies[:played], posts: posts[:played], fired: int(s.fired.Load())}, err
}

func (t turn) time(ctx context.Context, posts <-chan sandbox.Message) (reply, post time.Duration, err error) {
	sent := time.Now()
	answer, err := t.player.Run(ctx, t.command)
	if reply = time.Since(sent); err != nil {
		return 0, 0, err
	}
	select {
	case message := <-posts:
		if len(message.Files) != 1 {
			err = fmt.Errorf("a post with no picture: %s", message.Text())
		}
	case <-time.After(postPatience):
		err = fmt.Errorf("no post after %s: %s", t.command, answer.Message.Text())
	case <-ctx.Done():
		err = ctx.Err()
	}
	return reply, time.Since(sent), err
}
