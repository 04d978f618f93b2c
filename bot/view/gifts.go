package view

import (
	"fmt"

	"troubadour/bot/service"
)

// TakeBack is the control that undoes a gift. Its Item is the gift's own number, and its Hero the receiver.
const TakeBack Kind = "ungive"

// Given confirms a gift, and says what it cost.
func (v Voice) Given(h *service.Handled) Screen {
	lines := []string{fmt.Sprintf("🎁 You give **%s** (%s) to %s.", plain(h.Thing.Name()), v.describe(h.Thing), plain(h.To.Name))}
	if h.WasWorn {
		lines = append(lines, fmt.Sprintf("⚠️ You were wearing it, so your %s slot is now empty and you lose its %s.", h.Thing.Item.Type.Slot, v.effectOfGear(h.Thing)))
	}
	if h.UnfitFor != "" {
		lines = append(lines, fmt.Sprintf("⚠️ The %s class cannot wear it, so it is of no use to %s.", plain(h.UnfitFor), plain(h.To.Name)))
	}
	buttons, terms := []Button{v.packButton(), v.playButton()}, "They have just given you something, so this is a trade and cannot be taken back."
	if h.Gift != 0 {
		buttons = append(buttons, Button{"Take back", Quiet, Control{Kind: TakeBack, Item: service.BelongingID(h.Gift), Hero: h.To.ID}})
		terms = "You can take it back for " + v.duration(service.GiftGrace) + ", unless they touch it or give you something."
	}
	return v.screen(append(lines, terms, when(h.WasWorn && h.Fighting, keptGear))...).withButtons(buttons...)
}

func (v Voice) effectOfGear(b service.Belonging) string {
	return when(b.Item.IsWeapon(), "damage of ") + v.numbers(*b.Item)
}

// TakenBack confirms that a gift is undone.
func (v Voice) TakenBack(h *service.Handled) Screen {
	line := fmt.Sprintf("You take **%s** back from %s", plain(h.Thing.Name()), plain(h.To.Name))
	switch {
	case h.Thing.Worn:
		line += ", and put it on again."
	case h.WasWorn:
		line += ". It is in your pack, as you are wearing something else in its place."
	default:
		line += ". It is in your pack."
	}
	return v.withPack(line, when(h.Thing.Worn && h.Fighting, keptGear))
}

func (v Voice) giftRefusal(r *service.Refusal) (_ Screen, known bool) {
	named, thing := plain(r.Name), plain(r.Text)
	switch r.Reason {
	case service.GiftToBanned:
		return v.withPack(named + " cannot play on this server at present, so nothing was given."), true
	case service.GiftLapsed:
		return v.withPack("It is too late: a gift can be taken back for only " + v.duration(service.GiftGrace) + ". Its owner can still `/item give` it to you."), true
	case service.GiftTouched:
		return v.withPack(fmt.Sprintf("%s cannot be taken back: since %s got it, it has been worn, used, passed on, discarded or brought into a battle.", thing, named)), true
	case service.GiftTraded:
		return v.withPack(fmt.Sprintf("%s cannot be taken back, as %s has given you something in return. They can still `/item give` it to you.", thing, named)), true
	case service.GiftIsBack:
		return v.withPack("You have already taken " + thing + " back."), true
	case service.GiftNoRoom:
		return v.withPack(fmt.Sprintf("Your pack is full, so there is no room for %s. Use `/item discard` and press **Take back** again: the time runs out %s.", thing, relative(r.Until))), true
	case service.ReceiverGone:
		return v.withPack("The hero who was given it is gone, and their pack with them."), true
	case service.GiverReplaced:
		return v.withPack("Only the hero who gave it can take it back, and you are playing another."), true
	default:
		return Screen{}, false
	}
}
