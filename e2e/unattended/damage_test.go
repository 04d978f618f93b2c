package unattended_test

import (
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/game"
	"troubadour/internal/sqltest"
)

// withDamage plays a server in which a statement has damaged battle 1, which ann and bob are in and cat is not.
func withDamage(t *testing.T, statement string, play func(*bottest.Game)) {
	t.Helper()
	g := newRaid(t, local.Options{})
	g.Do("cat: /hero create class:mage\nann: /attack 1")
	sqltest.Meddle(t, g.Database, statement)
	play(g)
	for line := range strings.Lines(g.TakeErrors()) {
		if !strings.Contains(line, "battle 1 is damaged") {
			t.Errorf("the host was told %q", line)
		}
	}
	if faults := verify(t, g.Database).Faults; len(faults) != 1 {
		t.Errorf("verify found %v, want the one battle", faults)
	}
	sqltest.Meddle(t, g.Database, `DELETE FROM turns WHERE battle_id = 1; DELETE FROM openings WHERE battle_id = 1`) // as pruning will
}

func TestADamagedBattleHoldsUpNobodyElseAndAnyOfItsPlayersCanEndIt(t *testing.T) {
	t.Parallel()
	const newest = ` WHERE number = (SELECT turn FROM battles)`
	for name, statement := range map[string]string{
		"a broken state":    `UPDATE turns SET state = '{'` + newest,
		"an empty state":    `UPDATE turns SET state = 'null'` + newest,
		"broken events":     `UPDATE turns SET events = '7'` + newest,
		"a missing turn":    `DELETE FROM turns` + newest,
		"broken content":    `UPDATE openings SET setup = 'x'`,
		"empty content":     `UPDATE openings SET setup = '{}'`,
		"a missing opening": `DELETE FROM openings`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			withDamage(t, statement, func(g *bottest.Game) {
				g.Do("cat: go #general\ncat: /play\ncat: click \"Skip\"")
				same(t, "", g.TakeErrors())
				g.Do("cat: /battle join battle:1").Refused("battle 1 is damaged")
				g.Do(`cat: click "End the battle"`).Refused("for another player")

				g.Do("bob: /guard").Refused("battle 1 is damaged")
				g.Do(`bob: click "End the battle"`).Says("its heroes are free")
				g.Do("ann: /battle raid stage:siege\nbob: /battle join\nann: /guard\nbob: /guard\nwait 4d")
				same(t, game.Halted, battle(g, 1).Result)
			})
		})
	}
}

func TestWhateverTakesAHeroOutOfABattleWorksOnADamagedOne(t *testing.T) {
	t.Parallel()
	for _, lines := range []string{
		"ann: /admin end",
		"ann: /admin ban player:@bob",
		"bob: /hero retire\nbob: click \"Retire\"",
		"bob: /privacy delete\nbob: click \"Delete\"",
	} {
		t.Run(lines, func(t *testing.T) {
			t.Parallel()
			withDamage(t, `UPDATE turns SET state = '{'`, func(g *bottest.Game) {
				g.Do("%s", lines)
				same(t, game.Halted, battle(g, 1).Result)
			})
		})
	}
}

func TestABattleThatHasBeenMendedIsNotWrittenOff(t *testing.T) {
	t.Parallel()
	g := newRaid(t, local.Options{})
	sqltest.Meddle(t, g.Database, `UPDATE turns SET state = '!' || state`)
	g.Do("bob: /guard").Refused("battle 1 is damaged")
	g.TakeErrors()
	sqltest.Meddle(t, g.Database, `UPDATE turns SET state = substr(state, 2)`)
	g.Do(`bob: click "End the battle"`)
	same(t, game.Playing, battle(g, 1).Phase)
}
