package trade_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"troubadour/bot/service"
	"troubadour/db"
)

func TestOfSeveralBuyersAtOnceOnePays(t *testing.T) {
	g := newTown(t, "ann", "bob", "cat")
	buy := "/market buy offer:" + g.offer("ann", "Edge", 100)
	answers := atOnce(g.typing("bob", buy), g.typing("cat", buy), g.typing("bob", buy), g.typing("cat", buy))
	if saying(answers, "Bought for") != 1 || saying(answers, "paid once") != 1 || saying(answers, "paid nothing") != 2 || len(g.places("Edge")) != 1 {
		t.Errorf("%q, and it is at %q", answers, g.places("Edge"))
	}
	g.expectCoins("ann", purse+90)
	g.expectCoins("bob", 2*purse-100-g.Coins("cat"))
}

func TestOnePurseBuysOneOfTwoOffersAtOnce(t *testing.T) {
	g := newTown(t, "ann", "bob")
	answers := atOnce(g.typing("bob", "/market buy offer:"+g.offer("ann", "Edge", purse)), g.typing("bob", "/market buy offer:"+g.offer("ann", "Fang", purse)))
	if saying(answers, "Bought for") != 1 || saying(answers, "That costs") != 1 {
		t.Errorf("%q", answers)
	}
	g.expectCoins("bob", 0)
}

func TestABuyerAtOnceWithAWithdrawalOrAnExpiryGetsAllOrNothing(t *testing.T) {
	g := newTown(t, "ann", "bob")
	database, err := db.Open(t.Context(), g.Database, db.Options{})
	must(t, err)
	defer database.Close()
	stages, _ := library()
	clock := service.New(database, stages, service.Options{Now: g.Bot.Now})
	expire := func() string {
		_, err := clock.FireDue(t.Context())
		return fmt.Sprint(err)
	}
	sales := 0
	for i := range 8 {
		name := fmt.Sprintf("Edge%d", i)
		quote := g.offer("ann", name, 100)
		rival := g.typing("ann", "/market withdraw offer:"+quote)
		if i%2 == 1 {
			g.Bot.Advance(8 * 24 * time.Hour)
			must(t, clock.Pulse(t.Context(), math.MaxInt64))
			rival = expire
		}
		answers := atOnce(g.typing("bob", "/market buy offer:"+quote), rival)
		if strings.Contains(answers[0], "Bought for") {
			sales++
			g.expectAt(name, "Sirbob")
		} else {
			g.expectAt(name, "Sirann")
		}
		if i%2 == 0 && saying(answers, "Bought for")+saying(answers, "Withdrawn") != 1 || i%2 == 1 && answers[1] != "<nil>" {
			t.Errorf("%q", answers)
		}
	}
	g.expectCoins("ann", purse+90*sales)
	g.expectCoins("bob", purse-100*sales)
}

func TestOneThingSoldStashedAndGivenAtOnceGoesOneWay(t *testing.T) {
	g := newTown(t, "ann", "bob")
	g.Do("ann: /faction join faction:Emberguard")
	g.Grant("ann", sword("Edge"))
	sell := g.typing("ann", "/market sell item:Edge price:5")
	answers := atOnce(sell, sell, g.typing("ann", "/faction stash faction:Emberguard put:Edge"), g.typing("ann", "/item give item:Edge player:@bob"))
	if saying(answers, "cannot find") != 3 || len(g.places("Edge")) != 1 {
		t.Errorf("%q, and it is at %q", answers, g.places("Edge"))
	}
}

func TestTwoTakersAtOnceWithTheFactionsDeletionLeaveOneThing(t *testing.T) {
	g := newGuild(t, "ann", "bob", "cat")
	g.stow("ann", sword("Edge"))
	take := "/faction stash faction:Owls take:Edge"
	answers := atOnce(g.typing("bob", take), g.typing("cat", take), g.typing("ann", "/admin delete-faction faction:Owls"))
	if at := g.places("Edge"); saying(answers, "now in your pack")+saying(answers, "1 thing from its stash") != 1 || len(at) != 1 || at[0] == "stash" {
		t.Errorf("%q, and it is at %q", answers, at)
	}
}
