package view

import (
	"troubadour/bot/internal/items"
	"troubadour/bot/service"
	"troubadour/internal/phrase"
)

// TakeBack is the control that undoes a gift. Its Item is the gift's own number, and its Hero the receiver.
const TakeBack Kind = "ungive"

// Given confirms a gift, and says what it cost.
func (v Voice) Given(h *items.Handled) Screen {
	receiver := plain(h.To.Name)
	lines := []string{v.say("gift.given", with("thing", plain(v.thingName(h.Thing))), with("details", v.describe(h.Thing)), with("hero", receiver))}
	if h.WasWorn {
		loss := phrase.Key("gift.was_worn")
		if h.Thing.Item.IsWeapon() {
			loss = "gift.was_wielded"
		}
		lines = append(lines, v.say(loss, with("slot", term(v, "word.slot.", h.Thing.Item.Type.Slot)), with("numbers", v.numbers(*h.Thing.Item))))
	}
	if h.UnfitFor != "" {
		lines = append(lines, v.say("gift.unfit", with("class", plain(v.className(h.UnfitFor))), with("hero", receiver)))
	}
	buttons, terms := []Button{v.packButton(), v.playButton()}, v.say("gift.is_a_trade")
	if h.Gift != 0 {
		buttons = append(buttons, Button{v.say("gift.take_back"), Quiet, Control{Kind: TakeBack, Item: service.BelongingID(h.Gift), Hero: h.To.ID}})
		terms = v.say("gift.grace", with("time", v.duration(items.GiftGrace)))
	}
	return v.screen(append(lines, terms, when(h.WasWorn && h.Fighting, v.keptGear()))...).withButtons(buttons...)
}

// TakenBack confirms that a gift is undone.
func (v Voice) TakenBack(h *items.Handled) Screen {
	where := phrase.Key("gift.back_in_pack")
	switch {
	case h.Thing.Worn:
		where = "gift.back_on"
	case h.WasWorn:
		where = "gift.back_but_replaced"
	}
	return v.withPack(v.say(where, with("thing", plain(v.thingName(h.Thing))), with("hero", plain(h.To.Name))), when(h.Thing.Worn && h.Fighting, v.keptGear()))
}
