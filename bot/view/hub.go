package view

import (
	"fmt"

	"troubadour/bot/service"
	"troubadour/game"
)

// ClassPicker is a new player's first screen. The hero then joins the given battle, if any.
func ClassPicker(classes []game.Class, thenJoin service.BattleID) Screen {
	lines := []string{"**Welcome to Troubadour**, a tactical game that friends play a turn at a time. Pick a class:"}
	var buttons []Button
	for _, class := range classes {
		lines = append(lines, fmt.Sprintf("- **%s**: %s", plain(class.Name), plain(class.About)))
		buttons = append(buttons, Button{class.Name, Main, Control{Kind: PickClass, Word: string(class.ID), Battle: thenJoin}})
	}
	return say(lines...).withButtons(buttons...)
}

func hubButton() Button { return Button{"Menu", Quiet, Control{Kind: Hub}} }

func soloButton(stage string) Button {
	return Button{"Play in private", Quiet, Control{Kind: OpenSolo, Word: stage}}
}

// Home is the screen for a player whom no battle is waiting for.
func Home(h *service.Hub) Screen {
	lines := []string{details("**"+plain(h.Hero.Name)+"**", fmt.Sprintf("level %d", h.Hero.Level))}
	var own, back, open []Button
	for _, t := range h.Battles[:min(len(h.Battles), rowSize)] {
		lines = append(lines, "- "+details(title(t), where(t.Battle), standing(t)))
		button := Button{battleName(t.Battle), Quiet, inBattle(TakeTurn, t)}
		if t.Awaits() {
			button.Tone = Main
		}
		own = append(own, button)
		if isAway(t) {
			back = append(back, backButton(t, len(h.Battles) > 1))
		}
	}
	if len(h.Joinable) > 0 {
		lines = append(lines, "**Open to you**")
	}
	for _, t := range h.Joinable {
		lines = append(lines, "- "+details(title(t), string(t.State.Mode()), and(atMost(3, names(t, t.State.Players())))))
		open = append(open, Button{fmt.Sprintf("Join battle %d", t.Battle.ID), Go, inBattle(Join, t)})
	}
	var fresh []Button
	if h.HasRoom {
		var offers []string
		offers, fresh = onward(h)
		lines = append(append(lines, offers...), weeklyWarning(h.Hero, &h.Weekly))
		fresh = append(fresh, soloButton(h.Next.Key),
			Button{"Weekly stage", Quiet, Control{Kind: OpenRaid, Word: service.WeeklyStage}}, Button{"Arena", Quiet, Control{Kind: OpenArena}})
	}
	return say(lines...).withButtons(own...).withButtons(back...).withButtons(open...).withButtons(fresh...).withButtons(
		Button{"Hero", Quiet, Control{Kind: ShowSheet}}, packButton(), Button{"Factions", Quiet, Control{Kind: ListFactions}},
		Button{"Leaderboard", Quiet, Control{Kind: Rank}}, replaysButton(), Button{"Settings", Quiet, Control{Kind: Prefer}}, Button{"Help", Quiet, Control{Kind: Help}})
}

