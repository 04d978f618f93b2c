package herald_test

import (
	"fmt"
	"slices"
	"testing"

	"troubadour/bot/service"
	"troubadour/db"
)

func TestACallPingsOnlyThoseWhoAskedAndCouldJoin(t *testing.T) {
	players := []string{"ann", "bob", "cyd", "dee", "eve", "fay", "gus", "hal"}
	s := withHerald(t, players...)
	for _, player := range players[:7] {
		s.Do("%s: /settings calls:true", player).Says("the herald pings you")
	}
	s.Do("cyd: /settings\ncyd: click \"Stop pinging me\"").Says("does not ping you")
	s.Do("dee: /settings pings:off").Says("cannot while your pings are off")
	s.Do("ann: /admin ban player:@eve")
	for range 3 {
		s.Do("fay: /battle raid stage:hoard who:me")
	}
	s.Do("gus: /hero retire\ngus: click Retire\ngus: /hero create class:mage")

	post := s.one(s.hear("ann: /battle raid stage:hoard"), call, "**ann**", "Hoard")
	if slices.Sort(post.Pings); !slices.Equal(post.Pings, []string{"bob", "gus"}) {
		t.Errorf("pinged %v", post.Pings)
	}
	s.Do("hal: go #news\nhal: click \"Ping me for battles\"").Refused("the herald pings you")
	s.Do("hal: click Join").Says("hal")
	s.Do("hal: /board").Says("Hoard")
	if post := s.one(s.hear("bob: /battle arena"), call, "**bob**"); !slices.Contains(post.Pings, "hal") {
		t.Errorf("pinged %v", post.Pings)
	}
}

func TestNoCallIsMadeForABattleThatNotEveryoneCouldJoin(t *testing.T) {
	s := withHerald(t, "ann", "bob", "cyd", "dee")
	s.count(s.hear(`ann: /battle raid stage:hoard who:me
		ann: /faction join faction:Emberguard
		ann: /battle raid stage:hoard who:allies
		bob: /battle challenge player:@ann
		cyd: /puzzle
		cyd: /battle practice
		dee: thread "Plans" private
		dee: add Troubadour`), 0)
	s.count(heralded(s.Do("dee: /battle raid stage:1").Says("Rat Cellar")), 0)
	s.count(heralded(s.Do("dee: /attack 1").Says("Victory")), 0)
	s.lacks(s.hear("wait 13h").String(), "dee")
}

func TestACallIsDroppedOnceItsBattleHasMovedOnAndThenCostsNothing(t *testing.T) {
	s := withHerald(t, "ann")
	_, err := s.twin.Leave(t.Context(), s.caller("ann"), service.Which{ID: s.unheard("ann")})
	must(t, err)
	s.count(s.hear("wait 1s"), 0)
	s.one(s.hear("ann: /battle raid stage:hoard"), call)
}

func TestCallsCannotBeUsedToPester(t *testing.T) {
	s := withHerald(t, "ann", "bob", "cyd", "dee")
	const again = "%s: /battle raid stage:hoard\n%[1]s: /battle leave"
	s.one(s.hear(again, "bob"), call)
	s.count(s.hear(again, "bob"), 0)
	s.Do("bob: /hero retire\nbob: click Retire\nbob: /hero create class:mage")
	s.count(s.hear(again, "bob"), 0)
	s.one(s.hear(again, "cyd"), call)
	s.count(s.hear(again, "dee"), 0)
	s.Do("wait 1d\nbob: /hero sheet")
	s.one(s.hear(again, "bob"), call)
	s.Do("bob: /privacy delete\nbob: click Delete\nbob: /hero create class:mage")
	s.count(s.hear(again, "bob"), 0)
}

func TestACrowdOfListenersFitsOnePostAndTakesTurns(t *testing.T) {
	s := withHerald(t, "ann", "bob")
	for i := range 70 {
		c := s.caller(fmt.Sprint("fan", i))
		_, err := s.twin.CreateHero(t.Context(), c, service.NewHero{Class: "mage"})
		must(t, err)
		s.InDB(func(tx *db.Tx) { tx.AddListener(c.User) })
	}
	first, second := s.one(s.hear("ann: /battle arena"), call), s.one(s.hear("bob: /battle arena"), call)
	if all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(first.Pings, second.Pings)))); len(first.Pings) != 50 || len(all) != 70 {
		t.Errorf("%d were pinged at first, and %d in all", len(first.Pings), len(all))
	}
}
