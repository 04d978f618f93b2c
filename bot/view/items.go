package view

import (
	"fmt"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/items"
	"troubadour/bot/internal/sift"
	"troubadour/bot/service"
	"troubadour/game"
)

// packPage is how many things a page of the pack lists.
const packPage = 10

func (v Voice) packButton() Button {
	return Button{v.say("item.button.pack"), Quiet, Control{Kind: ListItems}}
}

// numbers are an item's properties, less the bonuses that are +0.
func (v Voice) numbers(item game.Item) string {
	main := v.say("item.armour", with("ac", item.AC))
	if item.IsWeapon() {
		damage := v.span(item.Damage.Range) + when(item.Damage.Plus != 0, withSign(item.Damage.Plus))
		main = v.say("item.damage", with("damage", damage), with("reach", term(v, "word.reach.", item.Type.Reach)))
	}
	return v.properties(main, v.bonuses(item.Bonus))
}

// describe holds only numbers and our own words, so it suits a message or a label.
func (v Voice) describe(b service.Belonging) string {
	switch {
	case b.Item != nil:
		return v.say("item.gear", with("rarity", term(v, "word.rarity.", b.Item.Rarity)), with("slot", term(v, "word.slot.", b.Item.Type.Slot)), with("numbers", v.numbers(*b.Item)))
	case b.Object.Kind == game.MagicalWeapon:
		return v.say("item.magical_weapon", with("damage", b.Object.Damage), with("left", b.Object.Health), with("count", b.Object.MaxHealth))
	}
	return v.say("item.potion", with("left", b.Object.Health), with("full", b.Object.MaxHealth))
}

// comparison says how a thing stands against what is worn in its slot.
func (v Voice) comparison(p *inventory.Pack, b service.Belonging) string {
	switch {
	case b.Item == nil:
		return ""
	case b.Worn:
		return v.say("item.worn")
	case !p.Class.CanWear(*b.Item):
		return v.say("item.unfit")
	}
	worn, found := p.WornIn(b.Item.Type.Slot)
	if !found {
		return v.say("item.fills_slot")
	}
	merit := term(v, "item.merit.", p.Merit(b))
	if change := v.difference(*b.Item, *worn.Item); change != "" {
		return v.say("item.merit_and_change", with("merit", merit), with("change", change))
	}
	return merit
}

func (v Voice) difference(item, worn game.Item) string {
	mean := func(d game.Damage) int { return (d.Min+d.Max)/2 + d.Plus }
	damage, ac := mean(item.Damage)-mean(worn.Damage), item.AC-worn.AC
	return v.properties(when(damage != 0, v.say("item.damage_change", with("change", withSign(damage)))),
		when(ac != 0, v.say("item.armour_change", with("change", withSign(ac)))), v.bonuses(item.Bonus.Plus(worn.Bonus.Times(-1))))
}

// Pack is the page of all that a hero owns with that number.
func (v Voice) Pack(p *inventory.Pack, number int) Screen {
	return v.SiftedPack(p, inventory.Everything, number)
}

