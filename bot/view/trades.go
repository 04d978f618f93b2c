package view

import (
	"strconv"

	"troubadour/bot/internal/market"
	"troubadour/bot/internal/moderation"
	"troubadour/bot/service"
)

// dealing tells one trade, and when it was.
func (v Voice) dealing(d market.Dealing) string {
	name := func(h service.Hero) string {
		if h.ID == 0 {
			return v.say("trades.erased")
		}
		return plain(h.Name)
	}
	from, to, thing := with("from", name(d.Giver)), with("to", name(d.Receiver)), with("thing", plain(v.gearName(d.Thing)))
	var line string
	switch d.Kind {
	case market.SaleTrade:
		line = v.say("trades.sale", from, to, thing, with("price", v.coins(d.Price)))
	case market.GiftTrade:
		line = v.say("trades.gift", from, to, thing)
	case market.TakenBackTrade:
		line = v.say("trades.taken_back", from, to, thing)
	case market.PutTrade:
		line = v.say("trades.put", from, thing)
	case market.TakeTrade:
		line = v.say("trades.take", to, thing)
	case market.HandedOutTrade:
		line = v.say("trades.handed_out", to, thing)
	}
	return details(line, relative(d.At))
}

// Trades shows a moderator one page of a player's trades. A button would escape the command's permissions, so none leads to the next.
func (v Voice) Trades(t moderation.Trades) Screen {
	lines := []string{v.say("trades.heading", with("player", mention(t.Player)), with("time", v.duration(market.TradeLife)))}
	for _, d := range t.Dealings {
		other := d.Giver
		if other.User == t.Player {
			other = d.Receiver
		}
		lines = append(lines, "- "+details(v.dealing(d), when(other.ID != 0 && other.User != t.Player, mention(other.User)), plain(v.factionName(d.Stash.Name))))
	}
	screen := v.screen(append(lines, when(len(t.Dealings) == 0, v.say("trades.none")))...)
	if t.More {
		screen.Footer = small(v.say("trades.older", with("before", strconv.FormatInt(int64(t.Dealings[len(t.Dealings)-1].ID), 10))))
	}
	return screen
}

// marketRule is a line of a server's settings.
func (v Voice) marketRule(r moderation.Rules) string {
	return v.say(either(r.MarketOff, "trades.market_off", "trades.market_on"))
}

// OffersEnded tells a moderator what a ban did to a player's offers.
func (v Voice) OffersEnded(s Screen, count int) Screen {
	return s.Captioned(when(count > 0, v.counted("trades.unlisted", count)))
}
