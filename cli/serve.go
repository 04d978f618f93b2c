package cli

import (
	"errors"
	"fmt"

	"golang.org/x/sync/errgroup"

	"troubadour/bot"
	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/db"
)

type serveCommand struct{}

func (serveCommand) Run(a *app) error {
	token, err := discord.ParseToken(a.config.Discord.Token.Reveal())
	if err != nil {
		return misuse{errors.New("set DISCORD_TOKEN to the bot's token")}
	}
	library, err := a.content()
	if err != nil {
		return err
	}
	client, err := discord.NewClient(discord.Config{Token: token, APIURL: a.config.Discord.APIURL.Reveal(), Logger: a.log})
	if err != nil {
		return misuse{err}
	}
	defer client.Close()
	application, err := client.Application(a.ctx)
	if err != nil {
		return err
	}
	database, err := db.Open(a.ctx, a.config.DB.Reveal(), db.Options{Kind: db.Live})
	if err != nil {
		return err
	}
	defer database.Close()
	b := bot.New(bot.Config{Service: service.New(database, library, service.Options{}), Client: client, Logger: a.log})
	if err := b.Register(a.ctx, application.ID, discord.ID(a.config.Discord.GuildID)); err != nil {
		return err
	}
	fmt.Fprintln(a.Stdout, discord.InviteLink(application.ID, bot.Permissions))
	gateway := discord.NewGateway(client, b.GatewayConfig())
	tasks, ctx := errgroup.WithContext(a.ctx)
	tasks.Go(func() error { return gateway.Run(ctx) })
	b.Run(ctx, gateway.Connected)
	return tasks.Wait()
}
