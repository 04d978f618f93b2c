package thumbs_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/game/content"
)

// quay has one of everything, and nothing on it can be killed or do much harm.
const quay = `
name = "Quay"
rounds = 30
map = '''
~ o . . k h
. . . . . .
. . . . . w
@ @ @ @ . .
. . . . . .
'''
[mobs]
o = { kind = "ogre", health = 99999, damage = [150, 150], boss = false }
h = { kind = "hexer", health = 99999, damage = [10, 10], boss = true }
w = { kind = "wisp", health = 99999, damage = [1, 1], round = 2 }
[objects]
k = { kind = "keg", damage = 250 }
[[omen]]
name = "Squall"
shape = "square"
size = 1
focus = "origin"
at = "E4"
damage = 7
[feat]
kind = "water"
count = 2
`

// onQuay has the players in one raid, each of the class that follows their name.
func onQuay(t *testing.T, players ...string) *bottest.Game {
	t.Helper()
	stages := filepath.Join(t.TempDir(), "stages")
	if err := os.Mkdir(stages, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(stages, "quay.toml"), []byte(quay), 0o600); err != nil {
		t.Fatal(err)
	}
	library, err := content.Load(filepath.Dir(stages))
	if err != nil {
		t.Fatal(err)
	}
	g := bottest.New(t, local.Options{Content: library})
	g.Discord.Revoke(sandbox.GeneralID, sandbox.AttachFiles)
	enter := "/battle raid stage:quay pace:1h"
	for player := range slices.Chunk(players, 2) {
		g.Do("%s: /hero create class:%s\n%[1]s: %[3]s", player[0], player[1], enter)
		enter = "/battle join"
	}
	return g
}

func TestAnAbilityThatCannotWorkIsRefusedAndCostsNoTurn(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "cleric", "bob", "mage")
	before := turns(g)
	for line, reason := range map[string]string{
		"ann: /ability name:juggle":               "Pick Ward or Dazzle",
		"ann: /ability name:rebuke target:1":      "talent of level 2, and you are level 1",
		"ann: /ability name:dazzle":               "Name a target",
		"ann: /ability name:dazzle target:keg":    "is an object",
		"ann: /ability name:dazzle target:bob":    "is your ally",
		"ann: /ability name:ward target:1":        "not on your side",
		`bob: /ability name:"ice wall" target:1`:  "aimed at a free cell",
		`bob: /ability name:"ice wall" target:A1`: "is water",
	} {
		g.Do("%s", line).Refused(reason)
	}
	if turns(g) != before {
		t.Error("a refused ability was stored as a turn")
	}
	g.Do("ann: /ability name:dazzle target:ogre").Says("ann uses Dazzle on Ogre 1", "Ogre 1 is stunned")
	g.Do("bob: /pass").Says("round 2")
	g.Do("ann: /ability name:dazzle target:2").Refused("Dazzle is resting, and is ready in 2 rounds")
	if choices := g.Do("ann: complete /ability name:daz").Reply().Choices; len(choices) != 1 || !strings.Contains(choices[0].Name, "ready in 2 rounds · Stuns") {
		t.Errorf("a resting ability is suggested as %v", choices)
	}
}

func TestThePanelShowsAPushAsAChangeToTheForecast(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight", "bob", "mage")
	g.Do(`
		ann: /play
		ann: select "Action" "Shield Bash"
		ann: select "Target" "Ogre 1"`)
	panel := g.Do(`ann: select "Cell" "C1"`).Says("pushes Ogre 1 into water", "Ogre 1 would hit", "→ **now stunned**", "bob", "still to act")
	if cells := strings.Join(panel.Reply().Menus["Cell"], "\n"); strings.Contains(cells, "risk") || !strings.Contains(cells, "safe") && !strings.Contains(cells, "you take") {
		t.Errorf("the cells do not say what would be taken there:\n%s", cells)
	}
	g.Do(`ann: click "Shield Bash on Ogre 1 from C1"`).Says("takes a ducking", "Ogre 1 is stunned")
	g.Do("bob: /board").Says("Feat (1 so far)")
}

func TestAnOpeningIsPlainInThePostAndOnTheNextPanel(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "ranger", "bob", "knight")
	if posts := g.Do("ann: /ability name:mark target:1").Posts(); len(posts) != 1 || !strings.Contains(posts[0].Text, "ann has exposed Ogre 1") {
		t.Errorf("the posts are %+v", posts)
	}
	if targets := g.Do("bob: /play").Says("your blows on it gain 50%").Reply().Menus["Target"]; !strings.HasPrefix(targets[0], "Ogre 1 · exposed") {
		t.Errorf("the targets are %q", targets)
	}
	g.Do("bob: /attack target:1").Says("+50% exposed")
}

func TestAKegIsATargetLikeAnyOther(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "ranger", "bob", "mage")
	if choices := g.Do("ann: complete /attack target:keg").Reply().Choices; len(choices) != 1 || !strings.Contains(choices[0].Name, "bursts a keg") {
		t.Errorf("a keg is suggested as %v", choices)
	}
	g.Do("ann: /play\nann: select \"Action\" \"Attack\"\nann: select \"Target\" \"Keg\"").Says("bursts a keg; 250 to Hexer 2")
	g.Do(`ann: click "Attack Keg"`).Says("at E1 bursts", "Hexer 2 takes 250")
}

