package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"troubadour/bot"
	"troubadour/bot/discord"
	"troubadour/cli/config"
	"troubadour/db"
)

const (
	// Below this share of the day's logins, something is spending them.
	healthyLogins = 0.9
	// mostServersOnOneGateway is where Discord demands shards.
	mostServersOnOneGateway = 2500
)

// examineDiscord only reads, and spends no login. The database may be nil.
func (d *doctor) examineDiscord(database *db.DB) {
	token, err := d.token()
	if d.failed("token", err) {
		return
	}
	apiURL := d.config.Discord.APIURL
	unreachable := func(err error) {
		d.found(fault{fmt.Sprintf("cannot reach Discord at %s: %v", apiURL, err), "check the network and discord.api_url, or try again later"})
	}
	platform, err := identifyPlatform(d.ctx, apiURL.Reveal())
	if err != nil {
		unreachable(err)
		return
	}
	if database != nil && database.Kind() != platform.databaseKind() {
		d.failed(database.String(), db.ErrWrongKind)
	}
	client, err := discord.NewClient(discord.Config{Token: token, APIURL: apiURL.Reveal(), Logger: d.log})
	if d.failed("discord.api_url", err) {
		return
	}
	defer client.Close()
	switch application, err := client.Application(d.ctx); {
	case discord.FaultOf(err) == discord.FaultUnauthorized:
		d.failed("token", errTokenRejected)
	case err != nil:
		unreachable(err)
	default:
		d.ok("the token belongs to %s (application %s)", application.Bot.Name, application.ID)
		d.examineTransport(client, application)
		d.examineServers(client, application.ID)
		d.examineCommands(client, application.ID)
		d.examineDoubles(client, application.ID, database)
	}
}

func (d *doctor) examineTransport(client *discord.Client, application discord.Application) {
	faults := d.portalFaults(application)
	for _, f := range faults {
		d.found(f)
	}
	if len(faults) == 0 {
		d.ok("the developer portal agrees with the %s transport", d.config.Discord.Transport)
	}
	if d.config.Discord.Transport != config.Gateway {
		return
	}
	info, err := client.GatewayInfo(d.ctx)
	if d.failed("gateway", err) {
		return
	}
	left := fmt.Sprintf("%d of the day's %d gateway logins are left", info.LoginsLeft, info.LoginsPerDay)
	if float64(info.LoginsLeft) < healthyLogins*float64(info.LoginsPerDay) {
		d.found(fault{"only " + left, "find what restarts or disconnects the bot, and stop any other program that uses its token"})
		return
	}
	d.ok("%s", left)
}

func (d *doctor) examineServers(client *discord.Client, application discord.ID) {
	guilds, err := client.Guilds(d.ctx)
	if d.failed("servers", err) {
		return
	}
	invite, home := "open "+discord.InviteLink(application, bot.Permissions), discord.ID(d.config.Discord.GuildID)
	switch {
	case home != 0 && !slices.Contains(idsOf(guilds), home):
		d.found(fault{"the bot is not in " + scopeName(home), "correct discord.guild_id, or " + invite})
	case len(guilds) == 0:
		d.note("the bot is in no server yet; %s", invite)
	case len(guilds) >= mostServersOnOneGateway && d.config.Discord.Transport == config.Gateway:
		d.found(fault{"the bot is in too many servers for one gateway connection", `set discord.transport to "http"`})
	default:
		d.ok("the bot is in %s", count(len(guilds), "server"))
	}
	lacking := slices.DeleteFunc(guilds, func(g discord.Guild) bool { return g.Permissions.Has(bot.Permissions) })
	if len(lacking) > 0 {
		d.note("the bot's role lacks permissions in %s: in %q, %s", count(len(lacking), "server"), lacking[0].Name, lacking[0].Permissions.Missing(bot.Permissions))
	}
}

const startServe = "start `troubadour serve` with these settings"

func (d *doctor) examineCommands(client *discord.Client, application discord.ID) {
	home := discord.ID(d.config.Discord.GuildID)
	switch registered, err := client.Commands(d.ctx, application, home); {
	case home != 0 && notAMember(err): // That has been said.
	case d.failed("commands", err):
	case len(registered) == 0:
		d.found(fault{"no commands are registered for " + scopeName(home), startServe})
	case !maps.Equal(definitions(registered), definitions(bot.Commands())):
		d.found(fault{"the registered commands are not this version's", startServe})
	default:
		d.ok("%s are registered for %s", count(len(registered), "command"), scopeName(home))
	}
}

func (d *doctor) examineDoubles(client *discord.Client, application discord.ID, database *db.DB) {
	before := d.faults
	scopes, err := otherScopes(d.ctx, client, database, discord.ID(d.config.Discord.GuildID))
	d.failed("commands", err)
	for _, scope := range scopes {
		stale, err := client.Commands(d.ctx, application, scope)
		if !notAMember(err) && !d.failed("commands", err) && len(stale) > 0 {
			d.found(fault{"commands are also registered for " + scopeName(scope) + ", so players may see them twice", startServe})
		}
	}
	if d.faults == before {
		d.ok("no command is listed twice")
	}
}

// definitions are commands as they are sent, by name, since Discord lists them in its own order.
func definitions(commands []discord.Command) map[string]string {
	byName := map[string]string{}
	for _, command := range commands {
		text, _ := json.Marshal(command) // plain data, which cannot fail
		byName[command.Name] = string(text)
	}
	return byName
}
