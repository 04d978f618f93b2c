package view

import (
	"cmp"
	"fmt"
	"slices"

	"troubadour/bot/service"
	"troubadour/game"
)

// newsLine tells a player one thing that has happened to them.
func (v Voice) newsLine(n service.News) string {
	sender, battle, faction := cmp.Or(plain(n.Sender), "Someone"), "**"+plain(v.battleName(n.In))+"**", "**"+plain(n.About.Name)+"**"
	switch n.Kind {
	case service.EndNotice:
		if n.Result == nil {
			return "🏁 " + battle + " is over."
		}
		return sentences(battle+":", v.verdict(n.Result), v.ownReward(n.Result))
	case service.LastCallNotice:
		return "⚠️ Everyone is away from " + battle + ". It will be abandoned at its next deadline, unless someone gives an order."
	case service.KickNotice:
		return "🚪 " + sender + " has removed you from " + battle + ", and you cannot rejoin it. `/play` finds you another."
	case service.HostNotice:
		return "👑 You now host " + battle + ". " + hostPowers[n.In.Mode]
	case service.HostLostNotice:
		return "👑 While you were away, another player took over as the host of " + battle + ". You still have your seat."
	case service.DraftNotice:
		return "📯 " + sender + " has taken your party on to " + battle + "."
	case service.LeftOutNotice:
		return "📯 Your party has gone on to " + details("**"+plain(v.battleName(n.Sequel))+"**", v.where(n.Sequel)) +
			" without you, as you were away or had no room for another battle. You can still follow."
	case service.GiftNotice:
		return "🎁 " + sender + " has given you **" + plain(n.Thing) + "**. It is in your pack."
	case service.TakenBackNotice:
		return "🎁 " + sender + " has taken back the **" + plain(n.Thing) + "** that they had just given you."
	case service.InvitationNotice:
		return "🤝 " + sender + " invites you to join " + faction + "."
	case service.FounderNotice:
		return "🚩 You are now the founder of " + faction + ". `/faction manage` runs it, or hands it on."
	case service.FounderLostNotice:
		return "🚩 You are no longer the founder of " + faction + ". `/faction info` shows who is, and they can hand it back."
	case service.FactionGoneNotice:
		return "🚩 A moderator has deleted a faction that you led. Its members keep their levels."
	case service.RenamedNotice:
		if n.From == service.UnknownHero {
			return "✏️ Your faction is now called " + faction + ", as the player who named it has deleted their data. `/faction manage` gives it another name."
		}
		if n.Faction != 0 {
			return "✏️ A moderator has renamed your faction to " + faction + "."
		}
		return "✏️ A moderator has renamed your hero to **" + sender + "**."
	}
	return ""
}

var hostPowers = map[game.Mode]string{
	game.Raid:  "You can order its companions from **Take turn**, and `/battle kick` a player.",
	game.Arena: "You can start it from its lobby, and `/battle kick` a player who is away.",
}

// newsButtons are the next step after a notice. In public, each refuses or serves whoever else presses it.
func (v Voice) newsButtons(n service.News) (buttons []Button) {
	if n.Upgrade != 0 && n.Kind == service.GiftNotice {
		return []Button{{"Equip " + n.Thing, Main, Control{Kind: Equip, Item: n.Upgrade}}}
	}
	switch n.Kind {
	case service.EndNotice:
		if n.Upgrade != 0 {
			buttons = []Button{{"Equip", Main, Control{Kind: Equip, Item: n.Upgrade}}}
		}
		if n.Result != nil {
			buttons = append(buttons, Button{fmt.Sprintf("Result of battle %d", n.Battle), Quiet, Control{Kind: TakeTurn, Battle: n.Battle}})
		}
	case service.LastCallNotice, service.HostNotice:
		return []Button{{fmt.Sprintf("Open battle %d", n.Battle), Main, Control{Kind: TakeTurn, Battle: n.Battle}}}
	case service.LeftOutNotice:
		return []Button{{"Follow the party", Main, Control{Kind: Continue, Battle: n.Battle}}}
	case service.GiftNotice, service.TakenBackNotice:
		return []Button{v.packButton()}
	case service.InvitationNotice:
		return []Button{{"Accept", Go, Control{Kind: JoinFaction, Faction: n.Faction, Hero: n.Hero}}}
	case service.FounderNotice, service.FounderLostNotice:
		return []Button{{"Show faction", Quiet, Control{Kind: ShowFaction, Faction: n.Faction}}}
	case service.KickNotice, service.HostLostNotice, service.DraftNotice, service.FactionGoneNotice, service.RenamedNotice:
	}
	return buttons
}