func TestTheBoardInWordsAndInspectCarryAllThatThePictureShows(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "mage", "bob", "cleric", "cat", "knight")
	g.Do("ann: /ability name:ice target:B2\nbob: /ability name:ward")
	g.Do("cat: /board text:true").Says(
		"melee, after ", "rooted", "boss", "warded against", "bursts for 250", "until the round ends: B2", "Squall strikes for 7 on D3",
		"Coming next round: Wisp at F3", "3 stars of 3", "push a mob into water 2 times", "**The forecast**", "Squall will strike", "Hexer 2 will hit",
	)
	for target, fact := range map[string]string{
		"2": "a stun only roots it", "keg": "hurts mobs alone", "B2": "is a wall", "F3": "next round: Wisp", "E3": "Squall will strike cat", "ann": "Ice Wall (ready in 3 rounds)",
	} {
		g.Do("cat: /inspect target:%s", target).Says(fact)
	}
}

// pass has the hero on a player's panel pass.
func pass(g *bottest.Game, player string) bottest.Seen {
	g.Do(`%s: select "Action" "Pass"`, player)
	return g.Do(`%s: click "Pass"`, player)
}

func TestCommandedCompanionsWaitForTheHostUntilTheyAreLetGo(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight")
	g.Do("ann: /play\nann: click \"Order companions\"\nann: click \"Your own turn\"")
	pass(g, "ann").Says("round 1", "ordering a companion: **Ranger**", "on the orders of ann")
	g.Do(`ann: click "Order Cleric"`)
	pass(g, "ann").Says("Cleric passes", "ordering a companion: **Ranger**")
	g.Do("ann: /ability name:dazzle target:1").Refused("That order is for **Ranger**", "Mark or Pinning Shot")
	g.Do("ann: /ability name:mark target:1").Says("Ranger uses Mark", "ordering a companion: **Mage**")
	pass(g, "ann").Says("round 2", "**ann** at")

	g.Do("restart\nann: /pass").Says("round 2", "ordering a companion")
	g.Do(`ann: click "Automatic"`).Says("round 3")
	g.Do("ann: /pass").Says("round 4")
}

func TestCommandedCompanionsActByThemselvesAtTheDeadline(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight", "bob", "mage")
	g.Do("ann: /play\nann: click \"Order companions\"\nann: /pass")
	g.Do("bob: /pass").Says("on the orders of ann")
	if text := g.Do("wait 61m").Says("round 2").Text(); strings.Contains(text, "missed the deadline") {
		t.Errorf("a player who had acted is late:\n%s", text)
	}
}

func TestOneTapLetsACompanionGoFirst(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight", "bob", "mage")
	if buttons := g.Do("bob: /play").Reply().Buttons; slices.Contains(buttons, "Ranger first") {
		t.Errorf("a guest is offered %q", buttons)
	}
	g.Do("ann: /play")
	if panel := g.Do(`ann: click "Ranger first"`).Says("round 1", "has acted", "**ann** at").Reply(); slices.Contains(panel.Buttons, "Ranger first") || turns(g) != 3 {
		t.Errorf("after %d turns the buttons are %q", turns(g), panel.Buttons)
	}
}

func TestAPuzzleOffersNoOrderUntilOneIsChosen(t *testing.T) {
	t.Parallel()
	g := newGame(t, "ann")
	panel := g.Do("ann: /puzzle").Says("No order is suggested", "Goal", "Nobody may fall").Reply()
	if _, offered := confirmOn(panel.Message); offered || panel.Menus["Action"][0] != "Attack" {
		t.Errorf("the panel has %q and %q", panel.Buttons, panel.Menus)
	}
	if _, offered := confirmOn(g.Do(`ann: select "Action" "Pass"`).Reply().Message); !offered {
		t.Error("a chosen order has no button")
	}
	if _, offered := confirmOn(g.Do(`ann: click "Pass"`).Says("passes", "No order is suggested").Reply().Message); offered {
		t.Error("the next hero is offered an order")
	}
}

func TestEachIdeaIsTaughtOnce(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight")
	seen := g.Do("ann: /play\nann: click \"Order companions\"") // or they would burst the keg
	for _, idea := range []string{"Each mob shows its quarry", "An omen marks", "Any blow bursts a keg", "A boss cannot", "into water to stun", "three stars"} {
		seen.Says(idea)
		g.Do(`ann: select "Action" "Guard"`).Says(idea)
		if seen = pass(g, "ann"); strings.Contains(seen.Text(), idea) {
			t.Errorf("%q is taught twice", idea)
		}
	}
	if text := g.Do("ann: /battle raid stage:quay who:me").Text(); strings.Contains(text, "An omen marks") {
		t.Errorf("another battle teaches it again:\n%s", text)
	}
}
