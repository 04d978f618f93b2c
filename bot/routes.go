package bot

import (
	"maps"
	"slices"

	"troubadour/bot/discord"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/moderation"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/game"
	"troubadour/render"
)

// commands is the table of slash commands. Their names and options are public: keep each working.
// Their descriptions are in the catalogue's command.toml.
func commands() []route {
	return slices.Concat([]route{
		{name: "play", run: play, places: true},
		{name: "board", run: board, then: view.ShowBoard, options: []option{
			typed(discord.BooleanOption, "text"), battleOption(suggestVisibleBattles),
		}},
		{name: "inspect", run: inspect, then: view.ShowBoard, options: []option{
			required(textOption("target", suggestPieces)),
		}},
		{name: "help", run: help, outsidePlay: true, options: []option{textOption("topic", suggestTopics)}},
		{name: "leaderboard", run: leaderboard, options: []option{oneOf("of", view.Rankings()...)}},
		{name: "settings", run: prefer, options: []option{
			oneOf("pings", service.PingInChannel, service.PingByDM, service.PingNever),
			oneOf("standing", game.StandFight, game.StandGuard),
		}},
		{name: "privacy", outsidePlay: true, subcommands: []route{
			{name: "export", run: export},
			{name: "delete", run: askForget},
		}},
		heroCommand(), itemCommand(), factionCommand(), battleCommand(), adminCommand(),
	}, orderCommands())
}

func battleOption(suggest suggester) option { return textOption("battle", suggest) }

func paceOption() option { return worded(textOption("pace", suggestPaces), view.Voice.Paces) }

func playerOption() option { return typed(discord.UserOption, "player") }

func nameOption() option { return textOption("name", nil) }

func factionOption(wanted func(factions.Listing) bool) option {
	return textOption("faction", suggestFactions(wanted))
}

func anyFaction(factions.Listing) bool { return true }

func orderCommands() []route {
	target := func(verb game.Verb) option { return textOption("target", suggestTargets(verb)) }
	from := func(verb game.Verb) option {
		return textOption("from", suggestCells(verb))
	}
	return []route{
		{name: "move", run: move, options: []option{required(textOption("to", suggestCells(game.Pass)))}},
		{name: "attack", run: order(game.Attack), options: []option{
			required(target(game.Attack)), from(game.Attack),
		}},
		{name: "cast", run: order(game.Cast), options: []option{
			required(textOption("spell", suggestSpells)), required(target(game.Cast)), from(game.Cast),
		}},
		{name: "heal", run: order(game.Heal), options: []option{target(game.Heal), from(game.Heal)}},
		{name: "guard", run: order(game.Defend), options: []option{
			textOption("ally", suggestTargets(game.Defend)), from(game.Defend),
		}},
		{name: "use", run: order(game.Use), options: []option{
			required(textOption("object", suggestObjects)), target(game.Use),
			typed(discord.IntegerOption, "amount"), from(game.Use),
		}},
		{name: "pass", run: order(game.Pass)},
	}
}

func heroCommand() route {
	return route{name: "hero", subcommands: []route{
		{name: "create", run: createHero, options: []option{
			required(textOption("class", suggestClasses)), nameOption(),
		}},
		{name: "sheet", run: sheet, options: []option{playerOption()}},
		{name: "rename", run: renameHero, options: []option{required(nameOption())}},
		{name: "retire", run: askRetire},
	}}
}

