package trade_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/game"
)

func TestAThingIsSoldAndBoughtByTapsAlone(t *testing.T) {
	g := newTown(t, "ann", "bob")
	g.Grant("ann", sword("Edge"))
	g.Do("ann: /market list").Says("Nothing is on sale")
	g.Do("ann: click Sell\nann: select \"Choose what to sell\" Edge").Says("Suggested price", "10%", "7 days")
	g.Do("ann: click \"Type a price\"\nann: fill Price lots").Refused("cannot read `lots`")
	g.Do("ann: click \"Try again\"\nann: fill Price \"120 coins\"").Says("On sale for **120 coins**", "you get 108 coins")
	g.expectAt("Edge", "offer")

	g.Do("bob: /market list").Says("Edge", "120 coins", "▲ better: +9 DEF")
	g.Do("bob: select \"Choose an offer\" Edge").Says("You wear:", "Offered by Sirann")
	bought := g.Do("bob: click \"Buy for 120\"").Says("Bought for 120 coins", "Sirbob has bought from you: **Edge**. You get 108 coins")
	if posts := bought.Posts(); len(posts) != 1 || !slices.Equal(posts[0].Pings, []string{"ann"}) {
		t.Errorf("the seller was not pinged once: %+v", posts)
	}
	g.Do("bob: click Equip").Says("You put on **Edge**")
	g.expectAt("Edge", "Sirbob")
	g.expectCoins("ann", purse+108)
	g.expectCoins("bob", purse-120)
	g.Do("ann: /play").Says("has bought from you")
	g.Do("ann: click \"Your offers\"").Says("0 of 10", "Sirann sold to Sirbob for 120 coins")
}

func TestTheSuggestedPricePaysMoreThanSalvageAndIsOneTap(t *testing.T) {
	g := newTown(t, "ann")
	g.Grant("ann", sword("Edge"))
	var net, salvage int
	_, terms, _ := strings.Cut(g.Do("ann: /market list\nann: click Sell\nann: select \"Choose what to sell\" Edge").Text(), "You would get ")
	if _, err := fmt.Sscanf(terms, "%d coins after the fee, and salvage pays %d", &net, &salvage); err != nil || net <= salvage || salvage == 0 {
		t.Errorf("%v in %q", err, terms)
	}
	g.lacks(g.Do("ann: click \"Sell for\"").Says("On sale for"), "Salvage would pay")
	g.Do("ann: click Withdraw").Says("Back in your pack")
	g.Do("ann: /market sell item:Edge price:1").Says("Salvage would pay you more")
}

func TestABadPriceIsRefusedAndAnUnclearOneIsAskedAbout(t *testing.T) {
	g := newTown(t, "ann")
	g.Grant("ann", sword("Edge"))
	for typed, says := range map[string]string{"0": "at least 1 coin", "-5": "at least 1 coin", "100001": "at most 100", "@everyone": "cannot read", "1,5": "not sure which price"} {
		g.Do("ann: /market sell item:Edge price:%q", typed).Refused(says)
	}
	g.expectAt("Edge", "Sirann")
	g.Do("ann: /market sell item:Edge price:1.00\nann: click \"Sell for 100 coins\"").Says("On sale for **100 coins**")
	for _, typed := range []string{"1,000", "1.000", "1\u202f000", "1k"} {
		g.Do("ann: /market withdraw offer:edge")
		g.Do("ann: /market sell item:Edge price:%q", typed).Says("you get 900 coins")
	}
}

func TestABuyerPaysThePriceThatTheyWereShownOrNothing(t *testing.T) {
	g := newTown(t, "ann", "bob")
	old := g.offer("ann", "Edge", 50)
	g.Do("bob: /market buy offer:edge").Says("**50 coins**") // a name only shows the offer
	g.Do("ann: /market withdraw offer:Edge\nann: /market sell item:Edge price:900")
	g.Do("bob: click \"Buy for 50\"").Refused("not on sale", "paid nothing")
	g.Do("bob: /market buy offer:%q", old).Refused("not on sale")

	choice := g.Do("bob: complete /market buy offer:ed").Outputs[0].Choices[0]
	g.Do("bob: /market buy offer:%q", strings.Replace(choice.Value, "· 900", "· 50", 1)).Refused("another price", "900 coins")
	key, _, _ := strings.Cut(choice.Value, " ")
	g.Do("bob: /market buy offer:%q", key).Says("**900 coins**")
	g.expectCoins("bob", purse)
	g.Do("bob: /market buy offer:%q", choice.Name).Says("Bought for 900 coins")
	g.Do("bob: /market buy offer:%q", choice.Value).Refused("already bought", "paid once")
	g.expectCoins("bob", purse-900)
}

