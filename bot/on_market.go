package bot

import (
	"troubadour/bot/discord"
	"troubadour/bot/internal/market"
	"troubadour/bot/view"
)

var marketControls = map[view.Kind]route{
	view.OpenMarket: {run: browse, looks: true}, view.ShowOffer: {run: showOffer, looks: true}, view.BuyOffer: {run: buyOffer, places: true},
	view.PickSale: {run: pickSale, looks: true}, view.AskPrice: {run: askPrice, looks: true}, view.SellAt: {run: sellAt}, view.SellAtTyped: {run: sell},
	view.ShowStall: {run: showStall, looks: true}, view.WithdrawOffer: {run: withdrawOffer},
}

func browse(r *request) (view.Screen, error) {
	search := market.Search{Shelf: market.Shelf(r.text("slot")), Usable: r.isSet("usable")}
	if r.pressed() {
		search = r.control.Search()
	}
	page, err := r.service.Browse(r.ctx, r.caller, search)
	if refusedFor(err, market.Closed) {
		return showStall(r)
	}
	return show(r.voice.Market)(page, err)
}

func showOffer(r *request) (view.Screen, error) {
	return show(func(f *market.Found) view.Screen { return r.voice.Offer(f, r.control.Narrowing()) })(r.service.FindOffers(r.ctx, r.caller, r.keyOr("offer")))
}

// buyOffer shows the offer first, unless the request carries the price that was shown.
func buyOffer(r *request) (view.Screen, error) {
	quote, quoted := market.QuoteIn(r.text("offer"))
	if r.pressed() {
		quote = market.Quote{Offer: market.OfferID(r.control.Item), Price: int(r.control.Check)}
	} else if !quoted {
		return showOffer(r)
	}
	return show(r.voice.OfferBought)(r.service.BuyOffer(r.ctx, r.caller, quote))
}

func pickSale(r *request) (view.Screen, error) {
	return show(func(s market.Spares) view.Screen { return r.voice.Saleable(s, r.control) })(r.service.Saleable(r.ctx, r.caller))
}

func askPrice(r *request) (view.Screen, error) {
	return show(r.voice.AskPrice)(r.service.Appraise(r.ctx, r.caller, r.keyOr("item")))
}

func sell(r *request) (view.Screen, error) {
	price, unclear, err := market.ReadPrice(r.text("price"))
	switch {
	case err != nil:
		return view.Screen{}, err
	case unclear != nil:
		return show(func(a *market.Appraisal) view.Screen { return r.voice.WhichPrice(a, unclear) })(r.service.Appraise(r.ctx, r.caller, r.keyOr("item")))
	}
	return show(r.voice.Offered)(r.service.Sell(r.ctx, r.caller, r.keyOr("item"), price))
}

func sellAt(r *request) (view.Screen, error) {
	return show(r.voice.Offered)(r.service.Sell(r.ctx, r.caller, r.keyOr("item"), int(r.control.Check)))
}

func showStall(r *request) (view.Screen, error) {
	return show(func(s *market.Stall) view.Screen { return r.voice.Stall(s, r.control) })(r.service.Stall(r.ctx, r.caller))
}

func withdrawOffer(r *request) (view.Screen, error) {
	return show(r.voice.Withdrawn)(r.service.WithdrawOffer(r.ctx, r.caller, r.keyOr("offer")))
}

func listTrades(r *request) (view.Screen, error) {
	var before market.TradeID
	if typed := r.integer("before"); typed != nil {
		before = market.TradeID(*typed)
	}
	return show(r.voice.Trades)(r.moderator().Trades(r.ctx, r.player(), before))
}

// suggesting makes suggestions of what a use case gave, unless it failed.
func suggesting[T any](suggest func(T) []view.Suggestion) func(T, error) ([]view.Suggestion, error) {
	return func(result T, err error) ([]view.Suggestion, error) {
		if err != nil {
			return nil, err
		}
		return suggest(result), nil
	}
}

func suggestSaleable(r *request) ([]view.Suggestion, error) {
	return suggesting(func(s market.Spares) []view.Suggestion { return r.voice.TheseThings(s.Pack, s.Things) })(r.service.Saleable(r.ctx, r.caller))
}

func suggestOffers(r *request) ([]view.Suggestion, error) {
	return suggesting(r.voice.OffersToBuy)(r.service.FindOffers(r.ctx, r.caller, r.text("offer")))
}

func suggestOwnOffers(r *request) ([]view.Suggestion, error) {
	return suggesting(r.voice.OffersToWithdraw)(r.service.Stall(r.ctx, r.caller))
}

func marketCommand() route {
	return route{name: "market", places: true, subcommands: []route{
		{name: "list", run: browse, options: []option{typed(discord.BooleanOption, "usable"), oneOf("slot", market.Shelves()...)}},
		{name: "sell", run: sell, options: []option{required(textOption("item", suggestSaleable)), required(textOption("price", nil))}},
		{name: "buy", run: buyOffer, options: []option{required(textOption("offer", suggestOffers))}},
		{name: "withdraw", run: withdrawOffer, options: []option{required(textOption("offer", suggestOwnOffers))}},
	}}
}

func tradesCommand() route {
	return route{name: "trades", run: listTrades, options: []option{required(playerOption()), typed(discord.IntegerOption, "before")}}
}
