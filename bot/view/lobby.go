package view

import (
	"fmt"
	"slices"
	"strings"

	"troubadour/bot/service"
	"troubadour/game"
)

func (v Voice) lobby(t *service.Table, story []string) Screen {
	lines := []string{v.title(t), intro(t), joinLines(story...), v.goal(t)}
	lowest, highest := game.MaxLevel, 1
	for seat, f := range t.State.Seats() {
		lowest, highest = min(lowest, f.Level), max(highest, f.Level)
		lines = append(lines, "- "+details(v.name(t, seat.Ref()), fmt.Sprintf("level %d %s", f.Level, plain(t.State.ClassOf(f).Name)),
			strings.Join(v.atMost(2, factionNames(t.FactionsOf(seat))), ", ")))
	}
	footer := joinLines(
		when(len(t.State.Heroes) > 1 && !t.State.HasRivals(), "⚠️ Everyone here is an ally of everyone else, so there is nobody to fight. Someone must leave the factions that you share."),
		when(founderShares(t), "-# A founder who leaves here keeps the role, and anyone can rejoin after the arena."),
		when(lowest <= highest && game.OutOfLeague(lowest, highest),
			fmt.Sprintf("⚠️ Levels range from %d to %d. Across a gap of 5 levels, the higher hero deals half as much again and takes half.", lowest, highest)),
		v.waiting(t), "-# Heroes who share a faction are allies. Each round's orders are secret, and played together. A crown marks a hill.", "-# "+v.terms(t))
	return Screen{v: v, Text: joinLines(lines...), Footer: footer, Picture: v.picture(t)}.withButtons(v.lobbyButtons(t)...)
}

// founderShares reports whether a hero shares a faction that they are the founder of.
func founderShares(t *service.Table) bool {
	return slices.ContainsFunc(t.State.Living(), func(seat game.Seat) bool {
		return slices.ContainsFunc(t.Shared(seat), func(f service.Faction) bool { return f.Founder == t.State.Hero(seat).ID })
	})
}

// lobbyButtons leaves out what the viewer cannot use, unless the viewer is the public.
func (v Voice) lobbyButtons(t *service.Table) (buttons []Button) {
	public := t.Viewer == 0
	if public && hasSeat(t) {
		buttons = append(buttons, v.joinButton(t.Battle.ID))
	}
	if public || t.Hosting() {
		buttons = append(buttons, Button{"Start", Main, inBattle(Start, t)})
	}
	for _, seat := range t.State.Living() {
		if (public || seat == t.Seat()) && len(t.Shared(seat)) > 0 {
			buttons = append(buttons, v.leaveSharedButton(t))
			break
		}
	}
	return append(buttons, Button{"Leave", Quiet, inBattle(LeaveLobby, t)})
}

func (v Voice) leaveSharedButton(t *service.Table) Button {
	return Button{"Leave shared factions", Quiet, inBattle(LeaveShared, t)}
}
