package bot

import (
	"maps"
	"slices"

	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/game"
	"troubadour/render"
)

// commands is the table of slash commands. Their names and options are public: keep each working.
func commands() []route {
	return slices.Concat([]route{
		{name: "play", about: "Do the next sensible thing: start, join a battle, or take your turn", run: play, places: true},
		{name: "board", about: "Show the battle as it stands", run: board, then: view.ShowBoard, options: []option{
			typed(discord.BooleanOption, "text", "Describe it in words, with no picture"), battleOption(suggestVisibleBattles),
		}},
		{name: "inspect", about: "Look at a unit, an object or a cell", run: inspect, then: view.ShowBoard, options: []option{
			required(text("target", "A mob's number, a name or a cell", suggestPieces)),
		}},
		{name: "help", about: "How to play", run: help, outsidePlay: true, options: []option{text("topic", "What to explain", suggestTopics)}},
		{name: "leaderboard", about: "Who leads in this server", run: leaderboard, options: []option{oneOf("of", "What to rank", view.Rankings()...)}},
		{name: "settings", about: "Your pings and your standing order", run: prefer, options: []option{
			oneOf("pings", "How to tell you of turns, endings, gifts, invitations and roles", service.PingInChannel, service.PingByDM, service.PingNever),
			oneOf("standing", "What your hero does while you are away", game.StandFight, game.StandGuard),
		}},
		{name: "privacy", about: "What is stored about you", outsidePlay: true, subcommands: []route{
			{name: "export", about: "Get a file of all that is stored about you", run: export},
			{name: "delete", about: "Delete all that is stored about you, in every server", run: askForget},
		}},
		heroCommand(), itemCommand(), factionCommand(), battleCommand(), adminCommand(),
	}, orderCommands())
}

func battleOption(suggest suggester) option { return text("battle", "Which battle", suggest) }

func playerOption(about string) option { return typed(discord.UserOption, "player", about) }

func nameOption(about string) option { return text("name", about, nil) }

func factionOption(wanted func(service.Listing) bool) option {
	return text("faction", "Which faction", suggestFactions(wanted))
}

func anyFaction(service.Listing) bool { return true }

func orderCommands() []route {
	target := func(verb game.Verb, about string) option { return text("target", about, suggestTargets(verb)) }
	from := func(verb game.Verb) option {
		return text("from", "A cell to move to first. Left out, you stay or take the safest that works", suggestCells(verb))
	}
	return []route{
		{name: "move", about: "Move to any free cell, before you act", run: move, options: []option{required(text("to", "A cell, such as B4", suggestCells(game.Pass)))}},
		{name: "attack", about: "Attack with your weapon", run: order(game.Attack), options: []option{
			required(target(game.Attack, "A mob's number, a name or a cell")), from(game.Attack),
		}},
		{name: "cast", about: "Cast a spell", run: order(game.Cast), options: []option{
			required(text("spell", "Which spell", suggestSpells)), required(target(game.Cast, "A mob's number, a name or a cell")), from(game.Cast),
		}},
		{name: "heal", about: "Heal yourself or an ally", run: order(game.Heal), options: []option{target(game.Heal, "Whom to heal; yourself if left out"), from(game.Heal)}},
		{name: "guard", about: "Add your DEF to your armour, and strike back at melee blows", run: order(game.Defend), options: []option{
			text("ally", "A neighbour whose blows you will take", suggestTargets(game.Defend)), from(game.Defend),
		}},
		{name: "use", about: "Use a potion, a fountain or a magical weapon", run: order(game.Use), options: []option{
			required(text("object", "What to use", suggestObjects)), target(game.Use, "Whom to hit with a magical weapon"),
			typed(discord.IntegerOption, "amount", "How much health to take; as much as you can if left out"), from(game.Use),
		}},
		{name: "pass", about: "End your turn without acting", run: order(game.Pass)},
	}
}

func heroCommand() route {
	return route{name: "hero", about: "Your hero", subcommands: []route{
		{name: "create", about: "Make your hero in this server", run: createHero, options: []option{
			required(text("class", "What kind of hero", suggestClasses)), nameOption("What to call them; your own name if left out"),
		}},
		{name: "sheet", about: "Show a hero's level, stats and gear", run: sheet, options: []option{playerOption("Whose hero; yours if left out")}},
		{name: "rename", about: "Rename your hero", run: renameHero, options: []option{required(nameOption("The new name"))}},
		{name: "retire", about: "End your hero for good, to start again", run: askRetire},
	}}
}

func itemCommand() route {
	item := func(suggest suggester) option { return required(text("item", "Which one", suggest)) }
	return route{name: "item", about: "Your pack", places: true, subcommands: []route{
		{name: "list", about: "List your things, compared with what you wear", run: listItems},
		{name: "equip", about: "Put an item on", run: equip, options: []option{item(suggestThings(func(b service.Belonging) bool { return b.Item != nil && !b.Worn }))}},
		{name: "unequip", about: "Take an item off", run: unequip, options: []option{item(suggestThings(func(b service.Belonging) bool { return b.Worn }))}},
		{name: "give", about: "Give something to another player", run: give, options: []option{
			item(suggestThings(func(service.Belonging) bool { return true })), required(playerOption("Who gets it")),
		}},
		{name: "discard", about: "Destroy something, or all that is worse than what you wear", run: askDiscard, options: []option{item(suggestRubbish)}},
	}}
}

