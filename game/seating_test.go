package game_test

import (
	"errors"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func extraRat(setup *game.Setup) { setup.Stage.Extras = []game.Spawn{gametest.Spawn('r', cell("A2"))} }

func TestRaidersAreAlliesForThatBattleAloneAndJoinNoFaction(t *testing.T) {
	b := raid(t, `K _ d`)
	joining := join(2, "ranger")
	joining.Hero.Join(1)
	joining.Hero.Join(2)
	b.Do(joining)
	b.RefusesOrder("R", attack(b.Ref("K")), game.HarmsAlly)
	equal(t, "level", b.Fighter("R").Level, 1)
	equal(t, "own factions", joining.Hero.Factions, []game.FactionID{1, 2})
}

func TestCompanionsOfTheMissingClassesFillARaidToFour(t *testing.T) {
	b := raid(t, `M _ _ _ d`, gametest.Companions)
	b.Expect(`M K R C d`)
	equal(t, "players", b.Players(), []game.Seat{1})
}

func TestCompanionsActAfterThePlayersUnlessGivenAnOrder(t *testing.T) {
	b := raid(t, `M _ _ _ d`, gametest.Companions)
	b.Order("K", guard)
	equal(t, "unattended", b.Unattended(), 0)
	b.Order("M", pass)
	equal(t, "unattended", b.Unattended(), b.Seat("R"))
}

func TestAJoinerInheritsACompanionsCellAndShareOfHealthAndMana(t *testing.T) {
	b := raid(t, `K _ _ _ d`, gametest.Companions)
	b.Fighter("M").Health, b.Fighter("M").Mana = 333, 60
	veteran := join(9, "mage")
	veteran.Hero.Level = 6
	b.Do(veteran)
	b.Expect(`K R M C d`)
	f := b.Fighter("M")
	equal(t, "id, health, mana", []int{int(f.ID), f.Health, f.Mana}, []int{9, 499, 85})
}

func TestAJoinerPrefersASeatThatIsYetToActAndGainsNoSecondAction(t *testing.T) {
	b := raid(t, `K _ _ _ d`, gametest.Companions)
	b.Order("R", pass)
	b.Order("M", pass)
	b.Do(join(8, "mage"))
	equal(t, "seat", b.SeatOf(8), 4)
	b.Do(join(9, "mage"))
	b.Refuses(game.Action{Kind: game.DoOrder, Seat: b.SeatOf(9), Order: pass}, game.AlreadyActed)
}

func TestACompanionTakesALeaversSeatAndTheLeaverCannotRejoin(t *testing.T) {
	b := raid(t, `K K _ _ d`, gametest.Companions)
	b.Fighter("K2").Health = 250
	b.Order("K2", pass)
	b.Do(leave(2))
	b.Expect(`K C R M d`)
	expectHealth(t, b, healths{"C": 250})
	b.RefusesOrder("C", pass, game.AlreadyActed)
	b.Refuses(join(2, "knight"), game.LeftBefore)
	b.Refuses(leave(2), game.NoSuchSeat)
}

func TestTheSeatOfADeadLeaverStaysDead(t *testing.T) {
	b := raid(t, `K R M C d`, gametest.Companions)
	b.FinishRound()
	b.Fighter("C").Health = 0
	b.Do(leave(4))
	b.Expect(`K R M . d`)
	b.Refuses(join(9, "mage"), game.BattleFull)
}

func TestARaidIsAbandonedWhenItsLastPlayerLeaves(t *testing.T) {
	b := raid(t, `K _ _ _ d`, gametest.Companions)
	b.Do(leave(1))
	equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Abandoned})
}

func TestEachHeroPastTheFourthBringsMoreMobsUpToEight(t *testing.T) {
	b := raid(t, `
		K R M C K _ _ _ .
		. . . . . . . . d`, extraRat, func(s *game.Setup) { s.Stage.Extras[0].Health = 100 })
	for id := game.HeroID(6); id <= game.MaxRaiders; id++ {
		b.Do(join(id, "mage"))
	}
	b.Expect(`
		K R  M  C  K2 M2 M3 M4 .
		r r2 r3 r4 .  .  .  .  d`)
	b.Refuses(join(9, "mage"), game.BattleFull)
	for i, health := range []int{70, 110, 135, 135} {
		equal(t, "an extra's health", b.Mobs[1+i].MaxHealth, health)
	}
}

func TestSeatsPastTheFourthAreAddedOnlyInRound1(t *testing.T) {
	b := raid(t, `K R M C _ d`)
	b.FinishRound()
	b.Refuses(join(9, "mage"), game.BattleFull)
}

func TestAHeroTakesOneSeatAndNeedsAKnownClass(t *testing.T) {
	b := raid(t, `K _ d`)
	b.Refuses(join(1, "knight"), game.AlreadySeated)
	b.Refuses(join(2, "bard"), game.UnknownClass)
	b.Refuses(game.Action{Kind: game.DoJoin}, game.NotAHero)

	knight := gametest.Hero(1, "knight")
	for why, heroes := range map[game.Code][]game.Hero{
		game.AlreadySeated: {knight, knight},
		game.UnknownClass:  {gametest.Hero(1, "bard")},
		game.BattleFull:    {knight, gametest.Hero(2, "mage"), gametest.Hero(3, "mage"), gametest.Hero(4, "mage")},
	} {
		_, _, err := game.NewRaid(b.Setup, game.NewDice(1), heroes...)
		refusal, _ := errors.AsType[*game.Refusal](err)
		equal(t, "refusal", refusal, &game.Refusal{Code: why})
	}
}

func TestATeachingStageSeatsOneWoundedPlayerWithItsOwnEscort(t *testing.T) {
	b := raid(t, `R _ . d`, gametest.Companions, func(setup *game.Setup) {
		setup.Stage.Escort, setup.Stage.Wounds = []game.Hero{gametest.Hero(0, "knight")}, 300
	})
	b.Expect(`R K . d`)
	expectHealth(t, b, healths{"R": 700, "K": 1000})
	b.Refuses(join(9, "mage"), game.BattleFull)
}
