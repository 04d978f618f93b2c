package view

import (
	"fmt"

	"troubadour/bot/service"
	"troubadour/game"
)

// ClassPicker is a new player's first screen. The hero then joins the given battle, if any.
func (v Voice) ClassPicker(classes []game.Class, thenJoin service.BattleID) Screen {
	lines := []string{"**Welcome to Troubadour**, a tactical game that friends play a turn at a time. Pick a class:"}
	var buttons []Button
	for _, class := range classes {
		lines = append(lines, fmt.Sprintf("- **%s**: %s", plain(class.Name), plain(class.About)))
		buttons = append(buttons, Button{class.Name, Main, Control{Kind: PickClass, Word: string(class.ID), Battle: thenJoin}})
	}
	return v.screen(lines...).withButtons(buttons...)
}

func (v Voice) hubButton() Button { return Button{"Menu", Quiet, Control{Kind: Hub}} }

func (v Voice) soloButton(stage string) Button {
	return Button{"Play in private", Quiet, Control{Kind: OpenSolo, Word: stage}}
}

// Home is the screen for a player whom no battle is waiting for.
func (v Voice) Home(h *service.Hub) Screen {
	lines := []string{details("**"+plain(h.Hero.Name)+"**", fmt.Sprintf("level %d", h.Hero.Level))}
	var own, back, open []Button
	for _, t := range h.Battles[:min(len(h.Battles), rowSize)] {
		lines = append(lines, "- "+details(v.title(t), v.where(t.Battle), v.standing(t)))
		button := Button{v.battleName(t.Battle), Quiet, inBattle(TakeTurn, t)}
		if t.Awaits() {
			button.Tone = Main
		}
		own = append(own, button)
		if isAway(t) {
			back = append(back, v.backButton(t, len(h.Battles) > 1))
		}
	}
	if len(h.Joinable) > 0 {
		lines = append(lines, "**Open to you**")
	}
	for _, t := range h.Joinable {
		lines = append(lines, "- "+details(v.title(t), string(t.State.Mode()), v.and(v.atMost(3, v.names(t, t.State.Players())))))
		open = append(open, Button{fmt.Sprintf("Join battle %d", t.Battle.ID), Go, inBattle(Join, t)})
	}
	var fresh []Button
	if h.HasRoom {
		var offers []string
		offers, fresh = v.onward(h)
		lines = append(append(lines, offers...), v.weeklyWarning(h.Hero, &h.Weekly))
		fresh = append(fresh, v.soloButton(h.Next.Key),
			Button{"Weekly stage", Quiet, Control{Kind: OpenRaid, Word: service.WeeklyStage}}, Button{"Arena", Quiet, Control{Kind: OpenArena}})
	}
	return v.screen(lines...).withButtons(own...).withButtons(back...).withButtons(open...).withButtons(fresh...).withButtons(
		Button{"Hero", Quiet, Control{Kind: ShowSheet}}, v.packButton(), Button{"Factions", Quiet, Control{Kind: ListFactions}},
		Button{"Leaderboard", Quiet, Control{Kind: Rank}}, v.replaysButton(), Button{"Settings", Quiet, Control{Kind: Prefer}}, Button{"Help", Quiet, Control{Kind: Help}})
}

// onward offers the next stage: the party's if there is one, and the hero's own where that is another.
func (v Voice) onward(h *service.Hub) (lines []string, buttons []Button) {
	own := Button{"Start stage " + h.Next.Key, Go, Control{Kind: OpenRaid, Word: h.Next.Key}}
	if t := h.Party; t != nil {
		together, party := v.continueButton(t), v.and(v.atMost(4, v.names(t, t.State.Players())))
		together.Tone = Go
		if t.Battle.Sequel != 0 {
			together.Label = "Follow the party"
			lines = []string{"**Your party has gone on** from " + plain(v.battleName(t.Battle)) + ", and you can follow."}
		} else {
			lines = []string{"**Your party:** " + party + " can go on together from " + plain(v.battleName(t.Battle)) + "."}
		}
		if t.SequelNumber() == h.Next.Stage.Number {
			if t.Battle.Sequel == 0 {
				together.Label = own.Label
			}
			return lines, []Button{together}
		}
		own.Tone, buttons = Quiet, []Button{together}
	}
	return append(lines, fmt.Sprintf("**Next for you:** stage %s, %s. Friends can join, and companions fill the empty seats.", h.Next.Key, plain(h.Next.Stage.Name))), append(buttons, own)
}