// onward offers the next stage: the party's if there is one, and the hero's own where that is another.
func onward(h *service.Hub) (lines []string, buttons []Button) {
	own := Button{"Start stage " + h.Next.Key, Go, Control{Kind: OpenRaid, Word: h.Next.Key}}
	if t := h.Party; t != nil {
		together, party := continueButton(t), and(atMost(4, names(t, t.State.Players())))
		together.Tone = Go
		if t.Battle.Sequel != 0 {
			together.Label = "Follow the party"
			lines = []string{"**Your party has gone on** from " + plain(battleName(t.Battle)) + ", and you can follow."}
		} else {
			lines = []string{"**Your party:** " + party + " can go on together from " + plain(battleName(t.Battle)) + "."}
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

func standing(t *service.Table) string {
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
	return "waiting for " + and(atMost(2, names(t, t.State.Awaited()))) + when(t.State.Deserted(), "the deadline")
}

func isAway(t *service.Table) bool {
	f := t.State.Hero(t.Seat())
	return f != nil && f.Away && f.Alive() && t.State.Phase == game.Playing
}

func backButton(t *service.Table, oneOfSeveral bool) Button {
	return Button{"I am back" + when(oneOfSeveral, fmt.Sprintf(" in battle %d", t.Battle.ID)), Main, inBattle(Back, t)}
}

// Shortfall is the permissions that a battle has opened without.
type Shortfall struct{ ForThread, ForPictures []string }

// Opened is the notice that a public battle has been opened.
func Opened(t *service.Table, lacking Shortfall) string {
	return joinLines("📣 The battle is open in "+where(t.Battle)+", where others can join.",
		when(t.Battle.Place.ThreadParent != 0, "-# Discord would not open a thread for it just now. It moves to one when that works."),
		when(t.Battle.Stage == service.WeeklyStage, weeklyWarning(t.Players[t.Viewer].Hero, &t.State.Setup.Stage)),
		when(len(lacking.ForThread) > 0, "-# For a thread of its own, a moderator needs to give me "+and(lacking.ForThread)+" here."),
		when(len(lacking.ForPictures) > 0, "-# Its boards will be text until a moderator gives me "+and(lacking.ForPictures)+" here."))
}

// Entered answers a typed command that opened or joined a public battle.
func Entered(t *service.Table, notice string) Screen {
	return say(notice, title(t), when(t.State.Phase == game.Playing, goal(t)), waiting(t), spentGear(t.Players[t.Viewer])).withButtons(ownButtons(t)...)
}

// Joined is the notice that the viewer has joined a battle.
func Joined(t *service.Table) string {
	return details("👋 You are in the battle", where(t.Battle))
}

// Started is the notice that the viewer has started an arena.
const Started = "⚔️ The arena has begun."

// Left answers a player who has left a battle.
func Left(t *service.Table) Screen {
	return say("🚪 You have left **"+plain(battleName(t.Battle))+"**.", forfeit(t)).withButtons(hubButton())
}

// forfeit says what leaving has cost.
func forfeit(t *service.Table) string {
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
func Kicked(t *service.Table, user service.UserID) Screen {
	return say(fmt.Sprintf("%s is out of **%s**, and cannot rejoin it%s.", mention(user), plain(battleName(t.Battle)), when(t.State.Mode() == game.Raid, " or the stages that it leads on to")))
}

// Absence answers a player who has said that they are away, or back.
func Absence(tables []*service.Table, away bool) Screen {
	battles := and(each(tables, func(t *service.Table) string { return "**" + plain(battleName(t.Battle)) + "**" }))
	if !away {
		return say("👋 You are back in " + battles + ". Rounds will wait for you again.").withButtons(playButton())
	}
	buttons := each(tables, func(t *service.Table) Button { return backButton(t, len(tables) > 1) })
	return say("💤 You are away from "+battles+". Nobody waits for you, and your standing order plays until your next order.",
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
func Revived(revivals []service.Revival, missing []string) string {
	return joinLines(each(revivals, func(r service.Revival) string {
		stopped := fmt.Sprintf("⚠️ **%s** stopped because %s.", plain(battleName(r.Battle)), stallCauses[r.Battle.Stall])
		if r.Resumed {
			return stopped + " It goes on from here, and nobody has lost a turn."
		}
		if r.Battle.Secluded {
			return stopped + " Its clock is stopped. It began in a private thread, so use `/play` in one, after you have mentioned me there to let me in."
		}
		return stopped + " Its clock is stopped. Use `/play` in a channel where battles can run" +
			when(len(missing) > 0, ", or ask a moderator to give me "+and(missing)+" here") + "."
	})...)
}

// BattleList is one page of the server's open battles, the viewer's own first.
func BattleList(b service.Battles, number int) Screen {
	all := b.Unfinished()
	if len(all) == 0 {
		return say("No battle is open. Start one with `/battle raid` or `/battle arena`.").withButtons(hubButton(), replaysButton())
	}
	part, shown, pages := page(all, number, 10)
	lines := []string{details("**Open battles**", pageLabel(shown, pages))}
	var entries []Entry
	for _, battle := range part {
		lines = append(lines, "- "+details("**"+plain(battleName(battle))+"**", battleFacts(battle), where(battle), when(b.Has(battle), "you are in it")))
		entries = append(entries, Entry{Label: battleName(battle), Detail: battleFacts(battle), Control: Control{Kind: ShowBoard, Battle: battle.ID}})
	}
	return say(lines...).withMenu("Show a battle", entries).withPager(Control{Kind: ListBattles}, shown, shown+1 < pages).withButtons(replaysButton())
}

func battleFacts(b service.Battle) string {
	state := fmt.Sprintf("round %d", b.Round)
	switch {
	case b.Phase == game.Over:
		state = string(b.Result)
	case b.Paused || b.Stall != "":
		state = "paused"
	case b.Phase == game.Lobby:
		state = "lobby"
	}
	return details(string(b.Mode), state, when(!b.Private(), duration(b.Pace)+" a round"))
}
