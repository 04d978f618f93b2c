package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/game/grid"
)

func tactical(t *testing.T, board string, tweaks ...gametest.Tweak) *gametest.Battle {
	t.Helper()
	return raid(t, board, append([]gametest.Tweak{gametest.Tactics}, tweaks...)...)
}

func wallAt(at string) game.Order {
	return game.Order{Verb: game.Invoke, Ability: gametest.IceWall, At: cell(at)}
}

func TestAPushEndsAsItsPreviewSays(t *testing.T) {
	for _, c := range []struct {
		row, to string
		stop    game.Stop
		want    healths
	}{
		{"K d . . .", "D1", "", healths{"d": 4950}},
		{"K d .", "C1", game.ByEdge, healths{"d": 4870}},
		{"K d . # .", "C1", game.ByCover, healths{"d": 4870}},
		{"K d . d .", "C1", game.ByEnemy, healths{"d": 4870, "d2": 4920}},
		{"K d . ~ .", "C1", game.ByWater, healths{"d": 4950}},
		{"K d . M .", "C1", game.ByOther, healths{"d": 4950, "M": 1000}},
		{"K d . & .", "C1", game.ByOther, healths{"d": 4950, "&": 500}},
		{"K d . % .", "C1", game.ByEnemy, healths{"d": 4620, "%": 0}},
	} {
		b := tactical(t, c.row)
		preview, err := b.Preview(1, b.Invoke(gametest.Bash, "d"))
		equal(t, "error", err, nil)
		push := preview.Only(game.PushEffect)[0]
		b.Do(game.Action{Kind: game.DoOrder, Seat: 1, Order: preview.Order, Held: true})
		equal(t, c.row+": the end", []grid.Cell{push.To, b.Mobs[0].Cell}, []grid.Cell{cell(c.to), cell(c.to)})
		equal(t, c.row+": the stop", push.Stop, c.stop)
		equal(t, c.row+": stunned", b.Mobs[0].Status.Stunned, c.stop == game.ByWater)
		expectHealth(t, b, c.want)
		foreseen := 0
		for _, hit := range preview.Only(game.DamageEffect) {
			if hit.Target == b.Ref("d") {
				foreseen += hit.Amount.Min
			}
		}
		equal(t, c.row+": the damage foreseen", foreseen, 5000-c.want["d"])
	}
}

func TestGustPullsTheNearestFirst(t *testing.T) {
	b := tactical(t, `
		d . . . d
		. . . . .
		M . . . K`)
	b.Order("M", game.Order{Verb: game.Invoke, Ability: gametest.Gust, At: cell("C1")})
	b.Expect(`
		. . d d2 .
		. . . .  .
		M . . .  K`)
	expectHealth(t, b, healths{"d": 4950, "d2": 4950})
}

func TestNothingIsHeldTwoRoundsRunningAndABossIsOnlyRooted(t *testing.T) {
	b := tactical(t, "C R K g ~ a*", gametest.Bosses)
	round(b, "C", b.Invoke(gametest.Dazzle, "g"))
	equal(t, "who lost a turn", actors(b.EventsOf(game.LostTurn)), []string{"m1"})
	b.RefusesOrder("R", b.Invoke(gametest.Pin, "g"), game.HeldLastRound)
	b.Order("K", b.Invoke(gametest.Bash, "g"))
	equal(t, "who resisted the water", len(b.EventsOf(game.Resisted)), 1)
	b.FinishRound()
	b.FinishRound()
	b.Order("C", b.Invoke(gametest.Dazzle, "a"))
	equal(t, "the boss", b.StatusOf(b.Ref("a")), game.Status{Rooted: true})
}

func TestARootedMobStaysWhereItIs(t *testing.T) {
	b := tactical(t, "R . . g")
	b.Order("R", b.Invoke(gametest.Pin, "g"))
	b.Expect("R . . g")
	expectHealth(t, b, healths{"R": 1000})
}

func TestAnOpeningAddsToOtherHeroesBlowsButNotToAMagicalWeapons(t *testing.T) {
	b := tactical(t, "R K d M C")
	b.Order("R", b.Invoke(gametest.Mark, "d"))
	b.Order("K", attack(b.Ref("d")))
	b.Order("M", zap(carry(b, "M", gametest.Wand(1, 3, 200, 1)), b.Ref("d")))
	expectHealth(t, b, healths{"d": 5000 - 50 - 150 - 200})
	b.FinishRound()
	b.Order("K", attack(b.Ref("d")))
	expectHealth(t, b, healths{"d": 4500})
}