func (v Voice) standing(t *service.Table) string {
	switch f := t.State.Hero(t.Seat()); {
	case t.Battle.Paused:
		return "paused"
	case t.State.Phase == game.Lobby:
		return "waiting to start"
	case !f.Alive():
		return "you have fallen"
	case f.Away:
		return "you are away"
	case t.Awaits():
		return "**your turn**" + when(!t.Deadline.IsZero(), ", deadline "+relative(t.Deadline))
	}
	return "waiting for " + v.and(v.atMost(2, v.names(t, t.State.Awaited()))) + when(t.State.Deserted(), "the deadline")
}

func isAway(t *service.Table) bool {
	f := t.State.Hero(t.Seat())
	return f != nil && f.Away && f.Alive() && t.State.Phase == game.Playing
}

func (v Voice) backButton(t *service.Table, oneOfSeveral bool) Button {
	return Button{"I am back" + when(oneOfSeveral, fmt.Sprintf(" in battle %d", t.Battle.ID)), Main, inBattle(Back, t)}
}

// Shortfall is the permissions that a battle has opened without.
type Shortfall struct{ ForThread, ForPictures []string }

// Opened is the notice that a public battle has been opened.
func (v Voice) Opened(t *service.Table, lacking Shortfall) string {
	return joinLines("📣 The battle is open in "+v.where(t.Battle)+", where others can join.",
		when(t.Battle.Place.ThreadParent != 0, "-# Discord would not open a thread for it just now. It moves to one when that works."),
		when(t.Battle.Stage == service.WeeklyStage, v.weeklyWarning(t.Players[t.Viewer].Hero, &t.State.Setup.Stage)),
		when(len(lacking.ForThread) > 0, "-# For a thread of its own, a moderator needs to give me "+v.and(lacking.ForThread)+" here."),
		when(len(lacking.ForPictures) > 0, "-# Its boards will be text until a moderator gives me "+v.and(lacking.ForPictures)+" here."))
}

// Entered answers a typed command that opened or joined a public battle.
func (v Voice) Entered(t *service.Table, notice string) Screen {
	return v.screen(notice, v.title(t), when(t.State.Phase == game.Playing, v.goal(t)), v.waiting(t), v.spentGear(t.Players[t.Viewer])).withButtons(v.ownButtons(t)...)
}

// Joined is the notice that the viewer has joined a battle.
func (v Voice) Joined(t *service.Table) string {
	return details("👋 You are in the battle", v.where(t.Battle))
}

// Started is the notice that the viewer has started an arena.
func (v Voice) Started() string { return "⚔️ The arena has begun." }

// Left answers a player who has left a battle.
func (v Voice) Left(t *service.Table) Screen {
	return v.screen("🚪 You have left **"+plain(v.battleName(t.Battle))+"**.", v.forfeit(t)).withButtons(v.hubButton())
}

// forfeit says what leaving has cost.
func (v Voice) forfeit(t *service.Table) string {
	reward := t.Players[t.Viewer].Entry.Reward
	switch {
	case t.State.Round == 0:
		return when(t.State.Phase == game.Lobby, "It has not started, so nothing is lost, and you can join it again.")
	case reward.Rated:
		return fmt.Sprintf("That is a defeat: your rating changes by %d.", reward.Rating)
	case t.State.Mode() == game.Arena:
		return "That counts as a defeat, and you cannot rejoin."
	case t.State.Setup.Stage.Depth == 0:
		return ""
	}
	return "You have given up your seat and any drop from it, and cannot rejoin. You keep your level and your pack."
}