// WithNews puts what a player has yet to hear where they will see it, and its next steps beneath the screen's own.
func (s Screen) WithNews(news []service.News, more bool) Screen {
	var buttons []Button
	for _, button := range slices.Concat(each(news, s.v.newsButtons)...) {
		if !s.offers(button.Control) && !slices.ContainsFunc(buttons, func(b Button) bool { return b.Control.String() == button.Control.String() }) {
			buttons = append(buttons, button)
		}
	}
	if buttons = buttons[:min(len(buttons), rowSize-1)]; more {
		buttons = append(buttons, Button{"More news", Quiet, Control{Kind: Play}})
	}
	return s.Captioned(joinLines(each(news, s.v.newsLine)...)).withButtons(buttons...)
}

// Result is a finished battle, for a player who was not there to see it end.
func (v Voice) Result(n service.News) Screen {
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
		if button.Control.Kind == Continue && t.SequelNumber() > 0 && t.Battle.Sequel == 0 && t.Battle.Result == game.Won {
			buttons[i].Label = fmt.Sprintf("Start stage %d", t.SequelNumber())
		}
	}
	return screen.withButtons(buttons...).withButtons(v.afterButtons(t)...)
}

// afterButtons look back on a finished battle, and lead away from it.
func (v Voice) afterButtons(t *service.Table) []Button {
	if t.State.Round == 0 {
		return []Button{v.hubButton()}
	}
	return []Button{{"Replay", Quiet, inBattle(ShowReplay, t)}, v.logButton(t), v.hubButton()}
}

// Call is a post for one player, as a ping in a channel: their news, or what a direct message could not bring them.
func (v Voice) Call(letter *service.Letter) Screen {
	screen := v.screen(v.callText(letter))
	if letter.Kind != service.NoticePost {
		screen.Footer = "-# I could not send you a direct message. `/settings` changes how you are told."
	}
	buttons := slices.Concat(each(letter.News, v.newsButtons)...)
	if len(buttons) == 0 {
		buttons = []Button{v.playButton()}
	}
	return screen.withButtons(buttons...).pinging([]service.UserID{letter.Call[0].User})
}

// Nudge is the direct message that stands in for a ping.
func (v Voice) Nudge(letter *service.Letter) Screen {
	place := when(letter.Place.Channel != 0, " in "+channelLink(letter.Place.Channel))
	if letter.Kind != service.NoticePost {
		place = ""
	}
	return v.screen(v.callText(letter), "-# `/play`"+cmp.Or(place, " in the server")+" leads on, and `/settings` changes how you are told.")
}

func (v Voice) callText(letter *service.Letter) string {
	place := channelLink(letter.Place.Channel)
	news := slices.DeleteFunc(slices.Clone(letter.News), func(n service.News) bool { return n.Hero != letter.Player })
	switch t := letter.Table; {
	case letter.Kind == service.NoticePost:
		return joinLines(each(news, v.newsLine)...)
	case letter.Kind == service.InvitationPost:
		return "You are invited to a faction in " + place + "."
	case letter.Kind == service.ConsentPost && letter.Agreed():
		return "You may now join the faction that you asked to, in " + place + "."
	case letter.Kind == service.ConsentPost:
		return "A hero asks to join your faction in " + place + "."
	case letter.Kind == service.SummaryPost:
		own := *t
		own.Viewer = letter.Player
		return joinLines(details("**"+plain(v.battleName(t.Battle))+"** is over", place), v.verdict(t), v.ownReward(&own))
	case t.State.Deserted():
		return joinLines(append(each(news, v.newsLine), sentences(place+".", v.deadline(t)))...)
	default:
		call := "It is your turn in "
		if letter.Kind == service.ReminderPost {
			call = "⏰ It is still your turn in "
		}
		if !t.Battle.OwnThread { // whose name is the battle's
			place = "**" + plain(v.battleName(t.Battle)) + "**, in " + place
		}
		return joinLines(append(each(news, v.newsLine), sentences(call+place+", "+v.progress(t)+".", v.deadline(t)))...)
	}
}
