package view

import (
	"slices"
	"strconv"

	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/sift"
	"troubadour/bot/service"
	"troubadour/internal/economy"
)

// The controls for selling.
const (
	PickSale      Kind = "spares"  // Word, a narrowing; Page
	AskPrice      Kind = "price"   // Item
	SellAt        Kind = "sell"    // Item; Check, the price
	SellAtTyped   Kind = "selltyp" // Item; Check, the price to suggest
	ShowStall     Kind = "stall"   // Word, a narrowing; Page
	WithdrawOffer Kind = "unlist"  // Item, the offer
)

func init() {
	const longestPrice = 30
	addForm(SellAtTyped, func(v Voice, c Control) Form {
		return Form{Title: v.say("market.form.title"), Fields: []Field{{
			Name: "price", Label: v.say("market.form.price"), Placeholder: when(c.Check > 0, strconv.Itoa(int(c.Check))), Longest: longestPrice,
			Hint: v.say("market.form.hint", with("most", v.coins(market.MostPrice)), with("percent", economy.FeePercent)),
		}}}
	})
}

func (v Voice) sellButton() Button {
	return Button{v.say("market.button.sell"), Quiet, Control{Kind: PickSale}}
}

func (v Voice) stallButton() Button {
	return Button{v.say("market.button.stall"), Quiet, Control{Kind: ShowStall}}
}

func (v Voice) withdrawButton(l market.Listing) Button {
	return Button{v.say("market.button.withdraw"), Quiet, aboutOffer(WithdrawOffer, l.ID)}
}

// Saleable asks what to sell.
func (v Voice) Saleable(s market.Spares, at Control) Screen {
	return v.pickFrom(thingList{
		at: at, heading: v.say("market.pick"), empty: v.say("market.nothing_to_sell"), pack: s.Pack, things: s.Things,
		menu: v.say("market.menu.sell"), pick: func(b service.Belonging) Control { return Control{Kind: AskPrice, Item: b.ID} },
	}).withButtons(v.marketButton(), v.playButton())
}

// priceButtons offer a thing at each of some prices, or at one to be typed.
func (v Voice) priceButtons(a *market.Appraisal, tone Tone, prices ...int) []Button {
	return append(each(prices, func(price int) Button {
		return Button{v.say("market.button.sell_at", with("price", v.coins(price))), tone, Control{Kind: SellAt, Item: a.Thing.ID, Check: uint32(price)}}
	}), Button{v.say("market.button.type_price"), Quiet, Control{Kind: SellAtTyped, Item: a.Thing.ID, Check: uint32(a.Suggested)}}, v.marketButton())
}

// AskPrice suggests a price for a thing.
func (v Voice) AskPrice(a *market.Appraisal) Screen {
	return v.screen(v.thingLine(a.Pack, a.Thing),
		v.say("market.suggestion", with("price", v.coins(a.Suggested)), with("net", v.coins(a.Suggested-economy.Fee(a.Suggested))), with("salvage", v.coins(a.Salvage))),
		small(v.say("market.terms", with("percent", economy.FeePercent), with("time", v.duration(market.OfferLife)))),
	).withButtons(v.priceButtons(a, Go, a.Suggested)...)
}

// WhichPrice asks what a typed price meant.
func (v Voice) WhichPrice(a *market.Appraisal, u *market.Unclear) Screen {
	return v.screen(v.thingLine(a.Pack, a.Thing), v.say("market.unclear", with("typed", v.quoted(u.Typed)))).withButtons(v.priceButtons(a, Quiet, u.Readings...)...)
}

// Offered confirms a new offer.
func (v Voice) Offered(l market.Listing) Screen {
	net, salvage := l.Price-l.Fee, l.Salvage()
	return v.screen(
		v.say("market.offered", with("thing", plain(v.thingName(l.Thing))), with("price", v.coins(l.Price)), with("net", v.coins(net))),
		when(net < salvage, v.say("market.under_salvage", with("salvage", v.coins(salvage)))),
		small(v.say("market.offered_until", with("when", relative(l.Expires)))),
	).withButtons(v.withdrawButton(l), Button{v.say("market.button.sell_more"), Quiet, Control{Kind: PickSale}}, v.marketButton(), v.playButton())
}

// Stall is one page of a hero's own offers.
func (v Voice) Stall(s *market.Stall, at Control) Screen {
	n, list := at.Narrowing(), Control{Kind: ShowStall}
	part, shown, pages := page(sift.Keep(s.Offers, func(l market.Listing) bool { return s.Pack.Passes(n.Sieve, l.Thing) }), at.Page, market.PageSize)
	lines := []string{
		when(s.Closed, v.say("market.closed_stall")),
		details(v.say("market.stall", with("held", len(s.Offers)), with("room", market.MostOffers)), v.purse(s.Pack.Coins), v.narrowed(n), v.pageLabel(shown, pages)),
		when(len(part) == 0, v.say(either(len(s.Offers) == 0, "market.stall_empty", "market.nothing_fits"))),
	}
	var entries []Entry
	for _, l := range part {
		state := v.say("market.waiting")
		if l.OnSale() {
			state = v.say("market.expires", with("when", relative(l.Expires)))
		}
		lines = append(lines, "- "+v.offerLine(s.Pack, l, state))
		entries = append(entries, Entry{Label: v.thingName(l.Thing), Detail: when(l.OnSale(), v.coins(l.Price)), Control: aboutOffer(WithdrawOffer, l.ID)})
	}
	screen := v.screen(slices.Concat(lines, each(s.Sales, func(d market.Dealing) string { return small(v.dealing(d)) }))...).
		withMenu(v.say("market.menu.withdraw"), entries).withPager(n.of(list), shown, shown+1 < pages)
	if len(s.Offers) > 0 {
		screen = screen.withMoreButtons(v.sieveButton(n.Sieve, func(next inventory.Sieve) Control { return Narrowing{Sieve: next}.of(list) }))
	}
	if s.Closed {
		return screen.withButtons(v.stashesButton(), v.playButton())
	}
	return screen.withButtons(v.sellButton(), v.marketButton(), v.playButton())
}

// Withdrawn confirms that an offer's thing is back in the pack.
func (v Voice) Withdrawn(a market.Acquired) Screen {
	return v.screen(v.say("market.withdrawn"), v.thingLine(a.Pack, a.Thing)).
		withButtons(append(v.acquired(a.Pack, a.Thing), v.stallButton(), v.packButton(), v.playButton())...)
}

// OffersToWithdraw suggests a hero's own offers.
func (v Voice) OffersToWithdraw(s *market.Stall) []Suggestion {
	return each(s.Offers, func(l market.Listing) Suggestion { return Suggestion{v.offerLabel(s.Pack, l), market.Key(l.ID)} })
}