func TestANameThatFitsSeveralOffersListsThemCheapestFirst(t *testing.T) {
	g := newTown(t, "ann", "bob")
	g.offer("ann", "Edge", 70)
	g.offer("ann", "Edge", 30)
	g.offer("ann", "Edge", 90)
	if text := g.Do("bob: /market buy offer:Edge").Text(); !regexp.MustCompile(`(?s)Which of these.*30 coins.*70 coins.*90 coins`).MatchString(text) {
		t.Error(text)
	}
	g.Do("bob: /market buy offer:Axe").Refused("cannot find the offer `Axe`", "/market list")
	g.Do("ann: /market withdraw offer:Edge").Refused("more than one of your offers")
	g.Do("bob: /market withdraw offer:Edge").Refused("You have nothing on sale")
}

func TestNobodyBuysTheirOwnOfferOrBeyondTheirPurseOrWithdrawsAnothers(t *testing.T) {
	g := newTown(t, "ann", "bob")
	quote := g.offer("ann", "Edge", purse+1)
	g.Do("ann: /market buy offer:%q", quote).Refused("your own offer")
	g.Do("bob: /market buy offer:%q", quote).Refused("That costs")
	g.Do("bob: /market withdraw offer:%q", quote).Refused("not one of your offers")
	g.expectAt("Edge", "offer")
	g.expectCoins("ann", purse)
	g.expectCoins("bob", purse)
}

func TestStartingGearMakesNoCoinWhereverItHasBeen(t *testing.T) {
	g := newTown(t, "ann")
	g.Do("alt: /hero create class:mage\nalt: /faction join faction:Emberguard\nann: /faction join faction:Emberguard")
	kit := g.Pack("alt")[0]
	g.Do("alt: /item unequip item:#%d", kit.ID)
	g.Do("alt: /market sell item:#%d price:5", kit.ID).Refused("Starting gear is worth nothing")
	g.Do("alt: /faction stash faction:Emberguard put:#%d\nann: /faction stash faction:Emberguard take:#%[1]d", kit.ID).Says("now in your pack")
	g.Do("ann: /market sell item:#%d price:5", kit.ID).Refused("Starting gear is worth nothing")
	g.Do("ann: /market list\nann: click Sell").Says("You have nothing to sell")
	g.expectCoins("alt", 0)
}

func TestASellerHasOnlySoManyOffers(t *testing.T) {
	g := newTown(t, "ann")
	g.Grant("ann", potions("Tonic", mostOffers+1)...)
	for range mostOffers {
		g.Do("ann: /market sell item:Tonic price:5").Says("On sale")
	}
	g.Do("ann: /market sell item:Tonic price:5").Refused("as many offers as a hero can")
	g.Do("ann: click \"Your offers\"").Says("10 of 10")
	g.Do("ann: click Next\nann: select Withdraw Tonic\nann: /market sell item:Tonic price:5").Says("On sale")
}

func TestAnOfferExpiresInGameTimeAndItsSellerIsTold(t *testing.T) {
	g := newTown(t, "ann", "bob")
	g.Do("ann: /settings pings:dm")
	quote := g.offer("ann", "Edge", 50)
	g.Do("wait 6d\ndown 3d\nwait 23h")
	g.expectAt("Edge", "offer")
	g.Do("wait 2h").Says("has expired unsold. Back in your pack: **Edge**")
	g.expectAt("Edge", "Sirann")
	g.Do("bob: /market buy offer:%q", quote).Refused("not on sale")
	g.expectCoins("ann", purse)
}

func TestAFullPackLosesNothingToTheMarket(t *testing.T) {
	g := newTown(t, "ann", "bob")
	quote := g.offer("ann", "Edge", 50)
	g.fillPack("ann")
	g.fillPack("bob")
	g.Do("bob: /market buy offer:%q", quote).Refused("Your pack is full")
	g.expectCoins("bob", purse)
	g.Do("ann: /market withdraw offer:Edge").Refused("Your pack is full")

	g.Do("wait 8d\nann: /play").Says("your pack is full. Kept among your offers")
	g.Do("bob: /market list").Says("Nothing is on sale")
	g.Do("bob: /market buy offer:%q", quote).Refused("not on sale")
	g.Do("wait 40d\nann: /market sell item:Ballast price:1\nann: /market list\nann: click \"Your offers\"").Says("not on sale: withdraw it")
	g.Do("ann: select Withdraw Edge").Says("Back in your pack")
	g.expectAt("Edge", "Sirann")
}

func TestWhatIsWornOrHasFoughtInARunningBattleIsNeitherSoldNorStashed(t *testing.T) {
	g := newTown(t, "ann")
	g.Grant("ann", sword("Edge"))
	g.Do("ann: /faction join faction:Emberguard\nann: /item equip item:Edge")
	g.Do("ann: /market sell item:Edge price:5").Refused("Edge", "/item unequip")
	g.Do("ann: /battle raid stage:Drill who:me\nann: /guard\nann: /item unequip item:Edge")
	g.Do("ann: /market sell item:Edge price:5").Refused("battle #1")
	g.Do("ann: /faction stash faction:Emberguard put:Edge").Refused("battle #1")
	g.Do("ann: /battle leave\nann: /market sell item:Edge price:5").Says("On sale")
}