func itemCommand() route {
	item := func(suggest suggester) option { return required(textOption("item", suggest)) }
	return route{name: "item", places: true, subcommands: []route{
		{name: "list", run: listItems},
		{name: "equip", run: equip, options: []option{item(suggestThings(func(b service.Belonging) bool { return b.Item != nil && !b.Worn }))}},
		{name: "unequip", run: unequip, options: []option{item(suggestThings(func(b service.Belonging) bool { return b.Worn }))}},
		{name: "give", run: give, options: []option{
			item(suggestThings(func(service.Belonging) bool { return true })), required(playerOption()),
		}},
		{name: "discard", run: askDiscard, options: []option{worded(item(suggestRubbish), view.Voice.RubbishWords)}},
	}}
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
		{name: "manage", run: manage, options: []option{
			factionOption(func(l factions.Listing) bool { return l.Led }),
			typed(discord.BooleanOption, "open"),
			oneOf("colour", render.Colours()...), oneOf("emblem", render.Emblems()...),
			nameOption(), typed(discord.UserOption, "founder"),
		}},
	}}
}

func battleCommand() route {
	pace, own := paceOption(), battleOption(suggestOwnBattles)
	return route{name: "battle", places: true, subcommands: []route{
		{name: "raid", run: openRaid, options: []option{
			worded(textOption("stage", suggestRaids), view.Voice.StageWords), pace,
			oneOf("who", service.Anyone, service.Allies, service.Me),
		}},
		{name: "arena", run: openArena, options: []option{textOption("stage", suggestArenas), pace}},
		{name: "join", run: join, then: view.Join, options: []option{battleOption(suggestOpenBattles)}},
		{name: "start", run: start, then: view.Start},
		{name: "away", run: away, then: view.Away, options: []option{
			typed(discord.BooleanOption, "back"), own,
		}},
		{name: "leave", run: leave, then: view.Leave, options: []option{own}},
		{name: "kick", run: kick, options: []option{required(playerOption()), own}},
		{name: "list", run: listBattles},
		{name: "log", run: showLog, then: view.ShowLog, options: []option{battleOption(suggestVisibleBattles)}},
		{name: "replay", run: replay, options: []option{battleOption(suggestFinishedBattles)}},
	}}
}

func adminCommand() route {
	battle, faction := []option{battleOption(suggestOpenBattles)}, required(factionOption(anyFaction))
	return route{name: "admin", needs: discord.ManageServer, outsidePlay: true, subcommands: []route{
		{name: "settings", run: amend, options: []option{
			paceOption(),
			textOption("faction_wait", nil),
			typed(discord.IntegerOption, "open_battles"),
		}},
		{name: "channels", run: amend, options: []option{
			typed(discord.ChannelOption, "allow"), typed(discord.ChannelOption, "disallow"),
			typed(discord.BooleanOption, "anywhere"),
		}},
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

// controls is the table of buttons and menu entries. None is for moderators,
// since Discord's permissions guard only commands.
var controls = merged(itemControls, factionControls, heroControls, map[view.Kind]route{
	view.Play: {run: play, places: true}, view.Hub: {run: home, looks: true}, view.Help: {run: help, outsidePlay: true, looks: true},
	view.PickClass: {run: pickClass}, view.SkipTutorial: {run: skipTutorial},
	view.OpenRaid: {run: openRaid, places: true}, view.OpenSolo: {run: openRaid}, view.OpenArena: {run: openArena, places: true},
	view.Continue: {run: continueOn, places: true},
	view.Join:     {run: join}, view.Leave: {run: leave}, view.Start: {run: start}, view.Away: {run: away}, view.Back: {run: away},
	view.LeaveLobby: {run: leaveLobby}, view.WriteOff: {run: writeOff}, view.Confirm: {run: confirm}, view.Move: {run: move},
	view.TakeTurn: {run: takeTurn, looks: true}, view.PickCell: {run: pickCell, looks: true},
	view.ShowBoard: {run: board, looks: true}, view.Inspect: {run: inspect, looks: true}, view.ShowLog: {run: showLog, looks: true},
	view.ListBattles: {run: listBattles, looks: true}, view.ListReplays: {run: listReplays, looks: true}, view.ShowReplay: {run: replay},
	view.Rank: {run: leaderboard, looks: true}, view.Cancel: {run: cancel, outsidePlay: true},
})

func merged(tables ...map[view.Kind]route) map[view.Kind]route {
	all := map[view.Kind]route{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}
