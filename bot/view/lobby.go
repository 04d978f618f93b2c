package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/service"
	"troubadour/game"
)

func (v Voice) lobby(t *answer.Table, story []string) Screen {
	lines := []string{v.title(t), intro(t), joinLines(story...), v.goal(t)}
	lowest, highest := game.MaxLevel, 1
	for seat, f := range t.State.Seats() {
		lowest, highest = min(lowest, f.Level), max(highest, f.Level)
		lines = append(lines, "- "+details(v.name(t, seat.Ref()), v.say("lobby.hero", with("level", f.Level), with("class", plain(t.State.ClassOf(f).Name))),
			v.list(v.atMost(2, v.factionNames(t.FactionsOf(seat))))))
	}
	footer := joinLines(
		when(len(t.State.Heroes) > 1 && !t.State.HasRivals(), v.say("lobby.all_allies")),
		when(founderShares(t), "-# "+v.say("lobby.founder_may_leave")),
		when(lowest <= highest && game.OutOfLeague(lowest, highest), v.say("lobby.level_gap", with("lowest", lowest), with("highest", highest))),
		v.waiting(t), "-# "+sentences(when(!battles.OnOwnStage(t.Battle), v.say("lobby.allies")), v.say("lobby.rules")), "-# "+v.terms(t))
	return Screen{v: v, Text: joinLines(lines...), Footer: footer, Picture: v.picture(t)}.withButtons(v.lobbyButtons(t)...)
}

// founderShares reports whether a hero shares a faction that they are the founder of.
func founderShares(t *answer.Table) bool {
	return slices.ContainsFunc(t.State.Living(), func(seat game.Seat) bool {
		return slices.ContainsFunc(t.Shared(seat), func(f service.Faction) bool { return f.Founder == t.State.Hero(seat).ID })
	})
}

// lobbyButtons leaves out what the viewer cannot use, unless the viewer is the public.
func (v Voice) lobbyButtons(t *answer.Table) (buttons []Button) {
	if unanswered(t) {
		return v.challengeButtons(t)
	}
	public := t.Viewer == 0
	if public && hasSeat(t) {
		buttons = append(buttons, v.joinButton(t.Battle.ID))
	}
	if public || t.Hosting() {
		buttons = append(buttons, Button{v.say("lobby.button.start"), Main, inBattle(Start, t)})
	}
	for _, seat := range t.State.Living() {
		if (public || seat == t.Seat()) && len(t.Shared(seat)) > 0 {
			buttons = append(buttons, v.leaveSharedButton(t))
			break
		}
	}
	return append(buttons, Button{v.say("lobby.button.leave"), Quiet, inBattle(LeaveLobby, t)})
}

func (v Voice) leaveSharedButton(t *answer.Table) Button {
	return Button{v.say("lobby.button.leave_shared"), Quiet, inBattle(LeaveShared, t)}
}
