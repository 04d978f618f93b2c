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
	"troubadour/game/content"
)

// BenchmarkTurn is one /attack, from the player's client to its picture in the
// channel: the gateway, a durable SQLite commit, the private reply, the outbox,
// the drawing and the upload. The attack ends a round, so three companions and six
// mobs play too. The sandbox's own work is in the time.
func BenchmarkTurn(b *testing.B) {
	d := sandboxtest.New(b, sandbox.Options{NoRateLimits: true, NoHistory: true})
	players := crowd.New(b, d, dbtest.SQLite(b), 1)
	raids := players.Open(200, time.Now())
	serveOn(b, d, service.New(players.DB, content.Builtin(), service.Options{}))
	posts := make(chan sandbox.Message, 1)
	d.Subscribe(func(e sandbox.Event) {
		if e.Kind == sandbox.Posted && !e.Message.Private {
			posts <- e.Message
		}
	})

	var (
		player sandbox.Player
		steps  []crowd.Step
	)
	attack := func() {
		if len(steps) == 0 {
			b.StopTimer()
			if len(raids) == 0 {
				b.Fatal("every raid has been played out; lower -benchtime")
			}
			var err error
			if steps, err = raids[0].Plan(b.Context(), math.MaxInt); err != nil {
				b.Fatal(err)
			}
			player, raids = raids[0].Player, raids[1:]
			b.StartTimer()
		}
		answer, err := player.Run(b.Context(), steps[0].Command)
		if steps = steps[1:]; err != nil {
			b.Fatal(err)
		}
		select {
		case post := <-posts:
			if len(post.Files) != 1 {
				b.Fatalf("a post with no picture: %s", post.Text())
			}
		case <-time.After(time.Minute):
			b.Fatalf("no post after: %s", answer.Message.Text())
		}
	}
	for range 60 { // two raids, in which the figures, marks and digits are drawn for the first time
		attack()
	}
	b.ReportAllocs()
	for b.Loop() {
		attack()
	}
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