func TestAPotionLeavesARunningBattleWithWhatIsLeftOfIt(t *testing.T) {
	g := newTown(t, "ann", "bob")
	g.Grant("ann", bottest.Potion("Tonic", 500))
	g.Do("ann: /battle raid stage:Drill who:me\nann: /pass\nann: /pass\nann: /use object:Tonic amount:7")
	g.Do("ann: /market sell item:Tonic price:5").Says("On sale")
	g.Do("ann: /use object:Tonic").Refused("cannot find")
	g.Do("ann: /pass\nbob: /market buy offer:Tonic\nbob: click Buy").Says("493/500")
	g.Do("ann: /pass")
	g.expectAt("Tonic", "Sirbob")
}

func TestASellerWhoGoesTakesTheirOffersOffSale(t *testing.T) {
	for name, c := range map[string]struct {
		lines, says string
		left        []string
	}{
		"retired": {"bob: /hero retire\nbob: click Retire", "", nil},
		"erased":  {"bob: /privacy delete\nbob: click Delete", "", nil},
		"banned":  {"ann: /admin ban player:@bob", "Their 1 offer is off the market", []string{"Sirbob"}},
	} {
		t.Run(name, func(t *testing.T) {
			g := newTown(t, "ann", "bob")
			g.offer("bob", "Edge", 50)
			g.Do("ann: /market buy offer:Edge")
			g.Do("%s", c.lines).Says(c.says)
			g.Do("ann: click \"Buy for 50\"").Refused("not on sale", "paid nothing")
			g.Do("wait 8d")
			g.expectAt("Edge", c.left...)
			g.expectCoins("ann", purse)
			if c.left != nil {
				g.Do("ann: /admin unban player:@bob\nbob: /play").Says("A ban took 1 offer of yours off the market")
			}
		})
	}
}

func TestAMarketThatIsOffSellsNothingAndKeepsNothing(t *testing.T) {
	g := newTown(t, "ann", "bob")
	g.offer("bob", "Edge", 50)
	g.offer("bob", "Fang", 50)
	quote := g.offer("bob", "Thorn", 50)
	g.Do("ann: /admin settings market:false").Says("Market: off", "go back to their sellers", "stashes still work")
	g.Do("ann: /market buy offer:%q", quote).Refused("turned the market off")
	g.lacks(g.Do("ann: /market list").Says("turned the market off"), "Thorn")
	g.Do("bob: /market list\nbob: select Withdraw Edge").Says("Back in your pack")
	g.Do("bob: /market sell item:Edge price:5").Refused("turned the market off")
	g.Do("bob: /faction join faction:Emberguard\nbob: /faction stash faction:Emberguard put:Edge").Says("Now in the stash")
	g.Do("ann: /admin settings pace:1h").Says("Market: off")
	g.Do("ann: /admin settings market:true\nann: /market buy offer:%q", quote).Says("Bought")
	g.Do("ann: /admin settings market:false\nwait 8d")
	g.expectAt("Fang", "Sirbob")
}

func TestTheMarketIsPagedBothWaysAndNarrowed(t *testing.T) {
	g := newTown(t, "ann", "bob")
	for i := range 12 {
		name, seller := fmt.Sprintf("Ware%c", 'A'+i), []string{"ann", "bob"}[i%2]
		switch i % 4 {
		case 0:
			g.Grant(seller, gear(name, "mage", game.WeaponSlot))
		case 1:
			g.Grant(seller, sword(name))
		case 2:
			g.Grant(seller, gear(name, "knight", game.BodySlot))
		case 3:
			g.Grant(seller, bottest.Potion(name, 50))
		}
		g.Do("%s: /market sell item:%s price:5", seller, name)
	}
	for _, step := range [][2]string{
		{"/market list", "LKJIH"}, {"click Next", "GFEDC"}, {"click Next", "BA"}, {"click Previous", "GFEDC"}, {"click Previous", "LKJIH"},
		{"/market list usable:true", "LKJHG"}, {"click Next", "FDCB"}, {"click Previous", "LKJHG"},
		{`select "Narrow by slot" Weapons`, "JFB"}, {`select "Narrow by slot" Potions`, "LHD"}, {`select "Narrow by slot" Feet`, ""},
		{"/market list slot:weapon", "JIFEB"}, {`select "Narrow by slot" Body`, "KGC"}, {`select "Narrow by slot" "Any slot"`, "LKJIH"},
	} {
		got := ""
		for _, ware := range regexp.MustCompile(`\*\*Ware(.)`).FindAllStringSubmatch(g.Do("ann: %s", step[0]).Text(), -1) {
			got += ware[1]
		}
		if got != step[1] {
			t.Fatalf("%s lists %q, want %q", step[0], got, step[1])
		}
	}
	g.Do("ann: /market list").Says("not for your class", "your offer")
}
