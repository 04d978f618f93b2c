package trade_test

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/service"
	"troubadour/db"
)

// dealings has bob sell to ann, give to cat, use the stash and leave an offer open.
func (g town) dealings() {
	g.t.Helper()
	g.Do("ann: /market buy offer:%q", g.offer("bob", "Edge", 70))
	g.Grant("bob", sword("Gift"))
	g.Do("bob: /item give item:Gift player:@cat\nbob: click \"Take back\"")
	g.stow("bob", sword("Fang"), sword("Thorn"))
	g.Do("bob: /faction stash faction:Owls take:Thorn\nann: /faction takers faction:Owls disallow:@bob")
	g.offer("bob", "Spike", 33)
}

func TestAModeratorReadsAPlayersTradesEvenAfterTheyRetire(t *testing.T) {
	g := newGuild(t, "ann", "bob", "cat")
	g.dealings()
	g.stow("bob", potions("Tonic", 5)...)
	g.Do("bob: /hero retire\nbob: click Retire")
	first := g.Do("ann: /admin trades player:@bob").Says("Sirbob gave to Sircat: **Gift**", "Sirbob took back from Sircat", "@cat", "put in the stash: **Fang**", "took from the stash: **Thorn**", "Owls")
	if reply := first.Reply(); len(reply.Pings) > 0 {
		t.Errorf("it pings %v", reply.Pings)
	}
	g.Do("ann: /admin trades player:@bob %s", regexp.MustCompile(`before:\d+`).FindString(first.Text())).Says("Sirbob sold to Sirann for 70 coins: **Edge**")
	g.Do("ann: /admin trades player:@ann").Says("sold to Sirann", "@bob")
	g.lacks(g.Do("cat: /admin trades player:@bob"), "Fang")
	g.Do("wait 32d\nrestart\nann: /admin trades player:@bob").Says("nothing to list")
}

func TestAnExportHasOffersTradesAndStashesAndNamesNobodyElse(t *testing.T) {
	g := newGuild(t, "ann", "bob", "cat")
	g.dealings()
	export := strings.Join(strings.Fields(string(g.Do("bob: /privacy export").Download().Data)), "")
	for _, want := range []string{
		`"name":"Spike"`, `"price":33`, `"kind":"sale","thing":"Edge","came_to_you":false,"price":70,"fee":7`, `"kind":"take","thing":"Thorn","came_to_you":true,"faction":"Owls"`,
		`"put_in_stashes":[{"faction":"Owls","thing":"Fang"}]`, `"stash_rights":[{"faction":"Owls","may_take":false}]`, `"amount":63`,
	} {
		if !strings.Contains(export, want) {
			t.Errorf("%s is not in %s", want, export)
		}
	}
	if strings.Contains(export, "Sirann") || strings.Contains(export, "Sircat") {
		t.Errorf("another hero is in %s", export)
	}
}

func TestAnErasedPlayerLeavesOthersTradesAndTheStashLog(t *testing.T) {
	g := newGuild(t, "ann", "bob", "cat")
	g.dealings()
	var bob db.Hero
	g.InDB(func(tx *db.Tx) { bob = bottest.HeroOf(tx, "bob") })
	g.Do("bob: /privacy delete\nbob: click Delete")
	g.lacks(g.Do("ann: /admin trades player:@ann").Says("(deleted player) sold to Sirann"), "bob")
	g.lacks(g.Do("ann: /faction stash faction:Owls\nann: click Log").Says("(deleted player) put in the stash: **Fang**"), "bob")
	g.Do("ann: /admin trades player:@bob").Says("nothing to list")
	g.expectAt("Fang", "stash")
	g.Do("cat: /privacy delete\ncat: click Delete")
	g.InDB(func(tx *db.Tx) {
		left := len(tx.TradesFrom(bob.ID, math.MaxInt64, 9)) + len(tx.TradesTo(bob.ID, math.MaxInt64, 9)) + len(tx.OffersOf(bob.ID)) + len(tx.DepositsOf(bob.ID)) + len(tx.StashRightsOf(bob.ID))
		for _, trade := range tx.TradesFrom(db.UnknownHero, math.MaxInt64, 9) {
			if trade.Thing == "Gift" { // it was between two who are both erased
				left++
			}
		}
		if left > 0 {
			t.Errorf("%d rows are left", left)
		}
	})
}

func TestVerifyFindsOffersAndStashesThatTradeCouldNotHaveLeft(t *testing.T) {
	g := newGuild(t, "ann")
	g.stow("ann", sword("Fang"))
	g.offer("ann", "Edge", 50)
	var offer db.Offer
	var owls db.Faction
	g.InDB(func(tx *db.Tx) {
		ann := bottest.HeroOf(tx, "ann").ID
		offer, owls = tx.OffersOf(ann)[0], tx.FactionsLedBy(ann)[0]
	})
	changed := func(change func(*db.Offer)) func(*db.Tx) {
		return func(tx *db.Tx) {
			other := offer
			change(&other)
			tx.PutOffer(&other)
		}
	}
	database, err := db.Open(t.Context(), g.Database, db.Options{})
	must(t, err)
	defer database.Close()
	for want, tamper := range map[string]func(*db.Tx){
		"is missing, and the market still holds": func(tx *db.Tx) { tx.DeleteOffer(offer.ID) },
		"is missing, and its stash still holds":  func(tx *db.Tx) { tx.DeleteFaction(owls.ID) },
		"does not hold exactly its thing":        changed(func(o *db.Offer) { o.Belonging++ }),
		"another kind of thing":                  changed(func(o *db.Offer) { o.Shelf = db.ObjectShelf }),
		"is impossible":                          changed(func(o *db.Offer) { o.Fee = -1 }),
		"its timer disagree":                     changed(func(o *db.Offer) { o.ExpiresAt = db.Offer{}.ExpiresAt }),
	} {
		g.InDB(tamper)
		audit, err := service.Verify(t.Context(), database)
		if must(t, err); !strings.Contains(fmt.Sprint(audit.Faults), want) {
			t.Errorf("%q is not among %v", want, audit.Faults)
		}
		g.InDB(func(tx *db.Tx) {
			tx.PutOffer(&offer)
			tx.PutFaction(&owls)
		})
	}
}
