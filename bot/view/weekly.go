package view

import (
	"fmt"

	"troubadour/bot/service"
	"troubadour/game"
)

func (v Voice) weeklyScore(t *service.Table) string {
	if t.Battle.Week == 0 || t.State.Outcome.Result != game.Won {
		return ""
	}
	factions, deleted, recorded := t.ScoredFor()
	names := v.atMost(4, factionNames(factions))
	if deleted > 0 {
		names = append(names, count(deleted, "deleted faction"))
	}
	switch {
	case !recorded:
		return "It scored for any faction that all its players were in at the time. There is no record of which."
	case len(names) == 0:
		return "It scores for no faction, as there was none that all the players were in."
	}
	return "It scores for " + v.and(names) + when(t.OutlastedItsWeek(), ", in the week when it began") + ": see `/leaderboard of:weekly`."
}

// weeklyWarning is for a hero who has not come as far as the weekly stage's depth.
func (v Voice) weeklyWarning(hero service.Hero, stage *game.Stage) string {
	next := hero.Depth + 1
	return when(next < stage.Depth, fmt.Sprintf("⚠️ The weekly stage is as hard as stage %d, and your next is stage %d. Bring stronger friends, or come back later.", stage.Depth, next))
}
