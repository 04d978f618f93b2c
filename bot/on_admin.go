package bot

import (
	"context"

	"troubadour/bot/discord"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/moderation"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

func (r *request) moderator() moderation.Moderator { return r.service.Moderator(r.caller) }

func amend(r *request) (view.Screen, error) {
	status, err := r.service.HeraldStatus(r.ctx, r.caller)
	if err != nil {
		return view.Screen{}, err
	}
	r.notice = r.voice.HeraldTrouble(status)
	return show(r.voice.ServerRules)(r.moderator().Amend(r.ctx, moderation.Amendment{
		Pace: r.text("pace"), FactionWait: r.text("faction_wait"), OpenBattles: r.integer("open_battles"), Market: r.boolean("market"),
		Allow: service.ChannelID(r.id("allow")), Disallow: service.ChannelID(r.id("disallow")), AllowAll: r.isSet("anywhere"),
	}))
}

func moderate(act func(moderation.Moderator, context.Context, battles.Which) (service.Battle, error)) handler {
	return func(r *request) (view.Screen, error) {
		return show(r.voice.Moderated)(act(r.moderator(), r.ctx, r.which()))
	}
}

func ban(r *request) (view.Screen, error) {
	unlisted, err := r.moderator().BanTrader(r.ctx, r.player())
	return r.voice.OffersEnded(r.voice.Banned(r.player()), unlisted), err
}

func unban(r *request) (view.Screen, error) {
	return r.voice.Unbanned(r.player()), r.moderator().Unban(r.ctx, r.player())
}

func renameAnyHero(r *request) (view.Screen, error) {
	hero, err := r.moderator().RenameHero(r.ctx, r.player(), r.text("name"))
	return r.voice.Renamed(hero.Name), err
}

func renameFaction(r *request) (view.Screen, error) {
	faction, err := r.moderator().RenameFaction(r.ctx, r.faction(), r.text("name"))
	return r.voice.Renamed(faction.Name), err
}

func deleteFaction(r *request) (view.Screen, error) {
	before, err := r.service.WarStanding(r.ctx, service.Caller{Server: r.caller.Server})
	if err != nil {
		return view.Screen{}, err
	}
	faction, emptied, err := r.moderator().DissolveFaction(r.ctx, r.faction())
	return r.voice.BannerDeleted(r.voice.StashEmptied(r.voice.FactionDeleted(faction), emptied), before, faction.ID), err
}

func adminCommand() route {
	battle, faction := []option{battleOption(suggestOpenBattles)}, required(factionOption(anyFaction))
	return route{name: "admin", needs: discord.ManageServer, outsidePlay: true, subcommands: []route{
		{name: "settings", run: amendAll, options: []option{
			paceOption(),
			textOption("faction_wait", nil),
			typed(discord.IntegerOption, "open_battles"),
			typed(discord.BooleanOption, "market"),
			serverLanguageOption(),
		}},
		{name: "channels", run: amendAll, options: []option{
			typed(discord.ChannelOption, "allow"), typed(discord.ChannelOption, "disallow"),
			typed(discord.BooleanOption, "anywhere"),
		}},
		heraldCommand(), tradesCommand(), addStageCommand(), removeStageCommand(),
		{name: "pause", run: moderate(moderation.Moderator.Pause), options: battle},
		{name: "resume", run: moderate(moderation.Moderator.Resume), options: battle},
		{name: "end", run: moderate(moderation.Moderator.End), options: battle},
		{name: "ban", run: ban, options: []option{required(playerOption())}},
		{name: "unban", run: unban, options: []option{required(playerOption())}},
		{name: "rename-hero", run: renameAnyHero, options: []option{required(playerOption()), required(nameOption())}},
		{name: "rename-faction", run: renameFaction, options: []option{faction, required(nameOption())}},
		{name: "delete-faction", run: deleteFaction, options: []option{faction}},
	}}
}
