package view

import (
	"fmt"

	"troubadour/bot/service"
)

// factionRefusal words the refusals about factions.
func factionRefusal(r *service.Refusal) (_ Screen, known bool) {
	switch named := plain(r.Name); r.Reason {
	case service.AlreadyFounded:
		return say("Each player can found one faction, and you have. `/faction list` shows the others."), true
	case service.FoundInArena:
		return say("You cannot found a faction in the middle of an arena. Try again when it is over."), true
	case service.AlreadyMember:
		return say("You are already in " + named + "."), true
	case service.TheyAreMember:
		return say("They are already in " + named + "."), true
	case service.NotMember:
		return say("You are not in " + named + ". `/faction list` shows yours first."), true
	case service.NotInvited:
		return say(named + " is by invitation only. Ask its founder, whom `/faction info` names."), true
	case service.NotFounder:
		if r.Name == "" {
			return say("You are not the founder of any faction. `/faction create` makes you one."), true
		}
		return say("Only the founder of " + named + " can do that. `/faction info` names them."), true
	case service.TooSoon:
		return say(fmt.Sprintf("You can join your next new faction %s. Rejoining one that you have been in is always free.", relative(r.Until))), true
	case service.BadgeTaken:
		return say(named + " has that badge, and the board would show you as allies. Pick another colour or emblem."), true
	default:
		return Screen{}, false
	}
}
