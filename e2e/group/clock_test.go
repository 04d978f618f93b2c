package group_test

import (
	"slices"
	"testing"
	"time"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
)

func TestAnAbsentFriendIsRemindedOnceAndThenNotWaitedFor(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	s.raid("Drill", "ann", "bob", "cat")
	s.each([]string{"ann", "bob"}, "/pass")

	equal(t, "pings before the last quarter", pings(s.Do("wait 17h59m")), nil)
	equal(t, "pings in the last quarter", pings(s.Do("wait 6h")), []string{"cat"})
	s.expectRound(1, 1)
	equal(t, "pings at the deadline", pings(s.Do("wait 1m").Says("cat missed")), []string{"ann bob"})
	s.expectRound(1, 2)

	s.each([]string{"ann", "bob"}, "/pass")
	s.expectRound(1, 3)
	equal(t, "reminded while cat is away", pings(s.Do("wait 19h")), []string{"ann bob"})

	s.Do("cat: /guard")
	s.each([]string{"ann", "bob"}, "/pass")
	s.each([]string{"ann", "bob"}, "/pass").Says("Still to act: cat")
	s.expectRound(1, 4)
}

func TestDowntimeIsGivenBack(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.raid("Drill", "ann", "bob")
	s.Do("wait 5h")
	before := s.Do("bob: /board").Says("in 19 hours").Reply()

	equal(t, "pings after three deadlines", pings(s.Do("down 3d").Says("in 19 hours")), []string{""})
	after := s.Do("bob: /board").Reply()
	equal(t, "text", after.Text, before.Text)
	equal(t, "board", after.Alt, before.Alt)

	post, _ := s.Discord.Player("ann").Newest(func(m sandbox.Message) bool { return !m.Private })
	if _, err := s.Discord.Player("ann").Click(t.Context(), post, "Take turn"); err != nil {
		t.Fatal(err)
	}
	s.Do("ann: /pass")
	equal(t, "reminders", pings(s.Do("wait 18h59m")), []string{"bob"})
	s.expectRound(1, 1)
	s.Do("wait 1m")
	s.expectRound(1, 2)
}

func TestOnlyThePostThatOpensARoundPingsAndNotWhoeverJustActed(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	opening := s.post(s.Do("ann: /battle raid stage:Drill"))
	equal(t, "opening is silent", opening.Message.Silent && opening.Pings == nil, true)
	s.each([]string{"bob", "cat"}, "/battle join")
	for _, player := range []string{"ann", "bob"} {
		turn := s.post(s.Do("%s: /pass", player))
		equal(t, "a turn is silent", turn.Message.Silent && turn.Pings == nil, true)
	}
	round := s.post(s.Do("cat: /pass"))
	equal(t, "pinged", round.Pings, []string{"ann", "bob"})
	equal(t, "silent", round.Message.Silent, false)
}

func TestPingsCanBeOffOrADirectMessageThatFallsBackToAPing(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat", "dan")
	s.Do(`bob: /settings pings:%s
		cat: /settings pings:%[2]s
		dan: /settings pings:%[2]s
		dan: dms off`, db.PingNever, db.PingByDM)
	s.raid("Drill", "ann", "bob", "cat", "dan")
	seen := s.each([]string{"bob", "cat", "dan", "ann"}, "/pass")

	equal(t, "pinged", pings(seen), []string{"", "dan"})
	var told []string
	for _, output := range seen.Outputs {
		if output.Message.Direct {
			told = append(told, output.To)
			seen.Says("#Battle 1")
			equal(t, "silent", output.Message.Silent, false)
		}
	}
	equal(t, "direct messages", told, []string{"cat"})

	s.each([]string{"cat", "dan", "ann"}, "/pass")
	equal(t, "a reminder for nobody", len(s.Do("wait 23h").Outputs), 0)
}

func TestAPostThatArrivesAfterItsRoundPingsNobody(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.raid("Drill", "ann", "bob")
	s.Discord.FaultNext(1000, sandbox.ServerError, sandbox.CreateMessage)
	for range 2 {
		s.each([]string{"ann", "bob"}, "/pass")
	}
	s.Discord.Heal()
	equal(t, "pings of the four late posts", pings(s.Do("wait 10m")), []string{"", "", "", "ann"})
}

