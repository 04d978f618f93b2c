package game_test

import (
	"testing"

	"troubadour/game"
)

func TestAHeroCanHealThemselvesOrAnAllyBy200PlusINTFor40Mana(t *testing.T) {
	b := raid(t, `C . K d`)
	b.Fighter("C").Health, b.Fighter("K").Health = 100, 100
	round(b, "C", game.Order{Verb: game.Heal})
	round(b, "C", heal(b.Ref("K")))
	expectHealth(t, b, healths{"C": 460, "K": 460})
	equal(t, "mana", b.Fighter("C").Mana, 80)
}

func TestAHeroCannotHealANonAllyOrAnObject(t *testing.T) {
	b := arena(t, `C K +`)
	b.Fighter("K").Health, b.Fixtures[0].Health = 100, 100
	b.RefusesOrder("C", heal(b.Ref("K")), game.HealsNonAlly)
	b.RefusesOrder("C", heal(b.Ref("+")), game.HealsNonHero)
	b = raid(t, `C d`)
	b.RefusesOrder("C", heal(b.Ref("d")), game.HealsNonHero)
}

func TestHealingNeverPassesTheMaximum(t *testing.T) {
	for level, maximum := range map[int]int{5: 1000, 6: 1500} {
		b := raid(t, `C d`)
		b.Fighter("C").Level, b.Fighter("C").Health = level, maximum-7
		b.Order("C", heal(b.Ref("C")))
		expectHealth(t, b, healths{"C": maximum})
		equal(t, "gained", b.Events[0].Amount, 7)
		b.RefusesOrder("C", heal(b.Ref("C")), game.FullHealth)
	}
}

func TestAHealNeedsAClearLineAndMana(t *testing.T) {
	b := raid(t, `K # R . d`)
	b.Fighter("R").Health = 100
	b.RefusesOrder("K", from("A1", heal(b.Ref("R"))), game.LineBlocked)
	round(b, "K", heal(b.Ref("R")))
	b.Expect(`. # R K d`)
	b.RefusesOrder("K", heal(b.Ref("R")), game.NoMana)
}
