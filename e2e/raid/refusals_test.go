package raid_test

import (
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/db"
	"troubadour/game/content"
)

func newYard(t *testing.T) *bottest.Game {
	t.Helper()
	t.Parallel()
	library, err := content.Load("testdata")
	if err != nil {
		t.Fatal(err)
	}
	g := bottest.New(t, local.Options{Content: library})
	g.Do(`
		ann: /hero create class:knight
		bob: /hero create class:mage
		cyd: /hero create class:cleric
		dee: /hero create class:ranger
		ann: /battle raid stage:yard
		bob: click "Join"
		cyd: click "Join"
		cyd: /pass`)
	return g
}

func turnsOf(g *bottest.Game) (turns int) {
	g.InDB(func(tx *db.Tx) { turns = len(tx.TurnsAfter(1, 0)) })
	return turns
}

func TestAWrongCellTargetNameOrMomentIsExplainedInPrivateAndChangesNothing(t *testing.T) {
	g := newYard(t)
	before := turnsOf(g)
	for line, causeAndWayOut := range map[string][]string{
		"ann: /move to:Z9":                        {"not a cell", "A1 to E5"},
		"ann: /move to:J9":                        {"not a cell", "A1 to E5"},
		"ann: /move to:D2":                        {"D2 is cover", "Try "},
		"ann: /move to:A4":                        {"A4 is water", "Try "},
		"ann: /move to:A1":                        {"Wolf 1 is standing on A1", "Try "},
		"ann: /attack target:1 from:C3":           {"C3 is not next to Wolf 1", "within reach from"},
		"ann: /attack target:wolf":                {"Wolf 1", "Wolf 3"},
		"ann: /attack target:dragon":              {"cannot find", "Hexer 2"},
		"ann: /attack target:C3":                  {"Nothing stands on C3", "Name a target"},
		"ann: /attack target:@bob":                {"your ally"},
		"ann: /attack target:ann":                 {"cannot hurt yourself"},
		"ann: /heal":                              {"full health"},
		"ann: /heal target:1":                     {"cannot be healed"},
		"ann: /guard ally:1":                      {"not your ally"},
		"ann: /cast spell:spark target:1":         {"no spells", "/attack"},
		"bob: /cast spell:spark target:2 from:C3": {"Cover at D2 blocks your line to Hexer 2", "it is clear"},
		"cyd: /pass":                              {"already acted", "ann and bob"},
		"cyd: /move to:C3":                        {"already acted"},
		"cyd: /battle join":                       {"already in"},
		"dee: /pass":                              {"not in this battle"},
		"dee: /battle raid stage:9":               {"cleared every stage before it", "stage 1"},
		"dee: /battle raid stage:atlantis":        {"cannot find", "Pick from"},
		"dee: /faction join faction:Nobody":       {"cannot find", "Emberguard"},
		"eve: /attack target:1":                   {"need a hero"},
	} {
		g.Do("%s", line).Refused(causeAndWayOut...)
	}
	if after := turnsOf(g); after != before {
		t.Errorf("refusals added %d turns", after-before)
	}
}

func TestARefusalsButtonPlaysTheOrderFromACellThatWorks(t *testing.T) {
	g := newYard(t)
	way := g.Do("bob: /cast spell:spark target:2 from:C3").Reply().Buttons[0]
	g.Do("bob: click %q", way).Says("bob hits Hexer 2 with Spark")
}

func TestAMoveIsPrivateCanBeChangedAndSurvivesARestart(t *testing.T) {
	g := newYard(t)
	for _, cell := range []string{"C3", "B2"} {
		if moved := g.Do("ann: /move to:%s", cell).Says(cell); len(moved.Posts()) > 0 || moved.Reply().Image == "" {
			t.Fatalf("a move should bring only a private picture:\n%s", moved.Text())
		}
	}
	g.Do(`
		restart
		ann: /attack target:1`).Says("ann hits Wolf 1", "from B2")
}
