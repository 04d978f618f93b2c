// Package local runs the whole bot against the sandbox, on a game clock that
// moves only when it is told to. Scripts, the demo and tests play on it.
package local

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"troubadour/bot"
	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game/content"
	"troubadour/internal/phrase"
	"troubadour/render"
)

// Epoch is when a new database's time starts: a Monday noon.
var Epoch = time.Date(2030, time.January, 7, 12, 0, 0, 0, time.UTC)

// renderer is shared, so that a restart does not draw the art again.
var renderer = sync.OnceValue(render.New)

// Options says what to play on. Only Database is required.
type Options struct {
	Database     string // a path or a URL
	Content      *content.Library
	Seed         *uint64
	OpenBattles  int
	Retention    service.Retention
	Logger       *slog.Logger
	Glance       time.Duration // see bot.Config
	PostPatience time.Duration // see bot.Config
	Words        *phrase.Catalogue
	// APIURL is that of a proxy in front of the sandbox, if the bot is to call one.
	APIURL string
}

// Clock is the game's time. Its zero value stands at the Epoch.
type Clock struct{ elapsed atomic.Int64 }

// Now is safe for concurrent use.
func (c *Clock) Now() time.Time { return Epoch.Add(time.Duration(c.elapsed.Load())) }

// Advance lets time pass, up to the most that it can count: some 290 years.
func (c *Clock) Advance(d time.Duration) {
	c.elapsed.Add(min(int64(d), math.MaxInt64-max(0, c.elapsed.Load())))
}

// Bot is a bot that can be stopped and started on one database. It is a script.Bot.
type Bot struct {
	*Clock
	sandbox *sandbox.Discord
	options Options

	mu      sync.Mutex // held while starting, stopping or settling
	running *process
	resumed bool
}

// process is all that a restart throws away.
type process struct {
	db      *db.DB
	service *service.Service
	client  *discord.Client
	bot     *bot.Bot
	stop    context.CancelFunc
	stopped chan error
}

// New makes a Bot that has not been started.
func New(d *sandbox.Discord, clock *Clock, options Options) *Bot {
	return &Bot{Clock: clock, sandbox: d, options: options}
}

// Start opens the database, registers the commands and connects.
func (b *Bot) Start(ctx context.Context) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	database, err := db.Open(ctx, b.options.Database, db.Options{Kind: db.Sandbox})
	if err != nil {
		return err
	}
	p, err := b.assemble(ctx, database)
	if err != nil {
		return errors.Join(err, database.Close())
	}
	gateway := p.bot.GatewayConfig()
	gateway.LoginGap = -1
	running, stop := context.WithCancel(context.WithoutCancel(ctx))
	p.stop, p.stopped = stop, make(chan error, 1)
	go func() {
		var publishing sync.WaitGroup
		if b.options.Glance > 0 { // an answer then waits for its turn's post
			publishing.Go(func() { p.bot.Publish(running) })
		}
		err := discord.NewGateway(p.client, gateway).Run(running)
		stop()
		publishing.Wait()
		p.stopped <- err
	}()
	b.running = p
	return nil
}

func (b *Bot) assemble(ctx context.Context, database *db.DB) (*process, error) {
	if err := b.resume(ctx, database); err != nil {
		return nil, err
	}
	token, err := discord.ParseToken(sandbox.Token)
	if err != nil {
		return nil, err
	}
	o := b.options
	p := &process{db: database}
	p.client, err = discord.NewClient(discord.Config{
		Token: token, APIURL: cmp.Or(o.APIURL, b.sandbox.APIURL()), SandboxOrigin: b.sandbox.Origin(),
		RequestsPerSecond: -1, RetryDelay: time.Millisecond, Logger: o.Logger,
	})
	if err != nil {
		return nil, err
	}
	p.service = service.New(database, cmp.Or(o.Content, content.Builtin()), service.Options{Now: b.Now, Seed: o.Seed, OpenBattles: o.OpenBattles})
	p.bot = bot.New(bot.Config{Service: p.service, Client: p.client, Renderer: renderer(), Logger: o.Logger, Retention: o.Retention, Glance: o.Glance, PostPatience: o.PostPatience, Words: o.Words})
	// All the time since the last pulse passed with the bot stopped.
	if err := p.service.Pulse(ctx, 0); err != nil {
		return nil, err
	}
	return p, p.bot.Register(ctx, discord.ID(sandbox.BotID), 0)
}

// resume sets the clock, at the first start, to where the database left off.
func (b *Bot) resume(ctx context.Context, database *db.DB) error {
	uptime, err := database.Uptime(ctx)
	if !b.resumed && uptime.LastAlive.After(b.Now()) {
		b.Advance(uptime.LastAlive.Sub(b.Now()))
	}
	b.resumed = true
	return err
}

// Stop disconnects and closes the database. It does nothing to a bot that is not running.
func (b *Bot) Stop(context.Context) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	p := b.running
	if p == nil {
		return nil
	}
	b.running = nil
	p.stop()
	err := <-p.stopped
	p.client.Close()
	return errors.Join(err, p.db.Close())
}

// Settle waits for the handlers, and then fires every deadline and sends every post that is due.
func (b *Bot) Settle(ctx context.Context) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	p := b.running
	if p == nil {
		return nil
	}
	p.bot.Idle()
	// However much time has passed, the bot was running through it.
	if err := p.service.Pulse(ctx, math.MaxInt64); err != nil {
		return err
	}
	return p.bot.RunDue(ctx)
}

// NextDue is when a deadline or reminder next falls, if any will.
func (b *Bot) NextDue(ctx context.Context) (time.Time, bool, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.running == nil {
		return time.Time{}, false, nil
	}
	return b.running.service.NextDue(ctx)
}
