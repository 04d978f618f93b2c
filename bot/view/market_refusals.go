package view

import (
	"maps"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/stash"
	"troubadour/internal/phrase"
)

func init() {
	maps.Copy(refusals, map[answer.Reason]func(refused) Screen{
		market.BadPrice:      func(r refused) Screen { return r.aboutPrice("market.refused.bad_price") },
		market.PriceTooLow:   func(r refused) Screen { return r.aboutPrice("market.refused.too_low") },
		market.PriceTooHigh:  func(r refused) Screen { return r.aboutPrice("market.refused.too_high") },
		market.Closed:        func(r refused) Screen { return r.aboutThing("market.refused.closed", r.v.stallButton()) },
		market.Worthless:     func(r refused) Screen { return r.aboutThing("market.refused.worthless", r.v.sellButton()) },
		market.OwnOffer:      func(r refused) Screen { return r.aboutThing("market.refused.own", r.v.stallButton()) },
		market.OfferGone:     func(r refused) Screen { return r.aboutThing("market.refused.gone", r.v.marketButton()) },
		market.NotOffered:    func(r refused) Screen { return r.aboutThing("market.refused.not_offered", r.v.stallButton()) },
		market.BoughtAlready: func(r refused) Screen { return r.aboutThing("market.refused.bought", r.v.packButton()) },
		market.OtherPrice: func(r refused) Screen {
			return r.aboutThing("market.refused.other_price", r.v.marketButton(), with("price", r.v.coins(r.Number)))
		},
		market.TooManyOffers: func(r refused) Screen {
			return r.aboutThing("market.refused.too_many", r.v.stallButton(), with("most", market.MostOffers))
		},
		market.NoRoom: func(r refused) Screen {
			return r.aboutThing("market.refused.no_room", r.v.packButton(), with("most", inventory.PackSize))
		},

		stash.Full:       func(r refused) Screen { return r.aboutStash("stash.refused.full") },
		stash.Taken:      func(r refused) Screen { return r.aboutStash("stash.refused.taken") },
		stash.MayNotTake: func(r refused) Screen { return r.aboutStash("stash.refused.may_not_take") },
		stash.NoFounder:  func(r refused) Screen { return r.aboutStash("stash.refused.no_founder") },
		stash.IsFounder:  func(r refused) Screen { return r.aboutStash("stash.refused.is_founder") },
	})
}

func (r refused) aboutPrice(key phrase.Key) Screen {
	return r.v.screen(r.v.say(key, with("typed", r.v.quoted(r.Text)), with("most", r.v.coins(market.MostPrice)))).withButtons(r.v.sellButton())
}

func (r refused) aboutThing(key phrase.Key, way Button, facts ...phrase.Fact) Screen {
	return r.v.screen(r.v.say(key, append(facts, with("thing", plain(r.v.gearName(r.Name))))...)).withButtons(way, r.v.playButton())
}

func (r refused) aboutStash(key phrase.Key) Screen {
	return r.v.screen(r.v.say(key, with("faction", plain(r.v.factionName(r.Name))), with("founder", plain(r.Text)), with("most", stash.Size))).
		withButtons(r.v.stashesButton(), r.v.playButton())
}
