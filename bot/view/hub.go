package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/hub"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/internal/puzzles"
	"troubadour/bot/internal/stages"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// ClassPicker is a new player's first screen. The hero then joins the given battle, if any.
func (v Voice) ClassPicker(classes []game.Class, thenJoin service.BattleID) Screen {
	lines := []string{v.say("hub.welcome")}
	var buttons []Button
	for _, class := range classes {
		lines = append(lines, "- "+v.say("hub.class", with("name", plain(v.className(class.Name))), with("about", plain(v.prose(class.About)))))
		buttons = append(buttons, Button{v.className(class.Name), Main, Control{Kind: PickClass, Word: string(class.ID), Battle: thenJoin}})
	}
	return v.screen(lines...).withButtons(buttons...).withButtons(v.languageButton())
}

func (v Voice) hubButton() Button { return Button{v.say("hub.button.menu"), Quiet, Control{Kind: Hub}} }

func (v Voice) soloButton(stage string) Button {
	return Button{v.say("hub.button.in_private"), Quiet, Control{Kind: OpenSolo, Word: stage}}
}

func (v Voice) startStageButton(stage string) Button {
	return Button{v.say("hub.button.start_stage", with("stage", stage)), Go, Control{Kind: OpenRaid, Word: stage}}
}

// Home is the screen for a player whom no battle is waiting for, and who has not tried today's puzzle.
func (v Voice) Home(h *hub.Hub) Screen { return v.HomeWith(h, puzzles.Standing{}) }

// HomeWith reads from the top: the player's battles, their next stage, and then all else that there is to play.
func (v Voice) HomeWith(h *hub.Hub, puzzle puzzles.Standing) Screen {
	lines := []string{details("**"+plain(h.Hero.Name)+"**", v.say("hub.level", with("level", h.Hero.Level)), when(h.Hero.StarTotal() > 0, v.starTotal(h.Hero)), v.titles(h.Hero))}
	var own, back, next, open []Button
	var war string
	if h.War != nil {
		if war = v.warLine(h.War); h.War.CanMarch() && h.War.UnderWay == 0 {
			lines, own, war = append(lines, war), v.marchButtons(h.War), ""
		}
	}
	for _, t := range h.Battles[:min(len(h.Battles), rowSize)] {
		lines = append(lines, "- "+details(v.title(t), v.where(t.Battle), v.standing(t)))
		button := Button{v.battleName(t.Battle), Quiet, inBattle(TakeTurn, t)}
		if t.Wanted() {
			button.Tone = Main
		}
		own = append(own, button)
		if isAway(t) {
			back = append(back, v.backButton(t, len(h.Battles) > 1))
		}
	}
	daily := v.screen().WithPuzzle(puzzle)
	others := append([]Button{v.chartButton(), v.warButton()}, daily.Rows[0].Buttons...)
	if h.HasRoom {
		offers, buttons := v.onward(h)
		lines, next = append(lines, offers...), slices.Concat(buttons, []Button{v.soloButton(h.Next.Key)})
		others = append(others, Button{v.say("hub.button.weekly"), Quiet, Control{Kind: OpenRaid, Word: stages.WeeklyStage}})
	}
	others = append(others, Button{v.say("hub.button.arena"), Quiet, Control{Kind: ShowArenas}})
	lines = append(lines, when(len(h.Joinable) > 0, v.say("hub.joinable")))
	for _, t := range h.Joinable {
		lines = append(lines, "- "+details(v.title(t), term(v, "word.mode.", t.State.Mode()), v.and(v.atMost(3, v.names(t, t.State.Players())))))
		open = append(open, Button{v.say("hub.button.join", with("number", int(t.Battle.ID))), Go, inBattle(Join, t)})
	}
	return v.screen(append(lines, war, daily.Text, when(h.HasRoom, small(v.weeklyWarning(h.Hero, &h.Weekly))))...).
		withButtons(append(own, back...)...).withButtons(next...).withButtons(open...).withButtons(others...).withButtons(
		Button{v.say("hub.button.hero"), Quiet, Control{Kind: ShowSheet}}, v.talentsButton(), v.packButton(), v.marketButton(), Button{v.say("hub.button.factions"), Quiet, Control{Kind: ListFactions}},
		Button{v.say("hub.button.leaderboard"), Quiet, Control{Kind: Rank}}, v.replaysButton(), Button{v.say("hub.button.settings"), Quiet, Control{Kind: Prefer}}, Button{v.say("hub.button.help"), Quiet, Control{Kind: Help}})
}

