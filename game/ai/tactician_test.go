package ai_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
	"troubadour/game/gametest"
)

// invokes has the named hero make their choice, which must be the given ability.
func invokes(t *testing.T, b *gametest.Battle, hero string, ability game.AbilityID) game.Order {
	t.Helper()
	order := choose(t, b, hero, game.Invoke)
	if order.Ability != ability {
		t.Fatalf("%s chose %+v, want %s, on\n%s", hero, order, ability, gametest.Draw(b.State))
	}
	b.Order(hero, order)
	return order
}

func TestCompanionStepsOutOfAnOmen(t *testing.T) {
	const board = `
		. . . . . .
		. K . . R .
		. d . . . .
		M . . . C .`
	b := gametest.Raid(t, board, gametest.Tactics, gametest.Omens(game.Omen{Shape: game.HeroesShape, Damage: 150}))
	for _, hero := range []string{"K", "R", "M", "C"} {
		order := ai.Choose(b.State, b.Seat(hero))
		if b.OmenDamage(b.Fighter(hero).Cell) == 0 || b.OmenDamage(order.From) > 0 || order.Verb == game.Pass {
			t.Errorf("%s chose %+v", hero, order)
		}
		b.Order(hero, order)
	}
}

func TestCompanionsSeldomEndARoundUnderAnOmen(t *testing.T) {
	library, turns, struck := content.Builtin(), 0, 0
	for n := 5; n <= content.CampaignLength; n++ {
		stage := library.Stage(n)
		stage.Omens = []game.Omen{{Shape: game.SafestShape, Size: 8, Damage: 400}, {Shape: game.SquareShape, Size: 1, Damage: 400}} // about one mob's blow
		s, _, err := game.NewRaid(library.Setup(stage), game.NewDice(uint64(n)))
		if err != nil {
			t.Fatal(err)
		}
		for ; s.Phase == game.Playing; turns++ {
			seat := s.Pending()[0]
			order := ai.Choose(s, seat)
			next, _, err := game.Apply(s, game.Action{Kind: game.DoOrder, Seat: seat, Order: order, Held: true})
			if err != nil {
				t.Fatal(err)
			}
			if next.OmenDamage(order.From) > 0 && next.Likeliest().Result != game.Won {
				struck++
			}
			s = apply(t, next, game.Action{Kind: game.DoResume})
		}
	}
	if t.Logf("%d of %d turns", struck, turns); struck*20 > turns {
		t.Errorf("%d of %d turns ended under an omen", struck, turns)
	}
}

func TestCompanionShootsAKegAmongMobs(t *testing.T) {
	b := gametest.Raid(t, `R . . a % a . a`, gametest.Tactics)
	if order := ai.Choose(b.State, 1); order.Target != b.Ref("%") {
		t.Errorf("chose %+v", order)
	}
}

func TestCompanionUsesAnOpeningButMakesNone(t *testing.T) {
	b := gametest.Raid(t, `R R . . a . a . a`, gametest.Tactics)
	choose(t, b, "R", game.Attack)
	b.Mob(b.Ref("a3")).Health = 350
	b.Order("R", b.Invoke(gametest.Mark, "a3"))
	aims(t, b, choose(t, b, "R2", game.Attack), "a3")
}

func TestClericStunsTheMobThatWouldKill(t *testing.T) {
	b := gametest.Raid(t, `K o a . C`, gametest.Tactics)
	b.Order("K", game.Order{Verb: game.Pass})
	aims(t, b, invokes(t, b, "C", gametest.Dazzle), "o")
}

func TestClericWardsAnAllyWhomSeveralMobsHunt(t *testing.T) {
	b := gametest.Raid(t, `M . C . a a`, gametest.Tactics)
	b.Mobs[0].Quarry, b.Mobs[1].Quarry, b.Fighter("M").Health, b.Fighter("C").Mana = b.Ref("M"), b.Ref("M"), 130, 0
	b.Order("M", game.Order{Verb: game.Pass})
	aims(t, b, invokes(t, b, "C", gametest.Ward), "M")
}

func TestKnightFindsTheCellFromWhichABashEndsInWater(t *testing.T) {
	b := gametest.Raid(t, `
		K . . . .
		. . o M .
		. . ~ . .`, gametest.Tactics)
	b.Order("M", game.Order{Verb: game.Pass})
	if invokes(t, b, "K", gametest.Bash); b.Deeds.Dunks != 1 || b.Health("M") != 1000 {
		t.Errorf("got %+v on\n%s", b.Deeds, gametest.Draw(b.State))
	}
}

func TestRangerPinsAMobShortOfTheShrine(t *testing.T) {
	b := gametest.Raid(t, `& . . o . . . . R`, gametest.Tactics)
	invokes(t, b, "R", gametest.Pin)
}

func TestNoAbilityIsSpentOnABlowThatAnAllyCanWalkAwayFrom(t *testing.T) {
	b := gametest.Raid(t, `R o . . . . . . C`, gametest.Tactics)
	if order := ai.Choose(b.State, b.Seat("C")); order.Verb == game.Invoke {
		t.Errorf("chose %+v", order)
	}
}

func TestRecklessUsesNoAbilityAndIgnoresOmens(t *testing.T) {
	b := gametest.Raid(t, `& . . o . . . . R`, gametest.Tactics, gametest.Omens(game.Omen{Shape: game.HeroesShape, Damage: 150}))
	if order := ai.Reckless(b.State, 1); order.Verb != game.Attack || order.From != b.Fighter("R").Cell {
		t.Errorf("chose %+v", order)
	}
}
