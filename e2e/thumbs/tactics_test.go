package thumbs_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
	"troubadour/game"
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
	g := gameWithStage(t, "quay", quay)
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
	panel := g.Do(`ann: select "Cell" "C1"`).Says("pushes Ogre 1 into water", "Ogre 1 would hit", "→ **now stunned**")
	if cells := strings.Join(panel.Reply().Menus["Cell"], "\n"); strings.Contains(cells, "risk") || !strings.Contains(cells, "safe") && !strings.Contains(cells, "you take") {
		t.Errorf("the cells do not say what would be taken there:\n%s", cells)
	}
	g.Do(`ann: click "Shield Bash on Ogre 1 from C1"`).Says("takes a ducking", "Ogre 1 is stunned")
	g.Do("bob: /board").Says("Feat (1 so far)")
}

func TestAnOpeningIsPlainInThePostAndOnTheNextPanel(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "ranger", "bob", "knight")
	mark := content.Builtin().Class("ranger").Abilities[0]
	gain := fmt.Sprint(mark.Effects[slices.IndexFunc(mark.Effects, func(e game.AbilityEffect) bool { return e.Kind == game.ExposeEffect })].Percent, "%")
	if posts := g.Do("ann: /ability name:mark target:1").Posts(); len(posts) != 1 || !strings.Contains(posts[0].Text, "ann has exposed Ogre 1") {
		t.Errorf("the posts are %+v", posts)
	}
	if targets := g.Do("bob: /play").Says("your blows on it gain " + gain).Reply().Menus["Target"]; !strings.HasPrefix(targets[0], "Ogre 1 · exposed") {
		t.Errorf("the targets are %q", targets)
	}
	g.Do("bob: /attack target:1").Says("+" + gain + " exposed")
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

// pass has the hero on ann's panel pass.
func pass(g *bottest.Game) bottest.Seen {
	g.Do(`ann: select "Action" "Pass"`)
	return g.Do(`ann: click "Pass"`)
}

func TestCommandedCompanionsWaitForTheHostUntilTheyAreLetGo(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight")
	g.Do("ann: /play\nann: click \"Lead all\"\nann: click \"ann\"")
	pass(g).Says("round 1", "**Ranger** (companion)", "on the orders of ann")
	g.Do(`ann: click "Cleric"`)
	pass(g).Says("Cleric passes", "**Ranger** (companion)")
	g.Do("ann: /ability name:dazzle target:1").Refused("That order is for **Ranger**", "Mark or Pinning Shot")
	g.Do("ann: /ability name:mark target:1").Says("Ranger uses Mark", "**Mage** (companion)")
	pass(g).Says("round 2", "**ann** at")

	g.Do("restart\nann: /pass").Says("round 2", "(companion) at")
	g.Do(`ann: click "Automatic"`).Says("round 3")
	g.Do("ann: /pass").Says("round 4")
}

func TestCommandedCompanionsActByThemselvesAtTheDeadline(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight", "bob", "mage")
	g.Do("ann: /play\nann: click \"Lead all\"\nann: /pass")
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
	seen := g.Do("ann: /play\nann: click \"Lead all\"") // or they would burst the keg
	for _, idea := range []string{"Each mob shows its quarry", "An omen marks", "Any blow bursts a keg", "A boss cannot", "three stars"} {
		for range 4 { // some wait for a hero whom they concern
			if !strings.Contains(seen.Text(), "🎓") {
				seen = pass(g)
			}
		}
		if tips := strings.Count(seen.Says(idea).Text(), "🎓"); tips != 1 {
			t.Errorf("there are %d tips on:\n%s", tips, seen.Text())
		}
		g.Do("ann: /play").Says(idea)
		if seen = pass(g); strings.Contains(seen.Text(), idea) {
			t.Errorf("%q is taught twice", idea)
		}
	}
	if text := g.Do("ann: /battle raid stage:quay who:me").Text(); strings.Contains(text, "An omen marks") {
		t.Errorf("another battle teaches it again:\n%s", text)
	}
}

func TestChoosingFromAMenuLeavesOnlyTheOrderAndItsForecast(t *testing.T) {
	t.Parallel()
	g := drawnGame(t)
	g.Do("ann: /hero create class:ranger\nann: /battle raid stage:yard")
	g.Do("ann: /play").Says("Goal", "🎓", "⏳")
	text := g.Do(`ann: select "Action" "Pass"`).Says("**ann** at", "👉", "🔻").Text()
	for _, needless := range []string{"Goal", "🎓", "can change"} {
		if strings.Contains(text, needless) {
			t.Errorf("%q is in:\n%s", needless, text)
		}
	}
}

func TestACellSaysWhatMobsCouldTurnOnItOnceOthersMove(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "ranger", "bob", "mage", "cat", "cleric", "dan", "knight")
	cellsOf := func(player string) string {
		g.Do("%s: /play", player)
		return strings.Join(g.Do(`%s: select "Action" "Pass"`, player).Reply().Menus["Cell"], "\n")
	}
	if cells := cellsOf("ann") + cellsOf("bob"); !strings.Contains(cells, "if others move") {
		t.Errorf("nobody has acted, and yet:\n%s", cells)
	}
	g.Do("bob: /pass\ncat: /pass\ndan: /pass")
	if cells := cellsOf("ann"); strings.Contains(cells, "others move") {
		t.Errorf("the others have all acted, and yet:\n%s", cells)
	}
}

func TestWaterIsTaughtOnlyToAHeroWhoCouldUseItNow(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight", "bob", "ranger")
	g.InDB(func(tx *db.Tx) {
		for _, idea := range []db.Idea{"quarry", "omen", "keg", "boss", "wave"} {
			tx.Teach(bottest.HeroOf(tx, "ann").ID, idea)
			tx.Teach(bottest.HeroOf(tx, "bob").ID, idea)
		}
	})
	g.Do("ann: /play").Says("into water to stun")
	g.Do("bob: /play").Says("🎓 A raid has three stars")
}

func TestTheCellIsWorkedOutAfreshForEachOrderUntilOneIsChosen(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight")
	from := func(menu, entry string) string {
		button, _ := confirmOn(g.Do("ann: select %q %q", menu, entry).Reply().Message)
		return controlOf(button.CustomID).Order.From.String()
	}
	g.Do("ann: /play")
	passing := from("Action", "Pass")
	if hexer := from("Target", "Hexer 2"); from("Action", "Pass") != passing || hexer == passing {
		t.Errorf("a pass at %s followed the attack from %s", passing, hexer)
	}
}

func TestTheTutorialsEscortIsNotSaidToMove(t *testing.T) {
	t.Parallel()
	if text := newGame(t, "ann").Do("ann: /battle raid stage:tutorial").Says("will hit").Text(); strings.Contains(text, "⏳") || strings.Contains(text, "can change") {
		t.Errorf("the panel is:\n%s", text)
	}
}
