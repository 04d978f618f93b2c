package unattended_test

import (
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/game"
	"troubadour/internal/sqltest"
)

const unknownRules = "rules that I do not know"

// underUnknownRules has battle 1 name rules 99, in a form that this version could not even read, until mend is called.
func underUnknownRules(t *testing.T, g *bottest.Game) (mend func()) {
	t.Helper()
	sqltest.Expand(t, g.Database)
	sqltest.Meddle(t, g.Database, `UPDATE openings SET setup = '{"rules":99,"stage":7,"was":' || setup || '}' WHERE battle_id = 1`)
	mend = func() {
		sqltest.Meddle(t, g.Database, `UPDATE openings SET setup = substr(setup, 29, length(setup) - 29) WHERE battle_id = 1`)
	}
	if faults := verify(t, g.Database).Faults; len(faults) != 1 || !strings.Contains(faults[0].Error(), "battle 1: it is played by version 99") {
		t.Errorf("verify found %v", faults)
	}
	return mend
}

func TestABattleOfUnknownRulesIsRefusedWaitsAndHarmsNoOther(t *testing.T) {
	t.Parallel()
	g := newRaid(t, local.Options{})
	g.Discord.FaultNext(always, sandbox.ServerError, sandbox.CreateMessage)
	g.Do("ann: /guard")
	before, mend := battle(g, 1), underUnknownRules(t, g)
	g.Discord.Heal()
	for _, line := range []string{"bob: /guard", "bob: /board", "bob: /battle leave", "bob: /battle away", "ann: /admin end", "ann: /admin pause"} {
		g.Do("%s", line).Refused(unknownRules)
	}
	g.Do("bob: go #general\nbob: /play\nbob: /hero show\nbob: /battle raid stage:vigil")
	g.Do("bob: go #general\nbob: /battle leave")
	g.Do("bob: /battle away\nbob: /battle back")
	playOut(t, g, 2, "bob: /attack 1")
	same(t, game.Won, battle(g, 2).Result)

	g.Do("bob: go #general\nbob: /battle raid stage:siege pace:1d\nwait 4d")
	if b := battle(g, 1); b.Turn != before.Turn || b.Phase != game.Playing || battle(g, 3).Round == 1 {
		t.Errorf("battle 1 is %+v, and battle 3 in round %d", b, battle(g, 3).Round)
	}
	same(t, 1, len(unsent(g)))

	mend()
	g.Do("wait 6m")
	same(t, nil, unsent(g))
	same(t, before.Turn, battle(g, 1).Turn)
	g.Do("wait 3d")
	same(t, before.Round+1, battle(g, 1).Round)
}

func TestAHeroCanBeTakenOutOfABattleOfUnknownRulesWhichThenGoesOn(t *testing.T) {
	t.Parallel()
	for _, lines := range []string{"ann: /admin ban player:@bob", "bob: /hero retire\nbob: click \"Retire\"", "bob: /privacy delete\nbob: click \"Delete\""} {
		t.Run(lines, func(t *testing.T) {
			t.Parallel()
			g := newRaid(t, local.Options{})
			before, mend := battle(g, 1), underUnknownRules(t, g)
			g.Do("%s", lines)
			same(t, before, battle(g, 1))
			mend()
			same(t, nil, verify(t, g.Database).Faults)
			g.Do("ann: /guard")
			same(t, before.Round+1, battle(g, 1).Round)
		})
	}
}