func factionCommand() route {
	mine := required(factionOption(func(l service.Listing) bool { return l.Mine || l.Led }))
	return route{name: "faction", about: "Factions, whose members are allies", places: true, subcommands: []route{
		{name: "create", about: "Found a faction. You can do this once", run: found, options: []option{required(nameOption("What to call it"))}},
		{name: "join", about: "Join a faction", run: joinFaction, options: []option{required(factionOption(func(l service.Listing) bool { return l.Joinable }))}},
		{name: "leave", about: "Leave a faction", run: leaveFaction, options: []option{mine}},
		{name: "list", about: "List this server's factions", run: listFactions},
		{name: "info", about: "Show a faction and its members", run: showFaction, options: []option{required(factionOption(anyFaction))}},
		{name: "invite", about: "Invite a player to one of your factions", run: invite, options: []option{mine, required(playerOption("Whom to invite"))}},
		{name: "manage", about: "Change a faction that you are the founder of", run: manage, options: []option{
			factionOption(func(l service.Listing) bool { return l.Led }),
			typed(discord.BooleanOption, "open", "Whether anyone can join without an invitation"),
			oneOf("colour", "The colour of its badge", render.Colours()...), oneOf("emblem", "The shape of its badge", render.Emblems()...),
			nameOption("A new name"), typed(discord.UserOption, "founder", "A member to hand it to"),
		}},
	}}
}

func battleCommand() route {
	pace, own := text("pace", "The time for each round, from 1m to 3d", suggestPaces), battleOption(suggestOwnBattles)
	return route{name: "battle", about: "Raids and arenas", places: true, subcommands: []route{
		{name: "raid", about: "Start a raid against mobs", run: openRaid, options: []option{
			text("stage", "A number, a name, weekly or tutorial; your next if left out", suggestRaids), pace,
			oneOf("who", "Who can join; me is private and has no clock", service.Anyone, service.Allies, service.Me),
		}},
		{name: "arena", about: "Open an arena, where heroes fight each other", run: openArena, options: []option{text("stage", "Which arena", suggestArenas), pace}},
		{name: "join", about: "Join a battle", run: join, then: view.Join, options: []option{battleOption(suggestOpenBattles)}},
		{name: "start", about: "Start the arena that you host", run: start, then: view.Start},
		{name: "away", about: "Let your standing order play until your next order", run: away, then: view.Away, options: []option{
			typed(discord.BooleanOption, "back", "Say that you are back instead"), own,
		}},
		{name: "leave", about: "Leave a battle for good", run: leave, then: view.Leave, options: []option{own}},
		{name: "kick", about: "Remove a player from a battle that you host", run: kick, options: []option{required(playerOption("Whom to remove")), own}},
		{name: "list", about: "List the open battles", run: listBattles},
		{name: "log", about: "Read all that has happened in a battle", run: showLog, then: view.ShowLog, options: []option{battleOption(suggestVisibleBattles)}},
		{name: "replay", about: "Watch a finished battle", run: replay, options: []option{battleOption(suggestFinishedBattles)}},
	}}
}

func adminCommand() route {
	battle, faction := []option{battleOption(suggestOpenBattles)}, required(factionOption(anyFaction))
	return route{name: "admin", about: "Moderate the game in this server", needs: discord.ManageServer, outsidePlay: true, subcommands: []route{
		{name: "settings", about: "Show or change this server's settings", run: amend, options: []option{
			text("pace", "The default time for a round, from 1m to 3d", suggestPaces),
			text("faction_wait", "The wait between new factions after a hero's first three; 0 for none", nil),
			typed(discord.IntegerOption, "open_battles", "The most battles open at once; 0 for as many as the host allows"),
		}},
		{name: "channels", about: "Choose where battles can open", run: amend, options: []option{
			typed(discord.ChannelOption, "allow", "Add a channel to the list"), typed(discord.ChannelOption, "disallow", "Take a channel off the list"),
			typed(discord.BooleanOption, "anywhere", "Empty the list, which allows every channel"),
		}},
		{name: "pause", about: "Stop a battle's orders and its clock", run: moderate(service.Moderator.Pause), options: battle},
		{name: "resume", about: "Let a paused battle go on", run: moderate(service.Moderator.Resume), options: battle},
		{name: "end", about: "End a battle with no result", run: moderate(service.Moderator.End), options: battle},
		{name: "ban", about: "Keep a player out of the game", run: ban, options: []option{required(playerOption("Whom to ban"))}},
		{name: "unban", about: "Let a player back in", run: unban, options: []option{required(playerOption("Whom to let back"))}},
		{name: "rename-hero", about: "Rename a player's hero", run: renameAnyHero, options: []option{required(playerOption("Whose hero")), required(nameOption("The new name"))}},
		{name: "rename-faction", about: "Rename a faction", run: renameFaction, options: []option{faction, required(nameOption("The new name"))}},
		{name: "delete-faction", about: "Delete a faction for good", run: deleteFaction, options: []option{faction}},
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
