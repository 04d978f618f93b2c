package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestEachShapeOfOmenMarksItsCells(t *testing.T) {
	const board = `
		. . .  . .
		. . h* . .
		. . .  . .
		# # .  . .
		. . K  . M`
	for _, c := range []struct {
		omen game.Omen
		want string
	}{
		{game.Omen{Shape: game.HeroesShape}, "C5 E5"},
		{game.Omen{Shape: game.SafestShape, Size: 1}, "A5"},
		{game.Omen{Shape: game.LineShape}, "A5 B5 C5 D5 E5"},
		{game.Omen{Shape: game.LineShape, Tie: "boss"}, "C3 C4 C5"},
		{game.Omen{Shape: game.SquareShape, Size: 1}, "C3 D3 E3 C4 D4 E4 C5 D5 E5"},
		{game.Omen{Shape: game.RingShape, Size: 1, Tie: "boss", Focus: game.OnOrigin}, "B1 C1 D1 B2 D2 B3 C3 D3"},
		{game.Omen{Shape: game.ConeShape, Size: 2, At: cell("E3")}, "C3 D3 C4 D4 E4 C5 D5 E5"},
	} {
		b := tactical(t, board, gametest.Bosses, gametest.Omens(c.omen))
		equal(t, string(c.omen.Shape), b.Omens()[0].Cells.String(), c.want)
	}
}

func TestAnOmenKeepsItsRhythmAndStrikesMobsBeforeTheyAct(t *testing.T) {
	b := tactical(t, "K g . d", gametest.Omens(game.Omen{Shape: game.SquareShape, Size: 3, Damage: 300, Every: 2}))
	b.Order("K", guard)
	expectHealth(t, b, healths{"K": 700, "g": 0, "d": 4700})
	equal(t, "kills by omens", b.Deeds.OmenKills, 1)
	equal(t, "omens in round 2", len(b.Omens()), 0)
	b.FinishRound()
	equal(t, "omens in round 3", len(b.Omens()), 1)
}

func TestAnOmenEndsWithItsCasterAndAWallShieldsFromIt(t *testing.T) {
	b := tactical(t, `
		r* . . . R
		d* . . . M
		.  . . . K`, gametest.Bosses, gametest.Omens(game.Omen{Shape: game.LineShape, Damage: 300, Tie: "boss"}))
	equal(t, "damage on their cells", []int{b.OmenDamage(cell("E1")), b.OmenDamage(cell("E2"))}, []int{300, 300})
	b.Order("R", attack(b.Ref("r")))
	b.Order("M", wallAt("D2"))
	b.FinishRound()
	expectHealth(t, b, healths{"R": 1000, "M": 1000})
}

func TestKegsHurtMobsAloneAndSetEachOtherOff(t *testing.T) {
	b := tactical(t, `
		R % % r .
		M r d . d`, func(setup *game.Setup) { setup.Stage.Feat = game.Feat{Kind: game.KegKills, Count: 2} })
	b.Order("R", attack(b.Ref("%")))
	expectHealth(t, b, healths{"R": 1000, "M": 1000, "r": 0, "r2": 0, "d": 4500, "d2": 5000})
	equal(t, "feat", b.Feat(), game.FeatProgress{Feat: b.Setup.Stage.Feat, Have: 2, Met: true})
}

func TestABashSendsAKegOffWhole(t *testing.T) {
	slid := tactical(t, "K % . . . d")
	slid.Order("K", from("A1", slid.Invoke(gametest.Bash, "%")))
	equal(t, "the keg's cell", slid.Fixtures[0].Cell, cell("D1"))
	equal(t, "the keg's health", slid.Fixtures[0].Health, 1)

	crashed := tactical(t, "K % . d")
	crashed.Order("K", from("A1", crashed.Invoke(gametest.Bash, "%")))
	expectHealth(t, crashed, healths{"d": 5000 - 80 - 250})
}
