package view

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/service"
	"troubadour/game"
)

func (v Voice) weeklyScore(t *answer.Table) string {
	if t.Battle.Week == 0 || t.State.Outcome.Result != game.Won {
		return ""
	}
	factions, deleted, recorded := t.ScoredFor()
	names := v.atMost(4, v.factionNames(factions))
	if deleted > 0 {
		names = append(names, v.say("weekly.deleted_factions", with("count", deleted)))
	}
	switch {
	case !recorded:
		return v.say("weekly.unrecorded")
	case len(names) == 0:
		return v.say("weekly.scores_for_none")
	case t.OutlastedItsWeek():
		return v.say("weekly.scores_late", with("factions", v.and(names)))
	}
	return v.say("weekly.scores", with("factions", v.and(names)))
}

// weeklyWarning is for a hero who has not come as far as the weekly stage's depth.
func (v Voice) weeklyWarning(hero service.Hero, stage *game.Stage) string {
	next := hero.Depth + 1
	return when(next < stage.Depth, v.say("weekly.too_hard", with("stage", stage.Depth), with("next", next)))
}
