package bot

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/items"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

var itemControls = map[view.Kind]route{
	view.ListItems: {run: listItems}, view.Equip: {run: equip}, view.EquipDrop: {run: equipDrop},
	view.AskDiscard: {run: askDiscard}, view.Discard: {run: discard}, view.TakeBack: {run: takeBack},
}

func listItems(r *request) (view.Screen, error) {
	return show(func(p *inventory.Pack) view.Screen { return r.voice.Pack(p, r.control.Page) })(r.service.Pack(r.ctx, r.caller))
}

func equip(r *request) (view.Screen, error) {
	item := r.text("item")
	if r.pressed() {
		item = answer.BelongingKey(r.control.Item)
	}
	return show(func(h *items.Handled) view.Screen { return r.voice.Equipped(h, nil) })(r.service.Equip(r.ctx, r.caller, item))
}

func equipDrop(r *request) (view.Screen, error) {
	handled, err := r.service.EquipDrop(r.ctx, r.caller, r.control.Battle)
	if err != nil {
		return view.Screen{}, err
	}
	from, _ := r.service.Look(r.ctx, r.caller, r.which()) // it only adds a button, and an old battle may be pruned
	return r.voice.Equipped(handled, from), nil
}

func unequip(r *request) (view.Screen, error) {
	return show(r.voice.Unequipped)(r.service.Unequip(r.ctx, r.caller, r.text("item")))
}

func give(r *request) (view.Screen, error) {
	return show(r.voice.Given)(r.service.Give(r.ctx, r.caller, r.text("item"), r.player()))
}

func takeBack(r *request) (view.Screen, error) {
	return show(r.voice.TakenBack)(r.service.TakeBack(r.ctx, r.caller, items.GiftID(r.control.Item), r.control.Hero))
}

func askDiscard(r *request) (view.Screen, error) {
	item := r.text("item")
	if r.pressed() {
		item = items.AllWorse
	}
	things, disposal, err := r.service.Rubbish(r.ctx, r.caller, item)
	return r.voice.ConfirmDiscard(things, disposal), err
}

func discard(r *request) (view.Screen, error) {
	return show(r.voice.Discarded)(r.service.Discard(r.ctx, r.caller, items.Disposal{Only: r.control.Item, Fingerprint: r.control.Check}))
}

func itemCommand() route {
	item := func(suggest suggester) option { return required(textOption("item", suggest)) }
	return route{name: "item", places: true, subcommands: []route{
		{name: "list", run: listItems},
		{name: "equip", run: equip, options: []option{item(suggestThings(func(b service.Belonging) bool { return b.Item != nil && !b.Worn }))}},
		{name: "unequip", run: unequip, options: []option{item(suggestThings(func(b service.Belonging) bool { return b.Worn }))}},
		{name: "give", run: give, options: []option{
			item(suggestThings(func(service.Belonging) bool { return true })), required(playerOption()),
		}},
		{name: "discard", run: askDiscard, options: []option{worded(item(suggestRubbish), view.Voice.RubbishWords)}},
	}}
}
