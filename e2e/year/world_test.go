package year_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"hash"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"sync"
	"testing"
	"time"

	"troubadour/bot/discord"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/sandbox/script"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/internal/outputtest"
)

var halfFail = sandbox.Chaos{Share: 0.5}

// year is one bot with its servers, and a record of what has happened to them.
type year struct {
	t       *testing.T
	dice    *rand.Rand
	discord *sandbox.Discord
	bot     *local.Bot
	db      *db.DB
	log     outputtest.Buffer
	servers []*server

	counts      map[activity]int
	countedTo   time.Time
	downtimes   []downtime
	slowAnswers int

	mu    sync.Mutex // guards posts, and each server's maps
	posts hash.Hash
}

type downtime struct {
	from   time.Time
	length time.Duration
}

// server has pictures only in its gallery and from its herald, as drawing costs more than all else.
type server struct {
	*sandbox.Server
	y                      *year
	hall, gallery, heralds sandbox.ID
	moderator              *player
	players                []*player
	zone                   *time.Location

	maps []date
}

func newYear(t *testing.T, seed uint64) *year {
	y := &year{t: t, dice: rand.New(rand.NewPCG(seed, 1)), counts: map[activity]int{}, posts: sha256.New()}
	clock, location := &local.Clock{}, dbtest.Location(t)
	y.discord = sandboxtest.New(t, sandbox.Options{NoRateLimits: true, NoLoginGap: true, Now: clock.Now, Seed: seed, History: 500})
	y.bot = local.New(y.discord, clock, local.Options{
		Database: location, Seed: &seed, Retention: service.Retention{TurnLogs: 45 * day}, // so each turn is verified before it is pruned
		Logger: slog.New(slog.NewTextHandler(&y.log, &slog.HandlerOptions{Level: slog.LevelError})),
	})
	y.start()
	t.Cleanup(func() { must(t, y.bot.Stop(context.Background())) })
	var err error
	y.db, err = db.Open(t.Context(), location, db.Options{})
	must(t, err)
	t.Cleanup(func() { must(t, y.db.Close()) })

	// Ann plays in every server.
	y.addServer("Sandbox", "en-US", "UTC", "ann", "bob", "cyd", "dee")
	y.addServer("Burg", "de", "Europe/Berlin", "ann", "eva", "fritz", "gus")
	y.addServer("Porto", "pt-BR", "America/New_York", "ann", "hugo", "ines")
	y.discord.Subscribe(y.hear)
	y.discord.SetChaos(halfFail)
	return y
}

func (y *year) addServer(name string, locale sandbox.Locale, zone string, players ...string) {
	s := &server{Server: y.discord.Server(name), y: y}
	s.SetLocale(locale)
	s.moderator = &player{Player: s.Player("keeper of " + name), server: s}
	s.Promote(s.moderator.Name(), sandbox.ManageServer)
	s.hall, s.gallery, s.heralds = s.General(), s.Channel("gallery"), s.Channel("news")
	y.discord.Revoke(s.hall, sandbox.AttachFiles)
	var err error
	s.zone, err = time.LoadLocation(zone)
	must(y.t, err)
	y.servers = append(y.servers, s)

	s.moderator.say(fmt.Sprintf(`/admin herald channel:#news dusk:"%d:00 %s"`, duskHour, zone))
	s.moderator.say("/admin settings faction_wait:0")
	s.addStage()
	locales := []sandbox.Locale{"en-US", "de", "es-ES", "fr", "pt-BR", "ru"}
	for _, name := range players {
		p := &player{Player: s.Player(name), server: s}
		p.SetLocale(locales[int(name[0]-'a')%len(locales)])
		s.players = append(s.players, p)
		p.enlist()
	}
}

// start tries again, as a host's supervisor would, if Discord fails every try at registering the commands.
func (y *year) start() {
	err := y.bot.Start(y.t.Context())
	for discord.FaultOf(err).Temporary() {
		err = y.bot.Start(y.t.Context())
	}
	must(y.t, err)
	ctx, cancel := context.WithTimeout(y.t.Context(), 2*time.Minute)
	defer cancel()
	must(y.t, y.discord.WaitReady(ctx))
}

func (y *year) goDown(length time.Duration) {
	y.wait(0)
	must(y.t, y.bot.Stop(y.t.Context()))
	y.discord.Disrupt(sandbox.Cut)
	y.downtimes = append(y.downtimes, downtime{y.bot.Now(), length})
	y.bot.Advance(length)
	y.start()
}

func (y *year) wait(length time.Duration) {
	y.t.Helper()
	if err := script.Wait(y.t.Context(), y.bot, length); err != nil {
		y.t.Fatalf("%s: %v", y.today(), err)
	}
	if logged := y.log.Take(); logged != "" {
		y.t.Fatalf("%s: the bot logged errors:\n%s", y.today(), logged)
	}
}

func (y *year) today() string {
	return fmt.Sprintf("day %.2f", y.bot.Now().Sub(local.Epoch).Hours()/24)
}

// channelMention holds an id that differs from run to run.
var channelMention = regexp.MustCompile(`<#\d+>|/channels/[\d/]+`)

func (y *year) hear(e sandbox.Event) {
	if e.Kind != sandbox.Posted || e.Message.Private {
		return
	}
	y.mu.Lock()
	defer y.mu.Unlock()
	fmt.Fprintln(y.posts, e.Message.Sent, channelMention.ReplaceAllString(e.Message.Text(), ""))
	for _, s := range y.servers {
		if m := e.Message; m.Channel == s.heralds && len(m.Files) > 0 && m.Files[0].Name == "map.png" {
			s.noteMap(m)
		}
	}
}

// fingerprint sums up every public post so far, and every count.
func (y *year) fingerprint() string {
	y.mu.Lock()
	defer y.mu.Unlock()
	return fmt.Sprintf("%.6x", sha256.Sum256(fmt.Append(y.posts.Sum(nil), y.counts)))
}

func (s *server) read(use func(*db.Reader)) {
	s.y.t.Helper()
	must(s.y.t, s.y.db.Read(s.y.t.Context(), db.ServerID(s.ID()), func(r *db.Reader) error {
		use(r)
		return nil
	}))
}

func (s *server) openBattles() (open []db.Battle) {
	s.read(func(r *db.Reader) { open = r.OpenBattles() })
	return open
}

func (s *server) errorf(format string, args ...any) {
	s.y.t.Helper()
	s.y.t.Errorf("%s, in the server of %s: %s", s.y.today(), s.moderator.Name(), fmt.Sprintf(format, args...))
}
