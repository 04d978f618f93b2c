package view

import (
	"fmt"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/deeds"
	"troubadour/bot/internal/stages"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// summary is the end of a battle: its result, what each player got, and what to do next.
func (v Voice) summary(t *answer.Table, story []*answer.Table, lastTurn string) Screen {
	lines := []string{"**" + plain(v.battleName(t.Battle)) + "**", lastTurn, v.verdict(t), v.starsWon(t), v.finale(t), v.weeklyScore(t), v.standIns(t)}
	dealt := damageDealt(story)
	for seat, f := range t.State.Seats() {
		player := t.PlayerAt(seat)
		if player == nil {
			continue
		}
		if reward := v.reward(t, seat, player, "summary.reward."); dealt[f.ID] > 0 || reward != "" {
			lines = append(lines, "- "+details(v.name(t, seat.Ref()), v.placing(t, seat), when(dealt[f.ID] > 0, v.say("summary.dealt", with("damage", dealt[f.ID]))), v.newStars(t, player, "stars.new"), reward, v.newTitles(player, "deed.new"),
				when(player.Entry.Reward.March, v.say("war.marches.earned"))))
		}
	}
	return Screen{v: v, Text: joinLines(append(lines, v.trophyStory(t))...), Picture: v.replayPicture(story)}.withButtons(v.onwardButtons(t)...)
}

func damageDealt(story []*answer.Table) map[game.HeroID]int {
	dealt := map[game.HeroID]int{}
	for _, t := range story {
		for _, e := range t.Events {
			if f := t.State.Hero(e.Actor.Seat()); f != nil && e.Kind == game.Struck {
				dealt[f.ID] += e.Amount
			}
		}
	}
	return dealt
}

// reward is what a player got, or why they got nothing, from the given set of wordings.
func (v Voice) reward(t *answer.Table, seat game.Seat, player *answer.Player, wordings phrase.Key) string {
	r, outcome := player.Entry.Reward, t.State.Outcome
	switch f := t.State.Hero(seat); {
	case r.Rated:
		return v.say(wordings+"rating", with("change", fmt.Sprintf("%+d", r.Rating)))
	case outcome.Result != game.Won, battles.OnOwnStage(t.Battle):
		return ""
	case battles.IsPractice(t.Battle):
		return v.say("arena.practice_result")
	case t.State.Traits().Rated:
		return term(v, wordings, "unrated"+when(len(outcome.Winners) > 0 && len(outcome.Winners) < len(t.State.Heroes), "_rematch"))
	case len(r.Drops) > 0:
		return v.winnings(r)
	case t.State.Setup.Stage.Depth == 0 || slices.Contains(outcome.Winners, seat):
		return ""
	case f.Ordered+f.Missed == 0:
		return v.say(wordings + "too_late")
	}
	return v.say(wordings + "too_idle")
}

func (v Voice) ownReward(t *answer.Table) string {
	if player := t.Players[t.Viewer]; player != nil && t.Seat() != 0 {
		return joinLines(v.starsWon(t), when(player.Entry.Reward.Ending, joinLines(v.closingPassage(), v.say("stars.ending.own", with("title", v.titleName(deeds.Finisher))))),
			v.newStars(t, player, "stars.own_new"), v.reward(t, t.Seat(), player, "summary.own_reward."), v.story(player.Entry.Reward.Story), v.newTitles(player, "deed.own_new"),
			when(player.Entry.Reward.March, v.say("war.marches.own_earned")))
	}
	return ""
}

func (v Voice) onwardButtons(t *answer.Table) (buttons []Button) {
	won := t.State.Outcome.Result == game.Won
	switch {
	case t.Battle.Stage == stages.TutorialStage:
		return []Button{v.startStageButton("1"), {v.say("summary.button.first_in_private"), Quiet, Control{Kind: OpenSolo, Word: "1"}}, v.hubButton()}
	case t.State.Traits().Sides:
		return []Button{v.arenaOnward(t)}
	case !won && t.State.Outcome.Result != game.Lost:
		return []Button{v.playButton()}
	}
	return append(v.dropButtons(t), v.continueButton(t))
}

func (v Voice) continueButton(t *answer.Table) Button {
	label := v.say("summary.button.try_again")
	if t.State.Outcome.Result == game.Won {
		if label = v.say("summary.button.next_stage"); t.State.Setup.Stage.Number == 0 {
			label = v.say("summary.button.play_again")
		} else if stages.SequelDifficulty(t) != t.Battle.Difficulty {
			label = v.say("stars.button.next_on_normal")
		}
	}
	return Button{label, Main, inBattle(Continue, t)}
}

// WithoutSequel takes away the way on from a result, for a player who cannot follow their party.
func (s Screen) WithoutSequel() Screen {
	var buttons []Button
	for _, row := range s.Rows {
		buttons = append(buttons, slices.DeleteFunc(slices.Clone(row.Buttons), func(b Button) bool { return b.Control.Kind == Continue || b.Control.Kind == Hub })...)
	}
	s.Rows = nil
	return s.withButtons(append(buttons, s.v.hubButton())...)
}

// Ending is the private end of a battle: its last turn and its summary.
func (v Voice) Ending(t *answer.Table, story []*answer.Table) Screen {
	result, _ := v.narrate(t, t.Events).onPhone(v)
	screen, back := v.summary(t, story, result), []Button{v.logButton(t)}
	if menu := v.hubButton(); !screen.offers(menu.Control) {
		back = append(back, menu)
	}
	screen = screen.withButtons(back...)
	if t.Battle.Stage == stages.TutorialStage && t.State.Outcome.Result == game.Won {
		screen.Footer = v.say("summary.tutorial_won")
	}
	return screen
}

// Replay shows a finished battle again.
func (v Voice) Replay(story []*answer.Table) Screen {
	if len(story) == 0 {
		return v.screen(v.say("summary.nothing_to_replay"))
	}
	last := story[len(story)-1]
	screen := v.summary(last, story, "")
	screen.Rows = nil
	return screen.withButtons(v.logButton(last), v.replaysButton(), v.playButton())
}