// onward offers the next stage: the party's if there is one, and the hero's own where that is another.
func (v Voice) onward(h *hub.Hub) (lines []string, buttons []Button) {
	own := v.startStageButton(h.Next.Key)
	if t := h.Party; t != nil {
		together, party := v.continueButton(t), v.and(v.atMost(4, v.names(t, t.State.Players())))
		together.Tone = Go
		if t.Battle.Sequel != 0 {
			together.Label = v.say("hub.button.follow")
			lines = []string{v.say("hub.party_gone_on", with("battle", plain(v.battleName(t.Battle))))}
		} else {
			lines = []string{v.say("hub.party", with("heroes", party), with("count", len(t.State.Players())), with("battle", plain(v.battleName(t.Battle))))}
		}
		if t.SequelNumber() == h.Next.Stage.Number && stages.SequelDifficulty(t) == "" {
			if t.Battle.Sequel == 0 {
				together.Label = own.Label
			}
			return lines, []Button{together}
		}
		own.Tone, buttons = Quiet, []Button{together}
	}
	return append(lines, v.say("hub.next", with("stage", h.Next.Key), with("name", plain(v.stageName(h.Next.Stage.Name))))), append(buttons, own)
}

func (v Voice) standing(t *answer.Table) string {
	switch f := t.State.Hero(t.Seat()); {
	case t.Battle.Paused:
		return v.say("hub.standing.paused")
	case t.State.Phase == game.Lobby:
		return v.say("hub.standing.not_started")
	case f != nil && !f.Alive() && !t.Wanted():
		return v.say("hub.standing.fallen")
	case isAway(t):
		return v.say("hub.standing.away")
	case t.Wanted() && t.Deadline.IsZero():
		return v.say("hub.standing.your_turn")
	case t.Wanted():
		return v.say("hub.standing.your_turn_until", with("when", relative(t.Deadline)))
	case t.State.Deserted():
		return v.say("hub.standing.deserted")
	}
	awaited := v.names(t, t.State.Awaited())
	if t.WaitsForHost() {
		awaited = []string{plain(v.heroName(t, t.Battle.Host))}
	}
	return v.say("hub.standing.waiting", with("heroes", v.and(v.atMost(2, awaited))))
}

func isAway(t *answer.Table) bool {
	f := t.State.Hero(t.Seat())
	return f != nil && f.Away && f.Alive() && t.State.Phase == game.Playing
}

func (v Voice) backButton(t *answer.Table, oneOfSeveral bool) Button {
	label := v.say("hub.button.back")
	if oneOfSeveral {
		label = v.say("hub.button.back_in", with("number", int(t.Battle.ID)))
	}
	return Button{label, Main, inBattle(Back, t)}
}

// Shortfall is the permissions that a battle has opened without.
type Shortfall struct{ ForThread, ForPictures []string }

// Opened is the notice that a public battle has been opened.
func (v Voice) Opened(t *answer.Table, lacking Shortfall) string {
	return joinLines(v.say(either(unanswered(t), "arena.challenge.posted", "hub.opened"), with("place", v.where(t.Battle))),
		when(t.Battle.Place.ThreadParent != 0, "-# "+v.say("hub.no_thread_yet")),
		when(t.Battle.Stage == stages.WeeklyStage, v.weeklyWarning(t.Players[t.Viewer].Hero, &t.State.Setup.Stage)),
		when(len(lacking.ForThread) > 0, "-# "+v.say("hub.lacks_thread", with("permissions", v.permissions(lacking.ForThread)))),
		when(len(lacking.ForPictures) > 0, "-# "+v.say("hub.lacks_pictures", with("permissions", v.permissions(lacking.ForPictures)))))
}

// Entered answers a typed command that opened or joined a public battle.
func (v Voice) Entered(t *answer.Table, notice string) Screen {
	return v.screen(notice, v.title(t), when(t.State.Phase == game.Playing, sentences(v.goal(t), v.featInReach(t))), v.bestHere(t), v.standIns(t), v.waiting(t), v.spentGear(t.Players[t.Viewer])).withButtons(v.ownButtons(t)...)
}

// Joined is the notice that the viewer has joined a battle.
func (v Voice) Joined(t *answer.Table) string {
	return details(v.say("hub.joined"), v.where(t.Battle))
}

// Started is the notice that the viewer has started an arena.
func (v Voice) Started() string { return v.say("hub.started") }

