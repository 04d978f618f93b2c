package group_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
)

func numbered(n int) (players []string) {
	for i := range n {
		players = append(players, fmt.Sprintf("hero%c", 'a'+i))
	}
	return players
}

func TestALateJoinerInheritsASeatsWoundsAndALeaverHandsThemBack(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat", "dan", "eve").withoutPictures()
	s.raid("Drill", "ann", "bob", "cat", "dan")
	party := []string{"ann", "bob", "cat", "dan"}
	s.each(party, "/pass")

	leaver := party[slices.IndexFunc(party, func(p string) bool { return s.fighter(1, p).Health < 1000 })]
	s.Do("%s: /pass", leaver)
	was := s.fighter(1, leaver)
	s.Do("%s: /battle leave", leaver)
	s.Do("%s: /battle join", leaver).Refused("cannot rejoin")
	s.Do("eve: /battle join")

	eve := s.fighter(1, "eve")
	equal(t, "health", eve.Health, was.Health)
	equal(t, "cell", eve.Cell, was.Cell)
	s.Do("eve: /attack 1").Refused("already acted")
	s.expectRound(1, 2)
}

func TestOnlyThoseWhoStayedAndPlayedGetADropAndEachGetsOne(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat", "dan")
	kit := len(s.Pack("ann"))
	s.raid("1", "ann", "bob", "cat")
	s.Do(`bob: /pass
		cat: /pass
		cat: /battle leave
		dan: /battle join
		ann: /attack 1`).Says("Victory")
	s.Do("bob: /battle leave").Refused("not in a battle")
	s.Do("cat: click Join").Refused("over")

	for player, drops := range map[string]int{"ann": 1, "bob": 1, "cat": 0, "dan": 0} {
		gear := slices.DeleteFunc(s.Pack(player), func(b db.Belonging) bool { return b.Item == nil })
		equal(t, player+"'s drops", len(gear)-kit, drops)
	}
}

func TestARaidSeatsEightAndEachPastTheFourthBringsMoreMobs(t *testing.T) {
	players := numbered(9)
	s := newServer(t, players...).withoutPictures()
	s.raid("Drill", players[:8]...)
	s.Do("%s: /battle join", players[8]).Refused("no seat")
	equal(t, "mobs", s.state(1).MobsLeft(), 1+4)
	s.each(players[:7], "/pass")
	s.expectRound(1, 1)
	s.Do("%s: /pass", players[7])
	s.expectRound(1, 2)
}

func TestLeavingOnOnesOwnTurnAdvancesTheRoundOnce(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	s.raid("Drill", "ann", "bob", "cat")
	s.each([]string{"ann", "bob"}, "/pass")
	s.Do("cat: /battle leave").Says("Still to act: ann and bob")
	s.expectRound(1, 2)
	equal(t, "orders played", len(slices.DeleteFunc(s.events(game.Passed), func(e game.Event) bool { return e.Auto })), 2)
}

func TestAHeroIsInAtMostThreeBattlesAndOneArena(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("bob: /battle arena\nann: /battle arena")
	s.Do("ann: /battle join battle:1").Refused("arena already")
	s.Do("ann: /battle raid stage:Drill\nann: /battle raid stage:Drill who:me\nbob: /battle raid stage:Drill")
	s.Do("ann: /battle raid").Refused("3 battles")
	s.Do("ann: /battle join battle:5").Refused("3 battles")
	s.Do("ann: /battle leave battle:4\nann: /battle join battle:5")
	equal(t, "battles", s.battlesOf("ann"), []db.BattleID{2, 3, 5})
	s.Do("ann: /battle list").Says("Battle 1", "Battle 2", "Battle 3", "Battle 5")
}

