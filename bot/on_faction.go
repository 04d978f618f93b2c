package bot

import (
	"troubadour/bot/discord"
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/factions"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/render"
)

var factionControls = map[view.Kind]route{
	view.LeaveShared: {run: leaveShared}, view.Consent: {run: consent}, view.JoinFaction: {run: joinFaction},
	view.ListFactions: {run: listFactions}, view.ShowFaction: {run: showFaction},
}

func found(r *request) (view.Screen, error) {
	return show(r.voice.Founded)(r.service.Found(r.ctx, r.caller, r.text("name"), view.Palette()))
}

func joinFaction(r *request) (view.Screen, error) {
	return show(r.voice.SidesChanged)(r.service.JoinFaction(r.ctx, r.caller, r.faction(), r.control.Hero))
}

func leaveFaction(r *request) (view.Screen, error) {
	return show(r.voice.SidesChanged)(r.service.LeaveFaction(r.ctx, r.caller, r.faction()))
}

func leaveShared(r *request) (view.Screen, error) {
	return show(r.voice.SidesChanged)(r.service.LeaveShared(r.ctx, r.caller, r.control.Battle))
}

func consent(r *request) (view.Screen, error) {
	c := r.control
	return show(func(t *answer.Table) view.Screen { return r.voice.Consented(t, c.Hero, c.Faction) })(
		r.service.Consent(r.ctx, r.caller, c.Battle, c.Hero, c.Faction))
}

func listFactions(r *request) (view.Screen, error) {
	return show(r.voice.FactionPage)(r.service.FactionPage(r.ctx, r.caller, r.control.Page))
}

func (r *request) roll(roll *factions.Roll) view.Screen {
	return r.voice.FactionRoll(roll, r.control.Page)
}

func showFaction(r *request) (view.Screen, error) {
	return show(r.roll)(r.service.FactionRoll(r.ctx, r.caller, r.faction(), r.control.Page))
}

func invite(r *request) (view.Screen, error) {
	return show(func(roll *factions.Roll) view.Screen { return r.voice.Invited(roll, r.player()) })(r.service.SendInvitation(r.ctx, r.caller, r.faction(), r.player()))
}

func manage(r *request) (view.Screen, error) {
	return show(r.roll)(r.service.AmendCharter(r.ctx, r.caller, factions.Charter{
		Faction: r.faction(), Name: r.text("name"), Open: r.boolean("open"), Founder: service.UserID(r.id("founder")),
		Badge: factions.Badge{Colour: service.Colour(r.text("colour")), Emblem: service.Emblem(r.text("emblem"))},
	}, view.Palette()))
}

func factionCommand() route {
	mine := required(factionOption(func(l factions.Listing) bool { return l.Mine || l.Led }))
	return route{name: "faction", places: true, subcommands: []route{
		{name: "create", run: found, options: []option{required(nameOption())}},
		{name: "join", run: joinFaction, options: []option{required(factionOption(func(l factions.Listing) bool { return l.Joinable }))}},
		{name: "leave", run: leaveFaction, options: []option{mine}},
		{name: "list", run: listFactions},
		{name: "info", run: showFaction, options: []option{required(factionOption(anyFaction))}},
		{name: "invite", run: invite, options: []option{mine, required(playerOption())}},
		stashCommand(mine), takersCommand(),
		{name: "manage", run: manage, options: []option{
			factionOption(func(l factions.Listing) bool { return l.Led }),
			typed(discord.BooleanOption, "open"),
			oneOf("colour", render.Colours()...), oneOf("emblem", render.Emblems()...),
			nameOption(), typed(discord.UserOption, "founder"),
		}},
	}}
}

func factionOption(wanted func(factions.Listing) bool) option {
	return textOption("faction", suggestFactions(wanted))
}

func anyFaction(factions.Listing) bool { return true }
