package view

import (
	"fmt"

	"troubadour/bot/service"
)

// itemRefusal words the refusals about packs and gifts.
func (v Voice) itemRefusal(r *service.Refusal) (_ Screen, known bool) {
	switch named := plain(r.Name); r.Reason {
	case service.NothingWorse:
		return v.withPack("You have no spare gear that is worse than what you wear."), true
	case service.NoDrop:
		return v.withPack("You have no drop from that battle."), true
	case service.CannotWear:
		return v.withPack(fmt.Sprintf("A %s cannot wear %s. A friend might: `/item give`.", plain(r.Text), named)), true
	case service.NotGear:
		return v.withPack(named + " is not worn. In a battle, `/use` it."), true
	case service.AlreadyWorn:
		screen := v.screen("You are already wearing " + named + ".")
		if r.Table != nil { // the raid that dropped it
			return screen.withButtons(v.continueButton(r.Table), v.packButton()), true
		}
		return screen.withButtons(v.packButton(), v.playButton()), true
	case service.NotWorn:
		return v.withPack("You are not wearing " + named + "."), true
	case service.PackFull:
		return v.withPack(fmt.Sprintf("%s's pack is full, at %d things. They can make room with `/item discard`.", named, service.PackSize)), true
	default:
		return v.giftRefusal(r)
	}
}
