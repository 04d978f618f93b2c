package heroes_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game/content"
)

func choiceOf(g *bottest.Game, player string) (choice db.DropChoice) {
	g.InDB(func(tx *db.Tx) { choice, _ = tx.DropChoiceOf(bottest.HeroOf(tx, player).ID) })
	return choice
}

func TestAWinsDropCanBeSwappedAmongThreeKinds(t *testing.T) {
	g := newGame(t, "ann", "bob")
	kit := len(g.Pack("ann"))
	g.Do("ann: /battle raid stage:pushover\nbob: click \"Join\"\nann: /attack target:1")
	g.Do(`bob: click "Choose drop"`).Refused("no drop")
	choice := choiceOf(g, "ann")
	if o := choice.Options; len(o) != 3 || !o[0].Item.IsWeapon() || o[1].Item.IsWeapon() || o[2].Object == nil {
		t.Fatalf("the choices are %+v", o)
	}
	g.Do(`ann: click "Choose drop"`).Says(choice.Options[0].Name(), choice.Options[1].Name(), choice.Options[2].Name())
	for _, option := range []int{2, 1, 0} {
		name := choice.Options[option].Name()
		g.Do(`ann: click "Take %d"`, option+1).Says("Your drop is now", name)
		if got := newest(g, "ann"); len(g.Pack("ann")) != kit+1 || got.Name() != name || got.Depth != pushoverDepth || rewardOf(g, 1).Drops[0].ID != got.ID {
			t.Fatalf("after taking %s, ann has %d drops, and the newest is %+v", name, len(g.Pack("ann"))-kit, got)
		}
	}
	g.Do(`ann: click "Equip"`).Says("You put on", choice.Options[0].Name())
}

func TestDoingAnythingWithADropOrWinningAgainEndsTheChoice(t *testing.T) {
	t.Parallel()
	for name, line := range map[string]string{
		"worn":       "ann: /item equip item:DROP\nann: /item unequip item:DROP",
		"given":      "ann: /item give item:DROP player:@bob\nann: click \"Take back\"",
		"salvaged":   "ann: /item salvage item:DROP\nann: click \"Salvage\"",
		"tempered":   "ann: /item temper item:DROP\nann: click \"Temper:\"",
		"a next win": "ann: /battle raid stage:pushover who:me\nann: /attack target:1",
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(t, "ann", "bob")
			g.GrantCoins("ann", 5000)
			winPushover(g)
			g.Do(`ann: click "Choose drop"`)
			g.Do("%s", strings.ReplaceAll(line, "DROP", service.BelongingKey(newest(g, "ann").ID)))
			owned := len(g.Pack("ann"))
			if g.Do(`ann: click "Take 3"`).Refused("settled"); len(g.Pack("ann")) != owned {
				t.Error("the pack has changed")
			}
		})
	}
}

func TestAUsedObjectCannotBeSwappedBack(t *testing.T) {
	g := newGame(t, "ann")
	winPushover(g)
	g.InDB(func(tx *db.Tx) {
		choice, _ := tx.DropChoiceOf(bottest.HeroOf(tx, "ann").ID)
		choice.Options[2] = bottest.Wand("Zapper", 3)
		tx.PutDropChoice(&choice)
	})
	g.Do("ann: click \"Choose drop\"\nann: click \"Take 3\"\nann: /battle raid stage:drill\nann: /use object:zapper target:1")
	g.Do(`ann: click "Take 1"`).Refused("settled")
}

func TestSwapsAtOnceLeaveOneDrop(t *testing.T) {
	g := newGame(t, "ann")
	kit := len(g.Pack("ann"))
	winPushover(g)
	screen := g.Do(`ann: click "Choose drop"`).Reply()
	one, other := button(screen.Message, screen.Buttons[0]), button(screen.Message, screen.Buttons[1])
	atOnce(t, g, one, other, one, other)
	if choice := choiceOf(g, "ann"); len(g.Pack("ann")) != kit+1 || choice.Belonging != newest(g, "ann").ID {
		t.Errorf("ann has %d drops, and the choice %+v", len(g.Pack("ann"))-kit, choice)
	}
}

func TestABossLeavesItsTrophyAndStoryOnceToEachHero(t *testing.T) {
	t.Parallel()
	folder, trophy := t.TempDir(), content.Builtin().Trophies()[0]
	stage, err := os.ReadFile("testdata/stages/pushover.toml")
	if err != nil {
		t.Fatal(err)
	}
	stage = []byte(strings.Replace(string(stage), `"rat", health = 1, damage = [1, 1]`, `"`+string(trophy.Boss)+`", health = 1, boss = true`, 1))
	if err := errors.Join(os.Mkdir(filepath.Join(folder, "stages"), 0o700), os.WriteFile(filepath.Join(folder, "stages", "pushover.toml"), stage, 0o600)); err != nil {
		t.Fatal(err)
	}
	library, err := content.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	g := bottest.New(t, local.Options{Content: library})
	g.Do("ann: /hero create class:knight")
	g.Grant("ann", fill(g.Pack("ann"))...)
	winPushover(g).Says(trophy.Name, trophy.Story, "in place of Spare 000 and Spare 001")
	g.Do("ann: click \"Choose drop\"\nann: click \"Take 3\"")
	winPushover(g)
	if n := holds(g.Pack("ann"), trophy.Name); n != 1 {
		t.Errorf("ann has %d trophies", n)
	}
	g.Do("ann: /item salvage item:\"all worse\"\nann: /item salvage item:%q", trophy.Name).Says("cannot be undone")
	if pack := g.Pack("ann"); len(pack) > service.PackSize || holds(pack, trophy.Name) != 1 {
		t.Errorf("ann has %d things, of which %d are the trophy", len(pack), holds(pack, trophy.Name))
	}
}
