package view

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/items"
	"troubadour/bot/internal/sift"
	"troubadour/bot/service"
)

// The controls for one thing in a pack.
const (
	Examine        Kind = "thing"       // Item
	Unequip        Kind = "unequip"     // Item
	Temper         Kind = "temper"      // Item; Page, the step; Check, its price
	Salvage        Kind = "salvage"     // Item
	AskSalvage     Kind = "sweep"       // all worse gear
	ConfirmSalvage Kind = "salvagesure" // Item, Check
)

// Examined is all about one thing, with all that can be done with it.
func (v Voice) Examined(e *items.Examined) Screen {
	b := e.Thing
	lines := []string{v.justTempered(e), v.thingLine(e.Pack, b), v.story(e.Story), details(v.provenance(b), v.salvageValue(b)), v.tempering(e), v.purse(e.Pack.Coins)}
	var uses, partings []Button
	switch {
	case b.Worn:
		uses = append(uses, Button{v.say("thing.button.unequip"), Quiet, Control{Kind: Unequip, Item: b.ID}})
	case b.Item != nil && e.Pack.Class.CanWear(*b.Item):
		uses = append(uses, Button{v.say("summary.button.equip"), equipTone(e.Pack.Merit(b)), Control{Kind: Equip, Item: b.ID}})
	}
	if e.Drop != 0 {
		uses = append(uses, v.chooseDropButton(e.Drop))
	}
	if e.Next != nil {
		uses = append(uses, v.temperButton(e))
	}
	if !b.Worn && b.Origin != service.FromKit {
		partings = append(partings, Button{v.say("market.button.sell"), Quiet, Control{Kind: AskPrice, Item: b.ID}})
	}
	if !b.Worn {
		partings = append(partings, Button{v.say("thing.button.stash"), Quiet, Control{Kind: AskStash, Item: b.ID}})
	}
	partings = append(partings, Button{v.say("thing.button.salvage"), Quiet, Control{Kind: Salvage, Item: b.ID}})
	return v.screen(append(lines, when(e.Fighting, v.keptGear()))...).withButtons(uses...).withButtons(partings...).withButtons(v.packButton(), v.playButton())
}

func equipTone(merit service.Merit) Tone {
	if merit == service.Better {
		return Go
	}
	return Quiet
}

// story is a trophy's.
func (v Voice) story(text string) string { return when(text != "", "> "+plain(v.prose(text))) }

func (v Voice) provenance(b service.Belonging) string {
	switch {
	case b.Origin == service.FromShop:
		return v.say("thing.origin.shop")
	case b.Origin == service.FromBoss:
		return v.say("thing.origin.trophy", with("depth", b.Depth))
	case b.Depth > 0:
		return v.say("thing.origin.drop", with("depth", b.Depth))
	case b.Item != nil:
		return v.say("thing.origin.kit")
	}
	return ""
}

func (v Voice) salvageValue(b service.Belonging) string {
	if coins := inventory.Value(b); coins > 0 {
		return v.say("thing.salvages_for", with("coins", v.coins(coins)))
	}
	return v.say("thing.worthless")
}

func (v Voice) tempering(e *items.Examined) string {
	done, most := with("done", e.Thing.Tempered), with("most", inventory.TemperCap(e.Thing))
	switch {
	case e.Next != nil:
		return v.say("thing.temper.next", done, most, with("change", v.difference(*e.Next.Item, *e.Thing.Item)), with("price", v.coins(e.Quote().Price)))
	case e.Thing.Tempered > 0:
		return v.say("thing.temper.full", done, most)
	}
	return ""
}

func (v Voice) justTempered(e *items.Examined) string {
	if e.Was == nil {
		return ""
	}
	return v.say("thing.temper.done", with("price", v.coins(inventory.TemperPrice(*e.Was))), with("change", v.difference(*e.Thing.Item, *e.Was.Item)))
}

func (v Voice) temperButton(e *items.Examined) Button {
	q, tone := e.Quote(), Quiet
	if e.Thing.Worn && q.Price <= e.Pack.Coins {
		tone = Go
	}
	return Button{v.say("thing.button.temper", with("price", v.coins(q.Price))), tone, Control{Kind: Temper, Item: q.Item, Page: q.Step, Check: uint32(q.Price)}}
}

// AskTemper shows the price of a tempering before it is paid.
func (v Voice) AskTemper(e *items.Examined) Screen {
	pay := v.temperButton(e)
	pay.Tone = Go
	return v.screen(v.thingLine(e.Pack, e.Thing), v.tempering(e), v.purse(e.Pack.Coins)).withButtons(pay, v.cancelButton())
}

// Scrap confirms a salvage, or asks about one.
func (v Voice) Scrap(s *items.Scrap) Screen {
	things, coins := with("things", v.thingNames(s.Things)), with("coins", v.coins(s.Coins))
	spared := when(len(s.Spared) > 0, v.say("thing.salvage.spared", with("things", v.thingNames(s.Spared))))
	if s.Done {
		return v.withPack(v.say("thing.salvage.done", things, coins), when(s.Coins == 0 && s.Things[0].Item != nil, v.say("thing.salvage.kit")), spared, v.purse(s.Pack.Coins+s.Coins))
	}
	return v.screen(when(s.Only != 0, v.thingLine(s.Pack, s.Things[0])), v.say("thing.salvage.ask", things, coins), spared).
		withButtons(Button{v.say("thing.button.salvage"), Grave, confirmSalvage(s.Disposal)}, v.cancelButton())
}

func confirmSalvage(d items.Disposal) Control {
	return Control{Kind: ConfirmSalvage, Item: d.Only, Check: d.Fingerprint}
}

func valueOfAll(things []service.Belonging) (coins int) {
	for _, b := range things {
		coins += inventory.Value(b)
	}
	return coins
}

func (v Voice) pricedThing(p *inventory.Pack, b service.Belonging, coins int) Suggestion {
	key := answer.BelongingKey(b.ID)
	return Suggestion{details(v.thingName(b)+" "+key, v.coins(coins), v.comparison(p, b), v.describe(b)), key}
}

// Salvageable suggests what to salvage, with what each would bring.
func (v Voice) Salvageable(p *inventory.Pack) (suggestions []Suggestion) {
	if worse := p.Worse(); len(worse) > 0 {
		label := details(v.say("suggest.all_worse"), v.say("suggest.worse_things", with("count", len(worse))), v.coins(valueOfAll(worse)))
		suggestions = append(suggestions, Suggestion{label, items.AllWorse})
	}
	for _, b := range sift.Keep(p.Things, func(b service.Belonging) bool { return !b.Worn }) {
		suggestions = append(suggestions, v.pricedThing(p, b, inventory.Value(b)))
	}
	return suggestions
}

// Temperable suggests what to temper, with what each would cost.
func (v Voice) Temperable(p *inventory.Pack) []Suggestion {
	return each(sift.Keep(p.Things, func(b service.Belonging) bool { return inventory.IsTemperable(p, b) }),
		func(b service.Belonging) Suggestion { return v.pricedThing(p, b, inventory.TemperPrice(b)) })
}
