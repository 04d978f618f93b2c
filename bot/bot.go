// Package bot joins the game to Discord. It routes each interaction to a thin
// handler, which calls service and builds a view.
package bot

import (
	"cmp"
	"context"
	"log/slog"
	"math"
	"runtime"
	"sync"
	"time"

	"troubadour/bot/internal/draw"
	"troubadour/bot/internal/publish"
	"troubadour/internal/chore"
	"troubadour/internal/memo"
	"troubadour/internal/phrase"

	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/render"
)

// Permissions are what the bot asks for when it is invited.
const Permissions = discord.ViewChannel | discord.SendMessages | discord.EmbedLinks | discord.AttachFiles |
	discord.CreatePublicThreads | discord.SendMessagesInThreads

// keystrokes is how many autocompletes a player may ask for to each command.
const keystrokes = 5

// Config is what a Bot is made of. Service and Client are required.
type Config struct {
	Service  *service.Service
	Client   *discord.Client
	Renderer *render.Renderer
	Logger   *slog.Logger
	// Commands a minute for one player, and for one server. 0 is no limit.
	PlayerRate, ServerRate int
	// RenderSlots is how many pictures are drawn at once. 0 is one for each core.
	RenderSlots int
	Retention   service.Retention
	// Glance is how soon after one press another is taken for a double tap, and ignored. 0, for scripts, ignores none.
	Glance time.Duration
	// PostPatience is how long an answer waits to go beneath its turn's post. 0 is a second and a half.
	PostPatience time.Duration
	// Words are the languages that it speaks; by default the built-in ones. The first stands in for any other.
	Words *phrase.Catalogue
	// Observe is told of every interaction. It must not block.
	Observe func(Handled)
}

// Bot answers interactions and does the background work. It is safe for concurrent use.
type Bot struct {
	service      *service.Service
	client       *discord.Client
	log          *chore.Log
	studio       *draw.Studio
	publisher    *publish.Publisher
	words        *phrase.Catalogue
	routes       map[string]route
	players      *throttle
	typists      *throttle // of autocomplete, and of opening forms
	servers      *throttle
	gate         gate
	observe      func(Handled)
	retention    service.Retention
	glance       time.Duration
	postPatience time.Duration
	taps         memo.Map[tap, time.Time]
	chosen       memo.Map[reader, service.Locale]      // for an answer that is given without the database
	rooms        memo.Map[discord.ID, discord.Channel] // channels whose threads have been played in

	// handling is held for reading by each handler, so that Idle can wait for them all.
	handling sync.RWMutex
	tidied   time.Time // in game time; only the one background loop touches it
}

// New makes a Bot. It starts nothing.
func New(c Config) *Bot {
	if c.Observe == nil {
		c.Observe = func(Handled) {}
	}
	log := &chore.Log{Logger: cmp.Or(c.Logger, slog.New(slog.DiscardHandler))}
	studio := draw.NewStudio(cmp.Or(c.Renderer, render.New()), cmp.Or(c.RenderSlots, runtime.GOMAXPROCS(0)), log)
	words := cmp.Or(c.Words, phrase.Builtin())
	return &Bot{
		words:        words,
		publisher:    publish.New(c.Service, c.Client, studio, words, log),
		service:      c.Service,
		client:       c.Client,
		log:          log,
		studio:       studio,
		routes:       routesByName(),
		players:      newThrottle(c.PlayerRate),
		typists:      newThrottle(min(c.PlayerRate, math.MaxInt32/keystrokes) * keystrokes),
		observe:      c.Observe,
		servers:      newThrottle(c.ServerRate),
		retention:    c.Retention,
		glance:       c.Glance,
		postPatience: cmp.Or(c.PostPatience, 1500*time.Millisecond),
	}
}

// Idle returns when the handlers that are running have finished.
func (b *Bot) Idle() {
	b.handling.Lock()
	defer b.handling.Unlock()
}

// GatewayConfig connects a gateway's events to the bot.
func (b *Bot) GatewayConfig() discord.GatewayConfig {
	membership := func(member bool) func(context.Context, discord.ID) {
		return func(ctx context.Context, guild discord.ID) {
			b.handling.RLock()
			defer b.handling.RUnlock()
			b.log.Report(ctx, "note a server's coming or going", b.service.NoteMembership(ctx, service.ServerID(guild), member))
		}
	}
	return discord.GatewayConfig{Handler: b.Handle, OnReady: b.NoteServers, OnGuildJoined: membership(true), OnGuildRemoved: membership(false)}
}

// NoteServers takes the whole list of the bot's servers, so that the data of those that have removed it can expire.
func (b *Bot) NoteServers(ctx context.Context, guilds []discord.ID) {
	servers := make([]service.ServerID, len(guilds))
	for i, guild := range guilds {
		servers[i] = service.ServerID(guild)
	}
	b.log.Report(ctx, "note the bot's servers", b.service.NoteServers(ctx, servers))
}
