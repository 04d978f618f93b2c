package view

import (
	"fmt"

	"troubadour/bot/service"
)

// itemRefusal words the refusals about packs and gifts.
func itemRefusal(r *service.Refusal) (_ Screen, known bool) {
	switch named := plain(r.Name); r.Reason {
	case service.NothingWorse:
		return withPack("You have no spare gear that is worse than what you wear."), true
	case service.NoDrop:
		return withPack("You have no drop from that battle."), true
	case service.CannotWear:
		return withPack(fmt.Sprintf("A %s cannot wear %s. A friend might: `/item give`.", plain(r.Text), named)), true
	case service.NotGear:
		return withPack(named + " is not worn. In a battle, `/use` it."), true
	case service.AlreadyWorn:
		screen := say("You are already wearing " + named + ".")
		if r.Table != nil { // the raid that dropped it
			return screen.withButtons(continueButton(r.Table), packButton()), true
		}
		return screen.withButtons(packButton(), playButton()), true
	case service.NotWorn:
		return withPack("You are not wearing " + named + "."), true
	case service.PackFull:
		return withPack(fmt.Sprintf("%s's pack is full, at %d things. They can make room with `/item discard`.", named, service.PackSize)), true
	default:
		return giftRefusal(r)
	}
}
