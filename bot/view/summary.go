package view

import (
	"fmt"
	"slices"
	"strings"

	"troubadour/bot/service"
	"troubadour/game"
)

// summary is the end of a battle: its result, what each player got, and what to do next.
func (v Voice) summary(t *service.Table, story []*service.Table, lastTurn string) Screen {
	lines := []string{"**" + plain(v.battleName(t.Battle)) + "**", lastTurn, v.verdict(t), v.weeklyScore(t)}
	dealt := damageDealt(story)
	for seat, f := range t.State.Seats() {
		if player := t.PlayerAt(seat); player != nil && (dealt[f.ID] > 0 || v.reward(t, seat, player) != "") {
			lines = append(lines, "- "+details(v.name(t, seat.Ref()), when(dealt[f.ID] > 0, fmt.Sprintf("dealt %d", dealt[f.ID])), v.reward(t, seat, player)))
		}
	}
	return Screen{v: v, Text: joinLines(lines...), Picture: v.replayPicture(story)}.withButtons(v.onwardButtons(t)...)
}

func damageDealt(story []*service.Table) map[game.HeroID]int {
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

var dropMerits = map[service.Merit]string{service.Better: "▲ an upgrade", service.AsGood: "as good as what is worn", service.Worse: "▼ worse than what is worn"}

func (v Voice) reward(t *service.Table, seat game.Seat, player *service.Player) string {
	r, outcome := player.Entry.Reward, t.State.Outcome
	switch {
	case r.Rated:
		return fmt.Sprintf("rating %+d", r.Rating)
	case outcome.Result != game.Won:
		return ""
	case t.State.Mode() == game.Arena:
		return "not rated" + when(len(outcome.Winners) > 0 && len(outcome.Winners) < len(t.State.Heroes), ": one result a day counts between the same players")
	case len(r.Drops) > 0:
		drops := each(r.Drops, func(b service.Belonging) string {
			return "**" + plain(b.Name()) + "** (" + details(v.describe(b), when(b.Item != nil, dropMerits[r.Merit])) + ")"
		})
		return "🎁 " + strings.Join(drops, " and ") + when(len(r.Replaced) > 0, ", in place of "+v.and(each(r.Replaced, plain))+" in a full pack")
	}
	switch f := t.State.Hero(seat); {
	case t.State.Setup.Stage.Depth == 0 || slices.Contains(outcome.Winners, seat):
		return ""
	case f.Ordered+f.Missed == 0:
		return "no drop: the raid was won before a first order"
	}
	return "no drop: that takes your own orders in half the rounds"
}

func (v Voice) ownReward(t *service.Table) string {
	if player := t.Players[t.Viewer]; player != nil && t.Seat() != 0 {
		return capital(v.reward(t, t.Seat(), player))
	}
	return ""
}

func (v Voice) onwardButtons(t *service.Table) (buttons []Button) {
	won := t.State.Outcome.Result == game.Won
	switch {
	case t.Battle.Stage == service.TutorialStage:
		return []Button{{"Start stage 1", Go, Control{Kind: OpenRaid, Word: "1"}}, {"Stage 1 in private", Quiet, Control{Kind: OpenSolo, Word: "1"}}, v.hubButton()}
	case t.State.Mode() == game.Arena:
		return []Button{{"New arena", Main, Control{Kind: OpenArena, Word: t.Battle.Stage, Battle: t.Battle.ID}}}
	case !won && t.State.Outcome.Result != game.Lost:
		return []Button{v.playButton()}
	}
	return append(v.equipButton(t), v.continueButton(t))
}

// equipButton is green only if the drop is an upgrade for each who could be reading it.
func (v Voice) equipButton(t *service.Table) (buttons []Button) {
	tone := Go
	for _, player := range t.Players {
		if r := player.Entry.Reward; len(r.Drops) > 0 && (t.Viewer == 0 || t.Viewer == player.ID) {
			if r.Merit != service.Better {
				tone = Quiet
			}
			buttons = []Button{{"Equip", tone, inBattle(EquipDrop, t)}}
		}
	}
	return buttons
}

func (v Voice) continueButton(t *service.Table) Button {
	label := "Try again"
	if t.State.Outcome.Result == game.Won {
		if label = "Next stage"; t.State.Setup.Stage.Number == 0 {
			label = "Play again"
		}
	}
	return Button{label, Main, inBattle(Continue, t)}
}

// Ending is the private end of a battle: its last turn and its summary.
func (v Voice) Ending(t *service.Table, story []*service.Table) Screen {
	result, _ := v.narrate(t, t.Events).onPhone(v)
	screen, back := v.summary(t, story, result), []Button{v.logButton(t)}
	if menu := v.hubButton(); !screen.offers(menu.Control) {
		back = append(back, menu)
	}
	screen = screen.withButtons(back...)
	if t.Battle.Stage == service.TutorialStage && t.State.Outcome.Result == game.Won {
		screen.Footer = "That is all there is to it. From here on, wins bring loot. Friends can join you, and companions fill the empty seats."
	}
	return screen
}

// Replay shows a finished battle again.
func (v Voice) Replay(story []*service.Table) Screen {
	if len(story) == 0 {
		return v.screen("Nothing happened in that battle to replay.")
	}
	last := story[len(story)-1]
	screen := v.summary(last, story, "")
	screen.Rows = nil
	return screen.withButtons(v.logButton(last), v.replaysButton(), v.playButton())
}
