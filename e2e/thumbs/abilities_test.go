package thumbs_test

import (
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
)

func TestAnAbilityIsFoundAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight", "bob", "mage")
	before := turns(g)
	// The reason shows which ability was understood, and leaves it ready for the next spelling.
	for _, typed := range []string{"Shield Bash", "shield-bash", "shieldbash", "SHIELD  BASH ", "bash", "shi", "“Shield Bash”", "shíeld bash!", "ｂａｓｈ"} {
		g.Do("ann: /ability name:%q target:1 from:D5", typed).Refused("D5 is not next to Ogre 1")
		if got := suggested(g, "/ability name", typed); got != "Shield Bash" {
			t.Errorf("%q suggests %q", typed, got)
		}
	}
	for _, typed := range []string{"gust", "attack", "...", "@everyone", "-1"} {
		g.Do("ann: /ability name:%q target:1", typed).Refused("Pick Shield Bash or Challenge")
	}
	if turns(g) != before {
		t.Error("a refused ability was stored as a turn")
	}
	g.Do("ann: /ability bash target:OGRE from:c1").Says("ann uses Shield Bash on Ogre 1")
}

func TestAnAbilityThatIsBadlyAimedSaysWhyAndLeavesTheTurn(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight", "bob", "mage", "cat", "cleric", "dan", "ranger")
	g.Do("bob: /ability name:wall target:D3")
	before := turns(g)
	for line, reason := range map[string]string{
		"ann: /ability name:bash target:C3":          "Nothing stands on C3",
		"ann: /ability name:bash target:Z9":          "not a cell",
		"ann: /ability name:bash target:ann":         "cannot hurt yourself",
		"ann: /ability name:bash target:dan":         "is your ally",
		"ann: /ability name:bash target:1 from:A1":   "A1 is water",
		"ann: /ability name:bash target:1 from:Z9":   "not a cell",
		"ann: /ability name:challenge from:F5":       "F5",
		"cat: /ability name:dazzle target:2 from:B5": "blocks your line to Hexer 2",
		"cat: /ability name:ward target:keg":         "Keg",
		"dan: /ability name:mark target:dragon":      "cannot find",
		"bob: /ability name:gust target:1":           "already acted",
		"eve: /ability name:gust target:1":           "need a hero",
	} {
		g.Do("%s", line).Refused(reason)
	}
	if turns(g) != before {
		t.Error("a refused ability was stored as a turn")
	}
	g.Do("ann: /ability name:bash target:1").Says("ann uses Shield Bash")
	g.Do("cat: /ability name:dazzle target:2").Says("cat uses Dazzle")
}

func TestARestingAbilityIsRefusedUntilTheRoundThatItNames(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "ranger", "bob", "mage")
	g.Do("ann: /ability name:mark target:1\nbob: /pass")
	for _, wait := range []string{"in 2 rounds", "next round"} {
		before := turns(g)
		g.Do("ann: /ability name:mark target:2").Refused("Mark is resting", wait)
		if actions := g.Do("ann: /play").Reply().Menus["Action"]; slices.Contains(actions, "Mark") || turns(g) != before {
			t.Fatalf("%d turns were played, and the actions are %q", turns(g)-before, actions)
		}
		g.Do("ann: /pass\nbob: /pass")
	}
	g.Do("ann: /ability name:mark target:2").Says("ann uses Mark on Hexer 2")
}

func TestATalentThatWasNotPickedIsRefusedWithTheWayToGetIt(t *testing.T) {
	t.Parallel()
	g := newGame(t, "ann")
	setLevel(g, "ann", 2)
	g.Do("ann: /battle raid stage:yard")
	g.Do("ann: /ability name:shatter target:1").Refused("/hero talents")
}

func TestAnArenaRefusesAnAbilityThatMeansNothingThereAndKeepsTheSealedOrder(t *testing.T) {
	t.Parallel()
	g := newGame(t, "bob")
	g.Do("ann: /hero create class:knight\nann: /battle arena\nbob: /battle join\nann: /battle start\nann: /ability name:sky target:A1")
	g.Do("ann: /ability name:challenge").Refused("no meaning")
	g.Do("ann: /ability name:skyfall").Refused("Name a")
	g.Do("bob: /pass").Says("ann calls Skyfall on the top left")
}

func setLevel(g *bottest.Game, player string, level int) {
	g.InDB(func(tx *db.Tx) {
		hero := bottest.HeroOf(tx, player)
		hero.Level = level
		tx.PutHero(&hero)
	})
}

func TestAnAbilityCanBeAimedAtAnyCellByButtons(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "mage", "bob", "knight")
	g.Do(`
		ann: /play
		ann: select "Action" "Gust"
		ann: select "Target" "Another cell"
		ann: select "Column" "C"`)
	g.Do(`ann: select "Row" "3 · "`).Says("Gust around C3", "pulls Ogre 1 from B1")
	g.Do(`ann: click "Gust"`).Says("ann uses Gust", "C3", "Ogre 1 slides")
	if targets := g.Do("bob: /play\nbob: select \"Action\" \"Shield Bash\"").Reply().Menus["Target"]; len(withPrefix(targets, "Another cell")) > 0 {
		t.Errorf("an ability that is aimed at a mob has the targets %q", targets)
	}
}

func TestAShortenedResultHasTheOrderAndADigestOfTheRest(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.Do("ann: /hero create class:knight\nann: /battle raid stage:crowd who:me")
	reply := g.Do("ann: /ability name:challenge from:E3").Says("ann uses Challenge", "Health lost: ", "more in the **Log**").Text()
	if strings.Count(reply, "now after") != 1 {
		t.Errorf("the taunt is not told in one sentence:\n%s", reply)
	}
}

func TestAHostWhoLeadsCanTypeAnOrderThatOnlyAWaitingCompanionHas(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight")
	g.Do("ann: /ability name:dazzle target:1").Refused("Shield Bash or Challenge")
	g.Do("ann: /play\nann: click \"Lead all\"")
	g.Do("ann: /ability name:dazzle target:1").Says("Cleric uses Dazzle")
	g.Do("ann: /cast spell:spark target:1").Says("Mage hits Ogre 1 with Spark")
	g.Do("ann: /attack target:1").Says("ann hits Ogre 1", "round 1")
}

func TestTheArenasSpellIsAimedAtAQuarterByItsName(t *testing.T) {
	t.Parallel()
	g := newGame(t, "ann", "bob")
	g.Do("ann: /battle arena stage:proving opponent:@bob\nbob: click Accept")
	for typed, quarter := range map[string]string{"top left": "top left", "Bottom-Right": "bottom right", "TOPRIGHT": "top right"} {
		g.Do("ann: /ability name:skyfall target:%s", typed).Says("Sealed: Skyfall on the " + quarter)
	}
	g.Do("ann: /attack target:top left").Refused("cannot find the target")
}
