package view

import (
	"maps"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/items"
	"troubadour/bot/service"
)

func init() {
	maps.Copy(refusals, map[answer.Reason]func(refused) Screen{
		inventory.TooFewCoins: func(r refused) Screen {
			return r.v.withPack(r.v.say("coin.too_few", with("price", r.v.coins(r.Number)), with("purse", r.v.coins(r.Next))))
		},
		battles.StillWorn: func(r refused) Screen { return r.v.withPack(r.v.say("item.still_worn", with("item", r.thing()))) },
		battles.InUse:     func(r refused) Screen { return r.v.withPack(r.v.inUse(r.Refusal)) },
		items.DropKept:    func(r refused) Screen { return r.v.withPack(r.v.say("spoils.kept")) },

		inventory.TemperObject:  func(r refused) Screen { return r.v.withPack(r.v.say("thing.temper.object", with("item", r.thing()))) },
		inventory.TemperKit:     func(r refused) Screen { return r.v.withPack(r.v.say("thing.temper.kit", with("item", r.thing()))) },
		inventory.FullyTempered: func(r refused) Screen { return r.v.withPack(r.v.say("thing.temper.at_cap", with("item", r.thing()))) },
		items.QuoteChanged:      func(r refused) Screen { return r.v.withPack(r.v.say("thing.temper.changed", with("item", r.thing()))) },

		items.StockChanged: func(r refused) Screen { return r.v.withShop(r.v.say("shop.refused.stock_changed")) },
		items.WareSpare:    func(r refused) Screen { return r.v.withShop(r.v.say("shop.refused.spare")) },
		items.NoRoomToBuy:  func(r refused) Screen { return r.v.withShop(r.v.say("shop.refused.no_room")) },
		items.WareBought: func(r refused) Screen {
			return r.v.withShop(r.v.say("shop.refused.had", with("thing", r.thing()), with("when", relative(r.Until))))
		},
		items.WareLocked: func(r refused) Screen {
			return r.v.withShop(r.v.say("shop.refused.locked", with("thing", r.thing()), with("stage", r.Number)))
		},
	})
}

// thing is the name of the item or object that is refused.
func (r refused) thing() string { return plain(r.v.gearName(r.Name)) }

func (v Voice) inUse(r *answer.Refusal) string {
	thing, battle := with("thing", plain(v.gearName(r.Name))), with("battle", int(r.Battle))
	if r.Thing == answer.AnObject {
		return v.say("item.in_use.object", thing, battle)
	}
	return v.say("item.in_use.gear", thing, battle)
}

// coins is an amount with its noun.
func (v Voice) coins(n int) string { return v.counted("coin.amount", n) }

// purse is what a hero has to spend, as a detail of a heading. Its digits are not grouped, so that a script can read them.
func (v Voice) purse(coins int) string {
	return v.say("coin.purse", with("count", coins), with("number", coins))
}

// thingLine names and describes a thing, wherever it is, and compares it with what the pack's owner wears.
func (v Voice) thingLine(p *inventory.Pack, b service.Belonging) string {
	return details("**"+plain(v.thingName(b))+"**", v.describe(b), v.comparison(p, b))
}

// thingEntry is the same for a menu.
func (v Voice) thingEntry(p *inventory.Pack, b service.Belonging, c Control) Entry {
	if b.Item == nil {
		return Entry{Label: v.thingName(b), Detail: v.describe(b), Control: c}
	}
	return Entry{Label: v.thingName(b), Detail: v.comparison(p, b), Control: c}
}

// sieveButton leads from a list to the same under the next sieve, and from the narrowest back to everything.
func (v Voice) sieveButton(shown inventory.Sieve, under func(inventory.Sieve) Control) Button {
	switch shown {
	case inventory.Usable:
		return Button{v.say("item.sieve.upgrades"), Quiet, under(inventory.Upgrades)}
	case inventory.Upgrades:
		return Button{v.say("item.sieve.everything"), Quiet, under(inventory.Everything)}
	case inventory.Everything:
	}
	return Button{v.say("item.sieve.usable"), Quiet, under(inventory.Usable)}
}

// sieveLabel is a detail of a narrowed list's heading.
func (v Voice) sieveLabel(shown inventory.Sieve) string {
	switch shown {
	case inventory.Usable:
		return v.say("item.sieved.usable")
	case inventory.Upgrades:
		return v.say("item.sieved.upgrades")
	case inventory.Everything:
	}
	return ""
}
