package view

import (
	"troubadour/bot/service"
	"troubadour/game"
)

func weeklyScore(t *service.Table) string {
	switch factions := t.PartyFactions(); {
	case t.Battle.Week == 0 || t.State.Outcome.Result != game.Won:
		return ""
	case len(factions) == 0:
		return "It scores for no faction, as there is none that all the players are in."
	default:
		return "It scores for " + and(atMost(4, factionNames(factions))) + when(t.OutlastedItsWeek(), ", in the week when it began") + ": see `/leaderboard of:weekly`."
	}
}
