package cli

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"troubadour/bot/discord"
	"troubadour/cli/config"
	"troubadour/db"
)

// transport brings interactions to the bot.
type transport struct {
	run       func(context.Context) error
	connected func() bool
}

func (s *server) openTransport(ctx context.Context) (transport, error) {
	if s.config.Discord.Transport == config.HTTP {
		return s.openEndpoint(ctx)
	}
	settings := s.bot.GatewayConfig()
	settings.Ledger, settings.LoginGap = ledger{s.db}, s.platform.loginGap()
	gateway := discord.NewGateway(s.client, settings)
	return transport{gateway.Run, gateway.Connected}, nil
}

func (s *server) openEndpoint(ctx context.Context) (transport, error) {
	key, err := discord.ParsePublicKey(cmp.Or(s.config.Discord.PublicKey.String(), s.application.VerifyKey))
	if err != nil {
		return transport{}, misuse{fmt.Errorf("set discord.public_key: %w", err)}
	}
	listener, err := s.listen(ctx, "discord.listen", s.config.Discord.Listen)
	if err != nil {
		return transport{}, err
	}
	endpoint := discord.NewEndpoint(s.client, key, s.bot.Handle)
	endpoint.Claim = s.bot.Claim
	run := func(ctx context.Context) error {
		tasks, ctx := errgroup.WithContext(ctx)
		tasks.Go(func() error { return endpoint.Serve(ctx, listener) })
		// Only the gateway is told when a server removes the bot.
		s.every(ctx, 24*time.Hour, "list the bot's servers", func() error {
			guilds, err := s.client.Guilds(ctx)
			if err == nil {
				s.bot.NoteServers(ctx, idsOf(guilds))
			}
			return err
		})
		return tasks.Wait()
	}
	return transport{run, func() bool { return true }}, nil
}

func (a *app) listen(ctx context.Context, setting, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; stop what is using that port, or change %s", err, setting)
	}
	a.log.Info("listening", "setting", setting, "address", listener.Addr().String())
	return listener, nil
}

func idsOf(guilds []discord.Guild) (ids []discord.ID) {
	for _, guild := range guilds {
		ids = append(ids, guild.ID)
	}
	return ids
}

// portalFaults compares the config with the application in Discord's developer portal.
func (a *app) portalFaults(application discord.Application) (faults []fault) {
	const field = "Interactions Endpoint URL on the portal's General Information page"
	switch overHTTP := a.config.Discord.Transport == config.HTTP; {
	case overHTTP && application.EndpointURL == "":
		faults = append(faults, fault{`the transport is "http", but Discord has no endpoint URL to send commands to`,
			"while the bot runs, put its public HTTPS address in " + field})
	case !overHTTP && application.EndpointURL != "":
		faults = append(faults, fault{`the transport is "gateway", but Discord sends every command to an endpoint URL`,
			"clear " + field + `, or set discord.transport to "http"`})
	}
	if key := a.config.Discord.PublicKey.String(); key != "" && !strings.EqualFold(key, application.VerifyKey) {
		faults = append(faults, fault{"discord.public_key is not this application's, so the endpoint refuses Discord's requests",
			"leave it empty, or copy it again from the portal's General Information page"})
	}
	return faults
}

// ledger keeps the count of gateway logins in the database, where a crash cannot reset it.
type ledger struct{ *db.DB }

func (l ledger) Logins(ctx context.Context, since time.Time) (count int, latest time.Time, err error) {
	logins, err := l.DB.Logins(ctx, since)
	if len(logins) > 0 {
		latest = logins[len(logins)-1]
	}
	return len(logins), latest, err
}