func TestAChallengeDrawsOnlyTheMobsThatCanHurtTheGuard(t *testing.T) {
	b := tactical(t, "a K t M")
	b.Mobs[0].Quarry = b.Ref("M")
	b.Order("K", b.Invoke(gametest.Challenge, ""))
	equal(t, "hunters", b.Hunters(b.Ref("K")), []game.Ref{b.Ref("a")})
	b.FinishRound()
	expectHealth(t, b, healths{"K": 980})
}

func TestAWardAbsorbsAfterArmourAndStingsEachAttacker(t *testing.T) {
	b := tactical(t, "a C a")
	b.Order("C", b.Invoke(gametest.Ward, ""))
	expectHealth(t, b, healths{"C": 1000 - 2*130 + 200, "a": 260, "a2": 260})
	equal(t, "damage survived", b.Fighter("C").Survived, 60)
	equal(t, "next round's status", b.Fighter("C").Status, game.Status{})
}

func TestAWallCutsLinesForOneRoundAndSealsNothing(t *testing.T) {
	b := tactical(t, `
		M . . h
		K . # .
		. . . .
		# . # #
		. . . .`)
	b.RefusesOrder("M", wallAt("B4"), game.SealsCells)
	b.RefusesOrder("M", wallAt("D1"), game.NeedsFreeCell)
	b.Order("M", wallAt("C1"))
	equal(t, "terrain", b.Board().At(cell("C1")), grid.Cover)
	b.FinishRound()
	expectHealth(t, b, healths{"M": 1000, "K": 1000, "h": 240})
	equal(t, "terrain", b.Board().At(cell("C1")), grid.Floor)
}

func TestAnAbilityThatCannotWorkIsRefusedWithTheReason(t *testing.T) {
	b := tactical(t, "K d . C ! .")
	b.RefusesOrder("K", b.Invoke(gametest.Dazzle, "d"), game.UnknownAbility)
	b.RefusesOrder("K", b.Invoke(gametest.Bash, "C"), game.HarmsAlly)
	b.RefusesOrder("K", b.Invoke(gametest.Bash, "!"), game.Immovable)
	b.RefusesOrder("K", from("F1", b.Invoke(gametest.Bash, "d")), game.OutOfReach)
	b.RefusesOrder("C", b.Invoke(gametest.Ward, "d"), game.HelpsNonAlly)
	b.RefusesOrder("C", b.Invoke(gametest.Dazzle, "!"), game.Lifeless)
	round(b, "K", b.Invoke(gametest.Bash, "d"))
	for range 2 {
		equal(t, "the round when it is ready", b.RefusesOrder("K", b.Invoke(gametest.Bash, "d"), game.Resting).Need, 4)
		b.FinishRound()
	}
	b.Order("K", b.Invoke(gametest.Bash, "d"))

	old := raid(t, "K d", gametest.Tactics, func(setup *game.Setup) { setup.Rules = 1 })
	old.RefusesOrder("K", old.Invoke(gametest.Bash, "d"), game.UnknownAbility)
}

func TestAnArenaRaisesWardsWithTheGuardsAndOffersNoRoot(t *testing.T) {
	b := arena(t, "R . C", gametest.Tactics)
	b.RefusesOrder("R", b.Invoke(gametest.Pin, "C"), game.NotOffered)
	b.Order("R", attack(b.Ref("C")))
	b.Order("C", b.Invoke(gametest.Ward, ""))
	expectHealth(t, b, healths{"C": 1000, "R": 960})
}

func TestAHeroHasTheFirstTalentOfEachLevelReachedUnlessTheyPickTheOther(t *testing.T) {
	talent := func(id game.TalentID, level int, ability game.AbilityID) game.Talent {
		return game.Talent{ID: id, Level: level, Ability: game.Ability{ID: ability, About: string(id)}}
	}
	class := game.Class{
		Abilities: []game.Ability{{ID: "own", About: "own"}},
		Talents:   []game.Talent{talent("a", 2, "a"), talent("b", 2, "own"), talent("c", 3, "c"), talent("d", 3, "d")},
	}
	has := func(level int, picks ...game.TalentID) (abouts string) {
		for _, a := range class.AbilitiesAt(level, picks) {
			abouts += a.About + " "
		}
		return abouts
	}
	equal(t, "abilities", []string{has(1, "b"), has(3), has(2, "b", "d"), has(3, "d", "alien")}, []string{"own ", "own a c ", "b ", "own a d "})
	equal(t, "picks", class.Pick([]game.TalentID{"a", "alien", "d"}, class.Talent("b")), []game.TalentID{"alien", "d", "b"})
}
