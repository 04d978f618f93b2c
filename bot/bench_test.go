package bot_test

import (
	"context"
	"math"
	"sync"
	"testing"
	"time"

	"troubadour/bot"
	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/service"
	"troubadour/db/dbtest"
	"troubadour/e2e/crowd"
	"troubadour/game"
	"troubadour/game/content"
)

// bench is a bot on the sandbox, with raids whose rounds are played one at a time.
type bench struct {
	*testing.B
	raids []*crowd.Raid
	posts chan sandbox.Message
}

func newBench(b *testing.B, classes ...game.ClassID) *bench {
	d := sandboxtest.New(b, sandbox.Options{NoRateLimits: true, NoHistory: true})
	players := crowd.New(b, d, dbtest.SQLite(b), 1)
	s := &bench{B: b, raids: players.OpenAs(200, time.Now(), classes...), posts: make(chan sandbox.Message, 1)}
	serveOn(b, d, service.New(players.DB, content.Builtin(), service.Options{}))
	d.Subscribe(func(e sandbox.Event) {
		if e.Kind == sandbox.Posted && !e.Message.Private {
			s.posts <- e.Message
		}
	})
	return s
}

// seat is a player, and the orders that are left of their raid.
type seat struct {
	sandbox.Player
	steps []crowd.Step
}

// fill gives a seat the next raid once its own is played out.
func (b *bench) fill(s *seat) {
	if len(b.raids) == 0 {
		b.Fatal("every raid has been played out; lower -benchtime")
	}
	var err error
	if s.steps, err = b.raids[0].Plan(b.Context(), math.MaxInt); err != nil {
		b.Fatal(err)
	}
	s.Player, b.raids = b.raids[0].Player, b.raids[1:]
}

// attack plays a round, and gives its post.
func (b *bench) attack(s *seat) (post sandbox.Message) {
	answer, err := s.Run(b.Context(), s.steps[0].Command)
	if s.steps = s.steps[1:]; err != nil {
		b.Fatal(err)
	}
	select {
	case post = <-b.posts:
		if len(post.Files) != 1 {
			b.Fatalf("a post with no picture: %s", post.Text())
		}
	case <-time.After(time.Minute):
		b.Fatalf("no post after: %s", answer.Message.Text())
	}
	return post
}

// measure first runs a step for two raids, in which the figures, marks and digits are drawn for the first time.
func (b *bench) measure(step func()) {
	for range 60 {
		step()
	}
	b.ReportAllocs()
	for b.Loop() {
		step()
	}
}

// BenchmarkTurn is one /attack, from the player's client to its picture in the
// channel: the gateway, a durable SQLite commit, the private reply, the outbox,
// the drawing and the upload. The attack ends a round, so three companions and six
// mobs play too. The sandbox's own work is in the time.
func BenchmarkTurn(b *testing.B) {
	bench, knight := newBench(b, "knight"), &seat{}
	bench.measure(func() {
		if len(knight.steps) == 0 {
			b.StopTimer()
			bench.fill(knight)
			b.StartTimer()
		}
		bench.attack(knight)
	})
}

// BenchmarkPanel is the first press of Take turn in a round, from the player's client to the
// reply with its picture: the recap, every order ranked, the forecast, the drawing and the upload.
// The four classes press in turn, and no position is shown twice.
func BenchmarkPanel(b *testing.B) {
	bench, presses := newBench(b, "knight", "ranger", "mage", "cleric"), 0
	var seats [4]seat
	bench.measure(func() {
		b.StopTimer()
		s := &seats[presses%len(seats)]
		if presses++; len(s.steps) == 0 {
			bench.fill(s)
		}
		post := bench.attack(s)
		b.StartTimer()
		answer, err := s.Click(b.Context(), post, "Take turn")
		if err != nil || len(answer.Message.Files) != 1 {
			b.Fatalf("a panel with no picture: %s (%v)", answer.Message.Text(), err)
		}
	})
}

func serveOn(b *testing.B, d *sandbox.Discord, s *service.Service) {
	token, err := discord.ParseToken(sandbox.Token)
	if err != nil {
		b.Fatal(err)
	}
	client, err := discord.NewClient(discord.Config{Token: token, APIURL: d.APIURL(), RequestsPerSecond: -1})
	if err != nil {
		b.Fatal(err)
	}
	running := bot.New(bot.Config{Service: s, Client: client})
	gateway := discord.NewGateway(client, running.GatewayConfig())
	ctx, stop := context.WithCancel(b.Context())
	var tasks sync.WaitGroup
	b.Cleanup(func() {
		stop()
		tasks.Wait()
		client.Close()
	})
	tasks.Go(func() { running.Run(ctx, gateway.Connected) })
	tasks.Go(func() {
		if err := gateway.Run(ctx); err != nil {
			b.Error(err)
		}
	})
	if err := client.SetCommands(ctx, discord.ID(sandbox.BotID), 0, bot.Commands()); err != nil {
		b.Fatal(err)
	}
	if err := d.WaitReady(ctx); err != nil {
		b.Fatal(err)
	}
}