// Left answers a player who has left a battle.
func (v Voice) Left(t *answer.Table) Screen {
	return v.screen(v.say("hub.left", with("battle", plain(v.battleName(t.Battle)))), v.forfeit(t)).withButtons(v.hubButton())
}

// forfeit says what leaving has cost.
func (v Voice) forfeit(t *answer.Table) string {
	reward := t.Players[t.Viewer].Entry.Reward
	switch {
	case t.State.Round == 0:
		return when(t.State.Phase == game.Lobby, v.say("hub.forfeit.nothing"))
	case battles.IsMarch(t.Battle):
		return v.say("war.result.given_up")
	case battles.OnOwnStage(t.Battle):
		return ""
	case reward.Rated:
		return v.say("hub.forfeit.rating", with("change", reward.Rating))
	case t.State.Traits().Sides && !t.Battle.Private():
		return v.say("hub.forfeit.defeat")
	case t.State.Setup.Stage.Depth == 0:
		return ""
	}
	return v.say("hub.forfeit.seat")
}

// Kicked answers a host who has removed a player.
func (v Voice) Kicked(t *answer.Table, user service.UserID) Screen {
	return v.screen(v.say("hub.kicked."+phrase.Key(t.State.Mode()), with("user", mention(user)), with("battle", plain(v.battleName(t.Battle)))))
}

// Absence answers a player who has said that they are away, or back.
func (v Voice) Absence(tables []*answer.Table, away bool) Screen {
	battles := v.and(each(tables, func(t *answer.Table) string { return "**" + plain(v.battleName(t.Battle)) + "**" }))
	if !away {
		return v.screen(v.say("hub.back", with("battles", battles))).withButtons(v.playButton())
	}
	buttons := each(tables, func(t *answer.Table) Button { return v.backButton(t, len(tables) > 1) })
	return v.screen(v.say("hub.away", with("battles", battles)), "-# "+v.say("hub.standing_order")).withButtons(buttons...)
}

// Revived is the notice that says why battles had stopped. Missing names the
// permissions that keep them from going on where the player is.
func (v Voice) Revived(revivals []outbox.Revival, missing []string) string {
	return joinLines(each(revivals, func(r outbox.Revival) string {
		way := v.say("hub.revival.elsewhere")
		switch {
		case r.Resumed:
			way = v.say("hub.revival.resumed")
		case r.Battle.Secluded:
			way = v.say("hub.revival.secluded")
		case len(missing) > 0:
			way = v.say("hub.revival.lacks", with("permissions", v.permissions(missing)))
		}
		return sentences(v.say("hub.stopped."+phrase.Key(r.Battle.Stall), with("battle", plain(v.battleName(r.Battle)))), way)
	})...)
}

// BattleList is one page of the server's open battles, the viewer's own first.
func (v Voice) BattleList(b hub.Battles, number int) Screen {
	return v.BattlePage(hub.PageOf(b, number))
}

// BattlePage is BattleList for a page that has been cut already.
func (v Voice) BattlePage(p hub.BattlePage) Screen {
	if len(p.Battles) == 0 {
		return v.screen(v.say("hub.list.empty")).withButtons(v.hubButton(), v.replaysButton())
	}
	b, part, shown, pages := hub.Battles{Own: p.Own}, p.Battles, p.Number, p.Pages
	lines := []string{details(v.say("hub.list.heading"), when(!p.Countless, v.pageLabel(shown, pages)))}
	var entries []Entry
	for _, battle := range part {
		lines = append(lines, "- "+details("**"+plain(v.battleName(battle))+"**", v.battleFacts(battle), v.where(battle), when(b.Has(battle), v.say("hub.standing.yours"))))
		entries = append(entries, Entry{Label: v.battleName(battle), Detail: v.battleFacts(battle), Control: Control{Kind: ShowBoard, Battle: battle.ID}})
	}
	return v.screen(lines...).withMenu(v.say("hub.list.pick"), entries).withPager(Control{Kind: ListBattles}, shown, shown+1 < pages).withButtons(v.replaysButton())
}

func (v Voice) battleFacts(b service.Battle) string {
	state := v.say("hub.standing.round", with("round", b.Round))
	switch {
	case b.Phase == game.Over:
		state = term(v, "word.result.", b.Result)
	case b.Paused || b.Stall != "":
		state = v.say("hub.standing.paused")
	case b.Phase == game.Lobby:
		state = v.say("hub.standing.lobby")
	}
	return details(term(v, "word.mode.", b.Mode), state, when(!b.Private(), v.say("post.pace", with("pace", v.duration(b.Pace)))))
}
