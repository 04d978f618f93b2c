package heroes_test

import (
	"slices"
	"sync"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
)

const takeBack = `ann: click "Take back"`

// newGivers has ann wear Sharp and carry a Tonic, and bob carry a Rod.
func newGivers(t *testing.T) *bottest.Game {
	t.Helper()
	g := newGame(t, "ann", "bob", "cyd")
	g.Grant("ann", sword("Sharp", 500), bottest.Potion("Tonic", 10))
	g.Grant("bob", bottest.Wand("Rod", 3))
	g.Do("ann: /item equip item:sharp")
	return g
}

func wears(pack []db.Belonging, name string) bool {
	return slices.ContainsFunc(pack, func(b db.Belonging) bool { return b.Worn && b.Name() == name })
}

func TestAGiftSaysWhatItCosts(t *testing.T) {
	g := newGivers(t)
	g.Do("mag: /hero create class:mage\nann: /item give item:sharp player:@mag").
		Says("weapon slot is now empty", "lose its damage of 500", "Mage class cannot wear it", "2 minutes")
}

func TestAGiftTakenBackAfterARestartGoesBackOn(t *testing.T) {
	g := newGivers(t)
	g.Do("ann: /item give item:sharp player:@bob\nrestart\nwait 100s\n" + takeBack).Says("put it on again")
	if !wears(g.Pack("ann"), "Sharp") || holds(g.Pack("bob"), "Sharp") != 0 {
		t.Error("the sword is not back in ann's hand alone")
	}
}

func TestAGiftTakenBackLeavesAFilledSlotAlone(t *testing.T) {
	g := newGivers(t)
	g.Grant("ann", sword("Spare", 5))
	g.Do("ann: /item give item:sharp player:@bob\nann: /item equip item:spare\n" + takeBack).Says("wearing something else")
	if pack := g.Pack("ann"); !wears(pack, "Spare") || wears(pack, "Sharp") || holds(pack, "Sharp") != 1 {
		t.Error("the sword did not come back unworn")
	}
}

func TestAGiftThatCannotBeTakenBackSaysWhy(t *testing.T) {
	const touched = "worn, used, passed on"
	for name, c := range map[string]struct{ thing, meanwhile, why string }{
		"late":                 {"Sharp", "wait 121s", "too late"},
		"late and forgotten":   {"Sharp", "wait 121s\nbob: /item give item:rod player:@cyd", "too late"},
		"worn and taken off":   {"Sharp", "bob: /item equip item:sharp\nbob: /item unequip item:sharp", touched},
		"passed on and back":   {"Sharp", "bob: /item give item:sharp player:@cyd\nbob: click \"Take back\"", touched},
		"discarded":            {"Sharp", "bob: /item discard item:sharp\nbob: click \"Discard\"", touched},
		"brought into a raid":  {"Tonic", "bob: /battle raid stage:drill who:me\nbob: /battle leave", touched},
		"answered with a gift": {"Sharp", "bob: /item give item:rod player:@ann", "in return"},
		"receiver retired":     {"Sharp", "bob: /hero retire\nbob: click \"Retire\"", "is gone"},
		"receiver deleted":     {"Sharp", "bob: /privacy delete\nbob: click \"Delete\"", "is gone"},
		"giver retired":        {"Sharp", "ann: /hero retire\nann: click \"Retire\"\nann: /hero create class:knight", "playing another"},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGivers(t)
			g.Do("ann: /item give item:%s player:@bob\n%s", c.thing, c.meanwhile)
			if g.Do(takeBack).Says(c.why); holds(g.Pack("ann"), c.thing) != 0 {
				t.Error("it came back all the same")
			}
		})
	}
}

func TestAnObjectGivenDuringARaidIsTouchedByTheNextOrder(t *testing.T) {
	g := newGivers(t)
	g.Do("bob: /battle raid stage:drill who:me\nann: /item give item:tonic player:@bob\n" + takeBack).Says("You take")
	g.Do("ann: /item give item:tonic player:@bob\nbob: /guard\n" + takeBack).Says("brought into a battle")
}

