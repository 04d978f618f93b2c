package view

import (
	"fmt"

	"troubadour/bot/service"
)

// itemRefusal words the refusals about packs and gifts.
func itemRefusal(r *service.Refusal) (_ Screen, known bool) {
	switch named := plain(r.Name); r.Reason {
	case service.NothingWorse:
		return say("You have no spare gear that is worse than what you wear."), true
	case service.NoDrop:
		return say("You have no drop from that battle. `/item list` shows your pack."), true
	case service.CannotWear:
		return say(fmt.Sprintf("A %s cannot wear %s. A friend might: `/item give`.", plain(r.Text), named)), true
	case service.NotGear:
		return say(named + " is not worn. In a battle, `/use` it."), true
	case service.AlreadyWorn:
		return say("You are already wearing " + named + "."), true
	case service.NotWorn:
		return say("You are not wearing " + named + "."), true
	case service.PackFull:
		return say(fmt.Sprintf("%s's pack is full, at %d things. They can make room with `/item discard`.", named, service.PackSize)), true
	default:
		return Screen{}, false
	}
}