func TestAnOrderGoesToItsThreadElseToTheOnlyBattleWaitingElseTheBotAsks(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.raid("Drill", "bob", "ann")
	s.Do("bob: /battle raid stage:Drill\nann: /battle join battle:2\nann: go #general")
	acted := func() []bool { return []bool{s.fighter(1, "ann").Acted, s.fighter(2, "ann").Acted} }

	ask := s.Do("ann: /pass").Refused("Which battle").Reply()
	equal(t, "choices", len(ask.Buttons), 2)
	s.Do("ann: /battle leave").Refused("Which battle")
	s.Do(`ann: go "#Battle 1"` + "\nann: /pass")
	equal(t, "acted", acted(), []bool{true, false})
	s.Do("ann: /pass").Refused("already acted")
	s.Do("ann: go #general\nann: /pass")
	equal(t, "acted", acted(), []bool{true, true})
}

func TestTheAnswerToWhichBattlePlaysTheTypedOrderThere(t *testing.T) {
	s := newServer(t, "ann")
	s.Do(`ann: go #general
		ann: /battle raid stage:Drill
		ann: /battle raid stage:Drill
		ann: /attack 1
		ann: click "Battle 2"`)
	s.expectRound(1, 1)
	s.expectRound(2, 2)
}

func TestAKickHoldsEvenAgainstANewHero(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	s.raid("Drill", "ann", "bob")
	s.Do("bob: /battle kick player:@ann").Refused("Only the host")
	s.Do("ann: /battle kick player:@ann").Refused("That is you")
	s.Do("ann: /battle kick player:@cat").Refused("not in this battle")
	s.Do("ann: /pass\nann: /battle kick player:@bob")
	s.expectRound(1, 2)
	s.Do("bob: /battle join").Refused("removed you")
	s.Do("bob: /hero retire\nbob: click Retire\nbob: /hero create class:mage")
	s.Do("bob: /battle join").Refused("removed you")
}

func TestOnlyTheHostOrdersCompanions(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.raid("Drill", "ann", "bob")
	offer := s.Do("ann: /play\nann: click Lead").Reply().Message.Buttons()[0]
	bob := s.Discord.Player("bob")
	press := sandbox.Press{Message: s.Do("bob: /play").Reply().Message, Component: offer}
	answer, err := bob.Do(t.Context(), press)
	equal(t, "error", err, nil)
	equal(t, "refused", strings.Contains(answer.Message.Text(), "Only the host"), true)
	equal(t, "heroes yet to act", len(s.state(1).Pending()), 4)
	s.Do("ann: click %q", offer.Caption())
	equal(t, "heroes yet to act", len(s.state(1).Pending()), 3)
}

func TestARaidForAlliesTakesOnlyThem(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("ann: /battle raid stage:Drill who:allies").Refused("no faction")
	s.Do("ann: /faction join Emberguard\nann: /battle raid stage:Drill who:allies")
	s.Do("bob: click Join").Refused("allies of ann")
	s.Do("bob: /faction join Emberguard\nbob: click Join")
	equal(t, "battles", s.battlesOf("bob"), []db.BattleID{1})
}

func TestAPrivateRaidIsHiddenFromEveryoneElse(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("ann: /battle raid stage:Drill who:me")
	for _, line := range []string{"/battle join battle:1", "/battle join", "/board battle:1", "/battle list", "/hero sheet player:@ann", "/inspect 1"} {
		lacks(t, s.Do("bob: %s", line), "Drill")
	}
	equal(t, "suggestions", s.Do("bob: complete /board battle:").Reply().Choices, nil)
	equal(t, "battles", s.battlesOf("bob"), nil)
}

func TestTheLongestStandingPlayerSucceedsAHost(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat", "dan").withoutPictures()
	s.raid("Drill", "ann", "dan", "bob", "cat")
	s.Do("ann: /battle leave")
	equal(t, "host", s.battle(1).Host, s.hero("dan").ID)
	s.Do("dan: /hero retire\ndan: click Retire\nbob: /battle kick player:@cat\nbob: /battle leave")
	equal(t, "result", s.battle(1).Result, game.Abandoned)
}

func TestAPlayerWhoLeftTheServerKeepsTheirNameAndTimesOut(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("bob: /hero rename Roberta\nbob: /settings pings:%s", db.PingByDM)
	s.raid("Drill", "ann", "bob")
	s.Do("ann: /pass\nbob: leave\nwait 1d").Says("Roberta missed")
	s.Do("ann: /pass")
	s.expectRound(1, 3)
}
