package trade_test

import (
	"net/http/httptest"
	"strings"
	"testing"

	"troubadour/bot/sandbox/web"
	"troubadour/bot/sandbox/web/webtest"
)

func TestAThingIsSoldBoughtTemperedAndStashedByTapsOnAPhone(t *testing.T) {
	g := newTown(t, "ann", "bob")
	g.Grant("ann", sword("Edge"))
	g.Do("ann: /play\nann: click Skip\nbob: /play\nbob: click Skip")
	server := httptest.NewServer(web.New(g.Discord, g.Bot, web.Options{}))
	t.Cleanup(server.Close)
	b := webtest.Open(t, server.URL)
	shows := func(phrase string) {
		t.Helper()
		if text := b.Text("#messages"); !strings.Contains(text, phrase) {
			t.Fatalf("%q is not in:\n%s", phrase, text)
		}
		if !webtest.Eval[bool](b, `scroller.scrollWidth <= innerWidth`) {
			t.Errorf("%q is on a screen that is wider than a phone", phrase)
		}
	}

	b.Click("Market")
	b.Click("Sell")
	b.Select("Choose what to sell", "Edge")
	b.Click("Type a price")
	b.Fill("Price", "120")
	shows("On sale for 120 coins")

	b.PlayAs("bob")
	b.Click("Market")
	shows("better")
	b.Select("Choose an offer", "Edge")
	b.Click("Buy for 120")
	shows("Bought for 120 coins")

	b.Click("Play")
	b.Click("Factions")
	b.Select("Join a faction", "Emberguard")
	b.Click("Play")
	b.Click("Pack")
	b.Select("Temper, salvage or trade", "Edge")
	b.Click("Temper")
	shows("Tempered for")
	b.Click("To the stash")
	b.Click("Put it in")
	shows("Now in the stash of Emberguard")
	g.expectCoins("ann", purse+108)
}