// Kicked answers a host who has removed a player.
func (v Voice) Kicked(t *service.Table, user service.UserID) Screen {
	return v.screen(fmt.Sprintf("%s is out of **%s**, and cannot rejoin it%s.", mention(user), plain(v.battleName(t.Battle)), when(t.State.Mode() == game.Raid, " or the stages that it leads on to")))
}

// Absence answers a player who has said that they are away, or back.
func (v Voice) Absence(tables []*service.Table, away bool) Screen {
	battles := v.and(each(tables, func(t *service.Table) string { return "**" + plain(v.battleName(t.Battle)) + "**" }))
	if !away {
		return v.screen("👋 You are back in " + battles + ". Rounds will wait for you again.").withButtons(v.playButton())
	}
	buttons := each(tables, func(t *service.Table) Button { return v.backButton(t, len(tables) > 1) })
	return v.screen("💤 You are away from "+battles+". Nobody waits for you, and your standing order plays until your next order.",
		"-# `/settings` chooses your standing order.").withButtons(buttons...)
}

var stallCauses = map[service.Stall]string{
	service.ChannelGone:  "its thread or channel was deleted",
	service.ThreadLocked: "its thread was locked",
	service.NoPermission: "I lost the permission to post there",
	service.PostsRefused: "Discord kept refusing its posts",
}

// Revived is the notice that says why battles had stopped. Missing names the
// permissions that keep them from going on where the player is.
func (v Voice) Revived(revivals []service.Revival, missing []string) string {
	return joinLines(each(revivals, func(r service.Revival) string {
		stopped := fmt.Sprintf("⚠️ **%s** stopped because %s.", plain(v.battleName(r.Battle)), stallCauses[r.Battle.Stall])
		if r.Resumed {
			return stopped + " It goes on from here, and nobody has lost a turn."
		}
		if r.Battle.Secluded {
			return stopped + " Its clock is stopped. It began in a private thread, so use `/play` in one, after you have mentioned me there to let me in."
		}
		return stopped + " Its clock is stopped. Use `/play` in a channel where battles can run" +
			when(len(missing) > 0, ", or ask a moderator to give me "+v.and(missing)+" here") + "."
	})...)
}

// BattleList is one page of the server's open battles, the viewer's own first.
func (v Voice) BattleList(b service.Battles, number int) Screen {
	all := b.Unfinished()
	if len(all) == 0 {
		return v.screen("No battle is open. Start one with `/battle raid` or `/battle arena`.").withButtons(v.hubButton(), v.replaysButton())
	}
	part, shown, pages := page(all, number, 10)
	lines := []string{details("**Open battles**", v.pageLabel(shown, pages))}
	var entries []Entry
	for _, battle := range part {
		lines = append(lines, "- "+details("**"+plain(v.battleName(battle))+"**", v.battleFacts(battle), v.where(battle), when(b.Has(battle), "you are in it")))
		entries = append(entries, Entry{Label: v.battleName(battle), Detail: v.battleFacts(battle), Control: Control{Kind: ShowBoard, Battle: battle.ID}})
	}
	return v.screen(lines...).withMenu("Show a battle", entries).withPager(Control{Kind: ListBattles}, shown, shown+1 < pages).withButtons(v.replaysButton())
}

func (v Voice) battleFacts(b service.Battle) string {
	state := fmt.Sprintf("round %d", b.Round)
	switch {
	case b.Phase == game.Over:
		state = string(b.Result)
	case b.Paused || b.Stall != "":
		state = "paused"
	case b.Phase == game.Lobby:
		state = "lobby"
	}
	return details(string(b.Mode), state, when(!b.Private(), v.duration(b.Pace)+" a round"))
}
