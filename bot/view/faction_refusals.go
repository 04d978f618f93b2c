package view

import (
	"fmt"

	"troubadour/bot/service"
)

// factionRefusal words the refusals about factions.
func (v Voice) factionRefusal(r *service.Refusal) (_ Screen, known bool) {
	var text string
	switch named := plain(r.Name); {
	case r.Reason == service.Unknown && r.Thing == service.AFaction && len(r.Names) == 0:
		return v.screen("This server has no factions. A player who has never founded one can, with `/faction create`.").withButtons(v.playButton()), true
	case r.Reason == service.TheyAreNotIn && r.Name != "":
		text = mention(r.User) + " is not in " + named + ", and only a member can be its founder. `/faction invite` asks them in."
	default:
		text = v.factionRefusalText(r, named)
	}
	return v.screen(text).withButtons(v.factionsButton()), text != ""
}

func (v Voice) factionRefusalText(r *service.Refusal, named string) string {
	switch r.Reason {
	case service.AlreadyFounded:
		return "Each player can found one faction, and you have. You can still join others."
	case service.FoundInArena:
		return "You cannot found a faction in the middle of an arena. Try again when it is over."
	case service.AlreadyMember:
		return "You are already in " + named + "."
	case service.TheyAreMember:
		return "They are already in " + named + "."
	case service.TheyAreBanned:
		return mention(r.User) + " is banned from the game here, so can neither join a faction nor lead one. Pick another player."
	case service.NotMember:
		return "You are not in " + named + ". `/faction list` shows yours first."
	case service.FactionGone:
		return "That faction is not here: it has been deleted, or never was."
	case service.NotInvited:
		if r.Text == "" {
			return named + " is by invitation only, and has no founder to invite you. Pick another."
		}
		return named + " is by invitation only. Ask its founder, " + plain(r.Text) + "."
	case service.NotFounder:
		return v.notFounder(r, named)
	case service.TooSoon:
		return fmt.Sprintf("You can join or found your next new faction %s. Rejoining one that you have been in needs no wait.", relative(r.Until))
	case service.BadgeTaken:
		return named + " has that badge, and the board would show you as allies. Pick another colour or emblem."
	default:
		return ""
	}
}

func (v Voice) notFounder(r *service.Refusal, named string) string {
	switch {
	case r.Name == "" && r.Number == 0:
		return "You are not the founder of any faction. `/faction create` makes you one."
	case r.Name == "":
		return "You lead no faction, and you have founded your one already. A founder can hand you theirs, with `/faction manage`."
	case r.Text == "":
		return "Only the founder of a faction can do that, and " + named + " has none. A moderator can rename or delete it."
	}
	return "Only the founder of " + named + " can do that. Ask " + plain(r.Text) + "."
}
