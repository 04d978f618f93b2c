package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"golang.org/x/sync/errgroup"

	"troubadour/bot"
	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/cli/config"
	"troubadour/cli/monitor"
	"troubadour/db"
)

type serveCommand struct {
	Seed *uint64 `hidden:"" help:"Against the sandbox, make the dice repeatable." placeholder:"N"`
}

// server is a bot with all that it runs on.
type server struct {
	*app
	platform    platform
	db          *db.DB
	client      *discord.Client
	application discord.Application
	bot         *bot.Bot
	metrics     *monitor.Metrics
}

func (c *serveCommand) Run(a *app) error {
	if err := c.serve(a); a.ctx.Err() == nil {
		return advise(err)
	}
	a.log.Info("stopped")
	return nil
}

func (c *serveCommand) serve(a *app) error {
	token, err := a.token()
	if err != nil {
		return err
	}
	library, err := a.content()
	if err != nil {
		return err
	}
	s, ctx, apiURL := &server{app: a, metrics: monitor.NewMetrics(versionName())}, a.ctx, a.config.Discord.APIURL.Reveal()
	if err := a.persist(ctx, "reach discord.api_url", func() (err error) {
		s.platform, err = identifyPlatform(ctx, apiURL)
		return err
	}); err != nil {
		return err
	}
	if c.Seed != nil && !s.platform.Sandbox {
		return misuse{errors.New("--seed would let real players foresee the dice, so it works only against the sandbox")}
	}
	closeDatabase, err := s.openDatabase(ctx)
	if err != nil {
		return err
	}
	defer closeDatabase()

	s.client, err = discord.NewClient(discord.Config{
		Token: token, APIURL: apiURL, SandboxOrigin: s.platform.origin, Limiter: a.limiter(s.db), Observe: s.metrics.Attempted, Logger: a.log,
	})
	if err != nil {
		return misuse{err}
	}
	defer s.client.Close()
	limits := a.config.Limits
	s.bot = bot.New(bot.Config{
		Service: service.New(s.db, library, service.Options{Seed: c.Seed, OpenBattles: limits.OpenBattles}),
		Client:  s.client, Logger: a.log, Retention: a.retention(), Observe: s.metrics.Handled, Glance: bot.Glance, Words: a.words(),
		PlayerRate: limits.CommandsPerMinute, ServerRate: limits.CommandsPerMinutePerServer, RenderSlots: limits.RenderSlots,
	})
	return s.run(ctx)
}

func (s *server) openDatabase(ctx context.Context) (closeDatabase func(), err error) {
	release := func() {}
	if err := s.persist(ctx, "open the database", func() (err error) {
		if release, err = s.markServed(ctx); err != nil {
			return err
		}
		if s.db, err = db.Open(ctx, s.config.DB.Reveal(), db.Options{Kind: s.platform.databaseKind(), BackupDir: s.config.Backup.Dir}); err != nil {
			release()
		}
		return err
	}); err != nil {
		return nil, err
	}
	return func() {
		s.report(context.WithoutCancel(ctx), "close the database", s.db.Close())
		release()
	}, nil
}

// markServed keeps a SQLite file to one bot, as two would double each other's
// posts. Two gateways on PostgreSQL lose nothing, and overlap in a rolling
// upgrade, so they get a warning.
func (s *server) markServed(ctx context.Context) (release func(), err error) {
	location := s.config.DB.Reveal()
	if db.IsPostgres(location) && s.config.Discord.Transport == config.HTTP {
		return func() {}, nil
	}
	release, err = db.MarkServed(ctx, location)
	switch {
	case !errors.Is(err, db.ErrServed):
		return release, err
	case db.IsPostgres(location):
		s.log.Warn(`another bot on this database uses the gateway too, and they will race to answer; replicas need transport = "http"`)
		return func() {}, nil
	default:
		return nil, fmt.Errorf(`%w; stop it first, or for replicas use PostgreSQL and transport = "http"`, err)
	}
}

// run connects first, and leaves all that players can do without to the background.
func (s *server) run(ctx context.Context) error {
	if err := s.persist(ctx, "reach Discord", func() (err error) {
		s.application, err = s.client.Application(ctx)
		return err
	}); err != nil {
		return err
	}
	for _, fault := range s.portalFaults(s.application) {
		s.log.Warn(fault.cause + "; " + fault.remedy)
	}
	// The ports come first, so that a start that cannot succeed spends no login.
	var monitoring net.Listener
	if address := s.config.Monitor.Listen; address != "" {
		listener, err := s.listen(ctx, "monitor.listen", address)
		if err != nil {
			return err
		}
		defer listener.Close()
		monitoring = listener
	}
	transport, err := s.openTransport(ctx)
	if err != nil {
		return err
	}
	s.log.Info("serving", "version", versionName(), "bot", s.application.Bot.Name, "database", s.db.String(),
		"transport", s.config.Discord.Transport, "sandbox", s.platform.Sandbox)
	fmt.Fprintf(s.Stdout, "To add %s to a server, open %s\n", s.application.Bot.Name, discord.InviteLink(s.application.ID, bot.Permissions))

	tasks, ctx := errgroup.WithContext(ctx)
	tasks.Go(func() error { return transport.run(ctx) })
	if monitoring != nil {
		subject := monitor.Subject{DB: s.db, Connected: transport.connected, Started: time.Now()}
		tasks.Go(func() error { return monitor.Serve(ctx, monitoring, s.metrics, subject) })
	}
	tasks.Go(func() error {
		select {
		case <-s.client.TokenRejected():
			return misuse{errTokenRejected}
		case <-ctx.Done():
			return nil
		}
	})
	for _, chore := range []func(context.Context){func(ctx context.Context) { s.bot.Run(ctx, transport.connected) }, s.register, s.backUp} {
		tasks.Go(func() error {
			chore(ctx)
			return nil
		})
	}
	return tasks.Wait()
}

// backUp looks every hour for a day that has no backup yet.
func (s *server) backUp(ctx context.Context) {
	s.every(ctx, time.Hour, "make the daily backup", func() error {
		file, err := s.db.BackUpDaily(ctx, time.Now(), s.config.Backup.Keep)
		if file != "" {
			s.log.Info("made the daily backup", "file", file)
		}
		return err
	})
}
