package view

import (
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/market"
	"troubadour/bot/service"
)

// The controls for buying.
const (
	OpenMarket Kind = "market" // Word, a narrowing; Item, the offer that the page follows or, with Page 1, ends at
	ShowOffer  Kind = "offer"  // Item, the offer; Word, the narrowing to go back to
	BuyOffer   Kind = "buy"    // Item, the offer; Check, its price
)

// Search is the page that an OpenMarket control asks for.
func (c Control) Search() market.Search {
	n := c.Narrowing()
	return market.Search{Shelf: n.Shelf, Usable: n.Sieve != inventory.Everything, Before: market.OfferID(c.Item), Back: c.Page == 1}
}

func (v Voice) marketButton() Button {
	return Button{v.say("market.button.market"), Quiet, Control{Kind: OpenMarket}}
}

func aboutOffer(kind Kind, id market.OfferID) Control {
	return Control{Kind: kind, Item: service.BelongingID(id)}
}

func (v Voice) yours(p *inventory.Pack, l market.Listing) string {
	return when(l.Seller == p.Owner.ID, v.say("market.yours"))
}

func (v Voice) offerLine(p *inventory.Pack, l market.Listing, note string) string {
	return details("**"+plain(v.thingName(l.Thing))+"**", when(l.OnSale(), "**"+v.coins(l.Price)+"**"), v.describe(l.Thing), v.comparison(p, l.Thing), note)
}

// offers lists some offers, with a menu that opens each.
func (v Voice) offers(heading string, p *inventory.Pack, offers []market.Listing, from Control) Screen {
	lines := []string{heading}
	var entries []Entry
	for _, l := range offers {
		lines = append(lines, "- "+v.offerLine(p, l, v.yours(p, l)))
		entry := v.thingEntry(p, l.Thing, aboutOffer(ShowOffer, l.ID))
		entry.Label, entry.Control.Word = details(entry.Label, v.coins(l.Price)), from.Word
		entries = append(entries, entry)
	}
	return v.screen(lines...).withMenu(v.say("market.menu.offer"), entries)
}

// Market is one page of what is on sale.
func (v Voice) Market(p *market.Page) Screen {
	n, toggle := Narrowing{Shelf: p.Shelf}, Button{Label: v.say("item.sieve.usable")}
	other := Narrowing{p.Shelf, inventory.Usable}
	if p.Usable {
		n, other, toggle.Label = other, n, v.say("item.sieve.everything")
	}
	list := n.of(Control{Kind: OpenMarket})
	toggle.Control = other.of(list)
	screen := v.offers(details(v.say("market.heading"), v.purse(p.Pack.Coins), v.narrowed(n)), p.Pack, p.Offers, list)
	if len(p.Offers) == 0 {
		screen.Text = joinLines(screen.Text, v.say(either(n == Narrowing{}, "market.empty", "market.nothing_fits")))
	}
	if len(p.Offers) > 0 || n != (Narrowing{}) {
		screen = screen.withShelves(list, n).withButtons(append(v.offerPager(p, list), toggle)...)
	}
	return screen.withButtons(v.sellButton(), v.stallButton(), v.stashesButton(), v.playButton())
}

func (v Voice) offerPager(p *market.Page, list Control) (buttons []Button) {
	if p.Before != 0 {
		buttons = append(buttons, Button{v.say("screen.button.previous"), Quiet, Control{Kind: OpenMarket, Word: list.Word, Item: service.BelongingID(p.Before), Page: 1}})
	}
	if p.More {
		list.Item = service.BelongingID(p.Offers[len(p.Offers)-1].ID)
		buttons = append(buttons, Button{v.say("screen.button.next"), Quiet, list})
	}
	return buttons
}

// Offer shows the one offer that was found, with the button that buys it, or else asks which. Back is the list that led to it.
func (v Voice) Offer(f *market.Found, back Narrowing) Screen {
	toMarket := v.marketButton()
	if toMarket.Control = back.of(toMarket.Control); len(f.Offers) > 1 {
		return v.offers(details(v.say("market.which"), v.purse(f.Pack.Coins)), f.Pack, f.Offers[:min(len(f.Offers), market.PageSize)], toMarket.Control).withButtons(toMarket)
	}
	l, p := f.Offers[0], f.Pack
	screen := v.screen(v.offerLine(p, l, v.yours(p, l)), v.wornInstead(p, l.Thing),
		small(v.say("market.offered_by", with("hero", plain(f.Seller)), with("when", relative(l.Expires)))))
	switch {
	case l.Seller == p.Owner.ID:
		return screen.withButtons(v.withdrawButton(l), toMarket)
	case p.Coins < l.Price:
		screen.Footer = v.say("coin.too_few", with("price", v.coins(l.Price)), with("purse", v.coins(p.Coins)))
		return screen.withButtons(toMarket, v.packButton())
	}
	buy := aboutOffer(BuyOffer, l.ID)
	buy.Check, screen.Footer = uint32(l.Price), v.say("market.you_have", with("purse", v.coins(p.Coins)))
	return screen.withButtons(Button{v.say("market.button.buy", with("price", v.coins(l.Price))), Go, buy}, toMarket)
}

func (v Voice) wornInstead(p *inventory.Pack, b service.Belonging) string {
	if b.Item == nil || !p.Class.CanWear(*b.Item) {
		return ""
	}
	worn, found := p.WornIn(b.Item.Type.Slot)
	if !found {
		return ""
	}
	return v.say("market.you_wear", with("item", plain(v.thingName(worn))), with("numbers", v.numbers(*worn.Item)))
}

// OfferBought confirms a purchase.
func (v Voice) OfferBought(b market.Purchase) Screen {
	return v.screen(v.say("market.bought", with("price", v.coins(b.Price)), with("purse", v.coins(b.Pack.Coins))), v.thingLine(b.Pack, b.Thing)).
		withButtons(append(v.acquired(b.Pack, b.Thing), v.marketButton(), v.packButton(), v.playButton())...)
}

// OffersToBuy suggests other heroes' offers. Each label and value has the price, so that either buys at once.
func (v Voice) OffersToBuy(f *market.Found) (suggestions []Suggestion) {
	for _, l := range f.Offers {
		if l.Seller != f.Pack.Owner.ID {
			suggestions = append(suggestions, Suggestion{v.offerLabel(f.Pack, l), l.Quote().String()})
		}
	}
	return suggestions
}

func (v Voice) offerLabel(p *inventory.Pack, l market.Listing) string {
	return details(v.thingName(l.Thing)+" "+market.Key(l.ID), when(l.OnSale(), v.coins(l.Price)), v.comparison(p, l.Thing), v.describe(l.Thing))
}
