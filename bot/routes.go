package bot

import (
	"maps"
	"slices"

	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/game"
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
		{name: "settings", run: settings, options: []option{
			oneOf("pings", service.PingInChannel, service.PingByDM, service.PingNever),
			oneOf("standing", game.StandFight, game.StandGuard),
			typed(discord.BooleanOption, "calls"), ownLanguageOption(),
		}},
		{name: "privacy", outsidePlay: true, subcommands: []route{
			{name: "export", run: export},
			{name: "delete", run: askForget},
		}},
		{name: "puzzle", run: tryPuzzle},
		{name: "shop", run: openShop},
		heroCommand(), itemCommand(), marketCommand(), factionCommand(), battleCommand(), warCommand(), stageCommand(), adminCommand(),
	}, orderCommands())
}

func playerOption() option { return typed(discord.UserOption, "player") }

func nameOption() option { return textOption("name", nil) }

// controls is the table of buttons and menu entries. None is for moderators,
// since Discord's permissions guard only commands.
var controls = merged(
	playControls, turnControls, battleControls, arenaControls, itemControls, marketControls, stashControls,
	factionControls, heroControls, deedControls, puzzleControls, warControls, stageControls, languageControls)

func merged(tables ...map[view.Kind]route) map[view.Kind]route {
	all := map[view.Kind]route{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}