func TestTheStandingOrderPlaysAtTheDeadlineAndSpendsNoPotion(t *testing.T) {
	s := newServer(t, "ann:ranger", "bob:ranger", "cat", "dan")
	s.Do("bob: /settings standing:guard")
	s.InDB(func(tx *db.Tx) {
		tx.PutBelonging(&db.Belonging{
			ID: db.BelongingID(tx.NextID()), Hero: bottest.HeroOf(tx, "ann").ID,
			Object: &game.Object{Kind: game.MagicalWeapon, Name: "Doomstick", Health: 1, MaxHealth: 1, Damage: 9000},
		})
	})
	pack := s.Pack("ann")
	s.raid("Drill", "ann", "bob", "cat", "dan")
	s.each([]string{"cat", "dan"}, "/pass")
	s.Do("wait 1d")

	by := func(seat game.Seat) func(game.Event) bool {
		return func(e game.Event) bool { return e.Auto && e.Actor == seat.Ref() }
	}
	state := s.state(1)
	ann, bob := by(state.SeatOf(s.hero("ann").ID)), by(state.SeatOf(s.hero("bob").ID))
	equal(t, "ann fought", slices.ContainsFunc(s.events(game.Struck), ann), true)
	equal(t, "bob guarded", slices.ContainsFunc(s.events(game.Guarded), bob), true)
	equal(t, "ann's pack", s.Pack("ann"), pack)
}

func TestWithEveryoneAwayRoundsPassOnlyAtDeadlinesAndTheThirdEndsIt(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.raid("Drill", "ann", "bob")
	s.Do("wait 2d").Says("Everyone is away")
	s.expectRound(1, 3)

	s.Do("ann: /pass\nwait 2d")
	equal(t, "phase, as an order starts the count again", s.battle(1).Phase, game.Playing)
	s.Do("wait 1d").Says("abandoned")
	equal(t, "ann's battles", s.battlesOf("ann"), nil)
	equal(t, "posts afterwards", len(s.Do("wait 7d").Outputs), 0)
}

func TestAPlayerCanSayBeforehandThatTheyAreAwayFromEveryBattle(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	s.raid("Drill", "ann", "bob")
	s.Do("cat: /battle raid stage:Drill\nbob: /battle join battle:2")
	s.each([]string{"ann", "bob", "cat"}, "go #general")
	equal(t, "posts", pings(s.Do("bob: /battle away").Says("Battle 1", "Battle 2")), nil)
	s.each([]string{"ann", "cat"}, "/pass")
	s.expectRound(1, 2)
	s.expectRound(2, 2)

	s.Do("bob: /battle away back:true battle:1")
	s.each([]string{"ann", "cat"}, "/pass")
	s.expectRound(1, 2)
	s.expectRound(2, 3)
}

func TestAPrivateRaidHasNoClockAndCannotTrapItsHero(t *testing.T) {
	s := newServer(t, "ann")
	equal(t, "posts", pings(s.Do("ann: /battle raid stage:Drill who:me pace:1m")), nil)
	s.Do("ann: /battle away").Refused("no clock")
	s.Do("ann: /battle away battle:1").Refused("no clock")
	s.Do("ann: /admin pause battle:1").Refused("cannot find")
	equal(t, "outputs in a month", len(s.Do("wait 30d").Outputs), 0)
	s.Do("ann: /pass")
	s.expectRound(1, 2)
	s.Do("ann: /battle leave")
	equal(t, "battles", s.battlesOf("ann"), nil)
}

func TestCompanionsFinishAtOnceWhenNoPlayerIsAlive(t *testing.T) {
	s := newServer(t, "ann").withoutPictures()
	s.raid("Doom", "ann")
	for s.fighter(1, "ann").Alive() {
		s.Do("ann: /pass")
	}
	equal(t, "result", s.battle(1).Result, game.Lost)
}

func TestAPaceIsFromAMinuteToThreeDays(t *testing.T) {
	s := newServer(t, "ann").withoutPictures()
	for _, pace := range []string{"59s", "73h", "0"} {
		s.Do("ann: /battle raid pace:%s", pace).Refused("1 minute", "3 days")
	}
	s.Do("ann: /battle raid pace:12").Refused("unit")
	s.Do("ann: /battle raid stage:Drill pace:90m")
	equal(t, "pace", s.battle(1).Pace, 90*time.Minute)
	s.Do("wait 90m")
	s.expectRound(1, 2)
}
