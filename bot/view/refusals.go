package view

import (
	"fmt"

	"troubadour/bot/service"
	"troubadour/game"
)

// Refused gives the cause of a refusal and the way out, with a button where one helps.
func (v Voice) Refused(r *service.Refusal, classes []game.Class) Screen {
	if text, known := plainRefusals[r.Reason]; known {
		return v.screen(text)
	}
	for _, area := range []func(*service.Refusal) (Screen, bool){v.itemRefusal, v.factionRefusal} {
		if screen, known := area(r); known {
			return screen
		}
	}
	switch r.Reason {
	case service.AgainstRules:
		return v.againstRules(r)
	case service.NoHero:
		return v.ClassPicker(classes, r.Battle).Under("You need a hero first.")
	case service.WhichBattle:
		return v.WhichBattle(r, TakeTurn)
	case service.NotInBattle:
		return v.notInBattle(r.Table)
	case service.ArenaElsewhere:
		return v.screen("You are fighting in " + v.placedTitle(r.Table) + ", where changing sides is your action for the round. This thread belongs to another battle, so do it there if you mean it.")
	case service.NoReplay:
		return v.screen("There is no record to show: that battle never began, or it ended long ago and its turns are no longer kept.").withButtons(v.playButton())
	case service.NoneFinished:
		return v.screen("No battle has finished here yet, so there is no record to show.").withButtons(v.playButton())
	case service.NoOpenBattle:
		return v.screen("No battle here has a seat for you. Start one with `/battle raid`.").withButtons(v.hubButton())
	case service.TooManyBattles:
		return v.screen(fmt.Sprintf("You are in %d battles already, which is the most. Finish one, or `/battle leave` it.", service.MaxBattles)).withButtons(v.hubButton())
	case service.StageLocked:
		return v.screen(fmt.Sprintf("Stage %d opens when you have cleared every stage before it. Your next is stage %d.", r.Number, r.Next)).
			withButtons(Button{fmt.Sprintf("Start stage %d", r.Next), Go, Control{Kind: OpenRaid, Word: fmt.Sprint(r.Next)}})
	case service.WrongChannel:
		return v.screen("Battles open only in " + v.or(each(r.Channels, channelLink)) + " on this server. A private raid works anywhere.").withButtons(v.soloButton(""))
	case service.ServerFull:
		return v.screen(fmt.Sprintf("This server has %s open, which is its limit. Join one, or play in private.", v.counted("count.battles", r.Number))).
			withButtons(v.hubButton(), v.soloButton(""))
	default:
		return v.screen(v.refusalText(r))
	}
}

func (v Voice) notInBattle(t *service.Table) Screen {
	if t == nil {
		return v.screen("You are not in a battle. `/play` finds or starts one.").withButtons(v.playButton())
	}
	onward := v.playButton()
	if hasSeat(t) {
		onward = v.joinButton(t.Battle.ID)
	}
	return v.screen("You are not in this battle.").withButtons(onward, Button{"Watch", Quiet, inBattle(ShowBoard, t)})
}

var plainRefusals = map[service.Reason]string{
	service.Banned:        "A moderator has banned you from the game on this server. `/privacy` still works.",
	service.BadPace:       fmt.Sprintf("A pace is from %s to %s. Try `12h`.", (Voice{}).duration(service.MinPace), (Voice{}).duration(service.MaxPace)),
	service.BadWait:       fmt.Sprintf("The wait is at most %s. Use `0` for none.", (Voice{}).duration(service.MaxFactionWait)),
	service.NameEmpty:     "A name needs at least one letter, digit or symbol.",
	service.NameTooLong:   fmt.Sprintf("A name has at most %d letters, or fewer if they are flags or emoji of many parts. Try a shorter one.", service.MaxName),
	service.NameHidden:    "That name has characters that cannot be seen, or that pile up. Try it without them.",
	service.NameConfusing: "A name cannot be a cell or a number, or start with #, since targets are typed that way. Add a word to it.",
	service.NameTaken:     "That name is taken here. Case, spacing and the style of a quote or dash do not make it different, so try another.",
	service.NotYours:      "That button is for another player. `/play` shows what is yours to do.",
	service.NotOfParty:    "That button is for those who were in that battle to its end. `/play` shows what is open to you.",
	service.NoneOpen:      "No public battle is open in this server, so there is nothing to do that to.",
	service.LobbyWorn:     "Too many have come and gone in that lobby for it to take you. `/play` opens another arena.",
	service.NotSeated:     "That player is not in this battle. `/board` shows who is.",
	service.ToSelf:        "That is you. Pick another player.",
	service.OneArena:      "You are in an arena already, and can be in only one. Finish it, or `/battle leave` it.",
	service.WasKicked:     "The host removed you from that battle. `/play` finds you another.",
	service.KickRival:     "Once an arena has begun, only a player who is away can be removed. A moderator can end it with `/admin end`.",
	service.Paused:        "A moderator has paused that battle, and its clock is stopped. You can still `/battle leave` it.",
	service.AlreadyPaused: "That battle is paused already. `/admin resume` lets it go on.",
	service.NotPaused:     "That battle is not paused.",
	service.NotOver:       "That battle is not over yet. `/board` shows how it stands.",
}

var goneThings = map[service.Thing]string{
	service.AnItem:  "Your pack has changed since that was offered, so nothing was done. `/item list` shows it as it is.",
	service.ABattle: "That battle is not here. `/battle list` shows those that are.",
	service.AHero:   "That hero is already gone. `/play` shows what to do next.",
}

