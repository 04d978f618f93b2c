package heroes_test

import (
	"slices"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

func seated(g *bottest.Game, id db.BattleID, player string) (f *game.Fighter) {
	g.InDB(func(tx *db.Tx) {
		b, _ := tx.Battle(id)
		position, _ := tx.Position(id, b.Turn)
		f = position.State.Hero(position.State.SeatOf(bottest.HeroOf(tx, player).ID))
	})
	return f
}

func knightOfLevel(t *testing.T, level int) *bottest.Game {
	t.Parallel()
	g := bottest.New(t, local.Options{})
	g.Do("revoke \"Attach Files\"\nann: /hero create class:knight\nann: go #general")
	g.InDB(func(tx *db.Tx) {
		hero := bottest.HeroOf(tx, "ann")
		hero.Level = level
		tx.PutHero(&hero)
	})
	return g
}

func TestATalentIsPickedFromPlayAndCountsFromTheNextBattle(t *testing.T) {
	g := knightOfLevel(t, 2)
	g.Do("ann: /battle raid who:me")
	menus := g.Do("ann: /hero sheet\nann: click \"Talents\"").Says("Shield Bash", "Chain Hook", "At level 3").Reply().Menus
	if len(menus) != 1 {
		t.Fatalf("a level 2 hero has the menus %v", menus)
	}
	lacks(t, g.Do(`ann: select "Level 2 talent" "Whirlwind"`).Says("**Whirlwind**", "keeps the class and talents"), "Chain Hook")
	g.Do("ann: /pass\nann: /battle raid who:me")
	if old, fresh := seated(g, 1, "ann").Talents, seated(g, 2, "ann").Talents; len(old) > 0 || !slices.Equal(fresh, []game.TalentID{"whirlwind"}) {
		t.Errorf("the old battle has %v, and the new one %v", old, fresh)
	}
	g.Do("ann: /hero talents\nann: /hero class mage")
	g.Do(`ann: select "Level 2 talent" "Chain Hook"`).Refused("not one of your class's")
	g.Do("ann: /hero class knight\nann: /hero talents").Says("**Whirlwind**")
}

func TestChangingClassLosesNothingAndGivesEachKitOnce(t *testing.T) {
	g := knightOfLevel(t, 4)
	knights := g.Pack("ann")
	g.Do("ann: /hero class knight").Refused("already")
	g.Do("ann: /hero class ranger").Says("level 4 Ranger", "Taken off", "Longsword", "Put on")
	both := len(g.Pack("ann"))
	if want := len(knights) + len(content.Builtin().Class("ranger").Kit); both != want {
		t.Fatalf("the pack has %d things, want %d", both, want)
	}
	g.Do("ann: /hero talents\nann: click \"Change class\"\nann: click \"Knight\"\nann: /hero class ranger\nann: /hero class knight")
	pack := g.Pack("ann")
	if len(pack) != both || !slices.ContainsFunc(pack, func(b db.Belonging) bool { return b.Worn && b.Name() == "Longsword" }) {
		t.Errorf("back as a Knight, the pack is %v", pack)
	}
	g.Grant("ann", slices.Repeat([]db.Belonging{bottest.Potion("Tonic", 1)}, 99-both)...)
	g.Do("ann: /hero class mage").Refused("more place")
}

func TestChangingClassAltersNoRunningBattle(t *testing.T) {
	g := knightOfLevel(t, 1)
	g.Do("ann: /battle raid who:me\nann: /item unequip item:longsword")
	before := g.Do("ann: /inspect me").Text()
	g.Do("ann: /hero class mage").Says("keeps the class")
	if after := g.Do("ann: /inspect me").Text(); after != before {
		t.Errorf("before:\n%s\nafter:\n%s", before, after)
	}
}

func TestALevelThatBringsATalentSaysSo(t *testing.T) {
	g := knightOfLevel(t, 1)
	g.Do("ann: /faction join Emberguard\nann: /faction join Tidecallers")
	g.Do("ann: /faction join Oakwardens").Says("level 2", "New talent", "Whirlwind", "/hero talents")
}

func TestABattleThatKeepsAnOldClassOffersNoGearOfTheNew(t *testing.T) {
	g := knightOfLevel(t, 1)
	g.Do("ann: /battle raid who:me\nann: /hero class mage\nann: /item unequip item:staff")
	lacks(t, g.Do("ann: /play").Says("Battle 1"), "better than what you wear")
}

func TestChangingClassAndBackAltersNoRunningBattle(t *testing.T) {
	g := knightOfLevel(t, 1)
	g.Do("ann: /battle raid who:me\nann: /item unequip item:longsword")
	before := g.Do("ann: /inspect me").Text()
	g.Do("ann: /hero class ranger\nann: /hero class knight").Says("Put on", "Longsword")
	if after := g.Do("ann: /inspect me").Text(); after != before {
		t.Errorf("before:\n%s\nafter:\n%s", before, after)
	}
}

func TestAnAbilityThatATalentChangesStillSaysWhatItDoes(t *testing.T) {
	g := newGame(t, "ann")
	changeHero(g, "ann", func(h *db.Hero) { h.Level = 3 })
	g.Do("ann: /hero class mage\nann: /hero talents").Says("Pulls the mobs and kegs within 2 cells together. Those that crash are hurt. Gust also roots")
}
