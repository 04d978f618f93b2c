package view

import (
	"cmp"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/service"
	"troubadour/game"
)

// The controls of arenas, with the fields that each reads.
const (
	ShowArenas Kind = "arenas"    //
	Challenge  Kind = "challenge" // Hero
	Decline    Kind = "decline"   // Battle
	Practise   Kind = "spar"      //
)

// Arenas offers the three ways into an arena.
func (v Voice) Arenas(rivals []service.Hero) Screen {
	return v.screen(v.say("arena.menu.text")).
		withButtons(Button{v.say("arena.button.practise"), Go, Control{Kind: Practise}}, Button{v.say("arena.button.open"), Main, Control{Kind: OpenArena}}).
		withMenu(v.say("arena.menu.challenge"), each(rivals, func(h service.Hero) Entry {
			return Entry{Label: h.Name, Detail: v.say("arena.menu.rival", with("level", h.Level), with("rating", h.Rating)), Control: Control{Kind: Challenge, Hero: h.ID}}
		})).
		withButtons(Button{v.say("arena.button.help"), Quiet, Control{Kind: Help, Word: "arenas"}}, v.hubButton())
}

// Declined answers a player who has turned a challenge down.
func (v Voice) Declined(t *answer.Table) Screen {
	return v.screen(v.say("arena.you_declined", with("host", plain(v.heroName(t, t.Battle.Host))))).withButtons(v.hubButton())
}

// unanswered reports whether a battle is a challenge that has not been accepted.
func unanswered(t *answer.Table) bool { return t.Battle.Guest != 0 && t.State.Round == 0 }

// challengeStatus says what an unanswered challenge waits for, or how it closed.
func (v Voice) challengeStatus(t *answer.Table) string {
	host, guest := with("host", plain(v.heroName(t, t.Battle.Host))), with("guest", cmp.Or(plain(t.Guest), v.say("word.someone")))
	switch {
	case t.State.Phase == game.Lobby:
		return v.say(either(t.Deadline.IsZero(), "arena.challenge.waits", "arena.challenge.waits_until"), host, guest, with("time", relative(t.Deadline)))
	case t.Players[t.Battle.Guest] != nil:
		return v.say("arena.challenge.declined", guest)
	case t.State.Outcome.Cause == game.NoContest:
		return v.say("arena.challenge.lapsed", guest)
	}
	return v.say("arena.challenge.withdrawn")
}

func (v Voice) answerButtons(battle service.BattleID) []Button {
	return []Button{
		{v.say("arena.button.accept"), Go, Control{Kind: Join, Battle: battle}},
		{v.say("arena.button.decline"), Quiet, Control{Kind: Decline, Battle: battle}},
	}
}

// challengeButtons stand in for a lobby's.
func (v Voice) challengeButtons(t *answer.Table) (buttons []Button) {
	if t.Viewer == 0 || t.Viewer == t.Battle.Guest {
		buttons = v.answerButtons(t.Battle.ID)
	}
	if t.Viewer == 0 || t.Hosting() {
		buttons = append(buttons, Button{v.say("arena.button.withdraw"), Quiet, inBattle(LeaveLobby, t)})
	}
	return buttons
}

// arenaOnward leads from a finished arena to another of its kind.
func (v Voice) arenaOnward(t *answer.Table) Button {
	if battles.IsPractice(t.Battle) {
		return Button{v.say("arena.button.practise_again"), Main, Control{Kind: Practise}}
	}
	return Button{v.say("summary.button.new_arena"), Main, Control{Kind: OpenArena, Word: t.Battle.Stage, Battle: t.Battle.ID}}
}

// placing is told where there are more places than a winner's and a loser's.
func (v Voice) placing(t *answer.Table, seat game.Seat) string {
	if s := t.State; !s.Placed() || s.Outcome.Result != game.Won || len(s.Heroes) <= 2 {
		return ""
	}
	return v.say("arena.placing", with("place", t.State.Placing(seat)), with("count", len(t.State.Heroes)))
}
