package view

import (
	"cmp"
	"slices"
	"strconv"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/news"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/internal/sift"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// newsLine tells a player one thing that has happened to them.
func (v Voice) newsLine(n news.News) string {
	sender, battle, faction := cmp.Or(plain(n.Sender), v.say("word.someone")), plain(v.battleName(n.In)), plain(v.factionName(n.About.Name))
	thing := with("thing", plain(v.gearName(n.Thing)))
	switch n.Kind {
	case news.EndNotice:
		if n.Result == nil {
			return v.say("news.over", with("battle", battle))
		}
		return v.say("news.result", with("battle", battle), with("result", sentences(v.verdict(n.Result), v.ownReward(n.Result))))
	case news.LastCallNotice:
		return v.say("news.last_call", with("battle", battle))
	case news.KickNotice:
		return v.say("news.kicked", with("sender", sender), with("battle", battle))
	case news.HostNotice:
		if n.In.Phase == game.Lobby {
			return sentences(v.say("news.host", with("battle", battle)), v.say("news.host_powers.lobby"))
		}
		return sentences(v.say("news.host", with("battle", battle)), when(n.In.Mode != "", term(v, "news.host_powers.", n.In.Mode)))
	case news.HostLostNotice:
		return v.say("news.host_lost", with("battle", battle))
	case news.DraftNotice:
		return v.say("news.drafted", with("sender", sender), with("battle", battle))
	case news.ChallengeNotice:
		return v.say("arena.news", with("sender", sender), with("battle", battle))
	case news.LeftOutNotice:
		return v.say("news.left_out", with("battle", details("**"+plain(v.battleName(n.Sequel))+"**", v.where(n.Sequel))))
	case news.GiftNotice:
		return v.say("news.gift", with("sender", sender), thing)
	case news.TakenBackNotice:
		return v.say("news.taken_back", with("sender", sender), thing)
	case news.SoldNotice:
		return v.say("news.sold", with("sender", sender), thing, with("coins", v.coins(n.Amount)))
	case news.ExpiredNotice:
		return v.say(either(n.Waits, "news.expired_waits", "news.expired"), thing)
	case news.UnlistedNotice:
		return sentences(v.counted("news.unlisted", n.Amount), when(n.Waits, v.say("news.some_wait")))
	case news.HandedOutNotice:
		return sentences(v.counted("news.handed_out", n.Amount), when(n.Waits, v.say("news.some_wait")))
	case news.InvitationNotice:
		return v.say("news.invitation", with("sender", sender), with("faction", faction))
	case news.FounderNotice:
		return v.say("news.founder", with("faction", faction))
	case news.FounderLostNotice:
		return v.say("news.founder_lost", with("faction", faction))
	case news.FactionGoneNotice:
		return v.say("news.faction_gone")
	case news.RenamedNotice:
		if n.From == news.UnknownHero {
			return v.say("news.name_erased", with("faction", faction))
		}
		if n.Faction != 0 {
			return v.say("news.faction_renamed", with("faction", faction))
		}
		return v.say("news.hero_renamed", with("name", sender))
	}
	return ""
}

// newsButtons are the next step after a notice. In public, each refuses or serves whoever else presses it.
func (v Voice) newsButtons(n news.News) (buttons []Button) {
	if n.Upgrade != 0 && n.Kind == news.GiftNotice {
		return []Button{{v.say("news.button.equip_thing", with("thing", v.gearName(n.Thing))), Main, Control{Kind: Equip, Item: n.Upgrade}}}
	}
	switch n.Kind {
	case news.EndNotice:
		if n.Upgrade != 0 {
			buttons = []Button{{v.say("summary.button.equip"), Main, Control{Kind: Equip, Item: n.Upgrade}}}
		}
		if n.Result != nil {
			buttons = append(buttons, Button{v.say("news.button.result", with("number", int(n.Battle))), Quiet, Control{Kind: TakeTurn, Battle: n.Battle}})
		}
	case news.LastCallNotice, news.HostNotice:
		return []Button{{v.say("news.button.open", with("number", int(n.Battle))), Main, Control{Kind: TakeTurn, Battle: n.Battle}}}
	case news.ChallengeNotice:
		return v.answerButtons(n.Battle)
	case news.LeftOutNotice:
		return []Button{{v.say("hub.button.follow"), Main, Control{Kind: Continue, Battle: n.Battle}}}
	case news.GiftNotice, news.TakenBackNotice:
		return []Button{v.packButton()}
	case news.SoldNotice:
		return []Button{v.stallButton()}
	case news.ExpiredNotice, news.UnlistedNotice, news.HandedOutNotice:
		if n.Waits {
			return []Button{v.stallButton()}
		}
		return []Button{v.packButton()}
	case news.InvitationNotice:
		return []Button{{v.say("post.button.accept"), Go, Control{Kind: JoinFaction, Faction: n.Faction, Hero: n.Hero}}}
	case news.FounderNotice, news.FounderLostNotice:
		return []Button{{v.say("news.button.show_faction"), Quiet, Control{Kind: ShowFaction, Faction: n.Faction}}}
	case news.KickNotice, news.HostLostNotice, news.DraftNotice, news.FactionGoneNotice, news.RenamedNotice:
	}
	return buttons
}

// nextSteps are the buttons of some notices. Those of several challenges say which they answer.
func (v Voice) nextSteps(all []news.News) (buttons []Button) {
	isChallenge := func(n news.News) bool { return n.Kind == news.ChallengeNotice }
	several := len(sift.Keep(all, isChallenge)) > 1
	for _, n := range all {
		own := v.newsButtons(n)
		if number := with("number", int(n.Battle)); several && isChallenge(n) {
			own[0].Label, own[1].Label = v.say("arena.button.accept_one", number), v.say("arena.button.decline_one", number)
		}
		buttons = append(buttons, own...)
	}
	return buttons
}

// WithNews puts what a player has yet to hear where they will see it, and its next steps beneath the screen's own.
func (s Screen) WithNews(news []news.News, more bool) Screen {
	var buttons []Button
	for _, button := range s.v.nextSteps(news) {
		if !s.offers(button.Control) && !slices.ContainsFunc(buttons, func(b Button) bool { return b.Control.String() == button.Control.String() }) {
			buttons = append(buttons, button)
		}
	}
	if buttons = buttons[:min(len(buttons), rowSize-1)]; more {
		buttons = append(buttons, Button{s.v.say("news.button.more"), Quiet, Control{Kind: Play}})
	}
	return s.Captioned(joinLines(each(news, s.v.newsLine)...)).withButtons(buttons...)
}

// Result is a finished battle, for a player who was not there to see it end.
func (v Voice) Result(n news.News) Screen {
	t := n.Result
	if player := t.Players[t.Viewer]; n.Upgrade != 0 { // what they wear may have changed since
		player.Entry.Reward.Merit = service.Better
	} else if player.Entry.Reward.Merit == service.Better {
		player.Entry.Reward.Merit = ""
	}
	told, _ := v.narrate(t, t.Events).onPhone(v)
	screen := Screen{v: v, Text: joinLines(v.title(t), told), Footer: joinLines(v.verdict(t), v.ownReward(t)), Picture: v.picture(t)}
	buttons := v.onwardButtons(t)
	for i, button := range buttons {
		if button.Control.Kind == Continue && t.SequelNumber() > 0 && t.Battle.Sequel == 0 && t.Battle.Result == game.Won && t.Battle.Difficulty == "" {
			buttons[i].Label = v.startStageButton(strconv.Itoa(t.SequelNumber())).Label
		}
	}
	return screen.withButtons(buttons...).withButtons(v.afterButtons(t)...)
}

// afterButtons look back on a finished battle, and lead away from it.
func (v Voice) afterButtons(t *answer.Table) []Button {
	if t.State.Round == 0 {
		return []Button{v.hubButton()}
	}
	return []Button{{v.say("summary.button.replay"), Quiet, inBattle(ShowReplay, t)}, v.logButton(t), v.hubButton()}
}

// Call is a post for one player, as a ping in a channel: their news, or what a direct message could not bring them.
func (v Voice) Call(letter *outbox.Letter) Screen {
	screen := v.screen(v.callText(letter))
	if letter.Kind != outbox.NoticePost {
		screen.Footer = "-# " + v.say("news.call.no_direct_message")
	}
	buttons := v.nextSteps(letter.News)
	if len(buttons) == 0 {
		buttons = []Button{v.playButton()}
	}
	return screen.withButtons(buttons...).pinging([]service.UserID{letter.Call[0].User})
}

// Nudge is the direct message that stands in for a ping.
func (v Voice) Nudge(letter *outbox.Letter) Screen {
	way := v.say("news.call.play_in_server")
	kicked := slices.ContainsFunc(letter.News, func(n news.News) bool { return n.Kind == news.KickNotice })
	if letter.Kind == outbox.NoticePost && letter.Place.Channel != 0 && !kicked {
		way = v.say("news.call.play_in_place", with("place", channelLink(letter.Place.Channel)))
	}
	return v.screen(v.callText(letter), "-# "+way)
}

func (v Voice) callText(letter *outbox.Letter) string {
	place := channelLink(letter.Place.Channel)
	news := slices.DeleteFunc(slices.Clone(letter.News), func(n news.News) bool { return n.Hero != letter.Player })
	switch t := letter.Table; {
	case letter.Kind == outbox.NoticePost:
		return joinLines(each(news, v.newsLine)...)
	case letter.Kind == service.InvitationPost:
		return v.say("news.call.invitation", with("place", place))
	case letter.Kind == service.ConsentPost && letter.Agreed():
		return v.say("news.call.agreed", with("place", place))
	case letter.Kind == service.ConsentPost:
		return v.say("news.call.request", with("place", place))
	case letter.Kind == service.SummaryPost:
		own := *t
		own.Viewer = letter.Player
		return joinLines(details(v.say("news.call.over", with("battle", plain(v.battleName(t.Battle)))), place), v.verdict(t), v.ownReward(&own))
	case t.State.Deserted():
		return joinLines(append(each(news, v.newsLine), sentences(place+".", v.deadline(t)))...)
	default:
		variant := "first"
		if letter.Kind == service.ReminderPost {
			variant = "again"
		}
		key := phrase.Key("news.call.turn." + variant + when(!t.Battle.OwnThread, "_named")) // a thread of its own has the battle's name
		call := v.say(key, with("battle", plain(v.battleName(t.Battle))), with("place", place), with("progress", v.progress(t)))
		return joinLines(append(each(news, v.newsLine), sentences(call, v.deadline(t)))...)
	}
}
