package bot

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/items"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

var itemControls = map[view.Kind]route{
	view.ListItems: {run: listItems}, view.Examine: {run: examine, looks: true}, view.Equip: {run: equip}, view.Unequip: {run: unequip},
	view.AskDiscard: {run: askDiscard}, view.Discard: {run: discard}, view.TakeBack: {run: takeBack},
	view.EquipDrop: {run: equipDrop}, view.ChooseDrop: {run: chooseDrop, looks: true}, view.SwapDrop: {run: swapDrop},
	view.Salvage: {run: salvage}, view.AskSalvage: {run: askSalvage, looks: true}, view.ConfirmSalvage: {run: confirmSalvage},
	view.Temper: {run: temper}, view.OpenShop: {run: openShop, looks: true}, view.BuyWare: {run: buyWare},
}

// keyOr is a command's option, or the key of a control's Item.
func (r *request) keyOr(option string) string {
	if r.pressed() {
		return answer.BelongingKey(r.control.Item)
	}
	return r.text(option)
}

func listItems(r *request) (view.Screen, error) {
	return show(func(p *inventory.Pack) view.Screen {
		return r.voice.SiftedPack(p, inventory.Sieve(r.control.Word), r.control.Page)
	})(r.service.Pack(r.ctx, r.caller))
}

func examine(r *request) (view.Screen, error) {
	return show(r.voice.Examined)(r.service.Examine(r.ctx, r.caller, r.control.Item))
}

func equip(r *request) (view.Screen, error) {
	return show(func(h *items.Handled) view.Screen { return r.voice.Equipped(h, nil) })(r.service.Equip(r.ctx, r.caller, r.keyOr("item")))
}

// dropsBattle is nil for an old battle that has been pruned. It only adds a button.
func (r *request) dropsBattle() *answer.Table {
	from, _ := r.service.Look(r.ctx, r.caller, r.which())
	return from
}

func equipDrop(r *request) (view.Screen, error) {
	return show(func(h *items.Handled) view.Screen { return r.voice.Equipped(h, r.dropsBattle()) })(r.service.EquipDrop(r.ctx, r.caller, r.control.Battle))
}

func (r *request) spoils(s *items.Spoils) view.Screen { return r.voice.Spoils(s, r.dropsBattle()) }

func chooseDrop(r *request) (view.Screen, error) {
	return show(r.spoils)(r.service.Spoils(r.ctx, r.caller, r.control.Battle))
}

func swapDrop(r *request) (view.Screen, error) {
	return show(r.spoils)(r.service.SwapDrop(r.ctx, r.caller, r.control.Battle, r.control.Page))
}

func unequip(r *request) (view.Screen, error) {
	return show(r.voice.Unequipped)(r.service.Unequip(r.ctx, r.caller, r.keyOr("item")))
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

func (r *request) disposal() items.Disposal {
	return items.Disposal{Only: r.control.Item, Fingerprint: r.control.Check}
}

func discard(r *request) (view.Screen, error) {
	return show(r.voice.Discarded)(r.service.Discard(r.ctx, r.caller, r.disposal()))
}

func salvage(r *request) (view.Screen, error) {
	return show(r.voice.Scrap)(r.service.Salvage(r.ctx, r.caller, r.keyOr("item")))
}

func askSalvage(r *request) (view.Screen, error) {
	return show(r.voice.Scrap)(r.service.WorseGear(r.ctx, r.caller))
}

func confirmSalvage(r *request) (view.Screen, error) {
	return show(r.voice.Scrap)(r.service.ConfirmSalvage(r.ctx, r.caller, r.disposal()))
}

func askTemper(r *request) (view.Screen, error) {
	return show(r.voice.AskTemper)(r.service.QuoteTemper(r.ctx, r.caller, r.text("item")))
}

func temper(r *request) (view.Screen, error) {
	quote := items.Quote{Item: r.control.Item, Step: r.control.Page, Price: int(r.control.Check)}
	return show(r.voice.Examined)(r.service.Temper(r.ctx, r.caller, quote))
}

func openShop(r *request) (view.Screen, error) {
	return show(r.voice.Shop)(r.service.Shop(r.ctx, r.caller))
}

func buyWare(r *request) (view.Screen, error) {
	tag := items.Tag{Day: r.control.Round, Place: r.control.Page, Fingerprint: r.control.Check}
	return show(r.voice.Shop)(r.service.BuyWare(r.ctx, r.caller, tag))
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
		{name: "salvage", run: salvage, options: []option{worded(item(fromPack(view.Voice.Salvageable)), view.Voice.RubbishWords)}},
		{name: "temper", run: askTemper, options: []option{item(fromPack(view.Voice.Temperable))}},
	}}
}
