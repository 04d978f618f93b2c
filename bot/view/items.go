package view

import (
	"fmt"
	"slices"

	"troubadour/bot/service"
	"troubadour/game"
)

// packPage is how many things a page of the pack lists.
const packPage = 10

func (v Voice) packButton() Button { return Button{"Pack", Quiet, Control{Kind: ListItems}} }

// numbers are an item's properties, less the bonuses that are +0.
func (v Voice) numbers(item game.Item) string {
	main := fmt.Sprintf("AC %d", item.AC)
	if item.IsWeapon() {
		main = v.span(item.Damage.Range) + when(item.Damage.Plus != 0, fmt.Sprintf("%+d", item.Damage.Plus)) + " " + string(item.Type.Reach)
	}
	return joinNonEmpty(", ", []string{main, v.bonuses(item.Bonus)})
}

// describe holds only numbers and our own words, so it suits a message or a label.
func (v Voice) describe(b service.Belonging) string {
	switch {
	case b.Item != nil:
		return fmt.Sprintf("%s %s: %s", b.Item.Rarity, b.Item.Type.Slot, v.numbers(*b.Item))
	case b.Object.Kind == game.MagicalWeapon:
		return fmt.Sprintf("magical weapon: %d damage, %d of %s left", b.Object.Damage, b.Object.Health, v.counted("count.uses", b.Object.MaxHealth))
	}
	return fmt.Sprintf("potion: %d/%d health", b.Object.Health, b.Object.MaxHealth)
}

var merits = map[service.Merit]string{service.Better: "▲ better", service.AsGood: "as good", service.Worse: "▼ worse"}

// comparison says how a thing stands against what is worn in its slot.
func (v Voice) comparison(p *service.Pack, b service.Belonging) string {
	switch {
	case b.Item == nil:
		return ""
	case b.Worn:
		return "worn"
	case !p.Class.CanWear(*b.Item):
		return "not for your class"
	}
	worn, found := p.WornIn(b.Item.Type.Slot)
	if !found {
		return "▲ better: the slot is empty"
	}
	change := v.difference(*b.Item, *worn.Item)
	return merits[p.Merit(b)] + when(change != "", ": "+change)
}

func (v Voice) difference(item, worn game.Item) string {
	mean := func(d game.Damage) int { return (d.Min+d.Max)/2 + d.Plus }
	damage, ac := mean(item.Damage)-mean(worn.Damage), item.AC-worn.AC
	return joinNonEmpty(", ", []string{
		when(damage != 0, fmt.Sprintf("%+d damage", damage)), when(ac != 0, fmt.Sprintf("%+d AC", ac)), v.bonuses(item.Bonus.Plus(worn.Bonus.Times(-1))),
	})
}

// Pack is one page of what a hero owns.
func (v Voice) Pack(p *service.Pack, number int) Screen {
	part, shown, pages := page(p.Things, number, packPage)
	lines := []string{details(fmt.Sprintf("**Your pack** holds %d of %d", len(p.Things), service.PackSize), v.pageLabel(shown, pages))}
	for _, b := range part {
		lines = append(lines, "- "+details("**"+plain(b.Name())+"**", v.describe(b), v.comparison(p, b)))
	}
	var wearable []Entry
	for _, b := range p.Things {
		onPage := slices.Contains(part, b)
		if b.Item != nil && !b.Worn && p.Class.CanWear(*b.Item) && (onPage || p.Merit(b) == service.Better) {
			wearable = append(wearable, Entry{Label: b.Name(), Detail: v.comparison(p, b), Control: Control{Kind: Equip, Item: b.ID}})
		}
	}
	buttons := []Button{v.playButton()}
	if len(p.Worse()) > 0 {
		buttons = append(buttons, Button{"Discard all worse", Quiet, Control{Kind: AskDiscard}})
	}
	return v.screen(lines...).withMenu("Equip", wearable).withPager(Control{Kind: ListItems}, shown, shown+1 < pages).withButtons(buttons...)
}

const keptGear = "-# A running battle keeps the gear that you had: you can change it until your first order in a raid, or the start of an arena."

// withPack is a reply about belongings, with the ways on from it.
func (v Voice) withPack(lines ...string) Screen {
	return v.screen(lines...).withButtons(v.packButton(), v.playButton())
}

// Equipped confirms that an item is worn. If it was a battle's drop, from is that battle.
func (v Voice) Equipped(h *service.Handled, from *service.Table) Screen {
	line := fmt.Sprintf("You put on **%s** (%s).", plain(h.Thing.Name()), v.numbers(*h.Thing.Item))
	if old := h.Replaced; old != nil {
		change := v.difference(*h.Thing.Item, *old.Item)
		line += fmt.Sprintf(" %s goes back in your pack%s.", plain(old.Name()), when(change != "", ", a change of "+change))
	}
	screen := v.screen(line, when(h.Fighting, keptGear))
	if from != nil {
		return screen.withButtons(v.continueButton(from), v.packButton())
	}
	return screen.withButtons(v.packButton(), v.playButton())
}

// Unequipped confirms that an item is no longer worn.
func (v Voice) Unequipped(h *service.Handled) Screen {
	return v.withPack("You take off **"+plain(h.Thing.Name())+"**.", when(h.Fighting, keptGear))
}

// thingNames tells each name once, with how many have it.
func (v Voice) thingNames(things []service.Belonging) string {
	var names []string
	copies := map[string]int{}
	for _, b := range things {
		name := plain(b.Name()) + when(b.Worn, " (worn)")
		if copies[name]++; copies[name] == 1 {
			names = append(names, name)
		}
	}
	return v.and(v.atMost(25, each(names, func(name string) string { return name + when(copies[name] > 1, fmt.Sprintf(" ×%d", copies[name])) })))
}

// ConfirmDiscard asks before anything is destroyed.
func (v Voice) ConfirmDiscard(things []service.Belonging, d service.Disposal) Screen {
	return v.screen("Discard "+v.thingNames(things)+"? This cannot be undone.").
		withButtons(Button{"Discard", Grave, Control{Kind: Discard, Item: d.Only, Check: d.Fingerprint}}, v.cancelButton())
}

// Discarded confirms what was destroyed.
func (v Voice) Discarded(things []service.Belonging) Screen {
	return v.withPack("Discarded " + v.thingNames(things) + ".")
}
