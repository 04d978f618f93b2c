package bot

import (
	"context"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/moderation"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

func (r *request) moderator() moderation.Moderator { return r.service.Moderator(r.caller) }

func amend(r *request) (view.Screen, error) {
	return show(r.voice.ServerRules)(r.moderator().Amend(r.ctx, moderation.Amendment{
		Pace: r.text("pace"), FactionWait: r.text("faction_wait"), OpenBattles: r.integer("open_battles"),
		Allow: service.ChannelID(r.id("allow")), Disallow: service.ChannelID(r.id("disallow")), AllowAll: r.isSet("anywhere"),
	}))
}

func moderate(act func(moderation.Moderator, context.Context, battles.Which) (service.Battle, error)) handler {
	return func(r *request) (view.Screen, error) {
		return show(r.voice.Moderated)(act(r.moderator(), r.ctx, r.which()))
	}
}

func ban(r *request) (view.Screen, error) {
	return r.voice.Banned(r.player()), r.moderator().Ban(r.ctx, r.player())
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
	return show(r.voice.FactionDeleted)(r.moderator().DeleteFaction(r.ctx, r.faction()))
}