// SiftedPack is one page of what a hero owns, and the way to all that coins can do.
func (v Voice) SiftedPack(p *inventory.Pack, sieve inventory.Sieve, number int) Screen {
	part, shown, pages := page(sift.Keep(p.Things, func(b service.Belonging) bool { return p.Passes(sieve, b) }), number, packPage)
	lines := []string{details(v.say("item.pack", with("held", len(p.Things)), with("room", inventory.PackSize)), v.purse(p.Coins), v.sieveLabel(sieve), v.pageLabel(shown, pages))}
	var wearable, listed []Entry
	for _, b := range part {
		lines = append(lines, "- "+v.thingLine(p, b))
		listed = append(listed, v.thingEntry(p, b, Control{Kind: Examine, Item: b.ID}))
	}
	for _, b := range p.Things {
		onPage := slices.Contains(part, b)
		if b.Item != nil && !b.Worn && p.Class.CanWear(*b.Item) && (onPage || p.Merit(b) == service.Better) {
			wearable = append(wearable, v.thingEntry(p, b, Control{Kind: Equip, Item: b.ID}))
		}
	}
	under := func(sieve inventory.Sieve) Control { return Control{Kind: ListItems, Word: string(sieve)} }
	var tools []Button
	if sieve != inventory.Everything || slices.ContainsFunc(p.Things, func(b service.Belonging) bool { return !b.Worn }) {
		tools = append(tools, v.sieveButton(sieve, under))
	}
	if len(p.Worse()) > 0 {
		tools = append(tools, Button{v.say("item.button.salvage_worse"), Quiet, Control{Kind: AskSalvage}})
	}
	return v.screen(append(lines, when(len(part) == 0 && sieve != inventory.Everything, v.say("item.none_pass")))...).
		withMenu(v.say("item.menu"), wearable).withMenu(v.say("item.examine_menu"), listed).
		withPager(under(sieve), shown, shown+1 < pages).withMoreButtons(tools...).withButtons(v.playButton(), v.shopButton(), v.marketButton(), v.stashesButton())
}

func (v Voice) keptGear() string { return "-# " + v.say("item.kept_gear") }

// withPack is a reply about belongings, with the ways on from it.
func (v Voice) withPack(lines ...string) Screen {
	return v.screen(lines...).withButtons(v.packButton(), v.playButton())
}

// Equipped confirms that an item is worn. If it was a battle's drop, from is that battle.
func (v Voice) Equipped(h *items.Handled, from *answer.Table) Screen {
	line := v.say("item.equipped", with("item", plain(v.thingName(h.Thing))), with("numbers", v.numbers(*h.Thing.Item)))
	if old := h.Replaced; old != nil {
		replaced := v.say("item.replaced", with("item", plain(v.thingName(*old))))
		if change := v.difference(*h.Thing.Item, *old.Item); change != "" {
			replaced = v.say("item.replaced_with_change", with("item", plain(v.thingName(*old))), with("change", change))
		}
		line = sentences(line, replaced)
	}
	screen := v.screen(line, when(h.Fighting, v.keptGear()))
	if from != nil {
		return screen.withButtons(v.continueButton(from), v.packButton())
	}
	return screen.withButtons(v.packButton(), v.playButton())
}

// Unequipped confirms that an item is no longer worn.
func (v Voice) Unequipped(h *items.Handled) Screen {
	return v.withPack(v.say("item.unequipped", with("item", plain(v.thingName(h.Thing)))), when(h.Fighting, v.keptGear()))
}

// thingNames tells each name once, with how many have it.
func (v Voice) thingNames(things []service.Belonging) string {
	var names []string
	copies := map[string]int{}
	for _, b := range things {
		name := plain(v.thingName(b))
		if b.Worn {
			name = v.say("item.worn_name", with("item", name))
		}
		if copies[name]++; copies[name] == 1 {
			names = append(names, name)
		}
	}
	return v.and(v.atMost(25, each(names, func(name string) string { return name + when(copies[name] > 1, fmt.Sprintf(" ×%d", copies[name])) })))
}

// ConfirmDiscard asks before anything is destroyed.
func (v Voice) ConfirmDiscard(things []service.Belonging, d items.Disposal) Screen {
	screen, buttons := v.screen(v.say("item.ask_discard", with("things", v.thingNames(things)))), []Button{{v.say("item.button.discard"), Grave, Control{Kind: Discard, Item: d.Only, Check: d.Fingerprint}}}
	if coins := valueOfAll(things); coins > 0 {
		screen.Text = joinLines(screen.Text, v.say("thing.salvage.instead", with("coins", v.coins(coins))))
		buttons = append(buttons, Button{v.say("thing.button.salvage_instead"), Go, confirmSalvage(d)})
	}
	return screen.withButtons(append(buttons, v.cancelButton())...)
}

// Discarded confirms what was destroyed.
func (v Voice) Discarded(things []service.Belonging) Screen {
	return v.withPack(v.say("item.discarded", with("things", v.thingNames(things)), with("count", len(things))))
}