func (v Voice) refusalText(r *service.Refusal) string {
	named := plain(r.Name)
	switch r.Reason {
	case service.Unknown:
		return v.unknown(r)
	case service.Ambiguous:
		return sentences(when(r.Text != "", capital(v.quoted(r.Text))+" fits more than one "+string(r.Thing)+"."),
			"Which do you mean: "+v.or(v.atMost(10, each(r.Names, plain)))+"?")
	case service.BadCell:
		return fmt.Sprintf("%s is not a cell of this board, which runs from A1 to %s. Type a column and a row, such as `B4`.", capital(v.quoted(r.Text)), lastCell(r.Table))
	case service.BadDuration:
		return fmt.Sprintf("I cannot read %s as a length of time. Try `90m`, `12h` or `1d`.", v.quoted(r.Text))
	case service.NeedsUnit:
		return fmt.Sprintf("%s of what? Add a unit: `m` for minutes, `h` for hours or `d` for days.", v.quoted(r.Text))
	case service.BadLimit:
		return fmt.Sprintf("The most is %d. Remove one first.", r.Number)
	case service.NameForbidden:
		return fmt.Sprintf("A name cannot have %s in it, as that could make a mention or a link. Try it without.", v.forbiddenName(r.Text))
	case service.TheyHaveNoHero:
		return mention(r.User) + " has no hero here yet. They can make one with `/play`."
	case service.HasHero:
		return "You already have a hero here: " + named + ". To start again, use `/hero retire` first."
	case service.ClassRemoved:
		return "The host of this bot has removed your class, " + v.quoted(r.Text) + ". Ask them to restore it, or `/hero retire`."
	case service.Gone:
		return goneThings[r.Thing]
	default:
		return v.companyText(r, named)
	}
}

// companyText is for refusals about factions and parties.
func (v Voice) companyText(r *service.Refusal, named string) string {
	switch r.Reason {
	case service.AlliesOnly:
		return "That raid is for allies of " + named + ". Join one of their factions first, or start your own."
	case service.NotHost:
		return "Only the host, " + named + ", can do that."
	case service.TheyAreNotIn:
		return mention(r.User) + " is not in " + named + when(r.Name == "", "this battle") + "."
	case service.NotBanned:
		return mention(r.User) + " is not banned."
	default:
		return v.partyText(r)
	}
}

func (v Voice) forbiddenName(character string) string {
	if character == "`" {
		return "a backtick"
	}
	return v.quoted(character)
}

var nothingToPick = map[service.Thing]string{
	service.ASpell:   "You know no spells, but `/attack` always works.",
	service.AnObject: "You carry no potion or magical weapon, and there is nothing to use on the board. Raids drop them.",
	service.AnItem:   "`/item list` shows your pack.",
	service.ABattle:  "`/battle list` shows what there is.",
	service.AFaction: "`/faction create` founds one.",
}

func (v Voice) unknown(r *service.Refusal) string {
	way := nothingToPick[r.Thing]
	if len(r.Names) > 0 {
		way = "Pick from: " + v.or(v.atMost(12, each(r.Names, plain))) + "."
	}
	if r.Table != nil {
		way += fmt.Sprintf(" A mob's number works too, or a cell from A1 to %s.", lastCell(r.Table))
	}
	if r.Text == "" {
		return sentences(fmt.Sprintf("Say which %s.", r.Thing), way)
	}
	return sentences(fmt.Sprintf("I cannot find the %s %s.", r.Thing, v.quoted(r.Text)), way)
}

// CannotPost names the permissions without which no public battle can open.
func (v Voice) CannotPost(missing []string) Screen {
	return v.screen("I cannot post here. A moderator needs to give me " + v.and(missing) + " in this channel. Until then, try another channel, or a private raid.").
		withButtons(v.soloButton(""))
}

// ShutOut answers a wish for a battle in a private thread that the bot has not been let into.
func (v Voice) ShutOut() Screen {
	return v.screen("I cannot post in this private thread, as I am not in it. Mention me here to let me in, and try again.").withButtons(v.soloButton(""))
}

// OutsideServer answers anything in a direct message.
func (v Voice) OutsideServer() Screen {
	return v.screen("Use this in a server. Heroes and battles belong to one.")
}

// SlowDown answers a player, or a whole server, that is past its limit of commands.
func (v Voice) SlowDown(wholeServer bool) Screen {
	if wholeServer {
		return v.screen("This server is sending commands faster than I am allowed to take them. Nothing was done. Try again in a few seconds.")
	}
	return v.screen("You are sending commands faster than I am allowed to take them. Nothing was done. Try again in a few seconds.")
}

// Unrecognised answers a command or button from another version of the bot.
func (v Voice) Unrecognised() Screen {
	return v.screen("I do not know that command or button. It may be from another version of me. `/play` always works.").withButtons(v.playButton())
}

// Repeated answers an interaction that Discord delivered twice.
func (v Voice) Repeated() Screen {
	return v.screen("That has already been done.").withButtons(v.playButton())
}

// Failed answers when something broke.
func (v Voice) Failed() Screen {
	return v.screen("Something went wrong on my side, and the host's log has the details. A turn is saved whole or not at all: `/play` shows where you stand.").
		withButtons(v.playButton())
}

// Cancelled replaces a question that was declined.
func (v Voice) Cancelled() Screen {
	return v.screen("Nothing was changed.").withButtons(v.playButton())
}

// NotAPlayer answers a command that names a bot where a player belongs.
func (v Voice) NotAPlayer(user service.UserID) Screen {
	return v.screen(mention(user) + " is a bot, and bots do not play. Pick a player.")
}
