package view

import (
	"troubadour/bot/internal/answer"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// This file words what a battle asks for beyond its stage's goal: a puzzle's task, and a raid's stars.

func (v Voice) puzzleTask(t *answer.Table) string {
	s := t.State
	task, feat := s.Setup.Puzzle.Task, s.Feat()
	if task.Kind == game.Endure && task.Count == 0 {
		return v.say("daily.unscathed")
	}
	text := v.say("status.task."+phrase.Key(task.Kind), with("count", task.Count), with("target", v.name(t, task.Target)),
		with("feat", v.counted("status.feat."+phrase.Key(feat.Kind), feat.Count)), with("round", s.Setup.Stage.Rounds))
	soFar := map[game.TaskKind]int{game.SlayCount: s.Deeds.Kills, game.Endure: s.Deeds.Harm, game.DoFeat: feat.Have}[task.Kind]
	return sentences(text, when(soFar > 0, v.counted("status.task.so_far", soFar)), v.say("status.task.nobody_falls"))
}

func hasStars(t *answer.Table) bool {
	return t.State.Phase == game.Playing && t.State.StarsInReach().Won
}

// featInReach is the stage's feat, and how it stands.
func (v Voice) featInReach(t *answer.Table) string {
	if !hasStars(t) {
		return ""
	}
	p, standing := t.State.Feat(), phrase.Key("open")
	switch kept := p.Kind == game.ByRound || p.Kind == game.ShrineKept; {
	case p.Lost:
		standing = "lost"
	case p.Met && !kept:
		standing = "done"
	case p.Have > 0 && !kept:
		standing = "begun"
	}
	return v.say("status.star."+standing, with("feat", v.counted("status.feat."+phrase.Key(p.Kind), p.Count)), with("have", p.Have))
}

func (v Voice) starsInReach(t *answer.Table) string {
	if !hasStars(t) {
		return ""
	}
	stars := t.State.StarsInReach()
	stars.Feat = !t.State.Feat().Lost
	return sentences(v.counted("status.star.in_reach", stars.Count()), when(!stars.NoneFell, v.say("status.star.fallen")), v.featInReach(t))
}