func TestWhoeverGivesLastInATradeCannotTakeItBack(t *testing.T) {
	g := newGivers(t)
	reply := g.Do("bob: /item give item:rod player:@ann\nann: /item give item:sharp player:@bob").Says("this is a trade").Reply()
	if slices.Contains(reply.Buttons, "Take back") {
		t.Error("ann can keep both")
	}
	g.Do("wait 3m\nann: /item give item:tonic player:@bob\n" + takeBack).Says("You take")
}

func TestAGiftWaitsForRoomToComeBack(t *testing.T) {
	g := newGivers(t)
	g.Do("ann: /item give item:sharp player:@bob")
	g.Grant("ann", fill(g.Pack("ann"))...)
	g.Do(takeBack).Says("Your pack is full")
	g.Do("ann: /item discard item:tonic\nann: click \"Discard\"\n" + takeBack).Says("You take")
}

func TestTakingAGiftBackTwiceAtOnceGivesOneItem(t *testing.T) {
	g := newGivers(t)
	message := g.Do("ann: /item give item:sharp player:@bob").Reply().Message
	var presses sync.WaitGroup
	for range 2 {
		presses.Go(func() {
			if _, err := g.Discord.Player("ann").Click(t.Context(), message, "Take back"); err != nil {
				t.Error(err)
			}
		})
	}
	presses.Wait()
	g.Do("wait 1s").Says("already taken")
	if ann, bob := holds(g.Pack("ann"), "Sharp"), holds(g.Pack("bob"), "Sharp"); ann != 1 || bob != 0 {
		t.Errorf("ann has %d and bob %d", ann, bob)
	}
}

func TestAReceiverHearsOfATakingBackOnlyIfTheyHeardOfTheGift(t *testing.T) {
	g := newGivers(t)
	expect := func(want ...db.NoticeKind) {
		t.Helper()
		var waiting []db.NoticeKind
		g.InDB(func(tx *db.Tx) {
			for _, n := range tx.NoticesOf(bottest.HeroOf(tx, "bob").ID) {
				if n.Status != db.Seen {
					waiting = append(waiting, n.Kind)
				}
			}
		})
		if !slices.Equal(waiting, want) {
			t.Fatalf("bob has %v waiting, and should have %v", waiting, want)
		}
	}
	g.Do("bob: /settings pings:off\nann: /item give item:sharp player:@bob")
	expect(db.GiftNotice)
	g.Do(takeBack)
	expect()

	g.Do("ann: /item give item:sharp player:@bob")
	g.InDB(func(tx *db.Tx) {
		for _, n := range tx.NoticesOf(bottest.HeroOf(tx, "bob").ID) {
			n.Status = db.Seen
			tx.PutNotice(&n)
		}
	})
	g.Do(takeBack)
	expect(db.TakenBackNotice)
}

func TestABannedPlayerIsGivenNothing(t *testing.T) {
	g := newGivers(t)
	g.Do("ann: /admin ban player:@bob\nann: /item give item:sharp player:@bob").Refused("nothing was given")
	if !wears(g.Pack("ann"), "Sharp") {
		t.Error("the refused gift was lost")
	}
}

func TestTheRecordOfAGiftGoesWithEitherHeroOrOnceItHasLapsed(t *testing.T) {
	g := newGivers(t)
	expect := func(want int) {
		t.Helper()
		g.InDB(func(tx *db.Tx) {
			if got := tx.GiftsOf(bottest.HeroOf(tx, "ann").ID); len(got) != want {
				t.Errorf("ann has the gifts %+v, and should have %d", got, want)
			}
		})
	}
	g.Do("ann: /item give item:sharp player:@cyd\nwait 3m\nann: /item give item:tonic player:@cyd\nbob: /item give item:rod player:@ann")
	expect(2)
	g.Do("bob: /privacy delete\nbob: click \"Delete\"")
	expect(1)
	g.Do("cyd: /privacy delete\ncyd: click \"Delete\"")
	expect(0)
}
